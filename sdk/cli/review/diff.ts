import { structuredPatch } from "diff";
import { dump } from "js-yaml";
import type { FieldChange } from "../../../provider/report/resource-report";
import { parseValue } from "./value";

/** Past this many edits, finding the shortest diff takes long and helps no reader. */
const MAX_EDITS = 500;
/** A value this short, such as an RBAC rule, takes one line for each of its fields. */
const SHORT_VALUE = 160;
const SHARED_START = 60;

/** One field's change as the lines of a `diff` block: its path, then what goes and what comes. */
export function diffLines({ path, before, after, drift }: FieldChange): string[] {
  const heading = `# ${path}${drift ? `   (drift${drift.manager ? `, by ${drift.manager}` : ""})` : ""}`;
  const [old, next] = [linesOf(before), linesOf(after)];
  if (old.length === 1 && next.length === 1) return [heading, ...fromFirstDifference(old[0]!, next[0]!)];
  const patch = structuredPatch("", "", textOf(old), textOf(next), "", "", { context: 2, maxEditLength: MAX_EDITS });
  // Two values that differ only in a secret look the same.
  if (!patch?.hunks.length) return [heading, ...old.map((line) => `- ${line}`), ...next.map((line) => `+ ${line}`)];
  const hunks = patch.hunks.map(({ lines }) => lines.map((line) => `${line[0]} ${line.slice(1)}`));
  return [heading, ...hunks.flatMap((lines, index) => (index === 0 ? lines : ["  …", ...lines]))];
}

const textOf = (lines: string[]): string => lines.map((line) => `${line}\n`).join("");

function linesOf(text: string | undefined): string[] {
  if (text === undefined) return [];
  const value = parseValue(text);
  if (typeof value === "object" && value !== null) {
    return dump(value, { lineWidth: -1, flowLevel: text.length <= SHORT_VALUE ? 1 : -1 })
      .trimEnd()
      .split("\n");
  }
  return typeof value === "string" && value.includes("\n") ? value.replace(/\n$/, "").split("\n") : [text];
}

/** Long lines are cut at their end, which must not be where they differ. */
function fromFirstDifference(old: string, next: string): string[] {
  let same = 0;
  while (same < old.length && old[same] === next[same]) same++;
  const tail = (line: string): string => (same > 2 * SHARED_START ? `…${line.slice(same - SHARED_START)}` : line);
  return [`- ${tail(old)}`, `+ ${tail(next)}`];
}
