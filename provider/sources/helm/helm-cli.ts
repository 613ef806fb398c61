import { mkdtemp, readdir, writeFile } from "node:fs/promises";
import { join, relative, resolve, sep } from "node:path";
import { KubeError } from "../../errors";
import { declaredFrom, type Declared, type Hook } from "../../object/declared";
import { yamlSafeJson } from "../../object/json";
import type { JsonObject } from "../../object/kube-object";
import { readDocuments } from "../../object/yaml/parse";
import { readText } from "../files";
import { runProgram } from "../run-program";

/** One render's objects, by template and position in it. Names cannot pair two renders, since they may be random. */
export type Render = Map<string, Declared>;

export interface HelmInvocation {
  /** A folder or an archive on disk. */
  path: string;
  release: string;
  namespace: string;
  valueFiles: string[];
  skipCrds: boolean;
  /** The relay to the cluster, if there is a cluster. */
  server: string | undefined;
  /** A folder that only this user can read. */
  scratch: string;
  helmMajor: number;
  /** Keeps the keys of the output out of errors. */
  secret: boolean;
}

const INSTALL = "install Helm 3.16 or later (https://helm.sh/docs/intro/install/)";

export async function helm(
  args: string[],
  extraEnv: NodeJS.ProcessEnv = {},
  input?: string,
  cwd?: string,
): Promise<string> {
  // These would point helm past the relay, or make it print what it renders.
  const inherited = Object.entries(process.env).filter(([name]) => !/^HELM_(KUBE|NAMESPACE|DEBUG)/.test(name));
  const output = await runProgram("helm", args, { input, cwd, env: { ...Object.fromEntries(inherited), ...extraEnv } });
  if (output === undefined) throw new KubeError(`helm is not on PATH; ${INSTALL}`);
  return output;
}

export async function helmMajorVersion(): Promise<number> {
  const version = (await helm(["version", "--short"])).trim();
  const [major = 0, minor = 0] = version.match(/\d+/g)?.map(Number) ?? [];
  if (major < 3 || (major === 3 && minor < 16)) throw new KubeError(`helm ${version} is too old; ${INSTALL}`);
  return major;
}

/** Runs `helm template`. Hooks that never run are left out. */
export async function helmTemplate(
  template: HelmInvocation,
  values: JsonObject,
  flags: string[] = [],
): Promise<Render> {
  const { server } = template;
  const folder = await mkdtemp(join(template.scratch, "render-"));
  const [kubeconfig, output] = [join(folder, "kubeconfig"), join(folder, "output")];
  await writeFile(kubeconfig, server ? JSON.stringify(kubeconfigFor(server)) : "", { mode: 0o600 });
  const args = [
    "template",
    `--namespace=${template.namespace}`,
    // Objects that are written to files skip helm's checks for known kinds and for ownership, which are ours to make.
    // The path is relative, so that a helm which outlives the program cannot make the deleted folder again.
    "--output-dir=output",
    ...(server ? ["--dry-run=server", "--disable-openapi-validation", "--qps=1000"] : []),
    // Without it, Helm 3 makes up the capabilities.
    ...(server && template.helmMajor === 3 ? ["--validate"] : []),
    ...(template.skipCrds ? [] : ["--include-crds"]),
    // helm reads this flag as CSV.
    ...template.valueFiles.map((file) => `--values="${resolve(file).replaceAll('"', '""')}"`),
    "--values=-",
    ...flags,
    ...["--", template.release, template.path],
  ];
  await helm(args, { KUBECONFIG: kubeconfig, KUBECACHEDIR: join(folder, "cache") }, yamlSafeJson(values), folder);
  return readOutput(folder, output, template.secret);
}

function kubeconfigFor(server: string): JsonObject {
  return {
    apiVersion: "v1",
    kind: "Config",
    clusters: [{ name: "relay", cluster: { server } }],
    contexts: [{ name: "relay", context: { cluster: "relay" } }],
    "current-context": "relay",
  };
}

async function readOutput(folder: string, output: string, secret: boolean): Promise<Render> {
  // Listed from above, since helm makes no output folder for a chart that renders nothing.
  const entries = await readdir(folder, { recursive: true, withFileTypes: true });
  const files = entries.filter((entry) => entry.isFile()).map((entry) => join(entry.parentPath, entry.name));
  const render: Render = new Map();
  for (const file of files.filter((path) => path.startsWith(output + sep)).sort()) {
    const origin = relative(output, file).replaceAll(sep, "/");
    readDocuments(await readText(file, origin), `${origin} (rendered)`, secret)
      .flatMap(({ value }) => declaredFrom(value, origin))
      .flatMap((declared) => withHelmAnnotations(declared) ?? [])
      .forEach((declared, index) => render.set(`${origin}#${index}`, declared));
  }
  return render;
}

const EVENTS: Hook["events"] = ["pre-install", "post-install", "pre-upgrade", "post-upgrade"];

/** Fills in `hook` and `retain`. A hook that is only for tests, deletes or rollbacks gives undefined. */
export function withHelmAnnotations(declared: Declared): Declared | undefined {
  const annotations = declared.object.metadata.annotations ?? {};
  const words = (name: string): string[] =>
    String(annotations[`helm.sh/${name}`])
      .split(",")
      .map((word) => word.trim().toLowerCase());

  const retained = words("resource-policy").includes("keep") ? { ...declared, retain: true } : declared;
  if (annotations["helm.sh/hook"] === undefined) return retained;
  const events = EVENTS.filter((event) => words("hook").includes(event));
  if (events.length === 0) return undefined;
  const weight = Number(annotations["helm.sh/hook-weight"]);
  const hook = {
    events,
    weight: Number.isInteger(weight) ? weight : 0,
    deleteOnSuccess: words("hook-delete-policy").includes("hook-succeeded"),
    deleteOnFailure: words("hook-delete-policy").includes("hook-failed"),
  };
  return { ...retained, hook };
}
