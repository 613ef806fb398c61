// The package as it was released, and a way to see which build each process of a Pulumi run loads.
import { mkdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { checkout, linkModules, outputOf, type Project, run, scratchDir } from "../harness";
import { installerEnv } from "../harness/environment";
import { cached } from "../harness/programs/tools";

const COMMIT = "c2895656741a0e78ea1a9422aa6ed6e99987ee5e";

/** The folder of the released package, built with the libraries of its own lock file. */
export function releasedBuild(): Promise<string> {
  return cached(`released-${COMMIT.slice(0, 7)}`, async (dir) => {
    const { code } = await run("git", ["cat-file", "-e", `${COMMIT}^{commit}`], { cwd: checkout });
    if (code !== 0) {
      throw new Error(
        `The upgrade test builds the released commit ${COMMIT}, which is not in this clone. ` +
          "Run it in a git clone with the whole history; `git fetch --unshallow` completes a shallow one.",
      );
    }
    const archive = join(scratchDir("released"), "source.tar");
    await outputOf("git", ["archive", `--output=${archive}`, COMMIT], { cwd: checkout });
    mkdirSync(dir);
    await outputOf("tar", ["-xf", archive], { cwd: dir });
    const npm = (...args: string[]) => outputOf("npm", args, { cwd: dir, env: installerEnv });
    await npm("ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund");
    await npm("run", "build");
  });
}

/** Links the project to the package in `build`, and to the SDK beside it, so that the program loads only one SDK. */
export function install({ dir }: Project, build: string): void {
  rmSync(join(dir, "node_modules"), { recursive: true });
  linkModules(dir, { "pulumi-kube-dynamic": build, "@pulumi/pulumi": join(build, "node_modules/@pulumi/pulumi") });
}

/** Runs a Pulumi command. Gives its result, and the folders of the builds that the program and the host have loaded. */
export async function traced(project: Project, args: string[]) {
  const log = join(scratchDir("loads"), "log");
  writeFileSync(log, "");
  const env = { TEST_LOAD_LOG: log, NODE_OPTIONS: `--require ${JSON.stringify(join(__dirname, "log-loads.js"))}` };
  const result = await project.run(args, { env });
  const lines = readFileSync(log, "utf8").split("\n").filter(Boolean);
  const loads = lines.map((line) => JSON.parse(line));
  const buildsIn = (role: string) => [
    ...new Set(loads.filter((it) => it.role === role).map(({ build }) => realpathSync(build))),
  ];
  return { result, loaded: { program: buildsIn("program"), host: buildsIn("host") } };
}
