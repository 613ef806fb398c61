// Where the secret values of an object stand.
import { UNKNOWN } from "../object/declared";
import { groupKindOf, groupOf, IDENTITY_FIELDS, isRecord, type Json, type KubeObject } from "../object/kube-object";
import { LAST_APPLIED_ANNOTATION, marksOf, patchMarksOf } from "../object/marks";
import { changedAt, EVERY, forEachLeaf, formatPath, locate, valueAt, type ExactPath, type Path } from "../object/path";
import type { Redactor } from "./redaction";

/** Secret whether or not the program says so. */
const SECRET_BY_KIND = new Map<string, string[][]>(
  Object.entries({
    secret: [["data"], ["stringData"], ["metadata", "annotations", LAST_APPLIED_ANNOTATION]],
    route: [["spec", "tls", "key"]],
    oauthclient: [["secret"], ["additionalSecrets"]],
  }),
);

const IDENTITY = new Set([...IDENTITY_FIELDS, "metadata.generateName"]);

export function secretPathsOfKind(type: { apiVersion: string; kind: string }): string[][] {
  // This is also asked before discovery has given the kind its proper spelling and group.
  const kind = type.kind.toLowerCase().replace(/s$/, "");
  return /^$|\.openshift\.io$/.test(groupOf(type.apiVersion)) ? (SECRET_BY_KIND.get(kind) ?? []) : [];
}

/** The paths that a live object's kind and marks call secret. */
export function secretPathsOfLive(live: KubeObject): Path[] {
  const marks = [marksOf(live), ...patchMarksOf(live).values()];
  return [...secretPathsOfKind(live), ...marks.flatMap((it) => it?.secrets ?? [])];
}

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
