import type { KubeObject } from "../manifest/object";

export type Verdict =
  | { state: "ready"; warning?: string }
  | { state: "failed"; text: string }
  /** With `grace`, what is awaited may never come, so another verdict stands once the wait has lasted that long. */
  | { state: "waiting"; text: string; grace?: { ms: number; verdict: Verdict } };

/** What one kind is waited for. */
export interface Rule {
  /** For the preview, as in "its rollout"; undefined if this manifest has nothing to wait for. */
  awaits(manifest: KubeObject): string | undefined;
  judge(object: KubeObject): Verdict;
  /** Its status may describe an earlier spec without saying so. */
  mayLag?: boolean;
}

export const READY: Verdict = { state: "ready" };

export function waiting(text: string): Verdict {
  return { state: "waiting", text };
}

export function waitingBriefly(text: string, ms: number, verdict: Verdict): Verdict {
  return { state: "waiting", text, grace: { ms, verdict } };
}

export function failed(text: string): Verdict {
  return { state: "failed", text };
}

export function readyWithWarning(warning: string): Verdict {
  return { state: "ready", warning };
}

export function rule(awaits: string, judge: Rule["judge"]): Rule {
  return { awaits: () => awaits, judge };
}

export const NO_WAIT: Rule = { awaits: () => undefined, judge: () => READY };
