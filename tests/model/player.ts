// Plays steps on one stack, and checks each against the model.
import assert from "node:assert/strict";
import { checkAgainstPreview, checkEqualsProgram, lostBetween } from "./checks";
import type { Commands } from "./commands";
import { newModel } from "./model";
import { isRecorded } from "./observe";
import { declarerOf } from "./program";
import { declarationsOf } from "./render";
import type { Step } from "./steps";

export type Outcome = "succeeded" | "refused in the preview" | "failed" | "failed by a fault";

export function playerOn(stack: Commands, count: (what: string, times?: number) => void) {
  const model = newModel();
  const history: string[] = [];
  let outputs: string[] = [];

  async function up(step: Step, previewed?: any[]) {
    const { program, flags, fault } = step;
    const [before, stored] = [await stack.live(), stack.state()];
    model.declare(program);
    const { code, output, faulted } = await stack.up(flags, fault);
    outputs.push(output);
    const live = await stack.live();
    const lost = lostBetween(before, live);
    history.push(`  up ended with ${code}${faulted ? " after the fault" : ""}, and deleted [${lost}]`);
    if (faulted) count(`fault: ${fault!.type}`);
    count("objects deleted", lost.length);

    for (const name of lost) {
      const reason = model.mustLive(name, step, before, stored);
      assert.ok(!reason, `${name} was lost, though it is ${reason}`);
    }
    if (previewed) checkAgainstPreview(previewed, before, lost, code === 0);
    if (code < 0) return { code, faulted };

    const state = stack.state();
    const complete = code === 0 && !flags.some((flag) => /^--(target|exclude)=/.test(flag));
    if (complete) checkEqualsProgram(program, live, state);
    for (const name of live.keys()) {
      if (complete ? declarerOf(program, name) : isRecorded(state, name)) continue;
      assert.ok(model.mayStay(name), `${name} was left in the cluster, though nothing retains it`);
    }
    if (complete) model.settle(program);
    return { code, faulted };
  }

  async function recover(step: Step) {
    count("recoveries");
    const before = await stack.live();
    await stack.recover();
    assert.deepEqual(lostBetween(before, await stack.live()), [], "the refresh deleted objects");
    const state = stack.state();
    for (const name of before.keys()) if (!isRecorded(state, name)) model.stray(name);
    return up({ ...step, flags: [], fault: undefined });
  }

  async function take(step: Step): Promise<Outcome> {
    stack.setProgram(step.program);
    if (step.unprotect) {
      if (stack.state().hasProtected) await stack.unprotect();
      model.unprotect();
    }
    const review = step.flags.includes("--skip-preview") ? undefined : await stack.review(step.flags);
    if (review) outputs.push(review.output);
    if (review?.code) return "refused in the preview";
    const first = await up(step, review?.objects);
    const { code, faulted } = first.code < 0 ? await recover(step) : first;
    return code === 0 ? "succeeded" : faulted ? "failed by a fault" : "failed";
  }

  return {
    async play(step: Step): Promise<Outcome> {
      const { program, edits, flags, fault } = step;
      outputs = [];
      history.push(
        `\n${edits.map((edit) => edit.join(": ")).join("; ")}`,
        declarationsOf(program).replace(/^/gm, "    "),
        `  up ${flags.join(" ")}${fault ? `, with ${fault.type} at ${fault.victim}` : ""}`,
      );
      const outcome = await take(step);
      history.push(`  ${outcome}`);
      assert.deepEqual(stack.leaks(), [], "a secret is on disk in clear");
      count("steps");
      count(`outcome: ${outcome}`);
      for (const [action] of edits) count(`action: ${action}`);
      for (const flag of new Set(flags.map((it) => it.split("=")[0]))) count(`flag: ${flag}`);
      return outcome;
    },
    /** Every step so far with its program, and what the last one printed. */
    transcript: () => [...history, "", ...outputs].join("\n"),
  };
}
