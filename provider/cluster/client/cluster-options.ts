import { readFileSync } from "node:fs";
import { KubeError } from "../../errors";
import { isRecord } from "../../object/kube-object";

/** Whom to act as, like kubectl's `--as`, `--as-group` and `--as-uid`. */
export interface Impersonation {
  user: string;
  groups?: string[];
  uid?: string;
  extra?: Record<string, string[]>;
}

/** Which cluster to reach, and as whom. With no setting it is the one `kubectl` would use. */
export interface ClusterOptions {
  /** A kubeconfig: a path, paths joined as in `KUBECONFIG`, its YAML or JSON text, or the parsed object. */
  kubeconfig?: string | object;
  /** The kubeconfig context. Default: the current one. */
  context?: string;
  /** The API server's URL. Without `kubeconfig` or `context`, no kubeconfig is read. */
  server?: string;
  /** A bearer token. It is stored, encrypted, in state; `tokenFile` stores only a path. */
  token?: string;
  /** The path of a file that holds a bearer token. It is read again for each request. */
  tokenFile?: string;
  /** The user for HTTP Basic authentication. Needs `password`. */
  username?: string;
  /** The password for HTTP Basic authentication. */
  password?: string;
  /** A client certificate, as a path or PEM text. Needs `clientKey`. */
  clientCertificate?: string;
  /** The client certificate's private key, as a path or PEM text. */
  clientKey?: string;
  /** The authority that signed the server's certificate, as a path or PEM text. */
  certificateAuthority?: string;
  /** The name to expect in the server's certificate, where it differs from the URL's host. */
  tlsServerName?: string;
  /** Do not verify the server's certificate. Anyone on the network path can then read the credentials. */
  insecureSkipTlsVerify?: boolean;
  /** An `http:`, `https:` or `socks5:` proxy URL, which may hold `user:password@`. `false` connects directly. */
  proxy?: string | false;
  /** Headers for an HTTP proxy. The API server never sees them. */
  proxyHeaders?: Record<string, string>;
  /** Hosts, `.domain` suffixes, addresses and CIDR ranges that bypass the proxy, as a list or joined by commas. */
  noProxy?: string | string[];
  /** Act as another user. `false` ignores impersonation set in the kubeconfig or the environment. */
  impersonate?: Impersonation | false;
  /** The deadline of one request. Default: 70, just above the API server's own. */
  requestTimeoutSeconds?: number;
  /** How long to keep retrying through an outage. `0` turns retries off. Default: 45. */
  retrySeconds?: number;
}

type ClusterRule = [expected: string, accepts: (value: unknown) => boolean];

const isText = (value: unknown): boolean => typeof value === "string" && value.trim() !== "";
const isTextList = (value: unknown): boolean => Array.isArray(value) && value.every(isText);
const isSeconds = (value: unknown): boolean => typeof value === "number" && value >= 0 && value <= 86_400;
const text: ClusterRule = ["a non-empty string", isText];

const CLUSTER_RULES: Record<keyof ClusterOptions, ClusterRule> = {
  kubeconfig: ["a path, kubeconfig text or a kubeconfig object", (v) => isText(v) || isRecord(v)],
  context: text,
  server: text,
  token: text,
  tokenFile: text,
  username: text,
  password: text,
  clientCertificate: text,
  clientKey: text,
  certificateAuthority: text,
  tlsServerName: text,
  insecureSkipTlsVerify: ["true or false", (v) => typeof v === "boolean"],
  proxy: ["a URL or false", (v) => v === false || isText(v)],
  proxyHeaders: ["an object of strings", (v) => isRecord(v) && Object.values(v).every(isText)],
  noProxy: ["a non-empty string or a list of them", (v) => isText(v) || isTextList(v)],
  impersonate: ["{ user, groups } or false", (v) => v === false || (isRecord(v) && v.user !== undefined)],
  requestTimeoutSeconds: ["a number above 0, at most 86400", (v) => isSeconds(v) && v !== 0],
  retrySeconds: ["a number from 0 to 86400", isSeconds],
};

const IMPERSONATION_RULES: Record<keyof Impersonation, ClusterRule> = {
  user: text,
  groups: ["a list of non-empty strings", isTextList],
  uid: text,
  extra: ["an object of string lists", (v) => isRecord(v) && Object.values(v).every(isTextList)],
};

/** Checks the shape of the `cluster` option. Messages never quote a value, since any may be a credential. */
export function checkClusterOptions(options: unknown): ClusterOptions {
  if (options === undefined) return {};
  const checked: ClusterOptions = checkFields(options, CLUSTER_RULES, "cluster");
  if (checked.impersonate) checkFields(checked.impersonate, IMPERSONATION_RULES, "cluster.impersonate");
  const methods = (["token", "tokenFile", "username"] as const).filter((name) => name in checked);
  if (methods.length > 1) throw new KubeError(`cluster sets ${methods.join(" and ")}. Keep one of them.`);
  if (checked.insecureSkipTlsVerify && checked.certificateAuthority) {
    throw new KubeError("cluster sets certificateAuthority and insecureSkipTlsVerify. Keep one of them.");
  }
  return checked;
}

function checkFields(value: unknown, rules: Record<string, ClusterRule>, where: string): object {
  if (!isRecord(value)) throw new KubeError(`${where} must be an object, such as { context: "staging" }.`);
  const given = Object.entries(value).filter(([, field]) => field !== undefined);
  for (const [name, field] of given) {
    const rule = Object.hasOwn(rules, name) ? rules[name] : undefined;
    if (!rule) throw new KubeError(`${where} has no option "${name}". It takes: ${Object.keys(rules).join(", ")}.`);
    if (!rule[1](field)) throw new KubeError(`${where}.${name} must be ${rule[0]}.`);
  }
  return Object.fromEntries(given);
}

/** Whether a setting is the content itself, as opposed to the path of a file. */
export function isInline(setting: string | object): boolean {
  return typeof setting !== "string" || /\n|^\s*\{|-----BEGIN /.test(setting);
}

/** Whether storing these options would store a credential. An inline kubeconfig always counts as one. */
export function holdsCredentials(options: ClusterOptions): boolean {
  const { token, password, proxyHeaders, kubeconfig, clientKey, clientCertificate, proxy, server } = options;
  return (
    [token, password, proxyHeaders].some((value) => value !== undefined) ||
    [kubeconfig, clientKey].some((value) => value !== undefined && isInline(value)) ||
    clientCertificate?.includes("PRIVATE KEY") === true ||
    [proxy, server].some((url) => typeof url === "string" && url.includes("@"))
  );
}

/** Reads a file that a connection setting names. */
export function readSettingFile(path: string, what: string): string {
  try {
    return readFileSync(path, "utf8");
  } catch (error) {
    // A long "path" is most likely an encoded credential given in the wrong form.
    const shown = path.length > 160 ? "(a long value: if it is base64, decode it first)" : path;
    const { code } = error as NodeJS.ErrnoException;
    throw new KubeError(`Cannot read the ${what} ${shown}: ${code === "ENOENT" ? "no such file" : code}.`);
  }
}
