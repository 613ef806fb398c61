import { createHash } from "node:crypto";
import { isRecord, type Json } from "./object";

/** JSON text that does not depend on the order of keys. */
export function canonicalJson(value: Json | undefined): string {
  if (Array.isArray(value)) return `[${value.map(canonicalJson).join(",")}]`;
  if (!isRecord(value)) return JSON.stringify(value ?? null);
  const keys = Object.keys(value).filter((key) => value[key] !== undefined);
  const fields = keys.sort().map((key) => `${JSON.stringify(key)}:${canonicalJson(value[key])}`);
  return `{${fields.join(",")}}`;
}

/** The start of the SHA-256, in hex. */
export function digestOf(content: string | Buffer, length = 20): string {
  return createHash("sha256").update(content).digest("hex").slice(0, length);
}
