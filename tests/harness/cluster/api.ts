// The harness's own few lines of HTTP, so that nothing it does depends on the client under test.
import { once } from "node:events";
import type { IncomingMessage } from "node:http";
import { Agent, request } from "node:https";
import { text } from "node:stream/consumers";

export type Api = ReturnType<typeof apiOf>;

export function apiOf(server: string, ca: string, token: string, maxSockets = 32) {
  const agent = new Agent({ keepAlive: true, maxSockets, ca });

  async function open(method: string, path: string, body?: object, type = "application/json") {
    const payload = Buffer.from(body ? JSON.stringify(body) : "");
    const headers = {
      authorization: `Bearer ${token}`,
      "content-type": type,
      "content-length": payload.length,
      "user-agent": "harness",
    };
    const sent = request(server + path, { method, agent, headers }).end(payload);
    // After the response has begun, a broken connection is reported on the response too.
    const [response] = await once(
      sent.on("error", () => {}),
      "response",
    );
    return response as IncomingMessage;
  }

  /** Gives the body, parsed if it is JSON. Rejects on any status but 2xx, with that status as `code`. */
  async function send(method: string, path: string, body?: object, type?: string): Promise<any> {
    const response = await open(method, path, body, type);
    const answer = await text(response);
    const code = response.statusCode!;
    if (code >= 300) throw Object.assign(new Error(`${method} ${path}: ${code} ${answer}`), { code });
    return response.headers["content-type"]?.includes("json") ? JSON.parse(answer) : answer;
  }

  return {
    open,
    send,
    merge: (path: string, patch: object) => send("PATCH", path, patch, "application/merge-patch+json"),
    answers: (path: string) => send("GET", path).then(Boolean, () => false),
    close: () => agent.destroy(),
  };
}
