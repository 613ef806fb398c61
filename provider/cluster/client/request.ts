import { validateHeaderName, validateHeaderValue, type OutgoingHttpHeaders } from "node:http";
import { KubeError } from "../../errors";
import type { Json, KubeObject } from "../../object/kube-object";
import type { Impersonation } from "./cluster-options";

export interface ApiRequest {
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
export function storesNothing({ method, path, query, body }: ApiRequest): boolean {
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
export function isRepeatable(request: ApiRequest): boolean {
  if (request.retry === true || storesNothing(request)) return true;
  return request.method !== "POST" && request.contentType !== "application/json-patch+json";
}

/** A list becomes one header line for each item, which is how the server expects groups. */
export function impersonationHeaders(impersonate: Impersonation | false | undefined): OutgoingHttpHeaders {
  if (!impersonate) return {};
  const { user, groups = [], uid, extra = {} } = impersonate;
  const headers: [string, string[]][] = [
    ["Impersonate-User", [user]],
    ["Impersonate-Group", groups],
    ["Impersonate-Uid", uid ? [uid] : []],
    ...Object.entries(extra).map(([key, values]): [string, string[]] => [
      `Impersonate-Extra-${encodeURIComponent(key)}`,
      values,
    ]),
  ];
  // Node writes headers as Latin-1, and the server reads them as UTF-8.
  const asUtf8 = (value: string): string => Buffer.from(value).toString("latin1");
  return Object.fromEntries(
    headers.filter(([, values]) => values.length).map(([name, values]) => [name, values.map(asUtf8)]),
  );
}

export function checkHeaders(headers: OutgoingHttpHeaders): void {
  for (const [name, value] of Object.entries(headers)) {
    try {
      validateHeaderName(name);
      validateHeaderValue(name, String(value));
    } catch {
      throw new KubeError(
        `The cluster's settings put a character into the ${JSON.stringify(name)} header that HTTP forbids.`,
      );
    }
  }
}

/** The texts of `Warning: 299 - "text"` lines, which Node joins with commas. */
export function warningsIn(header: string | string[] | undefined): string[] {
  const texts = Buffer.from(String(header ?? ""), "latin1")
    .toString()
    .matchAll(/299 \S+ "((?:[^"\\]|\\.)*)"/g);
  return [...texts].map(([, text]) => text!.replace(/\\(.)/g, "$1"));
}
