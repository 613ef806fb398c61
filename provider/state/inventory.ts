// The inventory: what state records of each object that a resource owns.
import { isDeepStrictEqual } from "node:util";
import { nameAt, type Address, type ApiResource } from "../cluster/discovery/api-resource";
import type { DeletionOptions } from "../deletion/delete-object";
import { isBuiltInNamespace } from "../kinds/traits";
import { describeName, keyOf, liveKeyOf, type ObjectName } from "../object/kube-object";
import type { ExactPath } from "../object/path";
import { SECRET } from "../secrets/redaction";

/** What state keeps of one object. */
export interface InventoryItem extends Address {
  /** Absent if the answer to its creation was lost, and for what the server does not store. */
  uid?: string;
  /** The resourceVersion last seen. While it stands, so do our marks, and a delete need not read them. */
  version?: string;
  digest: string;
  /** Covers the secret values too. Kept only where no live object can be compared. */
  secretDigest?: string;
  /** It has run: a complete Job, a hook, or a request. It is not run again merely because it is not there. */
  done?: true;
  /** Its last wait did not succeed. */
  unready?: true;
  holdsData?: true;
  retain?: true;
  hook?: true;
  /** On an object that had left before its set was replaced: the token that it still carries. */
  token?: string;
  /** The live object has secret values in it. */
  secret?: true;
  /** Its name or namespace is one of them. */
  secretName?: true;
}

/** What state records of a set. The keys are stored, so they keep their names. */
export interface Inventory {
  token: string;
  objects: InventoryItem[];
  /** No longer declared, and not yet seen gone. */
  departed: InventoryItem[];
  /** Tells when the `wait` option changes. */
  waitDigest?: string;
  /** The last run failed before the hooks of this phase had all run. */
  unfinished?: HookPhase;
}

/** The options that a delete needs. They are stored, since no program runs in a `destroy`. */
export interface DeletionSettings {
  deletion?: DeletionOptions;
  allowDataLoss?: boolean;
}

export type HookPhase = "install" | "upgrade";

export const keyOfItem = (item: Address): string => keyOf(nameAt(item));
export const liveKeyOfItem = ({ name, uid }: InventoryItem): string | undefined => liveKeyOf(name, uid);

/** Any other object just leaves state when its resource is done with it. */
export function isRemovable(item: InventoryItem): boolean {
  return item.resource.verbs.includes("delete") && !item.retain && !isBuiltInNamespace(nameAt(item));
}

export function shownItemName(item: Address & { secretName?: true }): ObjectName {
  return item.secretName ? { ...nameAt(item), name: SECRET, namespace: item.namespace && SECRET } : nameAt(item);
}

export const describeItem = (item: Address & { secretName?: true }): string => describeName(shownItemName(item));

export function secretNamesOf({ secretName, name, namespace = "" }: Address & { secretName?: true }): string[] {
  return secretName ? [name, namespace] : [];
}

/** What nearly every kind has is left out. */
type StoredResource = Omit<ApiResource, keyof typeof USUAL> & Partial<ApiResource>;
const USUAL = {
  namespaced: true,
  verbs: ["create", "delete", "deletecollection", "get", "list", "patch", "update", "watch"],
  subresources: [] as string[],
};

type StoredItem = Omit<InventoryItem, "resource"> & { resource: number };

export interface PackedInventory {
  /** Each kind once. An item names its kind by its place here. */
  resources: StoredResource[];
  objects: StoredItem[];
  departed: StoredItem[];
}

export function packInventory(
  objects: InventoryItem[],
  departed: InventoryItem[],
): { packed: PackedInventory; secretPaths: ExactPath[] } {
  const resources = new Map<string, number>();
  const secretPaths: ExactPath[] = [];
  const pack = (items: InventoryItem[], list: string): StoredItem[] =>
    items.map((item, index) => {
      const key = JSON.stringify(withoutUsual(item.resource));
      if (item.secretDigest) secretPaths.push([list, index, "secretDigest"]);
      if (item.secretName) secretPaths.push([list, index, "name"], [list, index, "namespace"]);
      if (!resources.has(key)) resources.set(key, resources.size);
      return { ...item, resource: resources.get(key) ?? 0 };
    });
  const lists = { objects: pack(objects, "objects"), departed: pack(departed, "departed") };
  return {
    packed: { ...lists, resources: [...resources.keys()].map((key) => JSON.parse(key) as StoredResource) },
    secretPaths,
  };
}

function withoutUsual(resource: ApiResource): object {
  const sorted = Object.entries({ ...resource, verbs: resource.verbs.toSorted() });
  return Object.fromEntries(
    sorted.filter(([key, value]) => !isDeepStrictEqual(value, USUAL[key as keyof typeof USUAL])),
  );
}

export function unpackInventory({ resources, objects, departed }: PackedInventory): {
  objects: InventoryItem[];
  departed: InventoryItem[];
} {
  const whole = resources.map((resource) => ({ ...USUAL, ...resource }));
  const unpack = (item: StoredItem): InventoryItem => ({ ...item, resource: whole[item.resource] as ApiResource });
  return { objects: objects.map(unpack), departed: departed.map(unpack) };
}
