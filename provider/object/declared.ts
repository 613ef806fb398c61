import { KubeError } from "../errors";
import { isRecord, type Json, type JsonObject, type KubeObject, type ObjectMeta } from "./kube-object";
import type { ExactPath } from "./path";

/** What stands in a manifest for a value that is not known until `up`. It is never sent to a server. */
export const UNKNOWN = "04da6b54-80e4-46f7-96ec-b56ff0331ba9";

export function holdsUnknown(value: unknown): boolean {
  if (typeof value !== "object" || value === null) return value === UNKNOWN;
  return Object.values(value).some(holdsUnknown);
}

/** One object as a source hands it to the pipeline. */
export interface Declared {
  object: KubeObject;
  /** Where it was written, such as `k8s/web.yaml:12`. */
  origin?: string;
  /** Where secret values stand. The empty path covers every value but the object's identity. */
  secretPaths?: ExactPath[];
  /** Values that differ from one render to the next. They are set at creation and then kept. */
  volatilePaths?: ExactPath[];
  /** Left in the cluster when it would be pruned or destroyed. */
  retain?: boolean;
  hook?: Hook;
}

/** An object that is run around a change to its set, not kept in step with it. */
export interface Hook {
  events: ("pre-install" | "post-install" | "pre-upgrade" | "post-upgrade")[];
  /** Lower runs first. */
  weight: number;
  deleteOnSuccess: boolean;
  deleteOnFailure: boolean;
}

/**
 * The objects in a value, which may be one object, an array or a `List`. `secretPaths` point into `value`.
 * Whatever is wholly unknown becomes one object whose apiVersion, kind and name are `UNKNOWN`.
 */
export function declaredFrom(value: Json | undefined, origin: string, secretPaths: ExactPath[] = []): Declared[] {
  if (Array.isArray(value)) {
    return value.flatMap((item, index) => declaredFrom(item, `${origin}[${index}]`, pathsUnder(secretPaths, index)));
  }
  if (isRecord(value) && isList(value)) {
    const items = Array.isArray(value.items) ? value.items.map((item) => typedLike(value, item)) : (value.items ?? []);
    return declaredFrom(items, `${origin} items`, pathsUnder(secretPaths, "items"));
  }
  const object = checkedObject(value === UNKNOWN ? { apiVersion: value, kind: value, metadata: value } : value, origin);
  return [{ object, origin, ...(secretPaths.length > 0 && { secretPaths }) }];
}

/** A kind such as `IPAllowList` is an object, since it holds no objects under `items`. */
function isList({ kind, items }: JsonObject): boolean {
  if (typeof kind !== "string" || !kind.endsWith("List")) return false;
  if (kind === "List" || items === null || items === UNKNOWN) return true;
  return Array.isArray(items) && items.every((item) => item === UNKNOWN || (isRecord(item) && "metadata" in item));
}

/** The server leaves the type off the items of a typed list, such as a `PodList`. */
function typedLike(list: JsonObject, item: Json): Json {
  if (list.kind === "List" || !isRecord(item)) return item;
  return { apiVersion: list.apiVersion, kind: String(list.kind).slice(0, -"List".length), ...item };
}

function checkedObject(value: Json | undefined, origin: string): KubeObject {
  if (!isRecord(value)) throw new KubeError(`${origin}: expected a Kubernetes object, but found ${typeOf(value)}`);
  if (Object.keys(value).length === 0) {
    throw new KubeError(`${origin}: the object is empty; it needs at least apiVersion and kind`);
  }
  const missing = ["apiVersion", "kind"].filter((field) => (value[field] ?? "") === "");
  if (missing.length > 0) throw new KubeError(`${origin}: the object has no ${missing.join(" and no ")}`);
  checkString(value.apiVersion, "apiVersion", origin);
  checkString(value.kind, "kind", origin);
  return { ...value, metadata: checkedMetadata(value.metadata ?? {}, origin) } as KubeObject;
}

function checkedMetadata(value: Json, origin: string): ObjectMeta {
  if (value === UNKNOWN) return { name: UNKNOWN, namespace: UNKNOWN };
  if (!isRecord(value)) throw new KubeError(`${origin}: metadata must be a map, but is ${typeOf(value)}`);
  const metadata = { ...value };
  for (const field of ["name", "generateName", "namespace"]) {
    // Templates often leave `namespace:` blank, which the server reads as not set.
    if ((metadata[field] ?? "") === "") delete metadata[field];
    else checkString(metadata[field], `metadata.${field}`, origin);
  }
  for (const field of ["labels", "annotations"]) {
    const map = metadata[field];
    if (map === null || map === undefined) delete metadata[field];
    else if (map !== UNKNOWN && !isRecord(map)) {
      throw new KubeError(`${origin}: metadata.${field} must be a map, but is ${typeOf(map)}`);
    }
  }
  return metadata;
}

function checkString(value: Json | undefined, field: string, origin: string): void {
  if (typeof value === "string") return;
  const advice = typeof value === "object" ? "" : "; put it in quotes";
  throw new KubeError(`${origin}: ${field} must be a string, but is ${typeOf(value)}${advice}`);
}

/** Describes a value without showing it, since it may be secret. */
export function typeOf(value: unknown): string {
  if (value === null || value === undefined) return "nothing";
  if (typeof value === "object") return Array.isArray(value) ? "a list" : "a map";
  return `a ${typeof value}`;
}

/** The same paths as seen from one step down. A path that covers the parent covers all of the child. */
export function pathsUnder(paths: ExactPath[], step: string | number): ExactPath[] {
  return paths.filter((path) => path.length === 0 || path[0] === step).map((path) => path.slice(1));
}

/** What a source yields in a preview when it cannot be read yet. */
export function unknownObjects(origin: string): Declared[] {
  return declaredFrom(UNKNOWN, origin);
}

/** An empty source is more often an accident than a wish to delete everything that it held before. */
export function nonEmpty(declared: Declared[], origin: string): Declared[] {
  if (declared.length > 0) return declared;
  throw new KubeError(`${origin} holds no objects. To delete the objects that it held, remove it from the program`);
}
