// Resolves arguments leaf by leaf. `pulumi.output` would make all of them secret, or unknown, for one leaf that is.
import * as pulumi from "@pulumi/pulumi";
import { KubeError } from "../../errors";
import { MAX_DEPTH, type Json, type JsonObject } from "../../object/kube-object";
import { formatPath, type ExactPath } from "../../object/path";
import { resourcesOfOutput, serializeOutput } from "./program-internals";

export interface ResolvedInputs {
  /** What is not known yet stands in it as `UNKNOWN`. */
  value: Json | undefined;
  secretPaths: ExactPath[];
}

/** Adds to `resources` those whose outputs it uses. */
export async function resolveInputs(input: unknown, resources = new Set<pulumi.Resource>()): Promise<ResolvedInputs> {
  const resolved: ResolvedInputs = { value: undefined, secretPaths: [] };
  const pending: Promise<void>[] = [];

  function visit(value: unknown, path: ExactPath, put: (value: Json) => void): void {
    if (value === undefined) return;
    if (value === null || typeof value === "string" || typeof value === "boolean") return put(value);
    if (typeof value === "number" && Number.isFinite(value)) return put(value);
    if (value instanceof Promise || pulumi.Output.isInstance(value)) {
      const later = value instanceof Promise ? value : serializeOutput(value, resources);
      const visited = later.then((inner) => visit(inner, path, put));
      visited.catch(() => undefined); // It is awaited below, but perhaps not before it fails.
      return void pending.push(visited);
    }
    if (pulumi.runtime.isRpcSecret(value)) {
      resolved.secretPaths.push(path);
      return visit(pulumi.runtime.unwrapRpcSecret(value), path, put);
    }
    if (path.length > MAX_DEPTH) {
      throw new KubeError(
        `${formatPath(path.slice(0, 6))}… is nested over ${MAX_DEPTH} levels deep, or contains itself`,
      );
    }
    if (Array.isArray(value)) {
      const list: Json[] = value.map(() => null);
      put(list);
      return value.forEach((item, index) => visit(item, [...path, index], (it) => (list[index] = it)));
    }
    if (Object.prototype.toString.call(value) !== "[object Object]" || pulumi.Resource.isInstance(value)) {
      const what = typeof value === "number" ? String(value) : `a ${value.constructor.name}`;
      throw new KubeError(`${formatPath(path) || "the argument"} is ${what}, which JSON cannot carry`);
    }
    // Made from entries, so that a key named `__proto__` is a key like any other.
    const map: JsonObject = Object.fromEntries(Object.keys(value).map((key) => [key, undefined]));
    put(map);
    for (const [key, child] of Object.entries(value)) visit(child, [...path, key], (it) => (map[key] = it));
  }

  visit(input, [], (value) => (resolved.value = value));
  while (pending.length > 0) await Promise.all(pending.splice(0));
  // Drops the keys that got no value, and sorts what arrived in any order.
  if (resolved.value !== undefined) resolved.value = JSON.parse(JSON.stringify(resolved.value)) as Json;
  resolved.secretPaths.sort((a, b) => (formatPath(a) < formatPath(b) ? -1 : 1));
  return resolved;
}

/** The resources that a value is known to wait for, before it resolves. Undefined if it waits for nothing at all. */
export function knownSourcesOf(input: unknown): pulumi.Resource[] | undefined {
  const sources: Iterable<pulumi.Resource>[] = [];
  const parts = new Set([input]);
  for (const part of parts) {
    if (pulumi.Output.isInstance(part)) sources.push(resourcesOfOutput(part));
    else if (part instanceof Promise || pulumi.Resource.isInstance(part))
      sources.push(part instanceof Promise ? [] : [part]);
    else if (typeof part === "object" && part !== null) for (const child of Object.values(part)) parts.add(child);
  }
  return sources.length > 0 ? sources.flatMap((it) => [...it]) : undefined;
}
