// Runs the real Pulumi CLI on throw-away projects. They load the package from dist/, so build first.
//   TEST_PULUMI        another Pulumi CLI (a path)
//   TEST_NODE          another Node for programs and providers (a path)
//   TEST_NODE_MODULES  a node_modules folder with another @pulumi/pulumi, and this package installed beside it
import { randomBytes } from "node:crypto";
import { constants, copyFileSync, existsSync, mkdirSync, realpathSync, symlinkSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import type { ControlPlane } from "../cluster/control-plane";
import { checkout, scratchDir } from "../environment";
import { outputOf, run, type RunOptions } from "../programs/processes";
import { pathWith, type ToolName, toolPath } from "../programs/tools";

export interface ProjectOptions {
  cluster?: ControlPlane;
  /** A path, in place of the cluster's own. */
  kubeconfig?: string;
  /** Source text in which `pulumi` and `kube` are already imported. Leave it out if `files` hold the program. */
  program?: string;
  /** Default "js", which starts sooner. "ts" is type-checked, strictly. */
  language?: "js" | "ts";
  /** By relative path. They replace the default Pulumi.yaml, package.json and tsconfig.json. */
  files?: Record<string, string>;
  env?: NodeJS.ProcessEnv;
  /** Programs to put on PATH, such as "helm". */
  tools?: ToolName[];
  /** More folders to link into node_modules, by package name. */
  modules?: Record<string, string>;
  /** An existing project to run as it is, in place of a new one. */
  dir?: string;
  /** The project's name. By default it is unique, so two projects are two owners. */
  name?: string;
  /** Default "test". */
  stack?: string;
}

export type Project = Awaited<ReturnType<typeof pulumiProject>>;

let cli: Promise<string> | undefined;

/** The CLI, with the launcher beside it if it brings no Node.js language host. */
export function pulumiCli(): Promise<string> {
  return (cli ??= (async () => {
    const found = realpathSync(process.env.TEST_PULUMI ?? (await toolPath("pulumi")));
    if (existsSync(join(dirname(found), "pulumi-language-nodejs"))) return found;
    // A copy, because the CLI warns on every run about plugins that are not beside its real path.
    const bin = scratchDir("pulumi");
    copyFileSync(found, join(bin, "pulumi"), constants.COPYFILE_FICLONE);
    // On this Node, whichever the program gets: on Node 24 the CLI waits ten seconds for the launcher at each start.
    const host = `#!/bin/sh\nexec "${process.execPath}" "${join(__dirname, "launcher/language-host.js")}" "$@"\n`;
    writeFileSync(join(bin, "pulumi-language-nodejs"), host, { mode: 0o755 });
    symlinkSync(join(__dirname, "launcher/provider-host.js"), join(bin, "pulumi-resource-pulumi-nodejs"));
    return join(bin, "pulumi");
  })());
}

/** Variables for a private, empty Pulumi backend. The Automation API takes them as `envVars`. */
export async function pulumiEnv(kubeconfig?: string, tools: ToolName[] = []): Promise<Record<string, string>> {
  const bin = scratchDir("bin");
  symlinkSync(process.env.TEST_NODE ?? process.execPath, join(bin, "node"));
  return {
    PATH: [dirname(await pulumiCli()), bin, await pathWith(...tools)].join(delimiter),
    KUBECONFIG: kubeconfig ?? process.env.KUBECONFIG!,
    PULUMI_HOME: scratchDir("pulumi-home"),
    PULUMI_BACKEND_URL: `file://${scratchDir("backend")}`,
    PULUMI_CONFIG_PASSPHRASE: "test",
    PULUMI_SKIP_UPDATE_CHECK: "true",
    PULUMI_DISABLE_AUTOMATIC_PLUGIN_ACQUISITION: "true",
    NO_COLOR: "1",
  };
}

/** Gives `dir` a node_modules of links to this package and to what a Pulumi program needs. */
export function linkModules(dir: string, more: Record<string, string> = {}): void {
  const other = process.env.TEST_NODE_MODULES;
  const installed = (name: string) => [name, join(other ?? join(checkout, "node_modules"), name)];
  const links: Record<string, string> = {
    ...Object.fromEntries(["@pulumi/pulumi", "typescript", "@types/node"].map(installed)),
    "pulumi-kube-dynamic": other ? join(other, "pulumi-kube-dynamic") : checkout,
    ...more,
  };
  for (const [name, target] of Object.entries(links)) {
    const link = join(dir, "node_modules", name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(target, link);
  }
}

const preludes = {
  js: 'const pulumi = require("@pulumi/pulumi"); const kube = require("pulumi-kube-dynamic");',
  ts: 'import * as pulumi from "@pulumi/pulumi"; import * as kube from "pulumi-kube-dynamic";',
};

function defaultFiles(name: string, language: "js" | "ts"): Record<string, string> {
  const compilerOptions = {
    strict: true,
    target: "es2022",
    module: "commonjs",
    moduleResolution: "node",
    skipLibCheck: true,
  };
  return {
    "Pulumi.yaml": `name: ${name}\nruntime:\n  name: nodejs\n  options:\n    typescript: ${language === "ts"}\n`,
    "package.json": JSON.stringify({ name, main: `index.${language}` }),
    ...(language === "ts" && { "tsconfig.json": JSON.stringify({ compilerOptions }) }),
  };
}

/** A project with one selected, empty stack. */
export async function pulumiProject(options: ProjectOptions) {
  const { language = "js", name = `project-${randomBytes(3).toString("hex")}`, stack = "test" } = options;
  const dir = options.dir ?? scratchDir("project");
  const pulumi = await pulumiCli();
  const env: NodeJS.ProcessEnv = {
    ...process.env,
    ...(await pulumiEnv(options.kubeconfig ?? options.cluster?.kubeconfig, options.tools)),
    ...options.env,
  };

  function writeFile(path: string, text: string) {
    mkdirSync(dirname(join(dir, path)), { recursive: true });
    writeFileSync(join(dir, path), text);
  }
  const setProgram = (text: string) => writeFile(`index.${language}`, `${preludes[language]}\n${text}\n`);

  /** Never rejects: look at `code`. */
  const runPulumi = (args: string[], more: Pick<RunOptions, "env" | "onSpawn" | "input" | "cwd"> = {}) =>
    run(pulumi, ["--non-interactive", ...args], { cwd: dir, ...more, env: { ...env, ...more.env } });
  const unattended =
    (command: string) =>
    (...args: string[]) =>
      runPulumi([command, "--yes", "--skip-preview", ...args]);
  const stackCommand = (...args: string[]) => outputOf(pulumi, ["stack", ...args], { cwd: dir, env });

  if (!options.dir) linkModules(dir, options.modules);
  const files = { ...(options.dir ? {} : defaultFiles(name, language)), ...options.files };
  for (const [path, text] of Object.entries(files)) writeFile(path, text);
  if (options.program !== undefined) setProgram(options.program);
  await stackCommand("init", stack);

  return {
    dir,
    /** The whole environment of each command, for running other programs on this stack. */
    env,
    writeFile,
    setProgram,
    run: runPulumi,
    preview: (...args: string[]) => runPulumi(["preview", ...args]),
    up: unattended("up"),
    refresh: unattended("refresh"),
    destroy: unattended("destroy"),
    /** The text of `pulumi stack export`, in which secrets stay encrypted. */
    state: () => stackCommand("export"),
    /** The stack's outputs, with secrets shown. */
    outputs: async (): Promise<any> => JSON.parse(await stackCommand("output", "--json", "--show-secrets")),
  };
}
