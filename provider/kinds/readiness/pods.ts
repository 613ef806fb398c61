import { isRecord, type JsonObject, type KubeObject } from "../../object/kube-object";
import { recordsAt } from "../../object/path";
import { countAt, field, holding, quotedAt, textAt, withReason } from "./status";

/** The label selector for the pods of any kind that has a pod template, custom ones included. */
export function podSelectorOf(object: KubeObject): string | undefined {
  const selector = field(object, "spec.selector");
  if (!isRecord(selector) || field(object, "spec.template") === undefined) return undefined;
  const labels = isRecord(selector.matchLabels) ? selector.matchLabels : selector;
  const terms = Object.entries(labels).flatMap(([key, value]) => (typeof value === "string" ? `${key}=${value}` : []));
  for (const { key, operator, values } of recordsAt(selector, "matchExpressions")) {
    if (operator === "In" || operator === "NotIn") terms.push(`${key} ${operator.toLowerCase()} (${values})`);
    else terms.push(operator === "Exists" ? `${key}` : `!${key}`);
  }
  return terms.join(",") || undefined;
}

/** The pods that hold a workload up, those that say why first. */
export function troubledPods(pods: KubeObject[]): KubeObject[] {
  const rank = (pod: KubeObject): number => (pod.metadata.deletionTimestamp ? 2 : containerFault(pod) ? 0 : 1);
  return pods
    .filter((pod) => !holding(pod, "Ready") && textAt(pod, "status.phase") !== "Succeeded")
    .sort((a, b) => rank(a) - rank(b));
}

export function unreadyContainers(pod: KubeObject): JsonObject[] {
  return [...recordsAt(pod, "status.initContainerStatuses"), ...recordsAt(pod, "status.containerStatuses")].filter(
    (container) => container.ready !== true && field(container, "state.terminated.exitCode") !== 0,
  );
}

function containerFault(pod: KubeObject): string | undefined {
  return unreadyContainers(pod)
    .map((container) => textAt(container, "state.waiting.reason") ?? textAt(container, "state.terminated.reason"))
    .find((reason) => reason && reason !== "ContainerCreating" && reason !== "PodInitializing");
}

/** Why a pod is not ready, in a word or two. */
export function podTrouble(pod: KubeObject): string {
  if (pod.metadata.deletionTimestamp) return "Terminating";
  const phase = textAt(pod, "status.phase") ?? "Pending";
  return (
    containerFault(pod) ??
    textAt(holding(pod, "PodScheduled", "False"), "reason") ??
    textAt(pod, "status.reason") ??
    (phase === "Running" ? "running but not ready" : phase)
  );
}

export function describeContainer(container: JsonObject): string {
  const exit = (state: string): string | undefined => {
    const ended = field(container, `${state}.terminated`);
    return ended ? withReason(`exited with code ${countAt(ended, "exitCode")}`, ended) : undefined;
  };
  const held = field(container, "state.waiting");
  const restarts = countAt(container, "restartCount");
  const facts = [
    held ? withReason("waiting", held) : (exit("state") ?? "running but not ready"),
    restarts > 0 && `${restarts} ${restarts === 1 ? "restart" : "restarts"}`,
    exit("lastState") && `last ${exit("lastState")}`,
  ];
  return `container ${quotedAt(container, "name")}: ${facts.filter(Boolean).join(", ")}`;
}
