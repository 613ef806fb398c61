import assert from "node:assert/strict";
import type { RunResult } from "../programs/processes";

/** Gives the command's output. */
export async function succeeds(command: Promise<RunResult>): Promise<string> {
  const { code, output } = await command;
  assert.equal(code, 0, output);
  return output;
}

/** Gives the command's output, which must match every pattern and hold no stack trace. */
export async function fails(command: Promise<RunResult>, ...patterns: RegExp[]): Promise<string> {
  const { code, output } = await command;
  assert.notEqual(code, 0, output);
  assert.doesNotMatch(output, /^\s+at .*:\d+:\d+\)?$/m);
  return shows(output, ...patterns);
}

export function shows(output: string, ...patterns: RegExp[]): string {
  for (const pattern of patterns) assert.ok(pattern.test(output), `${pattern} is not in:\n${output}`);
  return output;
}
