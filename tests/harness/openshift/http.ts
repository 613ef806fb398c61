// What the parts of the OpenShift stand-in share: answering, rewriting replies, and asking the server's authoriser.
import type { IncomingMessage, ServerResponse } from "node:http";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import type { Api } from "../cluster/api";
import type { Interceptor } from "../cluster/proxy";

export const urlOf = (req: IncomingMessage) => new URL(req.url!, "https://127.0.0.1");
export const isWatch = (url: URL) => ["1", "true"].includes(url.searchParams.get("watch") ?? "");

export async function bodyOf(req: IncomingMessage): Promise<any> {
  const body = await text(req);
  return body ? JSON.parse(body) : undefined;
}

export function answer(res: ServerResponse, code: number, body: object): void {
  res.writeHead(code, { "content-type": "application/json" }).end(JSON.stringify(body));
}

/** Thrown inside `handling`, it is answered as a Status. */
export function failure(code: number, reason: string, message: string, details?: object) {
  return Object.assign(new Error(message), { code, reason, details });
}

export function handling(handler: (...args: Parameters<Interceptor>) => Promise<void>): Interceptor {
  return (req, res, forward) =>
    handler(req, res, forward).catch(({ code, reason = "InternalError", message, details }) => {
      if (res.headersSent) return void res.destroy();
      const status = { kind: "Status", apiVersion: "v1", metadata: {}, status: "Failure", message, reason, details };
      answer(res, Number.isInteger(code) ? code : 500, { ...status, code: Number.isInteger(code) ? code : 500 });
    });
}

/** Asks for uncompressed, whole JSON objects, so that the reply can be rewritten. */
export function acceptPlainJson(req: IncomingMessage): void {
  const { "accept-encoding": encoding, ...headers } = req.headers;
  req.headers = { ...headers, accept: "application/json, */*" };
}

/** Passes a reply on with its body, or each event of a watch, rewritten. An event rewritten to nothing is dropped. */
export async function relay(reply: IncomingMessage, res: ServerResponse, watch: boolean, rewrite: (body: any) => any) {
  const { "content-length": length, "transfer-encoding": encoding, ...headers } = reply.headers;
  res.on("close", () => reply.destroy());
  try {
    if (!headers["content-type"]?.includes("json")) return void reply.pipe(res.writeHead(reply.statusCode!, headers));
    if (!watch || reply.statusCode !== 200) {
      const body = await rewrite(JSON.parse(await text(reply)));
      return void res.writeHead(reply.statusCode!, headers).end(JSON.stringify(body));
    }
    res.writeHead(200, headers).flushHeaders();
    for await (const line of createInterface(reply)) {
      const event = JSON.parse(line);
      const object = await rewrite(event.object);
      if (object) res.write(`${JSON.stringify({ ...event, object })}\n`);
    }
    res.end();
  } catch {
    res.destroy();
  }
}

type Access = { verb: string; group: string; resource: string; namespace?: string; name?: string };

/** Who sent the request, and what the real server's RBAC lets them do. */
export async function callerOf(api: Api, req: IncomingMessage) {
  const token = req.headers.authorization?.replace(/^Bearer /, "") || "none";
  const { status } = await api.send("POST", "/apis/authentication.k8s.io/v1/tokenreviews", { spec: { token } });
  if (!status.authenticated) throw failure(401, "Unauthorized", "Unauthorized");
  const { username: user, groups } = status.user;

  async function may(resourceAttributes: Access): Promise<boolean> {
    const review = { spec: { user, groups, resourceAttributes } };
    return (await api.send("POST", "/apis/authorization.k8s.io/v1/subjectaccessreviews", review)).status.allowed;
  }
  async function authorise(access: Access) {
    if (await may(access)) return;
    const { verb, group, resource, namespace, name } = access;
    const subject = `${resource}.${group}${name ? ` "${name}"` : ""}`;
    const scope = namespace ? `in the namespace "${namespace}"` : "at the cluster scope";
    const denial = `User "${user}" cannot ${verb} resource "${resource}" in API group "${group}" ${scope}`;
    throw failure(403, "Forbidden", `${subject} is forbidden: ${denial}`, { name, group, kind: resource });
  }
  return { user, may, authorise };
}
