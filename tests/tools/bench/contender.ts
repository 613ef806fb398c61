import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { dump } from "js-yaml";
import type { ControlPlane } from "../../harness";
import type { RunOptions } from "../../harness/programs/processes";

export const phases = ["first preview", "create", "no-op preview", "update", "destroy"] as const;
export type Phase = (typeof phases)[number];

/** Where one run takes place. `server`, `token` and `kubeconfig` lead to the cluster at the chosen distance. */
export interface Venue {
  cluster: ControlPlane;
  server: string;
  token: string;
  kubeconfig: string;
  /** Whether Pulumi programs are type-checked, as they are by default. */
  typeCheck: boolean;
  /** Whether the engine writes state after every step, as it does by default. */
  checkpoints: boolean;
}

export interface Entry {
  /** Not timed. */
  declare(objects: any[]): void;
  /** Timed. Rejects if the command fails. */
  perform(phase: Phase, onSpawn: RunOptions["onSpawn"]): Promise<unknown>;
  stateBytes?(): number;
}

export interface Contender {
  name: string;
  /** True if it leaves the cluster alone, so that there is nothing to check. */
  idle?: boolean;
  /** Not timed: installs the tool, and makes an empty project. */
  enter(venue: Venue): Promise<Entry>;
}

/** Writes objects.yaml and objects.json; each tool reads the one that suits its way of declaring objects. */
export function writeObjects(dir: string, objects: any[]): void {
  writeFileSync(join(dir, "objects.json"), JSON.stringify(objects));
  writeFileSync(join(dir, "objects.yaml"), objects.map((object) => dump(object, { noRefs: true })).join("---\n"));
}
