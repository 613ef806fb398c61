import type { IncomingMessage } from "node:http";
import type { DetailedPeerCertificate } from "node:tls";
import pLimit from "p-limit";
import { quoted } from "../../errors";
import { apiErrorOf, ConnectionError, StoppedError, type ReplyHeaders } from "./api-errors";
import { credentialsOf, type Credentials } from "./credentials";
import { warningsIn, type ApiRequest, type WatchEvent } from "./request";
import { Retrier } from "./retrier";
import type { ClientSettings } from "./settings";
import { Transport } from "./transport";

// Each connection costs a TLS handshake, so the higher bound pays only where requests spend their time travelling.
const CONCURRENCY = { near: 32, far: 64 };
const FAR_MS = 60;
// After a stop, a request that is on its way gets this long. Its write is recorded either way.
const LAST_ANSWER_MS = 1000;
// For a watch that names no timeoutSeconds.
const LONGEST_WATCH_SECONDS = 3600;

export interface Reply<T> {
  body: T;
  headers: ReplyHeaders;
}

/** The connections, credentials and retry budget for one server and one user. */
export class Session {
  private readonly transport: Transport;
  private readonly credentials: Credentials;
  private readonly retrier: Retrier;
  private readonly limit = pLimit(CONCURRENCY.near);
  private quickestMs = Infinity;
  private readonly unanswered = new Set<() => void>();

  constructor(
    private readonly settings: ClientSettings,
    readonly stopped: AbortSignal,
  ) {
    this.transport = new Transport(settings);
    this.credentials = credentialsOf(settings);
    this.retrier = new Retrier(settings.server, settings.retrySeconds * 1000, this.limit);
    const abandon = (): void => this.unanswered.forEach((giveUp) => giveUp());
    stopped.addEventListener("abort", () => setTimeout(abandon, LAST_ANSWER_MS).unref());
  }

  get certificate(): DetailedPeerCertificate | undefined {
    return this.transport.peer;
  }

  exchange<T>(request: ApiRequest, decode: (text: string) => T): Promise<Reply<T>> {
    let fate: "unsent" | "lost" = "unsent";
    const answer = this.retrier.run(request, async () => {
      if (this.stopped.aborted) throw new StoppedError(fate);
      fate = "lost";
      const startedAt = performance.now();
      const response = await this.open(request, false);
      this.quickestMs = Math.min(this.quickestMs, performance.now() - startedAt);
      this.limit.concurrency = this.quickestMs > FAR_MS ? CONCURRENCY.far : CONCURRENCY.near;
      const text = await this.read(response, request);
      try {
        return { body: decode(text), headers: response.headers };
      } catch {
        throw this.notJson();
      }
    });
    return new Promise((resolve, reject) => {
      const giveUp = (): void => reject(new StoppedError(fate));
      this.unanswered.add(giveUp);
      void answer.then(resolve, reject).finally(() => this.unanswered.delete(giveUp));
    });
  }

  async *watch(request: ApiRequest): AsyncIterable<WatchEvent> {
    const response = await this.retrier.once(() =>
      this.open({ ...request, query: { watch: "true", ...request.query } }, true),
    );
    // The server ends a watch by itself. This is for a connection that died without a word.
    const seconds =
      Number(request.query?.timeoutSeconds ?? LONGEST_WATCH_SECONDS) + this.settings.requestTimeoutSeconds;
    const deadline = setTimeout(
      () => response.destroy(new Error("the watch went silent")),
      Math.min(seconds * 1000, 2 ** 31 - 1),
    );
    let partial = "";
    try {
      for await (const chunk of response.setEncoding("utf8")) {
        const lines = (chunk as string).split("\n");
        lines[0] = partial + lines[0];
        partial = lines.pop()!;
        for (const line of lines) if (line.trim()) yield JSON.parse(line) as WatchEvent;
      }
      if (partial.trim()) yield JSON.parse(partial) as WatchEvent;
    } catch (error) {
      throw error instanceof SyntaxError ? this.notJson() : this.interrupted(error, request);
    } finally {
      clearTimeout(deadline);
    }
  }

  /** Resolves with a successful response whose body is still to be read. */
  private async open(request: ApiRequest, streaming: boolean, isSecondTry = false): Promise<IncomingMessage> {
    const credential = await this.credentials.current();
    const response = await this.transport.open(request, credential, streaming);
    const code = response.statusCode ?? 0;
    if (request.onWarning) for (const text of warningsIn(response.headers.warning)) request.onWarning(quoted(text));
    if (code >= 200 && code < 300) return response;
    const body = await this.read(response, request);
    if (code === 401 && this.credentials.refused(credential, isSecondTry)) return this.open(request, streaming, true);
    throw apiErrorOf(this.settings.server, code, response.headers, body);
  }

  private async read(response: IncomingMessage, request: ApiRequest): Promise<string> {
    try {
      const bytes = await new Promise<Buffer>((resolve, reject) => {
        const chunks: Buffer[] = [];
        if (response.destroyed) reject(response.errored ?? new Error("the connection was closed"));
        response.on("data", (chunk: Buffer) => chunks.push(chunk));
        response.on("end", () => resolve(Buffer.concat(chunks))).on("error", reject);
      });
      const gzipped = response.headers["content-encoding"] === "gzip";
      return (gzipped ? (await import("node:zlib")).gunzipSync(bytes) : bytes).toString();
    } catch (error) {
      throw this.interrupted(error, request);
    }
  }

  private interrupted(error: unknown, { signal }: ApiRequest): unknown {
    return signal?.aborted ? signal.reason : this.transport.failure(error, true);
  }

  private notJson(): ConnectionError {
    const message = `${this.settings.server} did not answer with JSON. Is it the address of a Kubernetes API server?`;
    return new ConnectionError(message, "misconfigured");
  }
}
