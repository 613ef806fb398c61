import { isDeepStrictEqual } from "node:util";
import type { KubeObject } from "../../object/kube-object";
import {
  conditionOf,
  conditionsOf,
  describeCondition,
  failed,
  field,
  holding,
  READY,
  staleStatus,
  waiting,
  waitingBriefly,
  withReason,
  type Readiness,
} from "./status";

/** How long a controller that says nothing is given to say something. */
const STATUS_GRACE_MS = 2000;

/** Where a wait began. */
export interface WaitStart {
  written: KubeObject;
  hasStatusSubresource: boolean;
}

/** The rule for every kind that has none of its own: the conventions for conditions. */
export function readinessByConditions(object: KubeObject, start: WaitStart): Readiness {
  const stale = staleStatus(object);
  if (stale) return stale;
  const stalled = holding(object, "Stalled");
  if (stalled) return unlessLeftOver(object, start, failed(withReason("it is stalled", stalled)));
  if (holding(object, "Reconciling")) return waiting(describeCondition(object, "Reconciling"));
  const type = ["Ready", "Available"].find((candidate) => conditionOf(object, candidate));
  if (type && !holding(object, type)) return waiting(describeCondition(object, type));
  if (type) return unlessLeftOver(object, start, READY);
  // Built-in kinds are created with an empty status, so only a custom resource has none at all.
  const isNew = start.hasStatusSubresource && start.written.status === undefined && object.metadata.generation === 1;
  if (!isNew || namesGeneration(object)) return READY;
  return waitingBriefly("no Ready condition yet", STATUS_GRACE_MS, READY);
}

/**
 * Holds back a result that rests on a status that may be left over from the previous spec, with no generation in it to tell by.
 * Its controller is given a moment to take it back.
 */
export function unlessLeftOver(object: KubeObject, start: WaitStart, readiness: Readiness): Readiness {
  const mayBeLeftOver =
    object.metadata.generation !== 1 &&
    object.status !== undefined &&
    !namesGeneration(object) &&
    isDeepStrictEqual(object.status, start.written.status) &&
    lastWrite(object, "f:status") <= lastWrite(object, "f:spec");
  return mayBeLeftOver ? waitingBriefly("the status predates this change", STATUS_GRACE_MS, readiness) : readiness;
}

function namesGeneration(object: KubeObject): boolean {
  const reports = [object.status, ...conditionsOf(object)];
  return reports.some((report) => typeof field(report, "observedGeneration") === "number");
}

function lastWrite(object: KubeObject, section: string): string {
  const times = (object.metadata.managedFields ?? []).map(({ fieldsV1, time }) => (fieldsV1?.[section] && time) || "");
  return times.sort().at(-1) ?? "";
}
