// Where the secret values of an object stand.
import { traitsAsSpelt } from "../kinds/traits";
import { UNKNOWN } from "../object/declared";
import {
  groupKindOf,
  IDENTITY_FIELDS,
  isRecord,
  type Json,
  type KubeObject,
  type ObjectType,
} from "../object/kube-object";
import { marksOf, patchMarksOf } from "../object/marks";
import {
  changedAt,
  EVERY,
  forEachLeaf,
  formatPath,
  locate,
  valueAt,
  withItemNames,
  type ExactPath,
  type Path,
} from "../object/path";
import type { Redactor } from "./redaction";

const IDENTITY = new Set([...IDENTITY_FIELDS, "metadata.generateName"]);

export const secretPathsOfKind = (type: ObjectType): string[][] => traitsAsSpelt(type).secretPaths ?? [];

/** The paths that a live object's kind and marks call secret. */
export function secretPathsOfLive(live: KubeObject): Path[] {
  const marks = [marksOf(live), ...patchMarksOf(live).values()];
  return [...secretPathsOfKind(live), ...marks.flatMap((it) => it?.secrets ?? [])];
}

export const secretValuesOfLive = (live: KubeObject): string[] => secretValuesOf(live, secretPathsOfLive(live));

export function holdsSecrets(live: KubeObject): boolean {
  return secretPathsOfLive(live).some((path) => locate(live, path).length > 0);
}

/** Spells out a path that covers all of an object, or all its metadata, so that its identity stays readable. */
export function sparingIdentity(object: KubeObject, path: ExactPath): ExactPath[] {
  if (path.length > 1 || (path.length === 1 && path[0] !== "metadata")) return [path];
  return Object.keys(valueAt(object, path) as object)
    .map((key) => [...path, key])
    .filter((child) => !IDENTITY.has(formatPath(child)))
    .flatMap((child) => sparingIdentity(object, child));
}

/**
 * Rewrites paths so that they hold when others reorder a list: an item is found by its name, or else all items count.
 * A step that is itself secret becomes the wildcard, since these paths are written on the object.
 */
export function portablePaths(object: KubeObject, paths: ExactPath[], redactor: Redactor): Path[] {
  const exact = new Set(paths.map(formatPath));
  const isPublic = (text: unknown): text is string =>
    typeof text === "string" && text !== UNKNOWN && redactor.text(text) === text;
  const portable = paths.map((path) =>
    path.map((step, depth) => {
      if (typeof step === "string") return isPublic(step) ? step : EVERY;
      const item = path.slice(0, depth + 1);
      const name = valueAt(object, [...item, "name"]);
      const secretName = exact.has(formatPath(item)) || exact.has(formatPath([...item, "name"]));
      return isPublic(name) && !secretName ? { name } : EVERY;
    }),
  );
  return [...new Map(portable.map((path) => [formatPath(path), path])).values()];
}

export function secretValuesOf(object: KubeObject, paths: Path[]): string[] {
  const values: string[] = [];
  const encoded = groupKindOf(object) === "Secret";
  for (const path of paths.flatMap((it) => locate(object, it))) {
    forEachLeaf(valueAt(object, path), (leaf) => {
      if (leaf === null || leaf === UNKNOWN || typeof leaf === "boolean") return;
      values.push(String(leaf));
      if (encoded && path[0] === "data") values.push(Buffer.from(String(leaf), "base64").toString());
    });
  }
  return values;
}

/** A copy in which `standIn` has replaced each value under the paths. Keys stay. */
export function masked(object: KubeObject, paths: Path[], standIn: (value: Json) => Json): KubeObject {
  const mask = (value: Json | undefined): Json => {
    if (Array.isArray(value)) return value.map(mask);
    if (!isRecord(value)) return value === UNKNOWN ? value : standIn(value ?? null);
    return Object.fromEntries(Object.entries(value).map(([key, child]) => [key, mask(child)]));
  };
  return changedAt(
    object,
    paths.flatMap((path) => locate(object, path)),
    mask,
  );
}

/** The secret values among a resource's arguments, apart from the kind, which would hide ordinary words. */
export function secretsAmong(args: object, secretPaths: ExactPath[], options: string[]): string[] {
  const values: string[] = [];
  const named = Object.fromEntries(Object.entries(args).filter(([option]) => options.includes(option))) as Json;
  const note = (leaf: unknown, at: ExactPath): unknown =>
    ["apiVersion", "kind"].includes(String(at.at(-1))) || values.push(String(leaf));
  for (const path of secretPaths) forEachLeaf(valueAt(named, path), note, path);
  return values;
}

/** The maps in which one of the hidden values is, or is part of, a key. */
export function mapsWithSecretKeys(object: KubeObject, hidden: Redactor): Path[] {
  const maps: ExactPath[] = [];
  forEachLeaf(object, (_, path) => {
    const depth = path.findIndex((step) => typeof step === "string" && hidden.text(step) !== step);
    if (depth >= 0) maps.push(path.slice(0, depth));
  });
  return portablePaths(object, maps, hidden);
}

/** The keys that a manifest drops from such maps. Any of them may be made of a secret's old value. */
export function droppedSecretKeys(wanted: KubeObject, live: KubeObject): string[] {
  const places = (marksOf(live)?.secretKeys ?? []).flatMap((path) => locate(live, path));
  return places.flatMap((place) => {
    const kept = Object(valueAt(wanted, withItemNames(live, place))) as object;
    return Object.keys(Object(valueAt(live, place)) as object).filter((key) => !Object.hasOwn(kept, key));
  });
}
