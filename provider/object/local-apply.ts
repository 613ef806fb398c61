// Apply, done locally: for servers that cannot do it, and for previews that may not ask.
import { isWhole, itemFields, keyFields, type FieldSet } from "./field-set";
import { isRecord, type Json, type JsonObject, type KubeObject } from "./kube-object";
import { indexByKey, keyFieldsOf } from "./path";

const QUANTITY = /^(\d+(?:\.\d+)?)(m|k|[MGTPE]|[KMGTPE]i)?$/;
const QUANTITY_MAPS = new Set(["limits", "requests", "hard", "capacity", "max", "min", "default", "defaultRequest"]);

/** Whether `live` has every value of `wanted`, whatever else it has in its maps. */
export function contains(live: Json | undefined, wanted: Json | undefined): boolean {
  if (Array.isArray(wanted)) {
    const items = live ?? [];
    return Array.isArray(items) && items.length === wanted.length && wanted.every((it, i) => contains(items[i], it));
  }
  if (!isRecord(wanted)) return (live ?? null) === (wanted ?? null);
  return isRecord(live) && Object.entries(wanted).every(([key, child]) => contains(live[key], child));
}

/**
 * What applying `wanted` makes of `live`, given the fields that were applied before. `sameManifest` says that
 * `wanted` is what was applied before, so that whatever else stands in a value held as a whole is a default.
 */
export function mergeApplied(
  live: KubeObject,
  wanted: KubeObject,
  applied: FieldSet | undefined,
  sameManifest: boolean,
): KubeObject {
  function merge(current: Json | undefined, value: Json, fields: FieldSet | undefined): Json {
    const whole = fields !== undefined && isWhole(fields);
    const asWhole = (): Json => (current !== undefined && sameManifest && contains(current, value) ? current : value);
    if (isRecord(current) && isRecord(value)) {
      return whole && Object.keys(value).length > 0 ? asWhole() : mergeMaps(current, value, fields);
    }
    if (!Array.isArray(current) || !Array.isArray(value)) return value;
    return (whole ? undefined : mergeLists(current, value, fields)) ?? asWhole();
  }

  function mergeMaps(current: JsonObject, value: JsonObject, fields: FieldSet | undefined): JsonObject {
    const keys = new Set([...Object.keys(current), ...Object.keys(value)]);
    const entries = [...keys].map((key): [string, Json | undefined] => {
      const [before, after, held] = [current[key], value[key], keyFields(fields, key)];
      if (after === undefined || after === null) return [key, held ? without(before, held) : before];
      // Servers leave out what is empty, zero or false.
      if (before === undefined && isZero(after) && (held || Array.isArray(after))) return [key, undefined];
      const spelt = QUANTITY_MAPS.has(key) && isRecord(before) && isRecord(after) ? respelt(before, after) : after;
      return [key, merge(before, spelt, held)];
    });
    return Object.fromEntries(entries.filter(([, child]) => child !== undefined));
  }

  function mergeLists(current: Json[], value: Json[], fields: FieldSet | undefined): Json[] | undefined {
    const keys = keyFieldsOf(current, value);
    const [before, after] = [keys && indexByKey(current, keys), keys && indexByKey(value, keys)];
    if (!before || !after) return undefined;
    const held = (item: Json | undefined): FieldSet | undefined => fields && itemFields(fields, item);
    const ours = [...after.keys()].map((key, position) => {
      const old = current[before.get(key) ?? -1];
      return merge(old, value[position] ?? null, held(old));
    });
    const others = [...before.keys()].flatMap((key, position) =>
      after.has(key) || held(current[position]) ? [] : [current[position] ?? null],
    );
    return [...ours, ...others];
  }

  return mergeMaps(live, wanted, applied) as KubeObject;
}

/** What is left of a value once the given fields are withdrawn. */
function without(value: Json | undefined, fields: FieldSet): Json | undefined {
  if (isWhole(fields) || typeof value !== "object" || value === null) return undefined;
  if (Array.isArray(value)) {
    const items = value.filter((item) => !itemFields(fields, item));
    return items.length > 0 ? items : undefined;
  }
  const entries = Object.entries(value).flatMap(([key, child]) => {
    const held = keyFields(fields, key);
    const rest = held ? without(child, held) : child;
    return rest === undefined ? [] : [[key, rest] as const];
  });
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

function isZero(value: Json): boolean {
  return typeof value === "object" ? Object.keys(value ?? {}).length === 0 : !value;
}

/** Takes the server's spelling of quantities that are equal, such as `1` for `1000m`. */
function respelt(live: JsonObject, wanted: JsonObject): JsonObject {
  const entries = Object.entries(wanted);
  return Object.fromEntries(entries.map(([key, it]) => [key, amountOf(it) === amountOf(live[key]) ? live[key] : it]));
}

export function amountOf(quantity: Json | undefined): number {
  const [, digits, unit = ""] = QUANTITY.exec(String(quantity)) ?? [];
  if (unit === "m") return Number(digits) / 1000;
  const power = unit === "" ? 0 : "KMGTPE".indexOf(unit.charAt(0).toUpperCase()) + 1;
  return Number(digits) * (unit.endsWith("i") ? 1024 : 1000) ** power;
}
