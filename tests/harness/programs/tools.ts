// Finds the real programs that the tests run: on PATH if the version there will do, else from conda-forge.
import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { cacheDir, installerEnv } from "../environment";
import { outputOf, run } from "./processes";

interface Tool {
  conda: string;
  version: string;
  /** Arguments that print the version. */
  ask: string[];
  /** The oldest version that is taken from PATH. */
  oldest: string;
}

const kubernetesServer = { conda: "kubernetes-server", version: "1.34.3", ask: ["--version"], oldest: "1.34" };
const tools = {
  "kube-apiserver": kubernetesServer,
  "kube-controller-manager": kubernetesServer,
  etcd: { conda: "etcd", version: "3.4.16", ask: ["--version"], oldest: "3.4.16" },
  kubectl: { conda: "kubernetes-client", version: "1.34.3", ask: ["version", "--client"], oldest: "1.33" },
  oc: { conda: "openshift-cli", version: "4.20.2", ask: ["version", "--client"], oldest: "4.14" },
  helm: { conda: "kubernetes-helm", version: "4.2.0", ask: ["version", "--short"], oldest: "3.16" },
  kustomize: { conda: "kustomize", version: "5.8.1", ask: ["version"], oldest: "5.0" },
  pulumi: { conda: "pulumi-core", version: "3.125.0", ask: ["version"], oldest: "3.125" },
  actionlint: { conda: "actionlint", version: "1.7.12", ask: ["-version"], oldest: "1.7" },
  openssl: { conda: "openssl", version: "3", ask: ["version"], oldest: "3.0" },
  node: { conda: "nodejs", version: "24", ask: ["--version"], oldest: "20.19" },
  go: { conda: "go-nocgo", version: "1.26", ask: ["version"], oldest: "1.26" },
  tofu: { conda: "opentofu", version: "1.11", ask: ["version"], oldest: "1.11" },
} satisfies Record<string, Tool>;

export type ToolName = keyof typeof tools;

const located = new Map<string, Promise<string>>();

/** The path of a program. With `version` ("24", "1.23.6"), only that version will do. */
export function toolPath(name: ToolName, version?: string): Promise<string> {
  const key = `${name} ${version}`;
  if (!located.has(key)) located.set(key, locate(name, version));
  return located.get(key)!;
}

/** A value for PATH on which these programs come first. */
export async function pathWith(...names: ToolName[]): Promise<string> {
  const files = await Promise.all(names.map((name) => toolPath(name)));
  const rest = process.env.PATH!.split(delimiter);
  return [...files.map(dirname).filter((dir) => !rest.includes(dir)), ...rest].join(delimiter);
}

function findOnPath(name: string): string | undefined {
  return (installerEnv.PATH ?? "")
    .split(delimiter)
    .map((dir) => join(dir, name))
    .find((file) => existsSync(file));
}

async function locate(name: ToolName, exact?: string): Promise<string> {
  const tool: Tool = tools[name];
  const own = findOnPath(name);
  if (own) {
    const env = { ...process.env, PULUMI_SKIP_UPDATE_CHECK: "true" };
    const version = /\d+\.\d+(\.\d+)?/.exec((await run(own, tool.ask, { env })).stdout)?.[0] ?? "0";
    const usable = exact
      ? `${version}.`.startsWith(`${exact}.`)
      : version.localeCompare(tool.oldest, "en", { numeric: true }) >= 0;
    if (usable) return own;
  }
  return join(await condaPrefix(tool.conda, exact ?? tool.version), "bin", name);
}

/** Installs one conda-forge package into the cache, and gives its prefix. */
export function condaPrefix(name: string, version: string): Promise<string> {
  return cached(`${name}-${version}`, async (prefix) => {
    const micromamba = findOnPath("micromamba");
    if (!micromamba) {
      throw new Error(
        `The tests need ${name} ${version}. Put its programs on PATH, or install micromamba ` +
          "(https://mamba.readthedocs.io), with which the tests fetch them from conda-forge.",
      );
    }
    const args = ["create", "--yes", "--quiet", "--prefix", prefix, "--override-channels", "--channel", "conda-forge"];
    await outputOf(micromamba, [...args, `${name}=${version}`], { env: installerEnv });
  });
}

let lastInstall: Promise<unknown> = Promise.resolve();

/** A folder of the cache, made by `build` on first use. It appears by a rename, so no process sees half of one. */
export async function cached(name: string, build: (dir: string) => Promise<unknown>): Promise<string> {
  const target = join(cacheDir, name);
  if (existsSync(target)) return target;
  const install = lastInstall.then(async () => {
    if (existsSync(target)) return;
    console.error(`Installing ${name} into ${cacheDir}`);
    mkdirSync(cacheDir, { recursive: true });
    const staging = mkdtempSync(join(cacheDir, ".staging-"));
    try {
      await build(join(staging, name));
      renameSync(join(staging, name), target);
    } catch (error) {
      // Another process may have finished the same install first.
      if (!existsSync(target)) throw error;
    } finally {
      rmSync(staging, { recursive: true, force: true });
    }
  });
  lastInstall = install.catch(() => {});
  await install;
  return target;
}
