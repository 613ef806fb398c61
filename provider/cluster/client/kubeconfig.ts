import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { basename, delimiter, dirname, join, resolve } from "node:path";
import { KubeError } from "../../errors";
import { memoized } from "../../memoized";
import { isRecord, type JsonObject } from "../../object/kube-object";
import { parseYamlDocuments } from "../../object/yaml/parse";
import { readClusterEntry, readUserEntry, type AuthProvider, type ExecPlugin } from "./client-node";
import { isInline, readSettingFile, type ClusterOptions, type Impersonation } from "./cluster-options";

/** One context of a kubeconfig, in the terms of the `cluster` option. */
export interface Profile extends ClusterOptions {
  namespace?: string;
  exec?: ExecPlugin & { clusterConfig?: unknown };
  authProvider?: AuthProvider;
}

interface Kubeconfig {
  content: JsonObject;
  /** What its relative paths start from. */
  directory: string;
}

/** The profile of the given kubeconfig, or of kubectl's. Undefined if none is given and kubectl's selects nothing. */
export function loadProfile(
  { kubeconfig, context }: ClusterOptions,
  parsed: Map<string, JsonObject>,
): Profile | undefined {
  const configs = readKubeconfigs(kubeconfig, (text, origin) =>
    memoized(parsed, text, () => parseKubeconfig(text, origin)),
  );
  const name = context ?? configs.map(({ content }) => content["current-context"]).find(Boolean);
  if (name === undefined) {
    if (kubeconfig === undefined && namesOf(configs, "context").length === 0) return undefined;
    throw new KubeError(`The kubeconfig has no current context. Set cluster.context. ${listed(configs, "context")}`);
  }
  const selected = entryOf(configs, "context", name).content;
  const cluster = entryOf(configs, "cluster", selected.cluster);
  return {
    namespace: textOf(selected.namespace, "namespace"),
    ...clusterOf(cluster),
    ...(selected.user ? userOf(entryOf(configs, "user", selected.user), cluster) : {}),
  };
}

function readKubeconfigs(given: string | object | undefined, parse: typeof parseKubeconfig): Kubeconfig[] {
  if (given !== undefined && isInline(given)) {
    const content = typeof given === "string" ? parse(given, "cluster.kubeconfig") : (given as JsonObject);
    return [{ content, directory: process.cwd() }];
  }
  const named = (given as string | undefined) ?? process.env.KUBECONFIG;
  const paths = (named || "~/.kube/config").split(delimiter).filter(Boolean).map(expandHome);
  // kubectl skips the missing files of a list. If all are missing, that is a mistake and must not select another cluster.
  const present = given === undefined ? paths.filter((path) => existsSync(path)) : paths;
  return (named && present.length === 0 ? paths : present).map((path) => ({
    content: parse(readSettingFile(path, "kubeconfig"), path),
    directory: dirname(resolve(path)),
  }));
}

function expandHome(path: string): string {
  return /^~[/\\]/.test(path) ? join(homedir(), path.slice(2)) : path;
}

function parseKubeconfig(text: string, origin: string): JsonObject {
  const content = parseYamlDocuments(text, origin, true)[0] ?? {};
  if (isRecord(content)) return content;
  throw new KubeError(`${origin} does not hold a kubeconfig.`);
}

type KubeconfigSection = "context" | "cluster" | "user";

function entriesOf({ content }: Kubeconfig, section: KubeconfigSection): JsonObject[] {
  const entries = content[`${section}s`] ?? [];
  if (!Array.isArray(entries)) throw new KubeError(`In the kubeconfig, "${section}s" must be a list.`);
  return entries.filter(isRecord);
}

function namesOf(configs: Kubeconfig[], section: KubeconfigSection): string[] {
  return [...new Set(configs.flatMap((config) => entriesOf(config, section).map(({ name }) => String(name))))];
}

function listed(configs: Kubeconfig[], section: KubeconfigSection): string {
  return `Its ${section}s: ${namesOf(configs, section).join(", ") || "none"}.`;
}

