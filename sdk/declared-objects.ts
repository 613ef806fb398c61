// Which resource of the running program declares an object.
import type * as pulumi from "@pulumi/pulumi";
import type { SetPayload } from "../provider/lifecycle/payload";
import { keyOf, nameOf, type ObjectName } from "../provider/manifest/identity";
import type { Owner } from "../provider/manifest/marks";
import { currentRun, type Run } from "./run";

interface DeclaringSet {
  resource: pulumi.Resource;
  payload: Promise<SetPayload | undefined>;
}

export interface Declarer {
  resource: pulumi.Resource;
  owner: Owner;
}

/** Resolves as soon as one is found, and otherwise when all have been planned. */
export type DeclarerSearch = (server: string, name: ObjectName) => Promise<Declarer | undefined>;

const setsByRun = new WeakMap<Run, DeclaringSet[]>();

function sets(): DeclaringSet[] {
  const run = currentRun();
  return setsByRun.get(run) ?? setsByRun.set(run, []).get(run) ?? [];
}

export function noteSet(set: DeclaringSet): void {
  sets().push(set);
}

/** Searches the resources that have been declared by now. */
export function declarersSoFar(): DeclarerSearch {
  const all = sets();
  const { length } = all;
  return (server, name) => {
    // Both may be without a scope, if the kind is not served yet.
    const keys = [name, { ...name, namespace: undefined }].map((it) => keyOf(it).toLowerCase());
    const answers = all.slice(0, length).map(async ({ resource, payload }) => {
      const planned = await payload;
      const objects = planned?.cluster?.server === server ? planned.objects : [];
      const plan = objects.find(({ desired }) => keys.includes(keyOf(nameOf(desired.object)).toLowerCase()));
      return plan && planned ? { resource, owner: planned.owner } : Promise.reject();
    });
    return Promise.any(answers).catch(() => undefined);
  };
}

/** The keys of live objects that a resource declares and that are not marked as its own yet. */
export async function keysChangingHands(): Promise<string[]> {
  const payloads = await Promise.all(sets().map(({ payload }) => payload));
  return payloads.flatMap(
    (payload) =>
      payload?.objects
        .filter(({ live }) => live && live.marks?.resource !== payload.owner.resource)
        .map(({ desired }) => keyOf(nameOf(desired.object))) ?? [],
  );
}
