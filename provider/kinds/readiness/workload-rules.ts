import { quoted } from "../../errors";
import { groupKindOf, type KubeObject } from "../../object/kube-object";
import { podTrouble } from "./pods";
import {
  conditionOf,
  countAt,
  failed,
  field,
  holding,
  READY,
  readyWithWarning,
  rule,
  staleStatus,
  textAt,
  unobserved,
  waiting,
  withReason,
  type Readiness,
  type ReadinessRule,
} from "./status";

export const PAUSED = readyWithWarning("it is paused, so its rollout was not waited for");

export function desiredReplicas(object: KubeObject): number {
  return countAt(object, "spec.replicas", 1);
}

/** Waits, if fewer pods than `wanted` are counted in this status field. */
function tooFew(object: KubeObject, counter: string, wanted: number, word: string): Readiness | undefined {
  const count = countAt(object, `status.${counter}`);
  if (count >= wanted) return undefined;
  // Says why no pod appears at all: a quota, an admission policy, a missing service account.
  return waiting(withReason(`${quoted(`${count}/${wanted}`)} ${word}`, holding(object, "ReplicaFailure")));
}

function tooMany(object: KubeObject): Readiness | undefined {
  const extra = countAt(object, "status.replicas") - desiredReplicas(object);
  return extra > 0 ? waiting(`${extra} old ${extra === 1 ? "pod" : "pods"} still running`) : undefined;
}

export function unfinishedRollout(object: KubeObject): Readiness | undefined {
  const wanted = desiredReplicas(object);
  return (
    tooFew(object, "updatedReplicas", wanted, "updated") ??
    tooMany(object) ??
    tooFew(object, "availableReplicas", wanted, "available")
  );
}

export const DEPLOYMENT_RULE = rule("its rollout", (object) => {
  const stale = unobserved(object);
  if (stale) return stale;
  if (field(object, "spec.paused") === true) return PAUSED;
  const unfinished = unfinishedRollout(object);
  const progress = conditionOf(object, "Progressing");
  if (unfinished && progress?.reason === "ProgressDeadlineExceeded") {
    return failed(withReason("the rollout stopped", progress));
  }
  return unfinished ?? READY;
});

/** Under OnDelete, pods are only updated when somebody deletes them. */
function rollsByItself(object: KubeObject): boolean {
  return textAt(object, "spec.updateStrategy.type") !== "OnDelete";
}

export const STATEFUL_SET_RULE = rule("its rollout", (object) => {
  const wanted = desiredReplicas(object);
  const partition = countAt(object, "spec.updateStrategy.rollingUpdate.partition");
  const toUpdate = rollsByItself(object) ? Math.max(0, wanted - partition) : 0;
  const toBeAvailable = countAt(object, "spec.minReadySeconds") > 0 ? wanted : 0;
  const revisionLags =
    toUpdate > 0 &&
    partition === 0 &&
    field(object, "status.currentRevision") !== field(object, "status.updateRevision");
  return (
    unobserved(object) ??
    tooFew(object, "updatedReplicas", toUpdate, "updated") ??
    tooMany(object) ??
    tooFew(object, "readyReplicas", wanted, "ready") ??
    tooFew(object, "availableReplicas", toBeAvailable, "available") ??
    (revisionLags ? waiting("the new revision is not current yet") : READY)
  );
});

export const DAEMON_SET_RULE = rule("its rollout", (object) => {
  const wanted = countAt(object, "status.desiredNumberScheduled");
  return (
    unobserved(object) ??
    tooFew(object, "currentNumberScheduled", wanted, "scheduled") ??
    tooFew(object, "updatedNumberScheduled", rollsByItself(object) ? wanted : 0, "updated") ??
    tooFew(object, "numberReady", wanted, "ready") ??
    tooFew(object, "numberAvailable", wanted, "available") ??
    READY
  );
});

export const REPLICA_SET_RULE = rule("its pods", (object) => {
  const wanted = desiredReplicas(object);
  return (
    unobserved(object) ??
    tooMany(object) ??
    tooFew(object, "readyReplicas", wanted, "ready") ??
    tooFew(object, "availableReplicas", wanted, "available") ??
    READY
  );
});

// Crash loops, pull errors and a lack of nodes can all heal, so only the Failed phase is final.
function podReadiness(object: KubeObject): Readiness {
  const phase = textAt(object, "status.phase");
  if (phase === "Succeeded") return READY;
  if (phase === "Failed") return failed(withReason("the pod failed", object.status));
  return staleStatus(object) ?? (holding(object, "Ready") ? READY : waiting(podTrouble(object)));
}

export function isCompleteJob(object: KubeObject): boolean {
  return groupKindOf(object) === "Job.batch" && holding(object, "Complete") !== undefined;
}

export function deletesItself(object: KubeObject): boolean {
  return groupKindOf(object) === "Job.batch" && field(object, "spec.ttlSecondsAfterFinished") !== undefined;
}

function isHeldJob(job: KubeObject): boolean {
  return field(job, "spec.suspend") === true || field(job, "spec.parallelism") === 0;
}

function jobReadiness(object: KubeObject): Readiness {
  if (isCompleteJob(object)) return READY;
  // FailureTarget is the same result, given before the remaining pods have stopped.
  const failure = holding(object, "Failed") ?? holding(object, "FailureTarget");
  if (failure) return failed(withReason("the job failed", failure));
  if (isHeldJob(object)) return READY;
  const failures = countAt(object, "status.failed");
  const counts = quoted(`${countAt(object, "status.succeeded")}/${countAt(object, "spec.completions", 1)}`);
  const done = `${counts} completed`;
  return waiting(failures > 0 ? `${done}, ${failures} failed` : done);
}

// Only recent kubelets say which spec they report on, and a pod's image can be changed in place.
export const POD_RULE: ReadinessRule = { ...rule("its containers", podReadiness), mayLag: true };

export const JOB_RULE: ReadinessRule = {
  awaits: (job) => (isHeldJob(job) ? undefined : "its completion"),
  readinessOf: jobReadiness,
};
