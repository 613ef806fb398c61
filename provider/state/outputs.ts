// The form of state. It is users' data: a change here needs a new format number and a migration.
import { randomBytes } from "node:crypto";
import type { ClusterOptions } from "../cluster/client/cluster-options";
import type { ClusterIdentity } from "../cluster/identity";
import { KubeError } from "../errors";
import type { Json, JsonObject, KubeObject } from "../object/kube-object";
import type { Owner } from "../object/marks";
import { changedAt, valueAt, withValue, type ExactPath } from "../object/path";
import { SECRET } from "../secrets/redaction";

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
export interface StoredOutputs {
  __state?: string;
  /** Secret: the values that `__state` leaves out, each with its path. */
  __sealed?: string;
  __object?: string;
}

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

export function fromOutputs({ __state, __sealed, __object }: StoredOutputs): State {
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

/** Made anew by each `create`. */
export const newToken = (): string => randomBytes(8).toString("hex");
