// What a patch changed, and how to take that back from an object that others have changed since.
import { comparable } from "../../object/differences";
import { holdersOf } from "../../object/field-set";
import { canonicalJson, sameJson } from "../../object/json";
import { isRecord, type Json, type JsonObject, type KubeObject } from "../../object/kube-object";
import { childOf, indexByKey, itemKey, keyFieldsOf, type ExactPath, type Path } from "../../object/path";

/** Two versions of an object, without the keys in which they agree. Lists are kept whole. */
export interface Undo {
  before?: Json;
  after?: Json;
}

export interface Reversal {
  object: KubeObject;
  undone: Path[];
  /** Somebody has changed these since, so they are left alone. */
  overwritten: Path[];
  /** Whether all that the patch did was still in place. */
  intact: boolean;
}

export interface ReversalOptions {
  /** Our own field managers. If given, a value that any other has come to hold stays. */
  managers?: string[];
  keep?: (path: Path) => boolean;
}

type Value = Json | undefined;

const keysOf = (...maps: Value[]): string[] => [...new Set(maps.flatMap((map) => Object.keys(map ?? {})))];

export function undoBetween(before: KubeObject, after: KubeObject): Undo {
  const differing = (a: Value, b: Value): Value => {
    if (!isRecord(a) || !isRecord(b)) return a;
    const keys = Object.keys(a).filter((key) => !sameJson(a[key], childOf(b, key)));
    return Object.fromEntries(keys.map((key) => [key, differing(a[key], childOf(b, key))]));
  };
  const [was, is] = [comparable(before), comparable(after)];
  return { before: differing(was, is), after: differing(is, was) };
}

export function reversed(live: KubeObject, undo: Undo, { managers, keep }: ReversalOptions = {}): Reversal {
  const reversal: Reversal = { object: live, undone: [], overwritten: [], intact: true };
  const heldByOthers = (place: ExactPath): boolean =>
    managers !== undefined &&
    holdersOf(live, place).some(({ manager, through }) => through === "field" && !managers.includes(manager));
  const restore = (path: Path, value: Value, now: Value): Value => {
    if (keep?.(path)) return now;
    reversal.undone.push(path);
    return value;
  };
  const leave = (path: Path, before: Value, now: Value): Value => {
    reversal.intact = false;
    if (!sameJson(before, now)) reversal.overwritten.push(path);
    return now;
  };

  function revert(before: Value, after: Value, now: Value, path: Path, place: ExactPath): Value {
    if (sameJson(before, after)) return now;
    const untouched = sameJson(now, after);
    // What came or went as a whole is undone as a whole, if nothing speaks against any part of it.
    const whole = before === undefined || after === undefined;
    if (whole && untouched && (now === undefined || !heldByOthers(place)) && !keep?.(path)) {
      return restore(path, before, now);
    }
    // Half of a list item is of no use to whoever has changed it.
    const divisible = !whole || typeof path.at(-1) === "string" || keep?.(path);
    const all = (test: (value: Value) => boolean): boolean =>
      now !== undefined && [before, after, now].every((value) => value === undefined || test(value));
    if (divisible && all(isRecord)) return revertMap(before, after, now as JsonObject, path, place);
    if (divisible && all(Array.isArray)) {
      const items = revertList((before ?? []) as Json[], (after ?? []) as Json[], now as Json[], path, place);
      return before === undefined && items.length === 0 ? undefined : items;
    }
    if (!untouched) return leave(path, before, now);
    return now !== undefined && heldByOthers(place) ? now : restore(path, before, now);
  }

  function revertMap(before: Value, after: Value, now: JsonObject, path: Path, place: ExactPath): Value {
    const entries = keysOf(now, before, after)
      .map((key) => [
        key,
        revert(childOf(before, key), childOf(after, key), childOf(now, key), [...path, key], [...place, key]),
      ])
      .filter(([, value]) => value !== undefined);
    const emptied = before === undefined && entries.length === 0 && keysOf(now).length > 0;
    return emptied ? undefined : (Object.fromEntries(entries) as JsonObject);
  }

  function revertList(before: Json[], after: Json[], now: Json[], path: Path, place: ExactPath): Json[] {
    const fields = keyFieldsOf(before, after, now);
    const [was, is, stands] = [before, after, now].map((list) => fields && indexByKey(list, fields));
    if (!fields || !was || !is || !stands) return revertByValue(before, after, now, path);
    const item = (key: string, index: number): Value => {
      const [old, set] = [before[was.get(key) ?? -1], after[is.get(key) ?? -1]];
      return revert(old, set, now[index], [...path, itemKey(old ?? set, fields) ?? index], [...place, index]);
    };
    const items = [...stands].map(([key, index]) => item(key, index)).filter((it) => it !== undefined);
    for (const key of new Set([...was.keys(), ...is.keys()])) {
      const back = stands.has(key) ? undefined : item(key, -1);
      if (back !== undefined) items.splice(was.get(key) ?? 0, 0, back);
    }
    const order = (list: Json[]): string => canonicalJson(list.map((it) => itemKey(it, fields)) as Json);
    if (order(now) !== order(after) || order(items) === order(before)) return items;
    const rank = (it: Json): number => was.get(JSON.stringify(itemKey(it, fields))) ?? before.length;
    const sorted = items.toSorted((a, b) => rank(a) - rank(b));
    return order(sorted) === order(items) ? items : (restore(path, sorted, items) as Json[]);
  }

  /** For items without keys: takes out what was added, and puts back what was taken out. */
  function revertByValue(before: Json[], after: Json[], now: Json[], path: Path): Json[] {
    if (sameJson(now, after)) return restore(path, before, now) as Json[];
    const [added, removed] = [minus(after, before), minus(before, after)];
    const stands = minus(added, minus(now, minus(after, added))).length === 0;
    if (!stands || (minus(before, now).length === 0 && removed.length > 0)) return leave(path, before, now) as Json[];
    const items = minus(now, added);
    for (const item of removed) items.splice(before.indexOf(item), 0, item);
    return sameJson(items, now) ? now : (restore(path, items, now) as Json[]);
  }

  reversal.object = revert(undo.before, undo.after, live, [], []) as KubeObject;
  return reversal;
}

/** Takes one item out of `list` for each that `others` has, from the end. */
function minus(list: Json[], others: Json[]): Json[] {
  const counts = new Map<string, number>();
  for (const text of others.map(canonicalJson)) counts.set(text, (counts.get(text) ?? 0) + 1);
  const stays = (item: Json): boolean => {
    const text = canonicalJson(item);
    const count = counts.get(text) ?? 0;
    counts.set(text, count - 1);
    return count <= 0;
  };
  return list.toReversed().filter(stays).reverse();
}
