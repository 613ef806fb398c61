import { createHash } from "node:crypto";
import { UNKNOWN } from "./declared";
import { KubeError } from "./errors";
import { groupKindOf, isRecord, type Json, type KubeObject } from "./object";
import { foldStringData } from "./secret";

// As in kubectl: without vowels and the digits that look like them, a hash cannot spell a word.
const SUBSTITUTES: Record<string, string> = { 0: "g", 1: "h", 3: "k", a: "m", e: "t" };

/** A ConfigMap or Secret with a hash of its content after its name. Unknown content makes the name unknown. */
export function withHashedName(object: KubeObject): KubeObject {
  const kind = groupKindOf(object);
  if (kind !== "ConfigMap" && kind !== "Secret") {
    throw new KubeError(`appendHash applies to a ConfigMap or a Secret, not to ${object.kind}`);
  }
  const field = object.metadata.name === undefined ? "generateName" : "name";
  const name = object.metadata[field];
  if (name === undefined) throw new KubeError("appendHash needs metadata.name");

  const { data, binaryData, type } = foldStringData(object);
  const content = canonicalJson({
    binaryData: binaryData ?? undefined,
    data: data ?? "",
    kind,
    [field]: name,
    type: kind === "Secret" ? (type ?? "") : undefined,
  });
  const digest = createHash("sha256").update(content).digest("hex").slice(0, 10);
  const suffix = digest.replace(/./g, (digit) => SUBSTITUTES[digit] ?? digit);
  const hashed = content.includes(UNKNOWN) ? UNKNOWN : `${name}-${suffix}`;
  return { ...object, metadata: { ...object.metadata, [field]: hashed } };
}

/** Sorted keys and ASCII only. Built as text, because JavaScript objects put keys that look like integers first. */
function canonicalJson(value: Json | undefined): string {
  if (!isRecord(value)) {
    const escape = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
    return JSON.stringify(value).replace(/[\x7f-\uffff]/g, escape);
  }
  const keys = Object.keys(value).filter((key) => value[key] !== undefined);
  return `{${keys.sort().map((key) => `${canonicalJson(key)}:${canonicalJson(value[key])}`)}}`;
}
