import { KubeError } from "../../errors";
import { withoutUnset } from "../../object/json";
import type { ClusterOptions } from "./cluster-options";

type OptionName = keyof ClusterOptions;

export const CREDENTIAL_OPTIONS: OptionName[] = [
  "token",
  "tokenFile",
  "username",
  "password",
  "clientCertificate",
  "clientKey",
];

// CI systems turn a missing secret into an empty variable, which must not select some other cluster or user.
const SELECTORS: [OptionName, string][] = [
  ["kubeconfig", "K8S_AUTH_KUBECONFIG"],
  ["context", "K8S_AUTH_CONTEXT"],
  ["server", "K8S_AUTH_HOST"],
  ["token", "K8S_AUTH_API_KEY"],
];

/** Fills in what the options leave unset from the `K8S_AUTH_*` variables of Ansible's Kubernetes modules. */
export function withEnvironment(options: ClusterOptions): ClusterOptions {
  const ambient = readEnvironment();
  const overruled = overruledBy(options);
  for (const name of overruled) delete ambient[name];
  for (const [name, variable] of SELECTORS) {
    if (process.env[variable] === "" && !(name in options) && !overruled.includes(name)) {
      throw new KubeError(`${variable} is set but empty. Give it a value, or unset it.`);
    }
  }
  return { ...withoutUnset(ambient), ...options };
}

/** A variable must never redirect a cluster that the program names, or change whom the program logs in as. */
function overruledBy(options: ClusterOptions): OptionName[] {
  const names: OptionName[] = [];
  if (options.kubeconfig ?? options.context)
    names.push("server", "context", "certificateAuthority", ...CREDENTIAL_OPTIONS);
  if (options.server && !options.context) names.push("kubeconfig", "context");
  if (options.token ?? options.tokenFile) names.push(...CREDENTIAL_OPTIONS);
  if (options.username ?? options.password) names.push("token", "clientCertificate", "clientKey");
  if (options.clientCertificate ?? options.clientKey) names.push("token", "username", "password");
  if (options.certificateAuthority) names.push("insecureSkipTlsVerify");
  return names;
}

function readEnvironment(): ClusterOptions {
  const verify = ansible("VALIDATE_CERTS") ?? ansible("VERIFY_SSL");
  const user = ansible("IMPERSONATE_USER");
  const groups = ansible("IMPERSONATE_GROUPS")?.split(",");
  if (groups && !user) throw new KubeError("K8S_AUTH_IMPERSONATE_GROUPS needs K8S_AUTH_IMPERSONATE_USER.");
  return {
    kubeconfig: ansible("KUBECONFIG"),
    context: ansible("CONTEXT"),
    server: ansible("HOST"),
    token: ansible("API_KEY"),
    username: ansible("USERNAME"),
    password: ansible("PASSWORD"),
    clientCertificate: ansible("CLIENT_CERT") ?? ansible("CERT_FILE"),
    clientKey: ansible("CLIENT_KEY") ?? ansible("KEY_FILE"),
    certificateAuthority: ansible("CA_CERT") ?? ansible("SSL_CA_CERT"),
    insecureSkipTlsVerify: verify === undefined ? undefined : /^(0|false|no)$/i.test(verify),
    proxy: ansible("PROXY"),
    noProxy: ansible("NO_PROXY"),
    proxyHeaders: withoutUnset({
      "Proxy-Authorization": basicAuthorization(ansible("PROXY_HEADERS_PROXY_BASIC_AUTH")),
      Authorization: basicAuthorization(ansible("PROXY_HEADERS_BASIC_AUTH")),
      "User-Agent": ansible("PROXY_HEADERS_USER_AGENT"),
    }) as Record<string, string>,
    impersonate: user ? { user, groups: groups?.map((group) => group.trim()).filter(Boolean) } : undefined,
    retrySeconds: seconds("PULUMI_KUBE_RETRY_SECONDS"),
  };
}

export function basicAuthorization(userAndPassword: string | undefined): string | undefined {
  return userAndPassword && `Basic ${Buffer.from(userAndPassword).toString("base64")}`;
}

function ansible(suffix: string): string | undefined {
  return process.env[`K8S_AUTH_${suffix}`] || undefined;
}

function seconds(variable: string): number | undefined {
  const value = process.env[variable];
  if (!value) return undefined;
  if (!/^\d+(\.\d+)?$/.test(value)) throw new KubeError(`${variable} must be a number of seconds.`);
  return Number(value);
}
