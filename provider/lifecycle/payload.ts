// What the program hands to the provider, through an input that `check` drops.
import { deflateSync, inflateSync } from "node:zlib";
import type { ClusterIdentity } from "../cluster/identity";
import type { Declared } from "../object/declared";
import type { Owner } from "../object/marks";
import type { ObjectPlan, SetRequest } from "../plan/object-plan";
import type { AutoNames } from "../sets/auto-names";
import type { Connection } from "../state/outputs";

export interface Envelope {
  urn: string;
  owner: Owner;
  preview: boolean;
  /**
   * The engine stops at the first `check` that fails. So that a preview shows every rejection, the provider creates
   * this file in place of failing, and the program fails when it finds it.
   */
  failureFile: string;
  /** Why there is no plan. */
  error?: string;
}

export interface Payload extends Envelope {
  connection: Connection;
  /** Absent while the cluster does not exist. */
  cluster?: ClusterIdentity;
}

export interface SetPayload extends Payload {
  request: SetRequest;
  objects: ObjectPlan[];
  /** What the source has to say about the whole set. */
  notes?: string[];
  /** Pulumi's `customTimeouts`, for the wait. */
  timeouts?: { create?: string; update?: string };
  hasDependencies: boolean;
  replaceOnChanges?: string[];
  /** The names made for objects that have none. */
  names: AutoNames;
  /** What a second plan starts from, should state or a transform have something to add. Only if either might. */
  declared?: Declared[];
}

/** Pulumi's `customTimeouts` count where `wait` has no timeout of its own. */
export function timedRequest(
  { request, timeouts }: Pick<SetPayload, "request" | "timeouts">,
  creating: boolean,
): SetRequest {
  const { wait } = request.options;
  const timeout = creating ? timeouts?.create : timeouts?.update;
  return timeout && wait !== false
    ? { ...request, options: { ...request.options, wait: { timeout, ...wait } } }
    : request;
}

/** Pulumi's gRPC library spends many times a text's size on carrying it, and a plan packs to a tenth. */
export function packPayload(payload: Envelope): string {
  return deflateSync(JSON.stringify(payload), { level: 1 }).toString("base64");
}

export function unpackPayload<P extends Envelope>(text: string): P {
  return JSON.parse(inflateSync(Buffer.from(text, "base64")).toString()) as P;
}
