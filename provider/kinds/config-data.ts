// What is done to the data of a Secret or ConfigMap before it is sent.
import { KubeError } from "../errors";
import { typeOf, UNKNOWN } from "../object/declared";
import { digestOf, withEscapes } from "../object/json";
import { groupKindOf, isRecord, type Json, type KubeObject } from "../object/kube-object";
import { formatPath, type Path } from "../object/path";

/**
 * Moves a Secret's `stringData` into `data`, as the server would. Sent as it is, `stringData` never matches the live
 * object, and a key dropped from it is never removed.
 */
export function foldStringData(object: KubeObject): KubeObject {
  if (groupKindOf(object) !== "Secret" || object.stringData === undefined) return object;
  const { stringData, ...secret } = object;
  if (stringData === null) return secret;
  const data = secret.data ?? {};
  if (stringData === UNKNOWN || data === UNKNOWN) return { ...secret, data: UNKNOWN };
  if (!isRecord(stringData)) throw new KubeError(`stringData must be a map, but is ${typeOf(stringData)}`);
  if (!isRecord(data)) throw new KubeError(`data must be a map, but is ${typeOf(data)}`);
  const encoded = Object.entries(stringData).flatMap(([key, value]) =>
    value === undefined ? [] : [[key, encode(key, value ?? "")] as const],
  );
  return { ...secret, data: { ...data, ...Object.fromEntries(encoded) } };
}

function encode(key: string, value: Json): string {
  if (typeof value === "string") return value === UNKNOWN ? value : Buffer.from(value).toString("base64");
  throw new KubeError(`${formatPath(["stringData", key])} must be a string, but is ${typeOf(value)}; put it in quotes`);
}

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
  const content = hashedJson({
    binaryData: binaryData ?? undefined,
    data: data ?? "",
    kind,
    [field]: name,
    type: kind === "Secret" ? (type ?? "") : undefined,
  });
  const suffix = digestOf(content, 10).replace(/./g, (digit) => SUBSTITUTES[digit] ?? digit);
  const hashed = content.includes(UNKNOWN) ? UNKNOWN : `${name}-${suffix}`;
  return { ...object, metadata: { ...object.metadata, [field]: hashed } };
}

/** Sorted keys and ASCII only. Built as text, because JavaScript objects put keys that look like integers first. */
function hashedJson(value: Json | undefined): string {
  if (!isRecord(value)) return withEscapes(JSON.stringify(value), /[\x7f-\uffff]/g);
  const keys = Object.keys(value).filter((key) => value[key] !== undefined);
  return `{${keys.sort().map((key) => `${hashedJson(key)}:${hashedJson(value[key])}`)}}`;
}

/** Where a path of the manifest leads once `stringData` has been moved. */
export function foldedPath<P extends Path>(object: KubeObject, path: P): P {
  const moved = path[0] === "stringData" && groupKindOf(object) === "Secret";
  return moved ? (path.with(0, "data") as P) : path;
}
