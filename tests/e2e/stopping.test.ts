// What a signal ends, and what it leaves in the cluster, in state and on disk.
import assert from "node:assert/strict";
import type { ChildProcess } from "node:child_process";
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { delimiter, join } from "node:path";
import { eventually, listen, pulumiCli, run, type RunResult, scratchDir, toolPath } from "../harness";
import { chartWith } from "../harness/fixtures/charts";
import { configMap, declare, deployment, secret } from "../harness/fixtures/manifests";
import { succeeds } from "../harness/pulumi/expect";
import { freshStack } from "../harness/pulumi/stack";

/** Generous for a busy machine, and far below the ten minutes that the programs would wait. */
const PROMPTLY_MS = 30_000;
const stuck = deployment("stuck", { image: "sim/never-ready" });
const longWait = 'wait: { timeout: "10m" }';

/** Starts `up`, and calls `interrupt` once `isUnderWay`. The CLI does not outlast the call. */
async function duringUp(stack, env, isUnderWay, interrupt) {
  let cli!: ChildProcess;
  let result: RunResult | undefined;
  const args = ["--non-interactive", "up", "--yes", "--skip-preview"];
  const options = { cwd: stack.dir, env: { ...stack.env, ...env }, onSpawn: (child) => (cli = child) };
  const running = run(await pulumiCli(), args, options).then((it) => (result = it));
  try {
    await eventually("the run to get under way", () => {
      assert.ok(!result, `it ended by itself:\n${result?.output}`);
      return isUnderWay();
    });
    await interrupt(cli, () => eventually("the CLI to end", () => result, PROMPTLY_MS));
  } finally {
    cli.kill("SIGKILL");
    await running;
  }
}

const hasPods = async (stack) => Object.keys(await stack.uids("pods")).length > 0;

describe("one signal to the CLI during a wait", () => {
  it("ends the run promptly, starts no later write, and leaves destroy a record of all that was written", async () => {
    const stack = await freshStack({ tools: ["helm"] });
    const hook = configMap("later-hook");
    hook.metadata.annotations = { "helm.sh/hook": "post-install" };
    const objects = [configMap("early"), stuck, hook];
    const chart = chartWith({ "templates/all.yaml": objects.map((it) => JSON.stringify(it)).join("\n---\n") });
    stack.setProgram(`
      const app = new kube.Chart("app", { chart: ${JSON.stringify(chart)}, ${longWait} });
      new kube.Resource("later", { manifest: map("later") }, { dependsOn: app });`);
    const written = async () => Object.keys(await stack.uids("configmaps,deployments"));

    // An older CLI does not catch SIGTERM, which then acts as a kill.
    for (const signal of (await stack.cliIsAtLeast("3.277.0")) ? ["SIGINT", "SIGTERM"] : ["SIGINT"]) {
      await duringUp(
        stack,
        {},
        () => hasPods(stack),
        async (cli, ended) => {
          cli.kill(signal);
          const { code, output } = await ended();
          assert.ok(code > 0, `${signal} gave ${code}:\n${output}`);
        },
      );
      assert.deepEqual({ signal, written: await written() }, { signal, written: ["early", "stuck"] });
      await succeeds(stack.pulumi("destroy", "--yes", "--skip-preview"));
      assert.deepEqual({ signal, written: await written() }, { signal, written: [] });
      await eventually("the pods to go", async () => !(await hasPods(stack)));
    }
  });
});

describe("the provider's host", () => {
  it("ends when the CLI is killed", async () => {
    // A connection closes when its process ends, whereas the id of an orphan may linger until somebody reaps it.
    const hosts = new Set<number>();
    const listener = await listen(
      createServer((socket) =>
        socket
          .on("error", () => {})
          .once("data", (pid) => {
            hosts.add(Number(pid));
            socket.on("close", () => hosts.delete(Number(pid)));
          }),
      ),
    );
    const stack = await freshStack();
    stack.writeFile(
      "announce.js",
      `if (/pulumi-resource-pulumi-nodejs|dynamic-provider/.test(process.argv[1]))
        require("node:net").connect(${listener.port}, "127.0.0.1").unref().write(String(process.pid));`,
    );
    stack.setProgram(declare("stuck", stuck, longWait));
    const env = { TEST_HOST_OUTLIVES_CLI: "1", NODE_OPTIONS: `--require "${join(stack.dir, "announce.js")}"` };
    try {
      await duringUp(
        stack,
        env,
        () => hasPods(stack),
        async (cli) => {
          assert.ok(hosts.size > 0);
          cli.kill("SIGKILL");
          await eventually("the host to end", () => hosts.size === 0, PROMPTLY_MS);
        },
      );
    } finally {
      for (const pid of hosts) process.kill(pid, "SIGKILL");
      await listener.stop();
    }
  });
});

describe("a chart's secret value", () => {
  const PASSWORD = "canary-5d1f7a";
  const endings = {
    "the CLI gets SIGINT": (cli) => cli.kill("SIGINT"),
    "the program's process group is killed": (_cli, program) => process.kill(program, "SIGUSR2"),
  };

  function filesWithSecret(folder: string): string[] {
    try {
      return readdirSync(folder, { recursive: true, withFileTypes: true })
        .filter((entry) => entry.isFile())
        .map((entry) => join(entry.parentPath, entry.name))
        .filter((file) => readFileSync(file, "utf8").includes(PASSWORD));
    } catch (error: any) {
      // Something is removing files right now.
      if (error.code === "ENOENT") return filesWithSecret(folder);
      throw error;
    }
  }

  for (const [ending, end] of Object.entries(endings)) {
    it(`is in no temporary file soon after ${ending} during the render`, async () => {
      const stack = await freshStack();
      const [bin, temporary] = [scratchDir("slow-helm"), scratchDir("tmp")];
      const held = join(bin, "held");
      // It stalls after the real helm has written all that it writes, and only in a render that has the secret.
      const wrapper = `#!/bin/sh
        [ "$1" = template ] || exec "${await toolPath("helm")}" "$@"
        values=$(cat)
        printf %s "$values" | "${await toolPath("helm")}" "$@" || exit
        case "$values" in *${PASSWORD}*) touch "${held}"; while [ -e "${held}" ]; do sleep 0.2; done;; esac`;
      writeFileSync(join(bin, "helm"), `${wrapper}\n`, { mode: 0o755 });
      const chart = chartWith({ "templates/a.yaml": JSON.stringify(secret("a", { key: "{{ .Values.password }}" })) });
      // Only the program knows its own group.
      stack.setProgram(`
        require("node:fs").writeFileSync("pid", String(process.pid));
        process.on("SIGUSR2", () => process.kill(0, "SIGKILL"));
        new kube.Chart("app", { chart: ${JSON.stringify(chart)}, values: { password: pulumi.secret("${PASSWORD}") } });`);

      const env = { TMPDIR: temporary, PATH: bin + delimiter + stack.env.PATH };
      await duringUp(
        stack,
        env,
        () => existsSync(held),
        async (cli, ended) => {
          end(cli, Number(readFileSync(join(stack.dir, "pid"), "utf8")));
          await ended();
          await eventually("the secret to leave the disk", () => filesWithSecret(temporary).length === 0, PROMPTLY_MS);
        },
      ).finally(() => rmSync(held, { force: true }));
      assert.deepEqual(await stack.uids("secrets"), {});
    });
  }
});
