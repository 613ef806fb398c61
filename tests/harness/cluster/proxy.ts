// A loopback HTTPS proxy in front of the API server: it records requests, adds latency and lets a test answer instead.
import { readFileSync } from "node:fs";
import type { IncomingHttpHeaders, IncomingMessage, ServerResponse } from "node:http";
import { Agent, createServer, request } from "node:https";
import { pipeline } from "node:stream";
import type { ControlPlane } from "./control-plane";
import { listen } from "../loopback";

export interface Forwarding {
  /** Sent in place of the request's body; needed if the handler has read that. */
  body?: string | Buffer;
  /** Sent in place of the request's path and query. */
  url?: string;
  /** Takes the server's reply, which then does not reach the client by itself. */
  onReply?(reply: IncomingMessage): void;
}

/** `forward` passes the request on: to the interceptor added before this one, and last to the server. */
export type Interceptor = (req: IncomingMessage, res: ServerResponse, forward: (how?: Forwarding) => void) => void;

export type Proxy = Awaited<ReturnType<typeof startProxy>>;

export async function startProxy(cluster: ControlPlane, { latencyMs = 0 } = {}) {
  const agent = new Agent({ keepAlive: true, ca: readFileSync(cluster.caFile) });
  let interceptors: Interceptor[] = [];

  function sendUpstream(req: IncomingMessage, res: ServerResponse, { body, url, onReply }: Forwarding) {
    const { host, connection, ...headers } = req.headers;
    if (body !== undefined) {
      delete headers["transfer-encoding"];
      headers["content-length"] = String(Buffer.byteLength(body));
    }
    const upstream = request(cluster.server, { path: url ?? req.url, method: req.method, headers, agent }, (reply) => {
      if (onReply) return onReply(reply.on("error", () => res.destroy()));
      res.writeHead(reply.statusCode!, reply.headers);
      // A watch has headers long before it has an event.
      if (!reply.headers["content-length"]) res.flushHeaders();
      pipeline(reply, res, () => {});
    });
    upstream.on("error", () => res.destroy());
    res.on("close", () => res.writableFinished || upstream.destroy());
    if (body === undefined) req.pipe(upstream);
    else upstream.end(body);
  }

  function dispatch(req: IncomingMessage, res: ServerResponse, [first, ...rest]: Interceptor[], how: Forwarding) {
    if (first) first(req, res, (more) => dispatch(req, res, rest, { ...how, ...more }));
    else if (!res.destroyed) sendUpstream(req, res, how);
  }

  const { cert, key } = cluster.tls;
  const server = createServer({ cert, key, keepAliveTimeout: 0, requestTimeout: 0 }, (req, res) => {
    proxy.requests.push({ method: req.method!, url: req.url!, headers: req.headers });
    if (latencyMs) setTimeout(dispatch, latencyMs, req, res, interceptors, {});
    else dispatch(req, res, interceptors, {});
  }).on("connection", () => proxy.connections++);
  const listener = await listen(server);
  const url = `https://127.0.0.1:${listener.port}`;

  const proxy = {
    url,
    /** The admin's, pointed at the proxy. Tokens pass through; client certificates cannot. */
    kubeconfig: cluster.kubeconfigFor({ server: url }),
    requests: [] as { method: string; url: string; headers: IncomingHttpHeaders }[],
    /** How many connections clients have opened so far. */
    connections: 0,
    /** Gives a function that removes the handler again. */
    intercept(handler: Interceptor): () => void {
      interceptors = [handler, ...interceptors];
      return () => void (interceptors = interceptors.filter((other) => other !== handler));
    },
    async stop() {
      await listener.stop();
      agent.destroy();
    },
  };
  return proxy;
}
