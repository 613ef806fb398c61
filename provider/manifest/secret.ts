import { UNKNOWN } from "./declared";
import { KubeError } from "./errors";
import { typeOf } from "./flatten";
import { groupKindOf, isRecord, type Json, type KubeObject } from "./object";
import { formatPath } from "./path";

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
    value === undefined ? [] : [[key, encode(key, value ?? "")]],
  );
  return { ...secret, data: { ...data, ...Object.fromEntries(encoded) } };
}

function encode(key: string, value: Json): string {
  if (typeof value === "string") return value === UNKNOWN ? value : Buffer.from(value).toString("base64");
  throw new KubeError(`${formatPath(["stringData", key])} must be a string, but is ${typeOf(value)}; put it in quotes`);
}
