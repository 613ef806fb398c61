import { createHash } from "node:crypto";
import { isRecord, type Json } from "./kube-object";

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

/** The text with each of `characters` as a `\uXXXX` escape. */
export function withEscapes(text: string, characters: RegExp): string {
  return text.replace(characters, (character) => `\\u${character.codePointAt(0)!.toString(16).padStart(4, "0")}`);
}

/** JSON that is also YAML, which refuses some raw characters and takes others for line breaks. */
export function yamlSafeJson(value: unknown): string {
  return withEscapes(JSON.stringify(value), /[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]/g);
}

/** Undefined for anything but JSON text. Anybody may edit an annotation, and a damaged one counts as none. */
export function tryParseJson(text: unknown): Json | undefined {
  try {
    return typeof text === "string" ? (JSON.parse(text) as Json) : undefined;
  } catch {
    return undefined;
  }
}

export function withoutUnset<T extends object>(settings: T): T {
  return Object.fromEntries(Object.entries(settings).filter(([, value]) => value !== undefined)) as T;
}

export const sameJson = (a: unknown, b: unknown): boolean => canonicalJson(a as Json) === canonicalJson(b as Json);
