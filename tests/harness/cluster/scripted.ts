// Scripted HTTP servers, for replies and faults that a real API server cannot be made to give.
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { ClusterOptions } from "../../../provider/cluster/client/cluster-options";
import { listen } from "../loopback";
import { connect } from "../pulumi/in-process";

export type Script = (req: IncomingMessage, res: ServerResponse, count: number) => unknown;

export function reply(
  res: ServerResponse,
  code: number,
  body: unknown,
  headers: Record<string, string | string[]> = {},
) {
  const type = typeof body !== "string" ? "application/json" : body.startsWith("<") ? "text/html" : "text/plain";
  res.writeHead(code, { "content-type": type, ...headers }).end(typeof body === "string" ? body : JSON.stringify(body));
}

export const status = (code: number, message: string, more = {}) => ({ kind: "Status", code, message, ...more });

/** Call inside `describe`. Servers stop after each test. */
export function scriptedServers() {
  const running: { stop(): Promise<void> }[] = [];
  afterEach(() => Promise.all(running.splice(0).map((server) => server.stop())));
  return async (script: Script, options: ClusterOptions = {}, readOnly = false) => {
    const requests: IncomingMessage[] = [];
    const http = createServer((req, res) => script(req.resume(), res, requests.push(req)));
    const listener = await listen(http);
    running.push(listener);
    const server = `http://127.0.0.1:${listener.port}`;
    // A port may come round again, and must not bring the last test's client with it.
    const client = await connect({ server, ...options }, { readOnly });
    return { server, client, requests, http, stop: listener.stop, paths: () => requests.map(({ url }) => url) };
  };
}

/** Call inside `describe`. Variables are put back after each test. */
export function scopedEnvironment() {
  const saved = new Map<string, string | undefined>();
  const set = (name: string, value?: string) =>
    value === undefined ? delete process.env[name] : (process.env[name] = value);
  afterEach(() => {
    for (const [name, value] of saved) set(name, value);
    saved.clear();
  });
  return (variables: Record<string, string | undefined>) => {
    for (const [name, value] of Object.entries(variables)) {
      if (!saved.has(name)) saved.set(name, process.env[name]);
      set(name, value);
    }
  };
}

export function kubeconfigOf(cluster: object, user: object = {}, context: object = {}, name = "test") {
  return {
    apiVersion: "v1",
    kind: "Config",
    "current-context": name,
    clusters: [{ name, cluster }],
    users: [{ name, user }],
    contexts: [{ name, context: { cluster: name, user: name, ...context } }],
  };
}

export const times = <T>(count: number, task: (index: number) => T) =>
  Array.from({ length: count }, (_, index) => task(index));
