import type { JsonObject, KubeObject } from "../../object/kube-object";
import { recordsAt } from "../../object/path";
import {
  conditionsOf,
  countAt,
  describeCondition,
  failed,
  field,
  holding,
  NO_WAIT,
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

function deploymentConfigReadiness(object: KubeObject): Readiness {
  if (field(object, "spec.paused") === true) return PAUSED;
  const started = countAt(object, "status.latestVersion") > 0;
  if (!started && hasNoTrigger(object)) {
    return readyWithWarning("it has no trigger, so it will not roll out until `oc rollout latest` is run");
  }
  const unresolved = recordsAt(object, "spec.triggers").find(
    (trigger) => trigger.type === "ImageChange" && !textAt(trigger, "imageChangeParams.lastTriggeredImage"),
  );
  if (!started && unresolved) {
    const text = `the image ${textAt(unresolved, "imageChangeParams.from.name")} has not triggered a rollout yet`;
    return waitingBriefly(text, IMAGE_TRIGGER_GRACE_MS, readyWithWarning(`${text}, so none was waited for`));
  }
  return unobserved(object) ?? configRolloutReadiness(object);
}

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

function buildReadiness(object: KubeObject): Readiness {
  const phase = textAt(object, "status.phase") ?? "New";
  if (phase === "Complete") return READY;
  const text = withReason(`the build's phase is ${phase}`, object.status);
  return ["Failed", "Error", "Cancelled"].includes(phase) ? failed(text) : waiting(text);
}

// One router's admission serves the route, whatever the routers of other shards say.
function routeReadiness(object: KubeObject): Readiness {
  const host = textAt(object, "spec.host");
  const answers = recordsAt(object, "status.ingress")
    .filter((entry) => !host || (entry.host ?? host) === host)
    .map((entry) => conditionsOf(entry, "conditions").find(({ type }) => type === "Admitted"));
  if (answers.some((answer) => answer?.status === "True")) return READY;
  if (answers.length > 0 && answers.every((answer) => answer?.status === "False")) {
    return failed(withReason("the router refused it", answers[0]));
  }
  return waiting("no router has admitted it yet");
}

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
    if (failure) return failed(withReason(`the import of tag ${tag.name} failed`, failure));
    missing.push(`${tag.name}`);
  }
  return missing.length > 0 ? waiting(`importing ${missing.join(", ")}`) : READY;
}

function templateInstanceReadiness(object: KubeObject): Readiness {
  const failure = holding(object, "InstantiateFailure");
  if (failure) return failed(withReason("the template could not be instantiated", failure));
  return holding(object, "Ready") ? READY : waiting(describeCondition(object, "Ready"));
}

function clusterOperatorReadiness(object: KubeObject): Readiness {
  const settled = Object.entries({ Available: "True", Progressing: "False", Degraded: "False" });
  const unmet = settled.find(([type, status]) => !holding(object, type, status));
  return unmet ? waiting(describeCondition(object, unmet[0])) : READY;
}

export const OPENSHIFT_RULES: Record<string, ReadinessRule> = {
  "DeploymentConfig.apps.openshift.io": rule("its rollout", deploymentConfigReadiness),
  "Build.build.openshift.io": rule("its completion", buildReadiness),
  // It is a recipe: it may never start a build, and a build may need objects that come after it.
  "BuildConfig.build.openshift.io": NO_WAIT,
  "Route.route.openshift.io": rule("a router to admit it", routeReadiness),
  "ImageStream.image.openshift.io": {
    awaits: (stream) => (importedTags(stream).length > 0 ? "its imports" : undefined),
    readinessOf: imageStreamReadiness,
  },
  "TemplateInstance.template.openshift.io": rule("its objects", templateInstanceReadiness),
  "ClusterOperator.config.openshift.io": rule("the operator to settle", clusterOperatorReadiness),
  // Both are usable as soon as the server has answered.
  "Template.template.openshift.io": NO_WAIT,
  "Project.project.openshift.io": NO_WAIT,
};
