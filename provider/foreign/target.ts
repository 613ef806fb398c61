// What Patch and Scale share: finding an object that somebody else owns, and changing it while others do too.
import { setTimeout as sleep } from "node:timers/promises";
import { ApiError, ConnectionError, isFieldConflict } from "../cluster/client/api-errors";
import type { Client } from "../cluster/client/client";
import { readStored } from "../cluster/read";
import { StalePlanError } from "../cluster/write";
import { KubeError } from "../errors";
import type { KubeObject } from "../object/kube-object";
import { describeHolders, type HeldChange } from "../plan/field-changes";
import type { PlanContext, SetRequest } from "../plan/object-plan";
import { outcomeWithoutKind, rejected, unverified, whyNotServed } from "../plan/verdicts";
import type { Query } from "../read/objects";
import type { Verdict } from "../report/resource-report";
import { Redactor } from "../secrets/redaction";
import type { Address } from "../state/inventory";

const ATTEMPTS = 12;

export type Context = PlanContext & { client: Client };

export interface LiveTarget {
  address: Address;
  live: KubeObject;
}

/** For when all that the resource depends on has been applied. */
export function settledContext(client: Client, request: SetRequest): Context {
  const no = async (): Promise<boolean> => false;
  return {
    client,
    request,
    hidden: new Redactor(request.hidden),
    verify: "all",
    willCreate: no,
    dependenciesPending: no,
  };
}

export async function verdictWithoutTarget(target: Query, served: boolean, context: Context): Promise<Verdict> {
  if (!served) {
    const object = { apiVersion: target.apiVersion, kind: target.kind, metadata: {} };
    return (await outcomeWithoutKind(object, context, () => whyNotServed(context.client, target))).verdict;
  }
  return (await context.dependenciesPending())
    ? unverified("it does not exist, but a dependency may bring it in this run")
    : rejected("it does not exist, and is never created here. Check its name, or add what makes it to dependsOn.");
}

/** The object has changed since it was read, or the answer was lost. Either way a fresh read tells what stands. */
function callsForFreshRead(error: unknown): boolean {
  return error instanceof ConnectionError ? error.fate === "lost" : isStale(error);
}

export function isStale(error: unknown): boolean {
  return (
    error instanceof StalePlanError || (error instanceof ApiError && error.code === 409 && !isFieldConflict(error))
  );
}

/**
 * Runs `act`, whose writes are pinned to the version that it is given, until it has had the current one.
 * Undefined if the object is gone.
 */
export async function onCurrent<T>(
  client: Client,
  { address, live }: { address: Address; live?: KubeObject },
  act: (seen: LiveTarget) => Promise<T>,
): Promise<T | undefined> {
  for (let attempt = 1; ; attempt++) {
    const seen = live && attempt === 1 ? { address, live } : await readStored(client, address);
    if (!seen) return undefined;
    try {
      return await act(seen);
    } catch (error) {
      if (!callsForFreshRead(error) || attempt === ATTEMPTS) throw error;
      await sleep(Math.random() * 25 * attempt);
    }
  }
}

export function deletedMeanwhile(): never {
  throw new KubeError("somebody has just deleted it");
}

export function conflictOver(changes: Pick<HeldChange, "path" | "holders">[]): Verdict {
  return rejected(`${describeHolders(changes)}. Take over with forceConflicts: true.`);
}
