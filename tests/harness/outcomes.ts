// Assertions on what a Pulumi command did.
import assert from "node:assert/strict";
import type { RunResult } from "./processes";

/** Gives the command's output. */
export async function succeeds(command: Promise<RunResult>): Promise<string> {
  const { code, output } = await command;
  assert.equal(code, 0, output);
  return output;
}

/** It must fail, say each of the things expected, and show no stack trace. Gives its output. */
export async function fails(command: Promise<RunResult>, ...expected: RegExp[]): Promise<string> {
  const { code, output } = await command;
  assert.notEqual(code, 0, output);
  for (const pattern of expected) assert.match(output, pattern);
  assert.doesNotMatch(output, /^\s+at .*:\d+/m);
  return output;
}
