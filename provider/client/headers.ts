import { type OutgoingHttpHeaders, validateHeaderName, validateHeaderValue } from "node:http";
import { KubeError } from "../manifest/errors";
import type { Impersonation } from "./options";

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
