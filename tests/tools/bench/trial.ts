import { type ControlPlane, eventually } from "../../harness";
import { type Contender, type Phase, phases, type Venue } from "./contender";
import { type PeakMemory, watchMemory } from "./meters";
import type { Workload } from "./workloads";

export interface Trial {
  phases: Record<Phase, { seconds: number; requests: number; memory?: PeakMemory }>;
  /** After the update. */
  stateBytes?: number;
}

/** The revision that each phase declares, and whether the cluster must hold it afterwards. */
const revisions: Record<Phase, { declared: number; live: boolean }> = {
  "first preview": { declared: 1, live: false },
  create: { declared: 1, live: true },
  "no-op preview": { declared: 1, live: true },
  update: { declared: 2, live: true },
  destroy: { declared: 2, live: false },
};

/** Takes one contender through every phase in a fresh namespace, and checks that each did its work. */
export async function runTrial(
  contender: Contender,
  workload: Workload,
  venue: Venue,
  requests: () => Promise<number>,
) {
  const { cluster } = venue;
  const namespace = await cluster.namespace("bench");
  await cluster.kubectl(["label", "namespace", namespace, "sim/cloud=true"]);
  const entry = await contender.enter(venue);
  const trial = { phases: {} } as Trial;

  for (const phase of phases) {
    const { declared, live } = revisions[phase];
    const objects = workload(namespace, declared);
    entry.declare(objects);

    let memory: (() => PeakMemory) | undefined;
    const requestsBefore = await requests();
    const start = performance.now();
    await entry.perform(phase, (child) => (memory = watchMemory(child.pid!))).finally(() => memory?.());
    const seconds = (performance.now() - start) / 1000;
    trial.phases[phase] = { seconds, memory: memory?.(), requests: (await requests()) - requestsBefore };

    if (phase === "update") trial.stateBytes = entry.stateBytes?.();
    const expected = live && !contender.idle ? objects.length : 0;
    await eventually(
      `${expected} objects after ${phase}`,
      async () => (await countLive(cluster, objects)) === expected,
      30_000,
    );
  }
  return trial;
}

async function countLive(cluster: ControlPlane, objects: any[]): Promise<number> {
  const kinds = [...new Set(objects.map((object) => object.kind))].join();
  const selector = `--selector=bench=${objects[0].metadata.labels.bench}`;
  const names = await cluster.kubectl(["get", kinds, "--all-namespaces", selector, "--output=name"]);
  return names.split("\n").length - 1;
}
