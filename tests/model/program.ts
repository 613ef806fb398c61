// A program as plain data, and the questions that the model asks of it.

/** Each object's name starts with its sort and is unique, so the name alone identifies it. */
export const SORTS = ["map", "immutable", "marked", "secret", "claim"] as const;
export const sortOf = (name: string) => name.split("-")[0] as (typeof SORTS)[number];
export const hasFrozenField = (name: string) => ["immutable", "claim"].includes(sortOf(name));

export interface Item {
  name: string;
  /** Changes in place. */
  value: number;
  /** Changes only by a replacement. */
  frozen: number;
}

export interface Guards {
  protect?: boolean;
  retainOnDelete?: boolean;
}

export interface Place {
  name: string;
  parent?: string;
}

export interface Resource extends Place, Guards {
  type: "Resource" | "Manifests";
  items: Item[];
  aliases: Place[];
  allowDataLoss?: boolean;
  deleteBeforeReplace?: boolean;
  /** Each names an earlier resource. */
  replaceWith?: string;
  deletedWith?: string;
  slowMs?: number;
}

export interface Program {
  /** Components, by name. */
  parents: Record<string, Guards>;
  resources: Resource[];
}

export const PROJECT = "model";
/** It is always declared, because a program with none of our resources means the same as `destroy`. */
export const ANCHOR = "anchor";

export const firstProgram = (): Program => ({
  parents: { left: {}, right: {} },
  resources: [{ type: "Resource", name: ANCHOR, aliases: [], items: [{ name: "map-0", value: 0, frozen: 0 }] }],
});

export function urnOf({ type }: Resource, { name, parent }: Place) {
  return `urn:pulumi:test::${PROJECT}::${parent ? `model:index:${parent}$` : ""}pulumi-nodejs:dynamic/kube:${type}::${name}`;
}

export const ownUrn = (resource: Resource) => urnOf(resource, resource);
export const urnsOf = (resource: Resource) => [resource, ...resource.aliases].map((place) => urnOf(resource, place));
export const itemsOf = ({ resources }: Program) => resources.flatMap(({ items }) => items);

export const declarerOf = ({ resources }: Program, name: string) =>
  resources.find(({ items }) => items.some((item) => item.name === name));
