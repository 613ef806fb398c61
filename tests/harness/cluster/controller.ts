import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import type { Api } from "./api";

/** The object has gone or changed, or its namespace is terminating. The next event, if any, tells what is left to do. */
const overtaken = [403, 404, 409];

/**
 * Calls `reconcile` for each object under `path` and for each change to it, until `signal` aborts. After a failure, as
 * when the API server restarts, it starts over with every object.
 */
export async function control(
  api: Api,
  path: string,
  signal: AbortSignal,
  reconcile: (object: any) => Promise<unknown>,
) {
  while (!signal.aborted) {
    try {
      // Without a version the server waits for its cache to match etcd, which on etcd 3.4 a quiet kind may never do.
      const events = await api.open("GET", `${path}?watch=true&resourceVersion=0`);
      for await (const line of createInterface({ input: events })) {
        const { type, object } = JSON.parse(line);
        if (type !== "ADDED" && type !== "MODIFIED") continue;
        reconcile(object).catch((error) => {
          if (overtaken.includes(error.code) || signal.aborted) return;
          if (error.code < 429 || error instanceof TypeError) console.error(`Simulated node: ${error.message}`);
          else events.destroy(error);
        });
      }
    } catch {
      // The server is away; keep trying.
    }
    await sleep(200);
  }
}

export const pathOf = (root: string, plural: string, { metadata }: any) =>
  `${root}/namespaces/${metadata.namespace}/${plural}/${metadata.name}`;
