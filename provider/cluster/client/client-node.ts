// The only file that knows @kubernetes/client-node. Its index takes 300 ms to load, so this imports single modules.
import { spawn } from "node:child_process";
import { newClusters, newUsers } from "@kubernetes/client-node/dist/config_types.js";
import { ExecAuth } from "@kubernetes/client-node/dist/exec_auth.js";
import type { JsonObject } from "../../object/kube-object";

export interface ExecPlugin {
  apiVersion?: string;
  command: string;
  args?: string[];
  env?: { name: string; value: string }[];
  installHint?: string;
  provideClusterInfo?: boolean;
}

export interface AuthProvider {
  name: string;
  config?: Record<string, string>;
}

export interface ExecStatus {
  token?: string;
  clientCertificateData?: string;
  clientKeyData?: string;
  expirationTimestamp?: string;
}

export interface ClusterEntry {
  server: string;
  caData?: string;
  caFile?: string;
  skipTLSVerify: boolean;
  tlsServerName?: string;
  proxyUrl?: string;
}

export interface UserEntry {
  token?: string;
  username?: string;
  password?: string;
  certData?: string;
  certFile?: string;
  keyData?: string;
  keyFile?: string;
  impersonateUser?: string;
  exec?: ExecPlugin;
  authProvider?: AuthProvider;
}

export function readClusterEntry(cluster: JsonObject): ClusterEntry {
  return newClusters([{ name: "cluster", cluster }])[0]!;
}

export function readUserEntry(user: JsonObject): UserEntry {
  return newUsers([{ name: "user", user }])[0]!;
}

/** Runs the plugin once. The library's own cache is not used: it never keeps a credential that has no expiry. */
export async function runExecPlugin(exec: ExecPlugin, signal: AbortSignal): Promise<ExecStatus | undefined> {
  const auth = new ExecAuth();
  auth["execFn"] = (command: string, args: string[] | undefined, options: object) =>
    spawn(command, args ?? [], { ...options, signal, killSignal: "SIGKILL", stdio: ["ignore", "pipe", "pipe"] });
  const plugin = auth as unknown as { getCredential(user: object): Promise<{ status?: ExecStatus } | null> };
  return (await plugin.getCredential({ name: "user", exec }))?.status;
}

/** The ID token, refreshed if it has expired. The refreshed tokens are kept in `authProvider.config`. */
export async function oidcToken(authProvider: AuthProvider): Promise<{ token: string; expires: number } | undefined> {
  const { OpenIDConnectAuth } = await import("@kubernetes/client-node/dist/oidc_auth.js");
  const request: { headers: { Authorization?: string } } = { headers: {} };
  await new OpenIDConnectAuth().applyAuthentication({ name: "user", authProvider }, request);
  const token = request.headers.Authorization?.slice("Bearer ".length);
  return token ? { token, expires: OpenIDConnectAuth.expirationFromToken(token) * 1000 } : undefined;
}
