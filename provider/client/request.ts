import type { Json, KubeObject } from "../manifest/object";

export interface Request {
  method: "GET" | "POST" | "PUT" | "PATCH" | "DELETE";
  /** Already escaped, and without a query. */
  path: string;
  query?: Record<string, string | undefined>;
  body?: Json;
  /** Default: `application/json`. */
  contentType?: string;
  /** Default: `application/json`, or anything for `text`. */
  accept?: string;
  onWarning?(text: string): void;
  signal?: AbortSignal;
  /** Default: where safe. `true` vouches that repeating is safe; `"briefly"` gives up on a 5xx after two seconds. */
  retry?: boolean | "briefly";
}

export interface WatchEvent {
  type: "ADDED" | "MODIFIED" | "DELETED" | "BOOKMARK" | "ERROR";
  /** A Status, for `ERROR`. */
  object: KubeObject;
}

/** Whether the server is sure to store nothing. */
export function storesNothing({ method, path, query, body }: Request): boolean {
  if (method === "GET") return true;
  if (
    method === "POST" &&
    /^\/(oapi|apis\/template\.openshift\.io)\/v1\/namespaces\/[^/]+\/processedtemplates$/.test(path)
  ) {
    return true;
  }
  if (query?.dryRun !== "All") return false;
  // The server ignores the query of a DELETE that has a body.
  return method !== "DELETE" || body === undefined || String((body as { dryRun?: Json } | null)?.dryRun) === "All";
}

/** Whether sending it twice leaves the cluster as sending it once does. */
export function isRepeatable(request: Request): boolean {
  if (request.retry === true || storesNothing(request)) return true;
  return request.method !== "POST" && request.contentType !== "application/json-patch+json";
}
