import { resolve } from "node:path";
import { KubeError } from "../../errors";
import { withoutUnset } from "../../object/json";
import type { JsonObject } from "../../object/kube-object";
import { checkClusterOptions, isInline, readSettingFile, type ClusterOptions } from "./cluster-options";
import { CREDENTIAL_OPTIONS, withEnvironment } from "./environment";
import { inClusterProfile, loadProfile, type Profile } from "./kubeconfig";
import { isLoopback, proxyFor } from "./proxy";

/** Everything that decides where requests go and as whom. Certificates and keys are PEM text here, never paths. */
export interface ClientSettings extends Omit<Profile, "kubeconfig" | "context" | "noProxy"> {
  server: string;
  namespace: string;
  proxy?: string;
  requestTimeoutSeconds: number;
  retrySeconds: number;
}

/** Lays the options over the environment, and both over the kubeconfig or the Pod's service account. `parsed` caches kubeconfigs by their text. */
export function resolveSettings(
  options: ClusterOptions | undefined,
  parsed = new Map<string, JsonObject>(),
): ClientSettings {
  const given = withEnvironment(checkClusterOptions(options));
  const { kubeconfig, context, noProxy, ...merged } = overlay(profileFor(given, parsed), given);
  const server = serverUrl(merged.server ?? "");
  checkClusterOptions({ impersonate: merged.impersonate });
  requireTogether(merged, "username", "password");
  requireTogether(merged, "clientCertificate", "clientKey");
  // Like kubectl, never send a credential across a network in clear.
  const profile = server.protocol === "http:" && !isLoopback(server) ? withoutCredentials(merged) : merged;
  return {
    requestTimeoutSeconds: 70,
    retrySeconds: 45,
    ...profile,
    server: server.href.replace(/\/+$/, ""),
    namespace: profile.namespace || "default",
    proxy: proxyFor(server, profile.proxy, noProxy),
    tokenFile: profile.tokenFile && resolve(profile.tokenFile),
    certificateAuthority: readPem(profile.certificateAuthority, "certificate authority"),
    clientCertificate: readPem(profile.clientCertificate, "client certificate"),
    clientKey: readPem(profile.clientKey, "client key"),
  };
}

function profileFor(given: ClusterOptions, parsed: Map<string, JsonObject>): Profile {
  // The current context's credentials are not for a server that is named apart from it.
  if (given.server && !given.kubeconfig && !given.context) return {};
  const profile = loadProfile(given, parsed) ?? inClusterProfile();
  if (profile) return profile;
  throw new KubeError(
    "No cluster is configured: there is no kubeconfig with a context, and no Pod service account. " +
      "Set KUBECONFIG, or the cluster option.",
  );
}

function overlay(profile: Profile, given: ClusterOptions): Profile {
  // A client certificate left in place would outrank a given token at the server.
  const base = CREDENTIAL_OPTIONS.some((name) => name in given) ? withoutCredentials(profile) : { ...profile };
  if (given.certificateAuthority) delete base.insecureSkipTlsVerify;
  return { ...withoutUnset(base), ...given };
}

function withoutCredentials(profile: Profile): Profile {
  const { exec, authProvider, ...rest } = profile;
  for (const name of CREDENTIAL_OPTIONS) delete rest[name];
  return rest;
}

function requireTogether(profile: Profile, first: keyof Profile, second: keyof Profile): void {
  if (!profile[first] !== !profile[second]) {
    throw new KubeError(`The cluster's ${first} and ${second} go together, and only one of them is set.`);
  }
}

function serverUrl(server: string): URL {
  const url = URL.parse(server.includes("://") ? server : `https://${server}`);
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password || url.search || url.hash) {
    throw new KubeError("The cluster's server must be a URL such as https://host:6443, with no credentials or query.");
  }
  return url;
}

function readPem(setting: string | undefined, what: string): string | undefined {
  if (setting === undefined) return undefined;
  const pem = isInline(setting) ? setting : readSettingFile(setting, what);
  if (!pem.includes("-----BEGIN ")) throw new KubeError(`The cluster's ${what} is not in PEM format.`);
  return pem;
}
