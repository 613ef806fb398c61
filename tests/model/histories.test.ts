// Plays random histories through the newest Pulumi CLI, and checks after each step that nothing was lost or leaked.
//   MODEL_SEEDS  such as "1-50" or "17"
//   MODEL_STEPS  how many steps each has, before the last clean `up`
import assert from "node:assert/strict";
import { type ControlPlane, type Proxy, startControlPlane, startProxy } from "../harness";
import { buildNewestPulumi } from "../harness/programs/go-builds";
import { commandsOn } from "./commands";
import { KNOWN_HISTORIES } from "./known-histories";
import { playerOn } from "./player";
import { randomOf } from "./random";
import { firstStep, givingIn, randomStep } from "./steps";

const [first, last = first] = (process.env.MODEL_SEEDS ?? "1-3").split("-").map(Number);
const steps = Number(process.env.MODEL_STEPS ?? 8);

describe("a history", function () {
  // The first build of the CLI is slow, and each command has a limit of its own.
  this.timeout(0);
  let cluster: ControlPlane, proxy: Proxy;
  const totals: Record<string, number> = {};
  const count = (what: string, times = 1) => void (totals[what] = (totals[what] ?? 0) + times);

  before(async () => {
    process.env.TEST_PULUMI ??= await buildNewestPulumi();
    // No controller runs, so nothing would take this plugin's finalizer off a claim.
    const apiServerFlags = ["--disable-admission-plugins=StorageObjectInUseProtection"];
    cluster = await startControlPlane({ controllers: false, audit: false, apiServerFlags });
    proxy = await startProxy(cluster);
  });
  after(async () => {
    console.log(Object.fromEntries(Object.entries(totals).sort()));
    await proxy?.stop();
    await cluster?.stop();
  });

  for (const [title, history] of Object.entries(KNOWN_HISTORIES)) {
    it(`loses nothing when ${title}`, async () => {
      const player = playerOn(await commandsOn(cluster, proxy), () => undefined);
      try {
        for (const step of history) await player.play(step);
      } catch (error) {
        console.log(player.transcript());
        throw error;
      }
    });
  }

  for (let seed = first; seed <= last; seed++) {
    it(`loses nothing and ends as declared (seed ${seed})`, async () => {
      const random = randomOf(seed);
      const stack = await commandsOn(cluster, proxy);
      const player = playerOn(stack, count);
      try {
        let step = firstStep(random);
        let settled = step.program;
        let outcome = await player.play(step);
        assert.equal(outcome, "succeeded", "the first up failed");
        for (let taken = 1; taken < steps; taken++) {
          const live = await stack.live();
          // A refusal tends to last, and would leave the rest of the history with little to test.
          const stuck = outcome === "failed" || outcome === "refused in the preview";
          if (stuck && random.chance(0.4)) step = givingIn(step.program, live, random);
          else if (outcome !== "succeeded" && random.chance(0.5)) {
            step = randomStep(settled, live, random);
            step.edits.unshift(["revert", "to the last program that succeeded"]);
          } else step = randomStep(step.program, live, random);
          outcome = await player.play(step);
          if (outcome === "succeeded") settled = step.program;
        }
        outcome = await player.play(givingIn(step.program, await stack.live(), random));
        assert.equal(outcome, "succeeded", "the last up failed");
      } catch (error) {
        console.log(`${player.transcript()}\nTo replay: MODEL_SEEDS=${seed} MODEL_STEPS=${steps} npm run test:model`);
        throw error;
      }
    });
  }
});
