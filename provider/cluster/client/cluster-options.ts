import { readFileSync } from "node:fs";
import { KubeError } from "../../errors";
import { withoutUnset } from "../../object/json";
import { isRecord } from "../../object/kube-object";
import {
  checkValue,
  either,
  expecting,
  FLAG,
  isText,
  listOf,
  mapOf,
  optional,
  satisfying,
  TEXT,
  type OptionTable,
} from "../../options/schema";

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

const isTextList = (value: unknown): boolean => Array.isArray(value) && value.every(isText);
const isMapOf = (test: (value: unknown) => boolean) => (it: unknown) => isRecord(it) && Object.values(it).every(test);
const isSeconds = (value: unknown): boolean => typeof value === "number" && value >= 0 && value <= 86_400;

const IMPERSONATION = mapOf<Impersonation>({
  user: TEXT,
  ...optional({
    groups: listOf(TEXT),
    uid: TEXT,
    extra: expecting<Record<string, string[]>>("a map of lists of strings", isMapOf(isTextList)),
  }),
});

const OPTIONS: OptionTable<ClusterOptions> = optional({
  kubeconfig: expecting<string | object>("a path, kubeconfig text or a map", (it) => isText(it) || isRecord(it)),
  context: TEXT,
  server: TEXT,
  token: TEXT,
  tokenFile: TEXT,
  username: TEXT,
  password: TEXT,
  clientCertificate: TEXT,
  clientKey: TEXT,
  certificateAuthority: TEXT,
  tlsServerName: TEXT,
  insecureSkipTlsVerify: FLAG,
  proxy: expecting<string | false>("a URL or false", (it) => it === false || isText(it)),
  proxyHeaders: expecting<Record<string, string>>("a map of strings", isMapOf(isText)),
  noProxy: either(Array.isArray, listOf(TEXT), TEXT),
  impersonate: either(
    isRecord,
    IMPERSONATION,
    expecting<false>("{ user, groups } or false", (it) => it === false),
  ),
  requestTimeoutSeconds: expecting<number>("above 0 and at most 86400", (it) => isSeconds(it) && it !== 0, "number"),
  retrySeconds: expecting<number>("from 0 to 86400", isSeconds, "number"),
});

export const CLUSTER = satisfying(mapOf(OPTIONS), (options) => {
  const methods = (["token", "tokenFile", "username"] as const).filter((name) => options[name] !== undefined);
  if (methods.length > 1) throw new KubeError(`it sets ${methods.join(" and ")}. Keep one of them.`);
  if (options.insecureSkipTlsVerify && options.certificateAuthority) {
    throw new KubeError("it sets certificateAuthority and insecureSkipTlsVerify. Keep one of them.");
  }
});

export function checkClusterOptions(options: unknown = {}): ClusterOptions {
  return withoutUnset(checkValue(CLUSTER, options, "cluster"));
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
