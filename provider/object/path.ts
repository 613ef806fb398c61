import { KubeError } from "../errors";
import { isRecord, type Json, type JsonObject, type KubeObject } from "./kube-object";

/** Picks the list items whose fields have these values, as in `env[name=A]`. With no fields it is the wildcard. */
export type ItemKey = { [field: string]: string | number | boolean };
export type Segment = string | number | ItemKey;
export type Path = Segment[];
/** A path without item keys, so it names at most one place. */
export type ExactPath = (string | number)[];

export const EVERY: ItemKey = {};

const PLAIN_KEY = /^[\w-]+$/;
const QUOTED = String.raw`"(?:[^"\\\0-\x1f]|\\["\\/bfnrt]|\\u[\da-fA-F]{4})*"`;
const SEGMENT = new RegExp(String.raw`\.?([^.[\]]+)|\.?\[(${QUOTED}|(?!")[^\]]*)\]`, "y");

export function formatPath(path: Path): string {
  return path.map(formatSegment).join("").replace(/^\./, "");
}

function formatSegment(segment: Segment): string {
  if (typeof segment === "number") return `[${segment}]`;
  if (typeof segment === "string") return PLAIN_KEY.test(segment) ? `.${segment}` : `[${JSON.stringify(segment)}]`;
  const fields = Object.entries(segment).map(([field, value]) => `${field}=${value}`);
  return `[${fields.join(",") || "*"}]`;
}

/** Reads `spec.containers[0].env[name=A].value`, `items[*].id`, `annotations[a.b/c]` and `annotations["a.b/c"]`. */
export function parsePath(text: string): Path {
  const path: Path = [];
  SEGMENT.lastIndex = 0;
  do {
    const match = SEGMENT.exec(text);
    if (!match || match[2] === "") {
      throw new KubeError(`${JSON.stringify(text)} is not a field path such as spec.containers[name=app].image`);
    }
    path.push(match[1] === "*" ? EVERY : (match[1] ?? parseBracket(match[2] ?? "")));
  } while (SEGMENT.lastIndex < text.length);
  return path;
}

