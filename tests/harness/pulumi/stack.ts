// A project in a fresh namespace of the shared cluster, with commands that end even if the program hangs.
import assert from "node:assert/strict";
import { sharedCluster } from "../cluster/control-plane";
import type { Proxy } from "../cluster/proxy";
import { run, type RunOptions, type RunResult } from "../programs/processes";
import { type ProjectOptions, pulumiCli, pulumiProject } from "./project";

/** Far more than any command here needs on a busy machine, and far less than a default wait. */
const HANG_MS = 60_000;

// Four seconds outlast any short bound on how long one resource waits for another.
const prelude = `
const pause = (seconds) => new Promise((resolve) => setTimeout(resolve, seconds * 1000));
const slow = (value) => pulumi.output(pause(Number(process.env.DELAY ?? 4)).then(() => value));
const at = (name, kind = "ConfigMap") => ({ apiVersion: "v1", kind, name });
const map = (name, data = { a: "1" }) => ({ apiVersion: "v1", kind: "ConfigMap", metadata: { name }, data });
const space = (name, labels) => ({ apiVersion: "v1", kind: "Namespace", metadata: { name, labels } });
`;

/** Runs a program, and rejects if it has to be killed. */
export async function runBounded(file: string, args: string[], options: RunOptions): Promise<RunResult> {
  let timer: NodeJS.Timeout | undefined;
  const onSpawn: RunOptions["onSpawn"] = (child) => void (timer = setTimeout(() => child.kill("SIGKILL"), HANG_MS));
  const result = await run(file, args, { ...options, onSpawn });
  clearTimeout(timer);
  assert.notEqual(result.code, -1, `${args.join(" ")} did not end by itself:\n${result.output}`);
  return result;
}

export type Stack = Awaited<ReturnType<typeof freshStack>>;

/** Its programs may use what `prelude` defines. With `proxy`, they reach the cluster through that. */
export async function freshStack({ proxy, ...options }: ProjectOptions & { proxy?: Proxy } = {}) {
  const [cluster, cli] = await Promise.all([sharedCluster(), pulumiCli()]);
  const namespace = await cluster.namespace();
  const kubeconfig = cluster.kubeconfigFor({ namespace, server: proxy?.url });
  const project = await pulumiProject({ kubeconfig, ...options });
  const { dir, env, writeFile } = project;
  const pulumi = (...args: string[]) => runBounded(cli, ["--non-interactive", ...args], { cwd: dir, env });
  const kubectl = (args: string[], input?: object) => cluster.kubectl([`-n=${namespace}`, ...args], input);

  return {
    cluster,
    namespace,
    kubeconfig,
    dir,
    env,
    writeFile,
    kubectl,
    pulumi,
    setProgram: (text: string) => project.setProgram(prelude + text),
    preview: (...args: string[]) => pulumi("preview", ...args),
    up: (...args: string[]) => pulumi("up", "--yes", "--skip-preview", ...args),
    outputs: project.outputs,
    resources: async (): Promise<any[]> => JSON.parse(await project.state()).deployment.resources ?? [],
    get: (kind: string, name: string) => cluster.get(kind, name, namespace),
    /** Makes objects that are not the stack's. */
    create: (...items: object[]) => kubectl(["create", "-f-"], { apiVersion: "v1", kind: "List", items }),

    /** By name, for kinds such as "configmaps,services". */
    async uids(kinds = "configmaps"): Promise<Record<string, string>> {
      const selector = "--field-selector=metadata.name!=kube-root-ca.crt";
      const { items } = JSON.parse(await kubectl(["get", kinds, selector, "-ojson"]));
      return Object.fromEntries(items.map(({ metadata }: any) => [metadata.name, metadata.uid]));
    },

    async cliIsAtLeast(version: string): Promise<boolean> {
      const [own] = /\d+\.\d+\.\d+/.exec((await pulumi("version")).stdout)!;
      return own.localeCompare(version, "en", { numeric: true }) >= 0;
    },
  };
}
