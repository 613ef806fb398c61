import assert from "node:assert/strict";
import type { RunResult } from "../programs/processes";

/** Pulumi's own SDK prints this trace when a newer engine stops while a call is under way. */
const SHUTDOWN_TRACE = /UNAVAILABLE: resource monitor shut down.*(\n\s+(at .*|for call at))+/g;

/** Gives the command's output. */
export async function succeeds(command: Promise<RunResult>): Promise<string> {
  const { code, output } = await command;
  assert.equal(code, 0, output);
  return output;
}

/** Gives the command's output, which must match every pattern and hold no stack trace but Pulumi's at shutdown. */
export async function fails(command: Promise<RunResult>, ...patterns: RegExp[]): Promise<string> {
  const { code, output } = await command;
  assert.notEqual(code, 0, output);
  assert.doesNotMatch(output.replace(SHUTDOWN_TRACE, ""), /^\s+at .*:\d+:\d+\)?$/m);
  return shows(output, ...patterns);
}

export function shows(output: string, ...patterns: RegExp[]): string {
  for (const pattern of patterns) assert.ok(pattern.test(output), `${pattern} is not in:\n${output}`);
  return output;
}
