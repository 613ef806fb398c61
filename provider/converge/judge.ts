// Weighs a plan, which knows only the cluster, against what state records.
import { UNKNOWN } from "../object/declared";
import { canonicalJson, digestOf } from "../object/json";
import { keyOf, liveKeyOf, nameOf } from "../object/kube-object";
import { describeResource } from "../object/marks";
import { hasUnknownIdentity } from "../plan/desired";
import type { Desired, ObjectPlan, SetRequest } from "../plan/object-plan";
import { rejected, VERIFIED } from "../plan/verdicts";
import { nameAt, type InventoryItem } from "../state/inventory";

export type Occasion = "install" | "upgrade";

/** What state records of a set. */
export interface Inventory {
  token: string;
  objects: InventoryItem[];
  /** No longer declared, and not yet seen gone. */
  departed: InventoryItem[];
  /** Tells when the `wait` option changes. */
  waitDigest?: string;
  /** The last run failed before its hooks had all run. */
  unfinished?: Occasion;
}

export interface Step extends ObjectPlan {
  entry?: InventoryItem;
  vanished?: boolean;
  adopting?: boolean;
  /** Nothing is written, but the object is read and waited for. */
  revisit?: boolean;
}

export interface Circumstances {
  request: SetRequest;
  /** Absent for a new resource. */
  inventory?: Inventory;
  /** What the objects are to carry after this run. Absent until a creation has made one. */
  token?: string;
  /** The program asks for a replacement through `replaceOnChanges`. */
  recreate?: boolean;
}

export interface Judged {
  steps: Step[];
  /** Recorded, and no longer declared. Empty while some identity is unknown. */
  departed: InventoryItem[];
  /** Whether any of those has left since the last `up`. */
  shrinks: boolean;
  occasion: Occasion;
}

export const keyOfPlan = ({ desired }: ObjectPlan): string => keyOf(nameOf(desired.object));
export const keyOfEntry = (entry: InventoryItem): string => keyOf(nameAt(entry));
export const liveKeyOfPlan = ({ desired, live }: ObjectPlan): string | undefined =>
  liveKeyOf(nameOf(desired.object).name, live?.uid);
export const liveKeyOfEntry = ({ name, uid }: InventoryItem): string | undefined => liveKeyOf(name, uid);
export const isActive = (step: Step): boolean => step.action !== "none" || step.revisit === true;

export function waitDigestOf({ options: { wait } }: SetRequest): string | undefined {
  const { timeout, ...tests } = wait || {};
  return Object.keys(tests).length > 0 ? digestOf(canonicalJson(JSON.parse(JSON.stringify(tests))), 8) : undefined;
}

export function secretDigestOf({ object, secrets }: Desired): string | undefined {
  return secrets.length > 0 ? digestOf(canonicalJson(object)) : undefined;
}

export function judgeSet(plans: ObjectPlan[], circumstances: Circumstances): Judged {
  const { inventory, request } = circumstances;
  const recorded = new Map(
    [...(inventory?.departed ?? []), ...(inventory?.objects ?? [])].map((it) => [keyOfEntry(it), it]),
  );
  const recordedLive = new Map([...recorded.values()].flatMap((it) => (it.uid ? [[liveKeyOfEntry(it), it]] : [])));
  const recordOf = (plan: ObjectPlan): InventoryItem | undefined =>
    recorded.get(keyOfPlan(plan)) ?? recordedLive.get(liveKeyOfPlan(plan));
  const current = new Set(inventory?.objects);
  const waitsAnew = waitDigestOf(request) !== undefined && waitDigestOf(request) !== inventory?.waitDigest;
  const unplaced = new Set(
    plans.filter((it) => hasUnknownIdentity(it.desired.object) || (it.unseen && !recorded.has(keyOfPlan(it)))),
  );
  const steps = plans.map((plan) => {
    const unnamed = request.single && unplaced.has(plan);
    const entry = unnamed ? inventory?.objects[0] : recordOf(plan);
    // What was pruned and comes back is new, not vanished.
    const step = judgeObject(plan, entry && (plan.live || current.has(entry)) ? entry : undefined, circumstances);
    const returns = step.entry !== undefined && !current.has(step.entry);
    return step.action === "none" && step.live && (waitsAnew || returns) ? { ...step, revisit: true } : step;
  });
  const declared = new Set(plans.map(recordOf));
  const departed = unplaced.size > 0 ? [] : [...recorded.values()].filter((entry) => !declared.has(entry));
  const existed = inventory !== undefined || steps.some(({ live, desired }) => live && !desired.hook);
  const occasion = inventory?.unfinished ?? (existed ? "upgrade" : "install");
  const shrinks = departed.some((entry) => current.has(entry));
  const changing = !inventory || inventory.unfinished !== undefined || shrinks;
  return { steps: withHooks(steps, occasion, changing), departed, shrinks, occasion };
}

