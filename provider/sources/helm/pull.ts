import { existsSync } from "node:fs";
import { mkdtemp, readdir, writeFile } from "node:fs/promises";
import { isAbsolute, join, resolve } from "node:path";
import { KubeError, quoted } from "../../errors";
import { ProgramError } from "../run-program";
import { helm } from "./helm-cli";

/** Where a chart is. */
export interface ChartLocation {
  /** A folder or `.tgz` on disk, an `oci://` reference, the URL of a `.tgz`, or the name of a chart in `repo`. */
  chart: string;
  /** The URL of a chart repository, or an `oci://` prefix. */
  repo?: string;
  /** A version or a range. Without it, each run takes the newest. Not for a chart on disk. */
  version?: string;
  /** For `repo` or the registry. Without it, helm's own logins apply. */
  username?: string;
  /** Goes with `username`. It reaches helm in a private file. */
  password?: string;
  /** A file with the certificate authority of the repository or registry. */
  caFile?: string;
  /** Speak HTTP to an OCI registry. Default: `false`. */
  plainHttp?: boolean;
}

const REPOSITORY = "source";

/** The path of the chart on disk. A remote one is downloaded once, so that every render sees the same version. */
export async function fetchChart(location: ChartLocation, scratch: string): Promise<string> {
  const { chart, repo, version, username, password, caFile, plainHttp } = location;
  if (repo === undefined && existsSync(chart)) {
    if (version !== undefined) throw new KubeError("it is on disk, where version cannot choose; remove version");
    return resolve(chart);
  }
  if (repo === undefined && (chart.startsWith(".") || isAbsolute(chart) || !chart.includes("/"))) {
    throw new KubeError(
      `there is no such folder or file (from ${process.cwd()}); for a chart in a repository, set repo`,
    );
  }
  if ((username === undefined) !== (password === undefined)) throw new KubeError("give both username and password");
  if ([chart, repo].some((url) => /^\w+:\/\/[^/]*@/.test(url ?? ""))) {
    throw new KubeError("its URL holds credentials; give them as username and password");
  }

  const { reference, env } = await configure(location, scratch);
  const destination = await mkdtemp(join(scratch, "chart-"));
  const flags = [
    version && `--version=${version}`,
    caFile && `--ca-file=${resolve(caFile)}`,
    plainHttp && "--plain-http",
  ].flatMap((flag) => flag || []);
  await helm(["pull", `--destination=${destination}`, ...flags, "--", reference], env);
  return join(destination, ...(await readdir(destination)));
}

/** Credentials go into helm's own kinds of file, since every user of a machine can read a command line. */
async function configure(
  { chart, repo, username, password, caFile }: ChartLocation,
  scratch: string,
): Promise<{ reference: string; env?: NodeJS.ProcessEnv }> {
  const config = join(scratch, "access.json");
  const save = (content: object): Promise<void> => writeFile(config, JSON.stringify(content), { mode: 0o600 });

  if (repo !== undefined && !repo.startsWith("oci://")) {
    const entry = { name: REPOSITORY, url: repo, username, password, caFile: caFile && resolve(caFile) };
    await save({ repositories: [entry] });
    const env = { HELM_REPOSITORY_CONFIG: config, HELM_REPOSITORY_CACHE: join(scratch, "index") };
    await readIndex(env);
    return { reference: `${REPOSITORY}/${chart}`, env };
  }

  const reference = repo === undefined ? chart : `${repo.replace(/\/$/, "")}/${chart}`;
  if (username === undefined) return { reference };
  const registry = /^oci:\/\/([^/]+)/.exec(reference)?.[1];
  if (registry === undefined) throw new KubeError("username and password need repo or an oci:// chart");
  // Docker Hub's logins are filed under an older name than its registry has.
  const key = /(^|\.)docker\.io$/.test(registry) ? "https://index.docker.io/v1/" : registry;
  await save({ auths: { [key]: { auth: Buffer.from(`${username}:${password}`).toString("base64") } } });
  return { reference, env: { HELM_REGISTRY_CONFIG: config } };
}

/** helm gives the reason for a failure on standard output, and Helm 3 then exits with success. */
async function readIndex(env: NodeJS.ProcessEnv): Promise<void> {
  const explain = (output: string): void => {
    const reason = /Unable to get an update.*\n\s*(.+)/.exec(output)?.[1];
    if (reason) throw new KubeError(`cannot read the repository: ${quoted(reason)}`);
  };
  const output = await helm(["repo", "update"], env).catch((error) => {
    if (error instanceof ProgramError) explain(error.stdout);
    throw error;
  });
  explain(output);
}
