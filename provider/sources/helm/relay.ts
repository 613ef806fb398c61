import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { readdir, readFile, stat } from "node:fs/promises";
import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { promisify } from "node:util";
import { gunzip } from "node:zlib";
import { ApiError } from "../../cluster/client/api-errors";
import type { Client } from "../../cluster/client/client";
import { KubeError, messageOf, unquoted } from "../../errors";
import { memoized } from "../../memoized";
import type { KubeObject } from "../../object/kube-object";
import { recordsAt, valueAt } from "../../object/path";

/** Lets helm read the cluster through our client, so with the same connection and identity, and never write. */
export interface Relay {
  /** Its path is the key: helm sends no bearer token over plain HTTP. */
  url: string;
  /** The values of the Secrets that were read, both encoded and decoded. */
  secrets: Set<string>;
  /** The group versions that are registered, but whose own server is down. */
  unavailable: Set<string>;
  /** Why the cluster gave no answer, if it did not. */
  outage?: Error;
  close(): void;
}

interface Answer {
  code: number;
  body: string;
  contentType?: string;
}

// The version, discovery, a collection or an object. No subresource, since a GET of `exec` or `proxy` can act.
const READABLE = /^\/(?:version|apis?|apis\/[^/]+|(?:api|apis\/[^/]+)\/[^/]+(?:\/namespaces\/[^/]+)?(?:\/[^/]+){0,2})$/;
const GROUP_VERSION = /^\/apis\/([^/]+\/[^/]+)$/;
const SECRETS = /^\/api\/v1\/(?:namespaces\/[^/]+\/)?secrets(?:\/|$)/;

export async function startRelay(client: Client): Promise<Relay> {
  const key = `/${randomBytes(24).toString("hex")}`;
  // Each read is made once, so renders that are compared see the same cluster.
  const answers = new Map<string, Promise<Answer>>();

  async function answer({ method, url = "", headers }: IncomingMessage): Promise<Answer> {
    if (!url.startsWith(`${key}/`)) return failure(401, "Unauthorized");
    const { pathname: path, searchParams } = new URL(`http://relay${url.slice(key.length)}`);
    if (method !== "GET" || !READABLE.test(path)) return failure(403, "a chart may only read objects");
    const accept = /^\/apis?$/.test(path) ? headers.accept : undefined;
    const labelSelector = searchParams.get("labelSelector") ?? undefined;
    const id = JSON.stringify([path, accept, labelSelector]);
    return memoized(answers, id, () => forward(path, accept, labelSelector));
  }

  async function forward(path: string, accept?: string, labelSelector?: string): Promise<Answer> {
    const apiVersion = GROUP_VERSION.exec(path)?.[1];
    try {
      const body = await client.text({
        method: "GET",
        path,
        accept,
        retry: apiVersion ? "briefly" : true,
        query: { labelSelector },
      });
      if (SECRETS.test(path)) secretValues(JSON.parse(body) as object).forEach((value) => relay.secrets.add(value));
      return accept ? discoveryAnswer(JSON.parse(body) as KubeObject, relay.unavailable) : { code: 200, body };
    } catch (error) {
      const { code = 502, reason } = error instanceof ApiError ? error : {};
      // One aggregated API that is down must not stop the charts that have no use for it.
      if (code === 503 && apiVersion) relay.unavailable.add(apiVersion);
      else if (code >= 500 || code === 429) relay.outage = error as Error;
      return failure(code, unquoted(messageOf(error)), reason);
    }
  }

  const server = createServer((request, response) => {
    void answer(request).then(({ code, body, contentType = "application/json" }) =>
      response.writeHead(code, { "content-type": contentType }).end(body),
    );
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const relay: Relay = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${key}`,
    secrets: new Set(),
    unavailable: new Set(),
    close: () => server.close().closeAllConnections(),
  };
  return relay;
}

function failure(code: number, message: string, reason?: string): Answer {
  return { code, body: JSON.stringify({ apiVersion: "v1", kind: "Status", status: "Failure", code, reason, message }) };
}

/** helm takes a stale version for absent, and ignores `--api-versions` when it has a cluster, so none is left stale. */
function discoveryAnswer(list: KubeObject, unavailable: Set<string>): Answer {
  const { apiVersion, kind } = list;
  if (kind !== "APIGroupDiscoveryList") return { code: 200, body: JSON.stringify(list) };
  for (const group of recordsAt(list, "items")) {
    for (const version of recordsAt(group, "versions").filter(({ freshness }) => freshness === "Stale")) {
      unavailable.add(`${valueAt(group, ["metadata", "name"])}/${version.version}`);
      version.freshness = "Current";
    }
  }
  // helm tells aggregated discovery from the older form by this header alone.
  const contentType = `application/json;g=${apiVersion.replace("/", ";v=")};as=${kind}`;
  return { code: 200, body: JSON.stringify(list), contentType };
}

function secretValues(read: { data?: Record<string, string>; items?: { data?: Record<string, string> }[] }): string[] {
  const encoded = (read.items ?? [read]).flatMap((secret) => Object.values(secret.data ?? {}));
  return encoded.flatMap((value) => [value, Buffer.from(value, "base64").toString()]);
}

/** Helm's own limit for an unpacked chart. */
const MAX_CHART_BYTES = 100 * 2 ** 20;

/**
 * An API that is down cannot list its kinds, so `.Capabilities` would deny them all. Helm does not tell what a chart
 * asked it, which leaves the chart's text to go by.
 */
export async function refuseUnavailableKinds(chart: string, unavailable: Set<string>): Promise<void> {
  if (unavailable.size === 0) return;
  for (const file of await filesOf(chart)) {
    const bytes = await readFile(file);
    const text = file.endsWith(".tgz") ? await promisify(gunzip)(bytes, { maxOutputLength: MAX_CHART_BYTES }) : bytes;
    for (const [, apiVersion = "", kind] of text.toString().matchAll(/["`]([\w.-]+\/\w+)\/([A-Z]\w*)["`]/g)) {
      if (!unavailable.has(apiVersion)) continue;
      throw new KubeError(
        `it asks whether the cluster has the kind ${kind} in ${apiVersion}, and that API is unavailable; ` +
          'run again once "kubectl get apiservices" shows it as available',
      );
    }
  }
}

async function filesOf(path: string): Promise<string[]> {
  if ((await stat(path)).isFile()) return [path];
  const entries = await readdir(path, { recursive: true, withFileTypes: true });
  return entries.filter((entry) => entry.isFile()).map((entry) => join(entry.parentPath, entry.name));
}
