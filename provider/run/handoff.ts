// The two channels between the program and the host: a plan goes one way, and word of a rejection the other.
import { existsSync, rmSync, writeFileSync } from "node:fs";
import { deflateSync, inflateSync } from "node:zlib";
import type { ClusterIdentity } from "../cluster/identity";
import type { Owner } from "../object/marks";
import type { Connection } from "../state/outputs";

export interface Envelope {
  urn: string;
  owner: Owner;
  preview: boolean;
  /**
   * The engine stops at the first `check` that fails. So that a preview shows every rejection, the host creates this
   * file in place of failing, and the program fails when it finds it.
   */
  failureFile: string;
  /** For a host whose temporary folder is not the program's. */
  declarationsFile?: string;
  /** The options that are not wholly known yet. */
  unknownOptions?: string[];
  /** Absent while the cluster does not exist. */
  cluster?: ClusterIdentity;
}

export interface Payload<Plan> extends Envelope {
  connection: Connection;
  plan: Plan;
}

/** Travels in the input `__plan`, which `check` drops, so that it reaches neither state nor the display. */
export type Handoff<Plan> = Payload<Plan> | (Envelope & { error: string });

/** Pulumi's gRPC library spends many times a text's size on carrying it, and a plan packs to a tenth. */
export function packHandoff(handoff: Handoff<unknown> | undefined): string {
  return deflateSync(JSON.stringify(handoff ?? {}), { level: 1 }).toString("base64");
}

export function unpackHandoff<Plan>(text: string): Handoff<Plan> {
  return JSON.parse(inflateSync(Buffer.from(text, "base64")).toString()) as Handoff<Plan>;
}

export const signalFailure = (failureFile: string): void => writeFileSync(failureFile, "");

/** Whether the host has signalled a failure since the last call. */
export function takeFailure(failureFile: string): boolean {
  const failed = existsSync(failureFile);
  if (failed) rmSync(failureFile, { force: true });
  return failed;
}
