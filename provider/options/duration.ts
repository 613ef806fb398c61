import { KubeError } from "../errors";

/** Text such as `"90s"`, `"5m"` or `"1h30m"`, or a number of seconds. */
export type Duration = string | number;

const UNIT_MS = { h: 3_600_000, m: 60_000, s: 1000, ms: 1 };
const PART = /(\d+(?:\.\d+)?)(ms|h|m|s)/gy;
// Node fires a longer timer at once.
const LONGEST_MS = 24 * 24 * UNIT_MS.h;

/** The duration in milliseconds. */
export function parseDuration(duration: Duration): number {
  const ms = typeof duration === "number" ? duration * 1000 : textToMs(duration);
  const shown = typeof duration === "number" ? duration : JSON.stringify(duration);
  if (!(ms >= 0)) throw new KubeError(`${shown} is not a duration; write "90s", "5m", "1h30m" or a number of seconds`);
  if (ms > LONGEST_MS) throw new KubeError(`the duration ${shown} is over the limit of 24 days`);
  return Math.round(ms);
}

function textToMs(text: unknown): number {
  if (typeof text !== "string" || text === "") return NaN;
  const parts = [...text.matchAll(PART)];
  if (parts.map(([part]) => part).join("") !== text) return NaN;
  return parts.reduce((sum, [, count, unit]) => sum + Number(count) * UNIT_MS[unit as keyof typeof UNIT_MS], 0);
}

export function formatDuration(ms: number): string {
  let rest = Math.round(ms);
  let text = "";
  for (const [unit, size] of Object.entries(UNIT_MS)) {
    if (rest >= size) text += `${Math.floor(rest / size)}${unit}`;
    rest %= size;
  }
  return text || "0s";
}