function parseBracket(text: string): Segment {
  if (text === "*") return EVERY;
  if (/^\d+$/.test(text)) return Number(text);
  if (text.startsWith('"')) return JSON.parse(text) as string;
  if (!text.includes("=")) return text.replace(/^'(.*)'$/s, "$1");
  const fields = [...text.matchAll(/([^=,]+)=(?:"([^"]*)"|([^,]*))/g)];
  return Object.fromEntries(fields.map(([, field = "", inQuotes, bare = ""]) => [field, inQuotes ?? bare]));
}

function matchesKey(item: Json | undefined, key: ItemKey): boolean {
  return Object.entries(key).every(([field, value]) => isRecord(item) && String(item[field]) === String(value));
}

export function childOf(value: Json | undefined, segment: Segment): Json | undefined {
  if (typeof segment === "string") return isRecord(value) && Object.hasOwn(value, segment) ? value[segment] : undefined;
  if (!Array.isArray(value)) return undefined;
  return typeof segment === "number" ? value[segment] : value.find((item) => matchesKey(item, segment));
}

/** The value at a path; an item key takes its first match. */
export function valueAt(root: Json | undefined, path: Path): Json | undefined {
  return path.reduce(childOf, root);
}

/** The maps in the list at a path, which may be given as keys with dots between. Anything but a list holds none. */
export function recordsAt(root: Json | undefined, path: Path | string = []): JsonObject[] {
  const list = valueAt(root, typeof path === "string" ? path.split(".") : path);
  return Array.isArray(list) ? list.filter(isRecord) : [];
}

/** Every place in `root` that the path names and that exists. */
export function locate(root: Json | undefined, path: Path): ExactPath[] {
  if (root === undefined) return [];
  const [segment, ...rest] = path;
  if (segment === undefined) return [[]];
  const steps = typeof segment === "object" ? stepsMatching(root, segment) : [segment];
  return steps.flatMap((step) => locate(childOf(root, step), rest).map((tail) => [step, ...tail]));
}

function stepsMatching(value: Json, key: ItemKey): ExactPath {
  if (Array.isArray(value)) return value.flatMap((item, index) => (matchesKey(item, key) ? [index] : []));
  return isRecord(value) && Object.keys(key).length === 0 ? Object.keys(value) : [];
}

/**
 * A copy of `root` with `value` at the path, or with nothing there if `value` is undefined. Missing maps on the way
 * are made; a missing list item is not. What lies off the path is shared with `root`.
 */
export function withValue<T extends Json>(root: T, path: Path, value: Json | undefined): T {
  return replaced(root, path, value) as T;
}

function replaced(current: Json | undefined, path: Path, value: Json | undefined): Json | undefined {
  const [segment, ...rest] = path;
  if (segment === undefined) return value;
  if (typeof segment === "string") {
    const child = replaced(childOf(current, segment), rest, value);
    if (child !== undefined) return { ...(isRecord(current) ? current : {}), [segment]: child };
    if (!isRecord(current)) return current;
    const { [segment]: removed, ...others } = current;
    return others;
  }
  if (!Array.isArray(current)) return current;
  const index = typeof segment === "number" ? segment : current.findIndex((item) => matchesKey(item, segment));
  if (index < 0 || index >= current.length) return current;
  const item = replaced(current[index], rest, value);
  return item === undefined ? current.toSpliced(index, 1) : current.with(index, item);
}

/** A copy of `root` in which `change` has been applied at each place that exists, in one pass. An outer place wins. */
export function changedAt<T extends Json>(root: T, places: ExactPath[], change: (value: Json) => Json): T {
  function visit(value: Json, within: ExactPath[], depth: number): Json {
    if (within.some((place) => place.length === depth)) return change(value);
    const byStep = new Map<unknown, ExactPath[]>();
    for (const place of within)
      (byStep.get(place[depth]) ?? byStep.set(place[depth], []).get(place[depth]))?.push(place);
    const child = (it: Json, step: string | number): Json =>
      byStep.has(step) ? visit(it, byStep.get(step) ?? [], depth + 1) : it;
    if (Array.isArray(value)) return value.map(child);
    if (!isRecord(value)) return value;
    return Object.fromEntries(Object.entries(value).map(([key, it]) => [key, it === undefined ? it : child(it, key)]));
  }
  return places.length === 0 ? root : (visit(root, places, 0) as T);
}

/** Calls `visit` with each string, number, boolean and null under `value`. */
export function forEachLeaf(
  value: Json | undefined,
  visit: (leaf: string | number | boolean | null, path: ExactPath) => void,
  path: ExactPath = [],
): void {
  if (Array.isArray(value)) value.forEach((item, index) => forEachLeaf(item, visit, [...path, index]));
  else if (isRecord(value)) Object.entries(value).forEach(([key, child]) => forEachLeaf(child, visit, [...path, key]));
  else if (value !== undefined) visit(value, path);
}

/** Tried in order. The first that tells all items apart is the list's key. */
const CANDIDATES = [
  ["mountPath"], // one volume may be mounted twice under its name
  ["name"],
  ["containerPort"],
  ["containerPort", "protocol"], // TCP and UDP may share a number
  ["port"],
  ["port", "protocol"],
  ["type"],
  ["key"],
  ["ip"],
];

export function itemKey(item: Json | undefined, fields: string[]): ItemKey | undefined {
  const key: ItemKey = {};
  for (const field of fields) {
    const value = isRecord(item) ? item[field] : undefined;
    if (value === undefined || typeof value === "object") return undefined;
    key[field] = value;
  }
  return key;
}

/** The items by their keys as text, in order. Undefined if an item lacks the key or two share one. */
export function indexByKey(list: Json[], fields: string[]): Map<string, number> | undefined {
  const index = new Map<string, number>();
  for (const [position, item] of list.entries()) {
    const key = itemKey(item, fields);
    if (key === undefined) return undefined;
    index.set(JSON.stringify(key), position);
  }
  return index.size === list.length ? index : undefined;
}

/** The fields by which the items of these versions of one list can be matched. */
export function keyFieldsOf(...lists: Json[][]): string[] | undefined {
  return CANDIDATES.find((fields) => lists.every((list) => indexByKey(list, fields)));
}

/** The same place, with list items found by name where they have one, since the live order may differ. */
export function withItemNames(object: KubeObject, place: ExactPath): Path {
  return place.map((step, depth) => {
    const name = typeof step === "number" ? valueAt(object, [...place.slice(0, depth + 1), "name"]) : undefined;
    return typeof name === "string" ? { name } : step;
  });
}
