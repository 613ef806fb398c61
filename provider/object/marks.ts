// What we write on live objects. These are users' data: a change here needs a migration.
import { tryParseJson } from "./json";
import type { KubeObject } from "./kube-object";
import type { Path } from "./path";

export const MARK_PREFIX = "pulumi-kube-dynamic/";
/** On every object that we own, so that lists and watches can leave out all others. */
export const MANAGED_LABEL = "pulumi-kube-dynamic/managed";
export const MARKS_ANNOTATION = "pulumi-kube-dynamic/marks";
/** Stands in for `managedFields` where the server cannot apply. */
export const FIELDS_ANNOTATION = "pulumi-kube-dynamic/fields";
/** kubectl's copy of a whole manifest, secrets included. */
export const LAST_APPLIED_ANNOTATION = "kubectl.kubernetes.io/last-applied-configuration";
/** Each Patch marks its target under this and an id of its own. */
export const PATCH_ANNOTATION = "pulumi-kube-dynamic/patch-";
export const FIELD_MANAGER = "pulumi-kube-dynamic";

export interface Owner {
  /** `organization/project/stack` */
  stack: string;
  /** The end of the URN: `type::name`, after the types of any parents. */
  resource: string;
  /** Random, and so different in a stack of the same name elsewhere. Version 0.1 wrote none. */
  stackId?: string;
}

export const isSameStack = (a: Omit<Owner, "resource">, b: Omit<Owner, "resource">): boolean =>
  a.stack === b.stack && a.stackId === b.stackId;

/** The stack of `theirs`, as the stack of `ours` would call it. */
export function describeStack(theirs: Owner, ours: Owner): string {
  if (theirs.stack !== ours.stack) return `the stack ${theirs.stack}`;
  return theirs.stackId ? `another stack named ${theirs.stack}` : `a stack named ${theirs.stack} that had no id yet`;
}

export interface Marks extends Owner {
  /** Made anew by each `create`. A delete needs it, so the old half of a replacement cannot remove the new. */
  token: string;
  /** Of the manifest last applied, without its secret values. */
  digest: string;
  /** It is not deleted with its resource. */
  kept?: true;
  protected?: true;
  /** Where secret values stand, so that they stay hidden after the program drops them. */
  secrets?: Path[];
  /** The maps that have a key which is made of a secret value, for the same reason. */
  secretKeys?: Path[];
  /** Its name or namespace is secret. */
  hiddenName?: true;
}

export interface PatchMark extends Marks {
  /** The resourceVersion that the patch was sent for. It tells whether a write without an answer has happened. */
  basis?: string;
  /** The old values that a predecessor has handed over, encrypted. */
  inherited?: string;
}

export function withMarks(object: KubeObject, marks: Marks): KubeObject {
  const { labels, annotations } = object.metadata;
  return {
    ...object,
    metadata: {
      ...object.metadata,
      labels: { ...labels, [MANAGED_LABEL]: "true" },
      annotations: { ...annotations, [MARKS_ANNOTATION]: JSON.stringify(marks) },
    },
  };
}

export function marksOf(object: KubeObject): Marks | undefined {
  return parseMarks(object.metadata.annotations?.[MARKS_ANNOTATION]);
}

/** By their ids. */
export function patchMarksOf(object: KubeObject): Map<string, PatchMark> {
  const entries = Object.entries(object.metadata.annotations ?? {}).flatMap(([key, text]) => {
    const mark = key.startsWith(PATCH_ANNOTATION) ? parseMarks(text) : undefined;
    return mark ? [[key.slice(PATCH_ANNOTATION.length), mark] as const] : [];
  });
  return new Map(entries);
}

/**
 * The marks that we wrote on this very object. A controller may copy them to what it makes, as a Deployment does to
 * its ReplicaSets, but our field manager then holds nothing there.
 */
export function ownMarksOf(object: KubeObject): Marks | undefined {
  const { ownerReferences, managedFields } = object.metadata;
  const controlled = ownerReferences?.some(({ controller }) => controller);
  const copied = controlled && managedFields?.length && managedFields.every(({ manager }) => manager !== FIELD_MANAGER);
  return copied ? undefined : marksOf(object);
}

function parseMarks(text: string | undefined): Marks | undefined {
  const marks = tryParseJson(text) as Marks | undefined;
  if (![marks?.stack, marks?.resource, marks?.token].every((part) => typeof part === "string")) return undefined;
  const isPath = (path: unknown): boolean => Array.isArray(path) && !path.includes(null);
  const paths = (list: unknown): Path[] | undefined =>
    Array.isArray(list) ? (list as Path[]).filter(isPath) : undefined;
  return marks && { ...marks, secrets: paths(marks.secrets), secretKeys: paths(marks.secretKeys) };
}

/** `Resource "web"`, for messages. */
export function describeResource(owner: Pick<Owner, "resource">): string {
  const [types = "", ...name] = owner.resource.split("::");
  return `${types.split(/[:$]/).at(-1)} ${JSON.stringify(name.join("::"))}`;
}