/** As in kubectl, the first file that has the name wins. */
function entryOf(configs: Kubeconfig[], section: KubeconfigSection, name: unknown): Kubeconfig {
  for (const config of configs) {
    const entry = entriesOf(config, section).find((candidate) => String(candidate.name) === String(name));
    if (entry) return { content: isRecord(entry[section]) ? entry[section] : {}, directory: config.directory };
  }
  throw new KubeError(`The kubeconfig has no ${section} "${name ?? ""}". ${listed(configs, section)}`);
}

function clusterOf({ content, directory }: Kubeconfig): Profile {
  if (!textOf(content.server, "server")) throw new KubeError("The kubeconfig's cluster has no server.");
  const cluster = readClusterEntry(content);
  return {
    server: cluster.server,
    certificateAuthority: pemOf(cluster.caData, cluster.caFile, directory, "certificate-authority"),
    insecureSkipTlsVerify: cluster.skipTLSVerify,
    tlsServerName: textOf(cluster.tlsServerName, "tls-server-name"),
    proxy: textOf(cluster.proxyUrl, "proxy-url"),
  };
}

function userOf({ content, directory }: Kubeconfig, cluster: Kubeconfig): Profile {
  const user = readUserEntry(content);
  const tokenFile = textOf(content.tokenFile, "tokenFile");
  const impersonate = {
    user: user.impersonateUser,
    groups: content["as-groups"] ?? undefined,
    uid: content["as-uid"] || undefined,
    extra: content["as-user-extra"] ?? undefined,
  };
  return {
    token: textOf(user.token, "token"),
    tokenFile: tokenFile && resolve(directory, tokenFile),
    username: textOf(user.username, "username"),
    password: textOf(user.password, "password"),
    clientCertificate: pemOf(user.certData, user.certFile, directory, "client-certificate"),
    clientKey: pemOf(user.keyData, user.keyFile, directory, "client-key"),
    impersonate: Object.values(impersonate).some(Boolean) ? (impersonate as Impersonation) : undefined,
    exec: user.exec ? execOf(user.exec, directory, cluster.content) : undefined,
    authProvider: user.authProvider ?? undefined,
  };
}

function execOf(exec: ExecPlugin, directory: string, cluster: JsonObject): Profile["exec"] {
  const command = textOf(exec.command, "exec.command");
  if (!command) throw new KubeError("The kubeconfig's exec plugin has no command.");
  const extensions = Array.isArray(cluster.extensions) ? cluster.extensions.filter(isRecord) : [];
  return {
    ...exec,
    command: basename(command) === command ? command : resolve(directory, command),
    clusterConfig: extensions.find(({ name }) => name === "client.authentication.k8s.io/exec")?.extension,
  };
}

function pemOf(data: unknown, file: unknown, directory: string, field: string): string | undefined {
  const [encoded, path] = [textOf(data, `${field}-data`), textOf(file, field)];
  if (!encoded) return path && resolve(directory, path);
  const pem = Buffer.from(encoded, "base64").toString();
  if (!pem.includes("-----BEGIN ")) throw new KubeError(`In the kubeconfig, ${field}-data is not base64-encoded PEM.`);
  return pem;
}

function textOf(value: unknown, field: string): string | undefined {
  if (typeof (value ?? "") !== "string") throw new KubeError(`In the kubeconfig, ${field} must be a string.`);
  return (value as string | undefined) || undefined;
}

/** The Pod's own service account, if this process runs in one. */
export function inClusterProfile(directory = "/var/run/secrets/kubernetes.io/serviceaccount"): Profile | undefined {
  const { KUBERNETES_SERVICE_HOST: host, KUBERNETES_SERVICE_PORT: port, POD_NAMESPACE } = process.env;
  const [tokenFile, namespaceFile] = [join(directory, "token"), join(directory, "namespace")];
  if (!host || !port || !existsSync(tokenFile)) return undefined;
  return {
    server: `https://${host.includes(":") ? `[${host}]` : host}:${port}`,
    certificateAuthority: join(directory, "ca.crt"),
    tokenFile,
    namespace: POD_NAMESPACE || (existsSync(namespaceFile) ? readSettingFile(namespaceFile, "namespace").trim() : ""),
  };
}
