// Writes are pinned to the version of the object that they were made for. This deals with others writing first.
import { setTimeout as sleep } from "node:timers/promises";
import { KubeError } from "../errors";
import type { KubeObject } from "../object/kube-object";
import { ApiError, isFieldConflict } from "./client/api-errors";
import type { Client } from "./client/client";
import type { Address } from "./discovery/api-resource";
import { readLive } from "./read";

export const MOST_ATTEMPTS = 12;

/** Somebody changed the object after it was planned. */
export class StalePlanError extends KubeError {
  constructor(how: "changed" | "deleted" = "changed") {
    super(`it keeps being ${how} by somebody else`);
  }
}

/** A field that another manager holds is answered with 409 too, but no fresh read helps there. */
export function isStale(error: unknown): boolean {
  return (
    error instanceof StalePlanError || (error instanceof ApiError && error.code === 409 && !isFieldConflict(error))
  );
}

/** Runs `attempt` again while its write is stale, or fails in another way that a fresh read settles. */
export async function retryWhileStale<T>(
  attempt: (count: number) => Promise<T>,
  alsoWhen: (error: unknown) => boolean,
): Promise<T> {
  for (let count = 1; ; count++) {
    try {
      return await attempt(count);
    } catch (error) {
      if (!(isStale(error) || alsoWhen(error)) || count === MOST_ATTEMPTS) throw error;
      await sleep(Math.random() * 25 * (count - 1));
    }
  }
}

/**
 * The server runs a JSON patch before it compares versions. So a patch for an older version, whose paths may be gone,
 * is answered with 422 and not with 409. This tells the two cases apart.
 */
export function orStale(client: Client, address: Address, basis: KubeObject): (error: unknown) => Promise<never> {
  return async (error) => {
    if (!(error instanceof ApiError && [400, 422].includes(error.code))) throw error;
    const moved = (await readLive(client, address))?.metadata.resourceVersion !== basis.metadata.resourceVersion;
    throw moved ? new StalePlanError() : error;
  };
}

/** Sends a dry-run, and sends it again with force if another manager holds one of its fields. */
export async function forcingOnConflict<T>(
  send: (force: boolean) => Promise<T>,
): Promise<{ result: T; conflict?: true }> {
  try {
    return { result: await send(false) };
  } catch (error) {
    if (!isFieldConflict(error)) throw error;
    return { result: await send(true), conflict: true };
  }
}
