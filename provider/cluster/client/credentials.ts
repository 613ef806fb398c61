import { KubeError, messageOf, quoted, unquoted } from "../../errors";
import { oidcToken, runExecPlugin, type AuthProvider } from "./client-node";
import { readSettingFile } from "./cluster-options";
import { basicAuthorization } from "./environment";
import type { ClientSettings } from "./settings";

export interface Credential {
  authorization?: string;
  cert?: string;
  key?: string;
  expires?: number;
}

export interface Credentials {
  current(): Promise<Credential>;
  /** Told of a 401. True if the request should be sent again, as `current` may now give something else. */
  refused(credential: Credential, isSecondTry: boolean): boolean;
}

// Long enough for a login in the browser.
const PLUGIN_TIMEOUT_MS = 180_000;
// A plugin that fails, or gives what the server refuses, is not run again for each of many waiting requests.
const RENEWAL_PAUSE_MS = 5_000;

export function credentialsOf(settings: ClientSettings): Credentials {
  const { token, tokenFile, username, password, exec, authProvider } = settings;
  const certificate = { cert: settings.clientCertificate, key: settings.clientKey };
  // As in kubectl, a fixed credential outranks the plugin.
  if (exec && !(token ?? tokenFile ?? username ?? certificate.cert)) return renewable(() => fromPlugin(settings, exec));
  if (authProvider && !(token ?? tokenFile)) {
    const provider = structuredClone(authProvider);
    return renewable(async () => ({ ...certificate, ...(await fromAuthProvider(provider)) }));
  }
  const authorization = (): string | undefined => {
    const bearer = tokenFile ? readSettingFile(tokenFile, "token file") : token;
    if (bearer?.trim() === "") throw new KubeError(`The token file ${tokenFile} is empty.`);
    return bearer ? `Bearer ${bearer.trim()}` : basicAuthorization(username && `${username}:${password}`);
  };
  return {
    current: async () => ({ ...certificate, authorization: authorization() }),
    refused: (credential, isSecondTry) => !isSecondTry && credential.authorization !== authorization(),
  };
}

/** Obtains one credential for all concurrent requests, and keeps it until it expires or is refused. */
function renewable(obtain: () => Promise<Credential>): Credentials {
  let pending: Promise<Credential> | undefined;
  let held: Credential | undefined;
  let validUntil = 0;
  let pausedUntil = 0;
  return {
    current() {
      if (pending && Date.now() < validUntil) return pending;
      [held, validUntil] = [undefined, Infinity];
      pending = obtain();
      pending.then(
        (credential) => ([held, validUntil] = [credential, credential.expires || Infinity]),
        () => (validUntil = Date.now() + RENEWAL_PAUSE_MS),
      );
      return pending;
    },
    refused(credential, isSecondTry) {
      if (isSecondTry) pausedUntil = Date.now() + RENEWAL_PAUSE_MS;
      if (credential !== held) return !isSecondTry;
      if (Date.now() < pausedUntil) return false;
      [held, pending] = [undefined, undefined];
      return true;
    },
  };
}

async function fromPlugin(settings: ClientSettings, exec: NonNullable<ClientSettings["exec"]>): Promise<Credential> {
  const cluster = {
    server: settings.server,
    "tls-server-name": settings.tlsServerName,
    "insecure-skip-tls-verify": settings.insecureSkipTlsVerify,
    "certificate-authority-data": Buffer.from(settings.certificateAuthority ?? "").toString("base64") || undefined,
    "proxy-url": settings.proxy,
    config: exec.clusterConfig,
  };
  const spec = { interactive: false, cluster: exec.provideClusterInfo ? cluster : undefined };
  const value = JSON.stringify({ apiVersion: exec.apiVersion, kind: "ExecCredential", spec });
  const env = [...(exec.env ?? []), { name: "KUBERNETES_EXEC_INFO", value }];
  const failure = (cause: string): KubeError =>
    new KubeError(`The credential plugin "${exec.command}" ${cause}`.trim());
  const timeout = AbortSignal.timeout(PLUGIN_TIMEOUT_MS);
  const status = await runExecPlugin({ ...exec, env }, timeout).catch((error: NodeJS.ErrnoException) => {
    if (error.code === "ENOENT") throw failure(`is not installed. ${exec.installHint ?? ""}`);
    if (error.code === "ABORT_ERR") throw failure(`did not finish within ${PLUGIN_TIMEOUT_MS / 1000}s.`);
    // A JSON error quotes the output, which may be the token.
    if (error instanceof SyntaxError) return undefined;
    throw failure(`failed: ${quoted(unquoted(messageOf(error)).trim().slice(-2000)) || "it gave no reason."}`);
  });
  if (!status?.token && !(status?.clientCertificateData && status.clientKeyData)) {
    throw failure("did not print an ExecCredential with a token or a client certificate.");
  }
  return {
    authorization: status.token ? `Bearer ${status.token}` : undefined,
    cert: status.clientCertificateData,
    key: status.clientKeyData,
    expires: Date.parse(status.expirationTimestamp ?? ""),
  };
}

async function fromAuthProvider(provider: AuthProvider): Promise<Credential> {
  if (provider.name !== "oidc") {
    throw new KubeError(`kubectl has dropped the "${provider.name}" auth-provider. Use its exec plugin instead.`);
  }
  const result = await oidcToken(provider).catch((error) => {
    throw new KubeError(
      `Cannot refresh the OIDC token: ${error instanceof SyntaxError ? "it is malformed" : messageOf(error)}.`,
    );
  });
  if (!result) throw new KubeError("The kubeconfig's OIDC token is missing or has expired. Log in again.");
  return { authorization: `Bearer ${result.token}`, expires: result.expires };
}
