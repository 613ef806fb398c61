import { setMaxListeners } from "node:events";
import type { DetailedPeerCertificate } from "node:tls";
import { KubeError, quoted } from "../../errors";
import { memoized } from "../../memoized";
import type { JsonObject, KubeObject } from "../../object/kube-object";
import type { ClusterOptions } from "./cluster-options";
import { storesNothing, type ApiRequest, type WatchEvent } from "./request";
import { Session, type Reply } from "./session";
import { resolveSettings, type ClientSettings } from "./settings";

/** Raw JSON to and from one cluster, as one user. Requests reject with ApiError or ConnectionError. */
export interface Client {
  server: string;
  defaultNamespace: string;
  readOnly: boolean;
  /** Once the run is stopped, no request is sent and every wait ends. */
  stopped: AbortSignal;
  send<T = KubeObject>(request: ApiRequest): Promise<T>;
  text(request: ApiRequest): Promise<string>;
  /** Like `send`, with the reply's headers. */
  exchange<T = KubeObject>(request: ApiRequest): Promise<Reply<T>>;
  /** One connection, not retried and outside the concurrency bound. It ends when the server ends it. */
  watch(request: ApiRequest): AsyncIterable<WatchEvent>;
  /** The server's TLS certificate, once a request has been made. */
  certificate(): DetailedPeerCertificate | undefined;
}

/** The connections, credentials and discovery of one run. They end with it, in a process that goes on to others. */
export class ClientPool {
  private readonly clients = new Map<string, { reader: Client; writer: Client }>();
  private readonly kubeconfigs = new Map<string, JsonObject>();

  constructor(private readonly stopped: AbortSignal = new AbortController().signal) {
    setMaxListeners(0, stopped);
  }

  /**
   * The client for these options, as the environment and the files they name stand now. Makes no request. A read-only
   * client refuses every request that could store something.
   */
  connect(options: ClusterOptions | undefined, { readOnly }: { readOnly: boolean }): Client {
    const settings = resolveSettings(options, this.kubeconfigs);
    // Any variable may decide whom a plugin logs in as: AWS_PROFILE does.
    const key = JSON.stringify([settings, settings.exec && [process.cwd(), process.env]]);
    const pair = memoized(this.clients, key, () => {
      const session = new Session(settings, this.stopped);
      return { reader: clientOf(session, settings, true), writer: clientOf(session, settings, false) };
    });
    return readOnly ? pair.reader : pair.writer;
  }
}

function clientOf(session: Session, { server, namespace }: ClientSettings, readOnly: boolean): Client {
  const permitted = (request: ApiRequest): ApiRequest => {
    if (!/^\/[!-~]*$/.test(request.path) || (request.method !== "GET" && /[?#]/.test(request.path))) {
      throw new KubeError(`${quoted(JSON.stringify(request.path))} is not an escaped API path.`);
    }
    // One signal may cancel any number of requests.
    if (request.signal) setMaxListeners(0, request.signal);
    if (!readOnly || storesNothing(request)) return request;
    throw new KubeError(`Refused to ${request.method} ${request.path}: this connection is read-only.`);
  };
  const exchange = async <T>(request: ApiRequest): Promise<Reply<T>> =>
    session.exchange<T>(permitted(request), JSON.parse);
  return {
    server,
    defaultNamespace: namespace,
    readOnly,
    stopped: session.stopped,
    exchange,
    send: async <T>(request: ApiRequest) => (await exchange<T>(request)).body,
    text: async (request) => (await session.exchange(permitted({ accept: "*/*", ...request }), String)).body,
    watch: (request) => session.watch(permitted(request)),
    certificate: () => session.certificate,
  };
}

/** One value for each client, made at first use. */
export function perClient<T>(make: (client: Client) => T): (client: Client) => T {
  const values = new WeakMap<Client, T>();
  return (client) => memoized(values, client, () => make(client));
}

/** Asks each client once. A failure is not remembered. */
export function oncePerClient<T>(ask: (client: Client) => Promise<T>): (client: Client) => Promise<T> {
  const memoryOf = perClient((): { answer?: Promise<T> } => ({}));
  return (client) => {
    const memory = memoryOf(client);
    return (memory.answer ??= ask(client).catch((error: unknown) => {
      memory.answer = undefined;
      throw error;
    }));
  };
}
