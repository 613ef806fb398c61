// Which resource of the running program declares an object.
import type * as pulumi from "@pulumi/pulumi";
import { liveKeyOfPlan } from "../provider/converge/judge";
import type { SetPayload } from "../provider/lifecycle/payload";
import { keyOf, nameOf, type ObjectName } from "../provider/object/kube-object";
import type { Owner } from "../provider/object/marks";
import { hasUnknownIdentity } from "../provider/plan/desired";
import type { ObjectPlan } from "../provider/plan/object-plan";
import { inTime } from "./patience";
import { perRun } from "./run";

interface DeclaringSet {
  resource: pulumi.Resource;
  payload: Promise<SetPayload | undefined>;
  /** The program has not yielded since it declared the set, so the set cannot use what is declared now. */
  justDeclared?: boolean;
}

export interface Declarer {
  resource: pulumi.Resource;
  owner: Owner;
  /** Of the object that was found. */
  plan: ObjectPlan;
}

/** Resolves as soon as one is found, and otherwise when all have been planned or patience ends. */
export type DeclarerSearch = (
  server: string,
  wanted: ObjectName | ((key: string) => boolean),
) => Promise<Declarer | undefined>;

const sets = perRun((): DeclaringSet[] => []);

export function noteSet(set: DeclaringSet): void {
  const noted = { ...set, justDeclared: true };
  sets().push(noted);
  queueMicrotask(() => (noted.justDeclared = false));
}

/**
 * Searches the resources that have been declared by now. A caller inside an `apply` may feed one of those, so only the
 * ones declared in the same breath are waited for without a bound.
 */
export function declarersSoFar(): DeclarerSearch {
  const all = sets();
  const { length } = all;
  const firstUnbounded = all.findLastIndex(({ justDeclared }) => !justDeclared) + 1;
  return (server, wanted) => {
    const matches = typeof wanted === "function" ? wanted : isKeyOf(wanted);
    const answers = all.slice(0, length).map(async ({ resource, payload }, position) => {
      const planned = await (position < firstUnbounded ? inTime(payload) : payload);
      const objects = planned?.cluster?.server === server ? planned.objects : [];
      const plan = objects.find(({ desired }) => matches(keyOf(nameOf(desired.object))));
      return plan && planned ? { resource, owner: planned.owner, plan } : Promise.reject();
    });
    return Promise.any(answers).catch(() => undefined);
  };
}

function isKeyOf(name: ObjectName): (key: string) => boolean {
  // Both may be without a scope, if the kind is not served yet.
  const keys = [name, { ...name, namespace: undefined }].map((it) => keyOf(it).toLowerCase());
  return (key) => keys.includes(key.toLowerCase());
}

/** Whether every resource has said in time which objects it declares. Only then does a vain search prove anything. */
export async function allDeclarationsKnown(): Promise<boolean> {
  const payloads = await inTime(Promise.all(sets().map(({ payload }) => payload)));
  return !!payloads?.every(
    (it) => it?.cluster && !it.objects.some(({ desired }) => hasUnknownIdentity(desired.object)),
  );
}

/** The live keys of objects that a resource declares and that are not marked as its own yet. */
export async function keysChangingHands(): Promise<string[]> {
  const payloads = await Promise.all(sets().map(({ payload }) => payload));
  return payloads.flatMap(
    (payload) =>
      payload?.objects
        .filter(({ live }) => live && live.marks?.resource !== payload.owner.resource)
        .flatMap((plan) => liveKeyOfPlan(plan) ?? []) ?? [],
  );
}
