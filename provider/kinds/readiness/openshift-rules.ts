import type { JsonObject, KubeObject } from "../../object/kube-object";
import { recordsAt } from "../../object/path";
import {
  conditionsOf,
  countAt,
  describeCondition,
  failed,
  field,
  holding,
  quotedAt,
  READY,
  readyWithWarning,
  rule,
  textAt,
  unobserved,
  waiting,
  waitingBriefly,
  withReason,
  type Readiness,
  type ReadinessRule,
} from "./status";
import { desiredReplicas, PAUSED, unfinishedRollout } from "./workload-rules";

// Time enough to resolve an image that exists. One that does not may come from a build that has yet to be started.
const IMAGE_TRIGGER_GRACE_MS = 5000;

/** A list that is left out is given a ConfigChange trigger by the server. */
function hasNoTrigger(config: KubeObject): boolean {
  return Array.isArray(field(config, "spec.triggers")) && recordsAt(config, "spec.triggers").length === 0;
}

export const DEPLOYMENT_CONFIG_RULE = rule("its rollout", (object) => {
  if (field(object, "spec.paused") === true) return PAUSED;
  const started = countAt(object, "status.latestVersion") > 0;
  if (!started && hasNoTrigger(object)) {
    return readyWithWarning("it has no trigger, so it will not roll out until `oc rollout latest` is run");
  }
  const unresolved = recordsAt(object, "spec.triggers").find(
    (trigger) => trigger.type === "ImageChange" && !textAt(trigger, "imageChangeParams.lastTriggeredImage"),
  );
  if (!started && unresolved) {
    const text = `the image ${quotedAt(unresolved, "imageChangeParams.from.name")} has not triggered a rollout yet`;
    return waitingBriefly(text, IMAGE_TRIGGER_GRACE_MS, readyWithWarning(`${text}, so none was waited for`));
  }
  return unobserved(object) ?? configRolloutReadiness(object);
});

function configRolloutReadiness(object: KubeObject): Readiness {
  const stopped = holding(object, "Progressing", "False");
  if (stopped) return failed(withReason("the rollout stopped", stopped));
  // A test deployment is scaled to zero once it has rolled out.
  const keepsPods = field(object, "spec.test") !== true;
  const counted = keepsPods && field(object, "status.availableReplicas") !== undefined;
  const unfinished = counted ? unfinishedRollout(object) : undefined;
  if (unfinished) return unfinished;
  if (holding(object, "Progressing")?.reason !== "NewReplicationControllerAvailable") {
    return waiting(describeCondition(object, "Progressing"));
  }
  const available = !keepsPods || desiredReplicas(object) === 0 || holding(object, "Available");
  return available ? READY : waiting(describeCondition(object, "Available"));
}

export const BUILD_RULE = rule("its completion", (object) => {
  const phase = textAt(object, "status.phase") ?? "New";
  if (phase === "Complete") return READY;
  const text = withReason(`the build's phase is ${phase}`, object.status);
  return ["Failed", "Error", "Cancelled"].includes(phase) ? failed(text) : waiting(text);
});

// One router's admission serves the route, whatever the routers of other shards say.
export const ROUTE_RULE = rule("a router to admit it", (object) => {
  const host = textAt(object, "spec.host");
  const answers = recordsAt(object, "status.ingress")
    .filter((entry) => !host || (entry.host ?? host) === host)
    .map((entry) => conditionsOf(entry, "conditions").find(({ type }) => type === "Admitted"));
  if (answers.some((answer) => answer?.status === "True")) return READY;
  if (answers.length > 0 && answers.every((answer) => answer?.status === "False")) {
    return failed(withReason("the router refused it", answers[0]));
  }
  return waiting("no router has admitted it yet");
});

/** Other tags are filled by builds and pushes, which may depend on the stream. */
function importedTags(stream: KubeObject): JsonObject[] {
  return recordsAt(stream, "spec.tags").filter((tag) => field(tag, "from.kind") === "DockerImage" && !tag.reference);
}

function imageStreamReadiness(object: KubeObject): Readiness {
  const reports = new Map(recordsAt(object, "status.tags").map((report) => [report.tag, report]));
  const missing: string[] = [];
  for (const tag of importedTags(object)) {
    const isCurrent = (entry: JsonObject): boolean =>
      countAt(entry, "generation", Infinity) >= countAt(tag, "generation");
    if (recordsAt(reports.get(tag.name), "items").some(isCurrent)) continue;
    const failure = conditionsOf(reports.get(tag.name), "conditions").find(
      (condition) => condition.type === "ImportSuccess" && condition.status === "False" && isCurrent(condition),
    );
    if (failure) return failed(withReason(`the import of tag ${quotedAt(tag, "name")} failed`, failure));
    missing.push(quotedAt(tag, "name"));
  }
  return missing.length > 0 ? waiting(`importing ${missing.join(", ")}`) : READY;
}

export const TEMPLATE_INSTANCE_RULE = rule("its objects", (object) => {
  const failure = holding(object, "InstantiateFailure");
  if (failure) return failed(withReason("the template could not be instantiated", failure));
  return holding(object, "Ready") ? READY : waiting(describeCondition(object, "Ready"));
});

export const CLUSTER_OPERATOR_RULE = rule("the operator to settle", (object) => {
  const settled = Object.entries({ Available: "True", Progressing: "False", Degraded: "False" });
  const unmet = settled.find(([type, status]) => !holding(object, type, status));
  return unmet ? waiting(describeCondition(object, unmet[0])) : READY;
});

export const IMAGE_STREAM_RULE: ReadinessRule = {
  awaits: (stream) => (importedTags(stream).length > 0 ? "its imports" : undefined),
  readinessOf: imageStreamReadiness,
};
