// What an operation on one object of somebody else's consists of, and what it is given to work with.
import { ApiError, ConnectionError } from "../cluster/client/api-errors";
import type { Client } from "../cluster/client/client";
import { isStale, retryWhileStale } from "../cluster/conflicts";
import type { Address } from "../cluster/discovery/api-resource";
import { KIND_OPTIONS, type Query } from "../cluster/find";
import { readStored } from "../cluster/read";
import { KubeError } from "../errors";
import type { KubeObject, ObjectName } from "../object/kube-object";
import { mapOf, TEXT, type Checked, type OptionTable } from "../options/schema";
import { COMMON_OPTIONS, type CommonOptions } from "../plan/common-options";
import type { PlanContext, PlannedChange, PlanRequest } from "../plan/object-plan";
import { NOTHING_PENDING } from "../plan/verdicts";
import type { Planning } from "../run/resource-type";
import { Redactor, type Secrets } from "../secrets/redaction";
import type { State } from "../state/outputs";

export interface TargetOptions extends Pick<CommonOptions, "cluster" | "wait" | "resource" | "forceConflicts"> {
  target: ObjectName;
}

const { cluster, wait, resource, forceConflicts } = COMMON_OPTIONS;
export const TARGET_OPTIONS: OptionTable<TargetOptions> = {
  ...{ cluster, wait, resource, forceConflicts },
  target: mapOf<ObjectName>({ ...KIND_OPTIONS, name: TEXT }),
};

/** `Work` is what the program asks for, `Change` its plan, and `Done` the record of what has been written. */
export interface TargetOperation<Args, Work, Change extends PlannedChange, Done> {
  className: string;
  provider: string;
  options: OptionTable<Args>;
  /** The options, besides `target`, whose secret values a report would print as they are. */
  printedOptions?: string[];
  workOf(args: Checked<Args>, planning: Planning): Work;
  /** Runs in the program, with no knowledge of state. */
  plan(work: Work, target: LiveTarget, context: TargetContext): Promise<Change>;
  /** Adds what state knows. The action is `none` if there is nothing to write or store. */
  compare(
    work: Work,
    planned: Change,
    target: LiveTarget,
    record: Done,
    context: TargetContext,
  ): Promise<PlannedChange>;
  /** It is run again if the target changes under it. Gives the object to wait for. */
  apply(work: Work, target: LiveTarget, context: TargetContext, journal: Journal<Done>): Promise<KubeObject>;
  /** Runs before the wait that the target's kind has. */
  settle?(target: LiveTarget, context: TargetContext, onProgress: (text: string) => void): Promise<KubeObject>;
  /** `successors` are what the running program declares on the same target. Gives a line for all that it leaves. */
  undo?(state: TargetState<Done>, successors: Successor<Work, Done>[], context: TargetContext): Promise<string[]>;
}

export interface LiveTarget {
  address: Address;
  live: KubeObject;
}

export type TargetContext = PlanContext & { client: Client; secrets: Secrets };

export interface Journal<Done> {
  token: string;
  /** What the last run recorded. */
  stored?: Done;
  /** To be set as soon as a write may have happened. It is stored even if the run then fails. */
  record?: Done;
  onWarning: (text: string) => void;
}

export interface TargetState<Done> extends State {
  address: Address;
  secretName?: true;
  /** Secret: it holds the old values. */
  record: Done;
  /** The last run failed, at the write or in the wait. */
  unfinished?: true;
  waitDigest?: string;
}

export type Successor<Work, Done> = { work: Work; request: PlanRequest; state: TargetState<Done> };

export type TargetPlan<Work, Change> = { request: PlanRequest; query: Query; name: ObjectName; work: Work } & (
  | { target: LiveTarget; change: Change }
  /** `up` looks for the target again. */
  | { target?: undefined; change: PlannedChange }
);

/**
 * Runs `act`, whose writes are pinned to the version that it is given, until it has had the current one.
 * Undefined if the object is gone.
 */
export function onCurrent<T>(
  client: Client,
  { address, live }: { address: Address; live?: KubeObject },
  act: (target: LiveTarget) => Promise<T>,
): Promise<T | undefined> {
  const answerLost = (error: unknown): boolean => error instanceof ConnectionError && error.fate === "lost";
  return retryWhileStale(async (attempt) => {
    const target = live && attempt === 1 ? { address, live } : await readStored(client, address);
    return target && act(target);
  }, answerLost);
}

export function deletedMeanwhile(): never {
  throw new KubeError("somebody has just deleted it");
}

/** The server has answered a write with a refusal, so it has not happened. */
export const wasRefused = (error: unknown): boolean => error instanceof ApiError && error.code < 500 && !isStale(error);

export function targetContext(client: Client, request: PlanRequest, secrets: Secrets): TargetContext {
  return { ...NOTHING_PENDING, client, request, secrets, hidden: new Redactor(request.hidden), dryRun: "always" };
}