/** Hooks run when anything else changes, or when one of them does. */
function withHooks(steps: Step[], occasion: Occasion, changing: boolean): Step[] {
  const due = (step: Step): boolean => step.desired.hook?.events.some((event) => event.endsWith(occasion)) ?? false;
  const changes = (step: Step): boolean =>
    step.desired.hook ? due(step) && !hasRun(step, step.entry) : isActive(step);
  const run = changing || steps.some(changes);
  return steps.map((step) => {
    if (!step.desired.hook) return step;
    return run && due(step) ? { ...step, revisit: true } : { ...unchanged(step), revisit: false };
  });
}

export function judgeObject(plan: ObjectPlan, entry: InventoryItem | undefined, circumstances: Circumstances): Step {
  const { live, desired } = plan;
  const step: Step = { ...plan, entry, notes: [...plan.notes] };
  if (!live || live.terminating) {
    if (desired.object.kind === UNKNOWN && circumstances.inventory) return { ...step, action: "update" };
    if (!entry || desired.hook) return step;
    if (hasRun(plan, entry)) return unchanged(step);
    // Only a look at the cluster can show that an object is missing.
    const looked = desired.resource !== undefined && !hasUnknownIdentity(desired.object);
    if (!looked && !plan.awaits && plan.verdict.status !== "rejected") return { ...step, action: "update" };
    return { ...step, vanished: looked && plan.action === "create" && entry.uid !== undefined && !entry.done };
  }
  const owned = judgeOwner(step, circumstances);
  if (circumstances.recreate && plan.validAsNew && owned.verdict === plan.verdict) {
    Object.assign(owned, { action: "replace", verdict: VERIFIED });
  }
  if (entry?.unready) {
    owned.notes.push("its last wait failed, so `up` waits again");
    owned.revisit = true;
  }
  const destroys = owned.action === "replace" || circumstances.recreate;
  const refusal = destroys && !desired.hook ? refusalToReplace(owned, circumstances.request) : undefined;
  return refusal && owned.verdict.status !== "rejected" ? { ...owned, verdict: rejected(refusal) } : owned;
}

function judgeOwner(step: Step, { request, inventory, token }: Circumstances): Step {
  const { live, entry, notes } = step;
  const { owner, options } = request;
  const marks = live?.marks;
  const recorded = marks ? [inventory?.token, token].includes(marks.token) : live?.uid === entry?.uid;
  if (!recorded && marks?.stack !== owner.stack) {
    const holder = marks ? `${describeResource(marks)} of the stack ${marks.stack}` : live?.managers;
    if (!options.adopt) {
      const reason = `it exists already and belongs to ${holder}. Choose another name, or take it over with adopt: true.`;
      return { ...step, action: "create", changes: [], forcedBy: undefined, verdict: rejected(reason) };
    }
    notes.push(`adopts it from ${holder}`);
  } else if (marks && marks.stack !== owner.stack) {
    notes.push(`its owner mark changes from the stack ${marks.stack}`);
  } else if (marks && !recorded) {
    const same = marks.resource === owner.resource;
    notes.push(`keeps the live object, made by ${same ? "an earlier run" : describeResource(marks)}`);
  }
  const restamp = marks !== undefined && (marks.token !== token || marks.stack !== owner.stack);
  return {
    ...step,
    action: step.action === "none" && restamp ? "update" : step.action,
    adopting: options.adopt === true && !recorded,
    revisit: entry?.uid !== live?.uid,
  };
}

function refusalToReplace({ live, forcedBy, adopting }: Step, { options, retain }: SetRequest): string | undefined {
  const cause = forcedBy ? `changing ${forcedBy.join(", ")} needs a replacement` : "it is to be replaced";
  if (adopting && !live?.marks) return `${cause}, but adoption keeps the object. Adopt it as it is first.`;
  if (retain) return `${cause}, but retainOnDelete forbids deleting it.`;
  if (live?.holdsData && !options.allowDataLoss)
    return `${cause}, which loses its data. allowDataLoss: true permits that.`;
  return undefined;
}

function hasRun(plan: ObjectPlan, entry: InventoryItem | undefined): boolean {
  if (!entry?.done || entry.digest !== plan.digest) return false;
  // A hook's generated values are secret and differ in every render.
  return plan.desired.volatilePaths?.length ? true : entry.secretDigest === secretDigestOf(plan.desired);
}

function unchanged(step: Step): Step {
  return { ...step, action: "none", verdict: VERIFIED, changes: [], notes: [], warnings: [], awaits: undefined };
}
