// What a readiness rule is made of: the results that it can give, and readers for an object's status.
import { quoted } from "../../errors";
import type { Json, JsonObject, KubeObject } from "../../object/kube-object";
import { recordsAt, valueAt } from "../../object/path";

export type Readiness =
  | { state: "ready"; warning?: string }
  | { state: "failed"; text: string }
  /** With `grace`, what is awaited may never come, so another result stands once the wait has lasted that long. */
  | { state: "waiting"; text: string; grace?: { ms: number; readiness: Readiness } };

/** What one kind is waited for. */
export interface ReadinessRule {
  /** For the preview, as in "its rollout"; undefined if this manifest has nothing to wait for. */
  awaits(manifest: KubeObject): string | undefined;
  readinessOf(object: KubeObject): Readiness;
  /** Its status may describe an earlier spec without saying so. */
  mayLag?: boolean;
}

export const READY: Readiness = { state: "ready" };

export const waiting = (text: string): Readiness => ({ state: "waiting", text });
export const failed = (text: string): Readiness => ({ state: "failed", text });
export const readyWithWarning = (warning: string): Readiness => ({ state: "ready", warning });

export function waitingBriefly(text: string, ms: number, readiness: Readiness): Readiness {
  return { state: "waiting", text, grace: { ms, readiness } };
}

export function rule(awaits: string, readinessOf: ReadinessRule["readinessOf"]): ReadinessRule {
  return { awaits: () => awaits, readinessOf };
}

export const NO_WAIT: ReadinessRule = { awaits: () => undefined, readinessOf: () => READY };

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

/** A text of the object, for use in a message. */
export const quotedAt = (root: Json | undefined, path: string): string => quoted(textAt(root, path) ?? "");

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
export function describeReason(report: Json | undefined): string {
  return quoted([textAt(report, "reason"), textAt(report, "message")].filter(Boolean).join(": "));
}

export function withReason(text: string, report: Json | undefined): string {
  const reason = describeReason(report);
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

/** Waits, if the status says that it describes an earlier spec. */
export function staleStatus(object: KubeObject): Readiness | undefined {
  return isOutdated(object, object.status) ? unobserved(object) : undefined;
}

/** The same, for kinds whose controller always says which spec it has seen. */
export function unobserved(object: KubeObject): Readiness | undefined {
  const { generation = 1 } = object.metadata;
  const observed = countAt(object, "status.observedGeneration");
  if (observed >= generation) return undefined;
  const last = observed > 0 ? ` (the status is for generation ${observed})` : "";
  return waiting(`its controller has not seen generation ${generation} yet${last}`);
}
