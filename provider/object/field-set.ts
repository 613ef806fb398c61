// Reads `managedFields`: who set which part of an object.
import { digestOf, tryParseJson } from "./json";
import { isRecord, type Json, type KubeObject } from "./kube-object";
import { FIELD_MANAGER, FIELDS_ANNOTATION } from "./marks";
import { itemKey, keyFieldsOf, valueAt, type ExactPath } from "./path";

/** The FieldsV1 format. A set with no members stands for the whole value. */
export interface FieldSet {
  [member: string]: FieldSet | undefined;
}

export function isWhole(fields: FieldSet): boolean {
  return Object.keys(fields).length === 0;
}

/** The fields that a manager last applied. */
export function appliedFields(live: KubeObject, manager = FIELD_MANAGER): FieldSet | undefined {
  const entry = live.metadata.managedFields?.find((it) => it.manager === manager && it.operation === "Apply");
  const recorded = manager === FIELD_MANAGER ? live.metadata.annotations?.[FIELDS_ANNOTATION] : undefined;
  const isFieldSet = (value: unknown): boolean => isRecord(value) && Object.values(value).every(isFieldSet);
  return (entry?.fieldsV1 ?? [tryParseJson(recorded)].find(isFieldSet)) as FieldSet | undefined;
}

/** What a server would record for this value, had it applied it. */
export function fieldSetOf(value: Json | undefined): FieldSet {
  if (isRecord(value)) {
    return Object.fromEntries(Object.entries(value).map(([key, child]) => [`f:${key}`, fieldSetOf(child)]));
  }
  if (!Array.isArray(value)) return {};
  const keys = keyFieldsOf(value);
  if (!keys) return {};
  return Object.fromEntries(value.map((item) => [`k:${JSON.stringify(itemKey(item, keys))}`, fieldSetOf(item)]));
}

/** Not part of FieldsV1: under it stand members whose keys and item names are given as digests. */
const VEILED = "#";
const veil = (value: Json | undefined): string => digestOf(JSON.stringify(value ?? null), 8);

/** The same set, spelling out nothing. A map's key or a list item's name may be a secret. */
export function veiled(fields: FieldSet): FieldSet {
  const members = Object.entries(fields).map(([member, child = {}]) => {
    const text = member.slice(2);
    const hide = (key: string, value: Json): Json => (key === "" ? value : veil(value));
    return [member.startsWith("k:") ? `k:${JSON.stringify(JSON.parse(text), hide)}` : veil(text), veiled(child)];
  });
  return members.length > 0 ? { [VEILED]: Object.fromEntries(members) as FieldSet } : {};
}

/** The part of a map's field set that is about one key. */
export function keyFields(fields: FieldSet | undefined, key: string): FieldSet | undefined {
  return fields?.[`f:${key}`] ?? fields?.[VEILED]?.[veil(key)];
}

/** The part of a list's field set that is about one item. */
export function itemFields(fields: FieldSet, item: Json | undefined): FieldSet | undefined {
  if (!isRecord(item)) return fields[`v:${JSON.stringify(item)}`];
  const members = fields[VEILED] ?? fields;
  const spell = fields[VEILED] ? veil : (value: Json | undefined): Json | undefined => value;
  const byName = members[`k:${JSON.stringify({ name: spell(item.name) })}`];
  if (byName) return byName;
  const member = Object.keys(members).find((it) => {
    const parsed = it.startsWith("k:") && tryParseJson(it.slice(2));
    if (!isRecord(parsed)) return false;
    const key = Object.entries(parsed);
    // A manifest may leave the protocol of a port to its default.
    return key.every(([field, value]) => spell(item[field] ?? (field === "protocol" ? "TCP" : undefined)) === value);
  });
  return member === undefined ? undefined : members[member];
}

/** Whether every part of `value` is in the set. */
export function covers(fields: FieldSet | undefined, value: Json | undefined): boolean {
  if (value === null || value === undefined || (Array.isArray(value) && value.length === 0)) return true;
  if (fields === undefined) return false;
  if (isWhole(fields)) return true;
  if (Array.isArray(value)) return value.every((item) => covers(itemFields(fields, item), item));
  return !isRecord(value) || Object.entries(value).every(([key, child]) => covers(keyFields(fields, key), child));
}

/** Whether the set has a member that `value` lacks. */
export function exceeds(fields: FieldSet, value: Json | undefined): boolean {
  const members = Object.keys(fields[VEILED] ?? fields).filter((member) => member !== ".");
  if (members.length === 0) return false;
  if (Array.isArray(value)) {
    return members.length > value.length || value.some((item) => exceeds(itemFields(fields, item) ?? {}, item));
  }
  const held = Object.entries(isRecord(value) ? value : {}).flatMap(([key, child]) => {
    const inner = keyFields(fields, key);
    return inner && child !== undefined ? [exceeds(inner, child)] : [];
  });
  return held.length < members.length || held.includes(true);
}

export interface Holder {
  manager: string;
  /** `field`: the place itself. `list` and `map`: something around it, held as a whole. */
  through: "field" | "list" | "map";
}

/** The managers that hold a place in a live object. */
export function holdersOf(live: KubeObject, path: ExactPath): Holder[] {
  const holders = (live.metadata.managedFields ?? []).flatMap(({ manager = "unknown", fieldsV1 }): Holder[] => {
    let fields = fieldsV1 as FieldSet | undefined;
    let value: Json | undefined = live;
    for (const step of path) {
      if (fields === undefined) return [];
      if (value !== live && isWhole(fields)) return [{ manager, through: Array.isArray(value) ? "list" : "map" }];
      value = valueAt(value, [step]);
      fields = typeof step === "string" ? fields[`f:${step}`] : itemFields(fields, value);
    }
    return fields === undefined ? [] : [{ manager, through: "field" }];
  });
  // A map whose keys have all been taken looks like one that is held as a whole.
  return holders.some(({ through }) => through === "field")
    ? holders.filter(({ through }) => through !== "map")
    : holders;
}
