import http, { type ClientRequest, type IncomingMessage, type OutgoingHttpHeaders } from "node:http";
import https from "node:https";
import type { Socket } from "node:net";
import tls, { type DetailedPeerCertificate, type SecureContext, TLSSocket } from "node:tls";
import { KubeError, messageOf } from "../../errors";
import { yamlSafeJson } from "../../object/json";
import { ConnectionError } from "./api-errors";
import type { Credential } from "./credentials";
import { hostOf, isLoopback, proxyAgent } from "./proxy";
import { checkHeaders, impersonationHeaders, type ApiRequest } from "./request";
import type { ClientSettings } from "./settings";

const CONNECT_TIMEOUT_MS = 10_000;

const CAUSES: Record<string, string> = {
  ECONNREFUSED: "connection refused",
  ECONNRESET: "the connection was reset",
  EPIPE: "the connection was reset",
  ENOTFOUND: "no such host",
  EAI_AGAIN: "the host name could not be looked up",
  EHOSTUNREACH: "no route to the host",
};

interface Pool {
  cert?: string;
  agent: Promise<http.Agent>;
  secureContext?: SecureContext;
}

/** Single HTTP exchanges with one server, over connections that are kept open. */
export class Transport {
  /** The certificate of the first full TLS handshake. A resumed session shows none. */
  peer?: DetailedPeerCertificate;
  private readonly url: URL;
  private readonly headers: OutgoingHttpHeaders;
  private pool?: Pool;

  constructor(private readonly settings: ClientSettings) {
    this.url = new URL(settings.server);
    this.headers = { "User-Agent": "pulumi-kube-dynamic", ...impersonationHeaders(settings.impersonate) };
    checkHeaders({ ...settings.proxyHeaders, ...this.headers });
  }

  /** Resolves when the headers arrive. The deadline covers the body too, unless that is a stream. */
  async open(request: ApiRequest, credential: Credential, streaming: boolean): Promise<IncomingMessage> {
    const { agent, secureContext } = this.poolFor(credential);
    // The server reads an apply as YAML.
    const body = request.body === undefined ? undefined : Buffer.from(yamlSafeJson(request.body));
    const options: https.RequestOptions & { secureContext?: SecureContext } = {
      agent: await agent,
      protocol: this.url.protocol,
      host: hostOf(this.url),
      port: this.url.port || (secureContext ? 443 : 80),
      method: request.method,
      path: this.url.pathname.replace(/\/$/, "") + request.path + queryOf(request),
      headers: this.headersFor(request, credential, body, streaming),
      signal: request.signal,
      secureContext,
      servername: this.settings.tlsServerName,
      rejectUnauthorized: !this.settings.insecureSkipTlsVerify,
    };
    request.signal?.throwIfAborted();
    return new Promise((resolve, reject) => {
      const outgoing = (secureContext ? https : http).request(options);
      let response: IncomingMessage | undefined;
      let connected = false;
      const fail = (error: Error): void => {
        [connecting, deadline].forEach(clearTimeout);
        reject(request.signal?.aborted ? error : this.failure(error, connected));
        (response ?? outgoing).destroy(error);
      };
      const expire = (ms: number, what: string): NodeJS.Timeout =>
        setTimeout(() => fail(new Error(`no ${what} within ${ms / 1000}s`)), ms);
      const connecting = expire(CONNECT_TIMEOUT_MS, "connection");
      const deadline = expire(this.settings.requestTimeoutSeconds * 1000, "answer");
      this.whenConnected(outgoing, () => {
        connected = true;
        clearTimeout(connecting);
      });
      outgoing.on("error", fail);
      outgoing.on("proxyConnect", ({ statusCode }: { statusCode: number }) => {
        if (statusCode === 200) return;
        const message = `${this.unreachable()}: the proxy answered HTTP ${statusCode}.`;
        fail(new ConnectionError(message, statusCode >= 500 ? "unsent" : "misconfigured"));
      });
      outgoing.on("response", (incoming) => {
        response = incoming;
        clearTimeout(connecting);
        if (streaming && incoming.statusCode === 200) clearTimeout(deadline);
        else incoming.on("close", () => clearTimeout(deadline));
        resolve(incoming);
      });
      outgoing.end(body);
    });
  }

  /** Words a socket's error for the user. */
  failure(error: unknown, connected: boolean): ConnectionError {
    if (error instanceof ConnectionError) return error;
    const code = (error as NodeJS.ErrnoException).code ?? "";
    const reason = CAUSES[code] ?? ((error as { reason?: string }).reason || messageOf(error).trim() || code);
    if (/CERT|^ERR_(TLS|SSL)_|^UNABLE_TO_|^EPROTO$/.test(code)) {
      const advice = "Check the server's URL, certificateAuthority, tlsServerName and any client certificate.";
      return new ConnectionError(`${this.unreachable()}: TLS failed (${reason}). ${advice}`, "misconfigured");
    }
    return new ConnectionError(`${this.unreachable()}: ${reason}.`, connected ? "lost" : "unsent");
  }

  private unreachable(): string {
    const { server, proxy } = this.settings;
    return `Cannot reach the cluster at ${server}${proxy ? ` through the proxy ${new URL(proxy).host}` : ""}`;
  }

  private whenConnected(outgoing: ClientRequest, connected: () => void): void {
    outgoing.once("socket", (socket: Socket) => {
      if (socket instanceof TLSSocket && !handshaken.has(socket)) {
        socket.once("secureConnect", () => {
          handshaken.add(socket);
          if (!socket.isSessionReused()) this.peer ??= socket.getPeerCertificate(true);
          connected();
        });
      } else if (socket.connecting) socket.once("connect", connected);
      else connected();
    });
  }

  private headersFor(
    request: ApiRequest,
    { authorization }: Credential,
    body: Buffer | undefined,
    streaming: boolean,
  ): OutgoingHttpHeaders {
    const headers: OutgoingHttpHeaders = { ...this.headers, Accept: request.accept ?? "application/json" };
    if (authorization) checkHeaders({ Authorization: (headers.Authorization = authorization) });
    if (body)
      Object.assign(headers, {
        "Content-Type": request.contentType ?? "application/json",
        "Content-Length": body.length,
      });
    // The server compresses only large answers, and that pays only across a network.
    if (!streaming && !isLoopback(this.url)) headers["Accept-Encoding"] = "gzip";
    return headers;
  }

  /** A connection is bound to its client certificate, so a renewed certificate gets a pool of its own. */
  private poolFor({ cert, key }: Credential): Pool {
    if (this.pool && this.pool.cert === cert) return this.pool;
    const { proxy, proxyHeaders, certificateAuthority: ca } = this.settings;
    const secure = this.url.protocol === "https:";
    let secureContext: SecureContext | undefined;
    try {
      secureContext = secure ? tls.createSecureContext({ ca, cert, key }) : undefined;
    } catch (error) {
      throw new KubeError(`The cluster's client certificate and key cannot be used: ${messageOf(error)}.`);
    }
    // Idle connections are closed before a load balancer would drop them unannounced.
    const options = { keepAlive: true, timeout: 30_000 };
    const agent = proxy
      ? proxyAgent(proxy, { ...options, headers: proxyHeaders })
      : Promise.resolve(new (secure ? https : http).Agent(options));
    return (this.pool = { cert, agent, secureContext });
  }
}

const handshaken = new WeakSet<TLSSocket>();

function queryOf({ query = {} }: ApiRequest): string {
  const given = Object.entries(query).filter((entry): entry is [string, string] => entry[1] !== undefined);
  return given.length === 0 ? "" : `?${new URLSearchParams(given)}`;
}
