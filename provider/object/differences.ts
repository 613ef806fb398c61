// The fields in which two versions of an object differ.
import { canonicalJson } from "./json";
import { isRecord, type Json, type JsonObject, type KubeObject } from "./kube-object";
import { LAST_APPLIED_ANNOTATION, MARK_PREFIX } from "./marks";
import { childOf, indexByKey, itemKey, keyFieldsOf, type ExactPath, type Path } from "./path";

export interface Difference {
  /** With list items named by their keys. */
  path: Path;
  /** The same place in the old version. */
  place: ExactPath;
  before?: Json;
  after?: Json;
}

/** The second is a counter that the server moves on every change. */
const HIDDEN_ANNOTATIONS = [LAST_APPLIED_ANNOTATION, "deprecated.daemonset.template.generation"];

/** The object without status, the server's bookkeeping and our marks. */
export function comparable(object: KubeObject): JsonObject {
  const { apiVersion, kind, status, metadata, ...content } = object;
  const { labels, annotations, finalizers, ownerReferences } = metadata;
  const shown = {
    labels: omitting(labels, []),
    annotations: omitting(annotations, HIDDEN_ANNOTATIONS),
  };
  return { metadata: { ...shown, finalizers, ownerReferences }, ...content };
}

function omitting(map: Json | undefined, keys: string[]): Json | undefined {
  if (!isRecord(map)) return map;
  const entries = Object.entries(map).filter(([key]) => !key.startsWith(MARK_PREFIX) && !keys.includes(key));
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

export function differences(old: Json, current: Json): Difference[] {
  const found: Difference[] = [];

  function compare(before: Json | undefined, after: Json | undefined, path: Path, place: ExactPath): void {
    if (before === after) return;
    if (Array.isArray(before) && Array.isArray(after)) return compareLists(before, after, path, place);
    // A map that comes or goes is shown by its keys, but a list item as a whole.
    const opens = (value: Json | undefined, other: Json | undefined): value is JsonObject | undefined =>
      isRecord(value) ||
      (value === undefined && typeof path.at(-1) === "string" && Object.keys(other ?? {}).length > 0);
    if (!opens(before, after) || !opens(after, before)) return void found.push({ path, place, before, after });
    for (const key of new Set([...Object.keys(before ?? {}), ...Object.keys(after ?? {})])) {
      compare(childOf(before, key) ?? undefined, childOf(after, key) ?? undefined, [...path, key], [...place, key]);
    }
  }

  function compareLists(before: Json[], after: Json[], path: Path, place: ExactPath): void {
    const fields = keyFieldsOf(before, after);
    const [from, to] = [fields && indexByKey(before, fields), fields && indexByKey(after, fields)];
    if (!fields || !from || !to) return compareByPosition(before, after, path, place);
    for (const key of new Set([...to.keys(), ...from.keys()])) {
      const index = from.get(key) ?? before.length;
      const [was, is] = [before[index], after[to.get(key) ?? after.length]];
      compare(was, is, [...path, itemKey(was ?? is, fields) ?? index], [...place, index]);
    }
    const order = (index: Map<string, number>, other: Map<string, number>): string[] =>
      [...index.keys()]
        .filter((key) => other.has(key))
        .map((key) => Object.values(JSON.parse(key) as object).join("/"));
    const [was, is] = [order(from, to), order(to, from)];
    if (was.join() !== is.join()) found.push({ path, place, before: { order: was }, after: { order: is } });
  }

  /** Leaves out what the lists begin and end with alike, so that one inserted item is one difference. */
  function compareByPosition(before: Json[], after: Json[], path: Path, place: ExactPath): void {
    const [was, is] = [before.map(canonicalJson), after.map(canonicalJson)];
    const { start, end } = commonEnds(was, is);
    const [removed, added] = [before.slice(start, before.length - end), after.slice(start, after.length - end)];
    for (let offset = 0; offset < Math.max(removed.length, added.length); offset++) {
      compare(removed[offset], added[offset], [...path, start + offset], [...place, start + offset]);
    }
  }

  compare(old, current, [], []);
  return found;
}

/** How many items two lists share at their start, and of the rest at their end. */
export function commonEnds(a: string[], b: string[]): { start: number; end: number } {
  const shortest = Math.min(a.length, b.length);
  let [start, end] = [0, 0];
  while (start < shortest && a[start] === b[start]) start++;
  while (start + end < shortest && a.at(-1 - end) === b.at(-1 - end)) end++;
  return { start, end };
}
