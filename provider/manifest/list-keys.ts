import { isRecord, type Json } from "./object";
import type { ItemKey } from "./path";

/** Tried in order. The first that tells all items apart is the list's key. */
const CANDIDATES = [
  ["mountPath"], // one volume may be mounted twice under its name
  ["name"],
  ["containerPort"],
  ["containerPort", "protocol"], // TCP and UDP may share a number
  ["port"],
  ["port", "protocol"],
  ["type"],
  ["key"],
  ["ip"],
];

export function itemKey(item: Json | undefined, fields: string[]): ItemKey | undefined {
  const key: ItemKey = {};
  for (const field of fields) {
    const value = isRecord(item) ? item[field] : undefined;
    if (value === undefined || typeof value === "object") return undefined;
    key[field] = value;
  }
  return key;
}

/** The items by their keys as text, in order. Undefined if an item lacks the key or two share one. */
export function indexByKey(list: Json[], fields: string[]): Map<string, number> | undefined {
  const index = new Map<string, number>();
  for (const [position, item] of list.entries()) {
    const key = itemKey(item, fields);
    if (key === undefined) return undefined;
    index.set(JSON.stringify(key), position);
  }
  return index.size === list.length ? index : undefined;
}

/** The fields by which the items of these versions of one list can be matched. */
export function keyFieldsOf(...lists: Json[][]): string[] | undefined {
  return CANDIDATES.find((fields) => lists.every((list) => indexByKey(list, fields)));
}
