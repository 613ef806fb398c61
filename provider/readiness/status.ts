import { type Json, type JsonObject, type KubeObject } from "../manifest/object";
import { recordsAt, valueAt } from "../manifest/path";
import { waiting, type Verdict } from "./verdict";

export type StatusCondition = JsonObject & { type: string };

// A custom resource may hold anything anywhere, so each reader checks the type that it finds.

export function field(root: Json | undefined, path: string): Json | undefined {
  return valueAt(root, path.split("."));
}

/** The server leaves out a count of zero. */
export function countAt(root: Json | undefined, path: string, missing = 0): number {
  const value = field(root, path);
  return typeof value === "number" ? value : missing;
}

export function textAt(root: Json | undefined, path: string): string | undefined {
  const value = field(root, path);
  return typeof value === "string" && value !== "" ? value : undefined;
}

export function conditionsOf(root: Json | undefined, path = "status.conditions"): StatusCondition[] {
  return recordsAt(root, path).filter((entry): entry is StatusCondition => typeof entry.type === "string");
}

export function conditionOf(object: KubeObject, type: string): StatusCondition | undefined {
  return conditionsOf(object).find((condition) => condition.type.toLowerCase() === type.toLowerCase());
}

/** The condition, if it has this status and speaks of the present generation. */
export function holding(object: KubeObject, type: string, status = "True"): StatusCondition | undefined {
  const condition = conditionOf(object, type);
  return condition?.status === status && !isOutdated(object, condition) ? condition : undefined;
}

function isOutdated(object: KubeObject, report: Json | undefined): boolean {
  return countAt(report, "observedGeneration", Infinity) < (object.metadata.generation ?? 0);
}

/** "Reason: message", for whatever has those two fields. */
export function reasonOf(report: Json | undefined): string {
  return [textAt(report, "reason"), textAt(report, "message")].filter(Boolean).join(": ");
}

export function withReason(text: string, report: Json | undefined): string {
  const reason = reasonOf(report);
  return reason ? `${text} (${reason})` : text;
}

export function describeCondition(object: KubeObject, type: string): string {
  const condition = conditionOf(object, type);
  if (!condition) return `no ${type} condition yet`;
  if (isOutdated(object, condition)) {
    return `the ${type} condition is for generation ${condition.observedGeneration}, not ${object.metadata.generation}`;
  }
  return withReason(`${condition.type}=${condition.status}`, condition);
}

/** A verdict if the status says that it describes an earlier spec. */
export function staleStatus(object: KubeObject): Verdict | undefined {
  return isOutdated(object, object.status) ? unobserved(object) : undefined;
}

/** The same, for kinds whose controller always says which spec it has seen. */
export function unobserved(object: KubeObject): Verdict | undefined {
  const { generation = 1 } = object.metadata;
  const observed = countAt(object, "status.observedGeneration");
  if (observed >= generation) return undefined;
  const last = observed > 0 ? ` (the status is for generation ${observed})` : "";
  return waiting(`its controller has not seen generation ${generation} yet${last}`);
}
