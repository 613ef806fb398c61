// One stack in a namespace of its own, and the commands that a user runs on it.
import assert from "node:assert/strict";
import type { ChildProcess } from "node:child_process";
import { writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { checkout, type ControlPlane, outputOf, type Proxy, pulumiCli, pulumiProject, scratchDir } from "../harness";
import { succeeds } from "../harness/pulumi/expect";
import { runBounded } from "../harness/pulumi/stack";
import { type Fault, inject } from "./faults";
import { filesWithCanary, holdsCanary, liveIn, stateIn } from "./observe";
import { type Program, PROJECT } from "./program";
import { CANARY, sourceOf } from "./render";

const HANG_MS = 90_000;

export type Commands = Awaited<ReturnType<typeof commandsOn>>;

export async function commandsOn(cluster: ControlPlane, proxy: Proxy) {
  const namespace = await cluster.namespace();
  const temporary = scratchDir("tmp");
  const project = await pulumiProject({
    name: PROJECT,
    kubeconfig: cluster.kubeconfigFor({ namespace, server: proxy.url }),
    env: { CANARY, TMPDIR: temporary },
  });
  const backend = project.env.PULUMI_BACKEND_URL!.replace("file://", "");

  // The review takes none of Pulumi's flags, so a `pulumi` that is earlier on PATH adds them.
  const bin = scratchDir("bin");
  writeFileSync(join(bin, "pulumi"), `#!/bin/sh\nexec "${await pulumiCli()}" "$@" $FLAGS\n`, { mode: 0o755 });

  async function pulumi(args: string[], onSpawn?: (child: ChildProcess) => void) {
    const started = Date.now();
    let timer: NodeJS.Timeout | undefined;
    const result = await project.run(args, {
      onSpawn(child) {
        timer = setTimeout(() => child.kill("SIGKILL"), HANG_MS);
        onSpawn?.(child);
      },
    });
    clearTimeout(timer);
    assert.ok(Date.now() - started < HANG_MS, `${args[0]} did not end by itself:\n${result.output}`);
    assert.ok(!holdsCanary(result.output), `${args[0]} printed a secret:\n${result.output}`);
    assert.ok(!result.output.includes("snapshot integrity"), `${args[0]} broke the state:\n${result.output}`);
    return result;
  }

  return {
    setProgram: (program: Program) => project.setProgram(sourceOf(program)),
    live: () => liveIn(cluster, namespace),
    state: () => stateIn(backend),
    leaks: () => [backend, temporary, project.env.PULUMI_HOME!].flatMap(filesWithCanary),
    unprotect: () => succeeds(pulumi(["state", "unprotect", "--all", "--yes"])),

    async review(flags: string[]) {
      const FLAGS = flags.filter((flag) => flag !== "--continue-on-error").join(" ");
      const env = { ...project.env, FLAGS, PATH: bin + delimiter + project.env.PATH };
      const args = [join(checkout, "dist/cli.js"), "review", "--format=json"];
      const { code, stdout, output } = await runBounded(process.execPath, args, { cwd: project.dir, env });
      assert.ok(!holdsCanary(output), `the review printed a secret:\n${output}`);
      return { code, output, objects: JSON.parse(stdout).objects as any[] };
    },

    /** The review stands in for the preview, so it is never run twice. */
    async up(flags: string[], fault?: Fault) {
      const { undo, onSpawn, happened } = inject(proxy, fault);
      const result = await pulumi(["up", "--yes", ...new Set(["--skip-preview", ...flags])], onSpawn).finally(undo);
      return { ...result, faulted: happened() };
    },

    /** The commands of docs/recovery.md that come before the `up`. */
    async recover() {
      await outputOf("find", [backend, "-name", "*.attrs", "-empty", "-delete"]);
      await succeeds(pulumi(["cancel", "--yes"]));
      await succeeds(pulumi(["refresh", "--yes", "--skip-preview", "--clear-pending-creates"]));
    },
  };
}
