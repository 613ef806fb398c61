// The form of state. It is users' data: a change here needs a new format number and a migration.
import { isDeepStrictEqual } from "node:util";
import { isRemovable } from "../apply/remove";
import type { ClusterOptions } from "../cluster/client/cluster-options";
import type { ApiResource } from "../cluster/discovery/api-resource";
import type { ClusterIdentity } from "../cluster/identity";
import { KubeError } from "../errors";
import { isRecord, type Json, type JsonObject, type KubeObject, type ObjectName } from "../object/kube-object";
import type { Owner } from "../object/marks";
import { changedAt, valueAt, withValue, type ExactPath } from "../object/path";
import { SECRET } from "../secrets/redaction";
import { nameAt, type InventoryItem } from "./inventory";

export const FORMAT = 1;

/** Pulumi's wire form of a secret. The engine accepts it from any provider, though it sends this host none. */
const SECRET_SIGNATURE = { "4dabf18193072939515e22adb298388d": "1b47061264138c4ac30d75fd1eb44270" };

export interface Connection {
  options?: ClusterOptions;
  secret?: boolean;
}

/** What every resource that touches a cluster stores. */
export interface State {
  owner: Owner;
  token: string;
  cluster: ClusterIdentity;
  connection: Connection;
  /** The live object, for the `object` output. */
  object?: { value: KubeObject; secret: boolean };
}

/** Texts, since the engine rewrites all state at each step, and nested values cost it far more. */
export interface Outputs {
  __state?: string;
  /** Secret: the values that `__state` leaves out, each with its path. */
  __sealed?: string;
  __object?: string;
}

/** What nearly every kind has is left out. */
type StoredResource = Omit<ApiResource, keyof typeof USUAL> & Partial<ApiResource>;
const USUAL = {
  namespaced: true,
  verbs: ["create", "delete", "deletecollection", "get", "list", "patch", "update", "watch"],
  subresources: [] as string[],
};

type StoredEntry = Omit<InventoryItem, "resource"> & { resource: number };

export function asSecret(value: Json): JsonObject {
  return { ...SECRET_SIGNATURE, value };
}

/** `secretPaths` point into `state`. */
export function toOutputs({ object, ...state }: State, secretPaths: ExactPath[]): JsonObject {
  const whole = { format: FORMAT, ...state } as unknown as JsonObject;
  const paths = state.connection.secret ? [["connection", "options"], ...secretPaths] : secretPaths;
  const sealed = paths.map((path) => [path, valueAt(whole, path)] as const).filter(([, value]) => value !== undefined);
  const outputs: JsonObject = {
    __state: JSON.stringify(
      changedAt(
        whole,
        sealed.map(([path]) => path),
        () => SECRET,
      ),
    ),
  };
  if (sealed.length > 0) outputs.__sealed = asSecret(JSON.stringify(sealed));
  if (object) outputs.__object = object.secret ? asSecret(JSON.stringify(object.value)) : JSON.stringify(object.value);
  return outputs;
}

export function checkFormat(format: unknown): void {
  if (format === FORMAT) return;
  throw new KubeError(
    `its state has format ${String(format)}, and this version reads ${FORMAT}. Upgrade pulumi-kube-dynamic.`,
  );
}

export function fromOutputs({ __state, __sealed, __object }: Outputs): State {
  if (__state === undefined)
    throw new KubeError("it has no stored state. To take over a live object, use adopt: true.");
  const { format, ...state } = JSON.parse(__state) as JsonObject;
  checkFormat(format);
  const sealed = JSON.parse(__sealed ?? "[]") as [ExactPath, Json][];
  const whole = sealed.reduce((rest, [path, value]) => withValue(rest, path, value), state);
  // The host does not say whether it was secret. Each resource knows that from the rest of its state.
  const object = __object === undefined ? undefined : { value: JSON.parse(__object) as KubeObject, secret: true };
  return { ...(whole as unknown as State), object };
}

export interface PackedEntries {
  /** Each kind once. An entry names its kind by its place here. */
  resources: StoredResource[];
  objects: StoredEntry[];
  departed: StoredEntry[];
}

export function packEntries(
  objects: InventoryItem[],
  departed: InventoryItem[],
): { packed: PackedEntries; secretPaths: ExactPath[] } {
  const resources = new Map<string, number>();
  const secretPaths: ExactPath[] = [];
  const pack = (entries: InventoryItem[], list: string): StoredEntry[] =>
    entries.map((entry, index) => {
      const key = JSON.stringify(withoutUsual(entry.resource));
      if (entry.secretDigest) secretPaths.push([list, index, "secretDigest"]);
      if (entry.secretName) secretPaths.push([list, index, "name"], [list, index, "namespace"]);
      if (!resources.has(key)) resources.set(key, resources.size);
      return { ...entry, resource: resources.get(key) ?? 0 };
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

export function unpackEntries({ resources, objects, departed }: PackedEntries): {
  objects: InventoryItem[];
  departed: InventoryItem[];
} {
  const whole = resources.map((resource) => ({ ...USUAL, ...resource }));
  const unpack = (entry: StoredEntry): InventoryItem => ({ ...entry, resource: whole[entry.resource] as ApiResource });
  return { objects: objects.map(unpack), departed: departed.map(unpack) };
}

/** The objects that deleting a resource with these outputs would delete. It needs no secret. */
export function objectsInState(outputs: unknown): (ObjectName & { holdsData: boolean })[] {
  if (!isRecord(outputs) || typeof outputs.__state !== "string") return [];
  const state = JSON.parse(outputs.__state) as Partial<PackedEntries>;
  if (!state.resources) return [];
  const { objects } = unpackEntries(state as PackedEntries);
  return objects.filter(isRemovable).map((entry) => ({ ...nameAt(entry), holdsData: entry.holdsData === true }));
}
