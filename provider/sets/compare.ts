// Compares a set's plan, which knows only the cluster, with what state records.
import { refusalToDelete, type DeletionFacts } from "../deletion/delete-guards";
import { mayStandForData } from "../kinds/traits";
import { UNKNOWN } from "../object/declared";
import { canonicalJson, digestOf } from "../object/json";
import { describeResource, describeStack } from "../object/marks";
import { hasUnknownIdentity, isKept, isProtected } from "../plan/desired";
import {
  keyOfPlan,
  liveKeyOfPlan,
  type Desired,
  type LiveSummary,
  type ObjectPlan,
  type PlanRequest,
} from "../plan/object-plan";
import { rejected, VERIFIED } from "../report/resource-report";
import { keyOfItem, liveKeyOfItem, type HookPhase, type Inventory, type InventoryItem } from "../state/inventory";
import { waitDigestOf } from "../wait/wait-options";
import { ownership, type Ownership } from "./ownership";

export interface SetRequest extends PlanRequest {
  /** It is a `Resource`: a set of one, whose object Pulumi sees, names and replaces itself. */
  single: boolean;
}

/** What `up` does about one object. */
export interface SetStep extends ObjectPlan {
  item?: InventoryItem;
  ownership?: Ownership;
  vanished?: boolean;
  adopting?: boolean;
  /** Nothing is written, but the object is read and waited for. */
  revisit?: boolean;
  /** Only its marks are written. That runs no hook, is not waited for and gets no line in a preview. */
  restamp?: boolean;
  /** What the gate has been told about its replacement. */
  facts?: DeletionFacts;
}

export interface DiffContext {
  request: SetRequest;
  /** Absent for a new resource. */
  inventory?: Inventory;
  /** What the objects are to carry after this run. Absent until a creation has made one. */
  token?: string;
  /** The program asks for a replacement through `replaceOnChanges`. */
  recreate?: boolean;
}

export interface SetComparison {
  steps: SetStep[];
  /** Recorded, and no longer declared. Empty while some identity is unknown. */
  departed: InventoryItem[];
  /** Whether any of those has left since the last `up`. */
  shrinks: boolean;
  phase: HookPhase;
}

export const isActive = (step: SetStep): boolean => step.action !== "none" || step.revisit === true;

export function secretDigestOf({ object, secrets }: Desired): string | undefined {
  return secrets.length > 0 ? digestOf(canonicalJson(object)) : undefined;
}

export function compareWithState(plans: ObjectPlan[], context: DiffContext): SetComparison {
  const { inventory, request } = context;
  const recorded = new Map(
    [...(inventory?.departed ?? []), ...(inventory?.objects ?? [])].map((it) => [keyOfItem(it), it]),
  );
  // The same object may be recorded under another API group.
  const recordedLive = new Map([...recorded.values()].flatMap((it) => (it.uid ? [[liveKeyOfItem(it), it]] : [])));
  const recordOf = (plan: ObjectPlan): InventoryItem | undefined =>
    recorded.get(keyOfPlan(plan)) ?? recordedLive.get(liveKeyOfPlan(plan));
  const current = new Set(inventory?.objects);
  const waitsAnew = ![undefined, inventory?.waitDigest].includes(waitDigestOf(request.options.wait));
  const unidentified = (plan: ObjectPlan): boolean =>
    hasUnknownIdentity(plan.desired.object) || (plan.unseen === true && !recorded.has(keyOfPlan(plan)));
  const steps = plans.map((plan) => {
    const item = request.single && unidentified(plan) ? inventory?.objects[0] : recordOf(plan);
    // What was pruned and comes back is new, not vanished.
    const step = compareObject(plan, item && (plan.live || current.has(item)) ? item : undefined, context);
    const returns = step.item !== undefined && !current.has(step.item);
    return step.action === "none" && step.live && (waitsAnew || returns) ? { ...step, revisit: true } : step;
  });
  const declared = new Set(plans.map(recordOf));
  const departed = plans.some(unidentified) ? [] : [...recorded.values()].filter((item) => !declared.has(item));
  const existed = inventory !== undefined || steps.some(({ live, desired }) => live && !desired.hook);
  const phase = inventory?.unfinished ?? (existed ? "upgrade" : "install");
  const shrinks = departed.some((item) => current.has(item));
  const changing = !inventory || inventory.unfinished !== undefined || shrinks;
  return { steps: withHooks(steps, phase, changing), departed, shrinks, phase };
}

/** Hooks run when anything else changes, or when one of them does. */
function withHooks(steps: SetStep[], phase: HookPhase, changing: boolean): SetStep[] {
  const due = (step: SetStep): boolean => step.desired.hook?.events.some((event) => event.endsWith(phase)) ?? false;
  const run = changing || steps.some((step) => (step.desired.hook ? due(step) && !hasRun(step) : isActive(step)));
  return steps.map((step) => {
    if (!step.desired.hook) return step;
    return run && due(step) ? { ...step, revisit: true } : { ...unchanged(step), revisit: false };
  });
}

export function compareObject(plan: ObjectPlan, item: InventoryItem | undefined, context: DiffContext): SetStep {
  const step: SetStep = { ...plan, item, notes: [...plan.notes] };
  return plan.live && !plan.live.terminating
    ? compareExisting(step, plan.live, context)
    : compareMissing(step, context);
}

/** The plan has found no object. The first row that fits decides. */
function compareMissing(step: SetStep, { inventory }: DiffContext): SetStep {
  const { desired, item } = step;
  // The source cannot be read yet, so this stands for objects that may well exist.
  if (desired.object.kind === UNKNOWN && inventory) return { ...step, action: "update" };
  // It is new, or is made anew for each run.
  if (!item || desired.hook) return step;
  // It has run, and has been cleaned up since.
  if (hasRun(step)) return unchanged(step);
  // The cluster could not be asked, so state is all there is to go by.
  const looked = desired.resource !== undefined && !hasUnknownIdentity(desired.object);
  if (!looked && !step.awaits && step.verdict.status !== "rejected") return { ...step, action: "update" };
  return { ...step, vanished: looked && step.action === "create" && item.uid !== undefined && !item.done };
}

function compareExisting(planned: SetStep, live: LiveSummary, context: DiffContext): SetStep {
  const { request, inventory, token, recreate } = context;
  const { owner, options } = request;
  const { marks } = live;
  // No `up` writes the id on a hook that does not run, or on what was retained before there were ids.
  const leftAsItWas = planned.desired.hook ? !live.holdsData : marks?.kept && isKept(planned.desired, request);
  const stackId = leftAsItWas && !marks?.stackId ? undefined : (owner.stackId ?? "none yet");
  const whose = ownership(live, planned.item, { ...owner, stackId, tokens: [inventory?.token, token] });
  const holder = marks ? `${describeResource(marks)} of ${describeStack(marks, owner)}` : live.managers;
  const step: SetStep = {
    ...planned,
    ownership: whose,
    revisit: planned.item?.uid !== live.uid || planned.item.unready,
  };

  if (whose === "foreign" && !options.adopt) {
    const reason = `it exists already and belongs to ${holder}. Choose another name, or take it over with adopt: true.`;
    return { ...step, action: "update", changes: [], forcedBy: undefined, verdict: rejected(reason, "adopt") };
  } else if (whose === "foreign") {
    step.notes.push(`adopts it from ${holder}`);
  } else if (marks && marks.stack !== owner.stack) {
    step.notes.push(`its owner mark changes from the stack ${marks.stack}`);
  } else if (marks && whose === "same-stack") {
    const maker = marks.resource === owner.resource ? "an earlier run" : describeResource(marks);
    step.notes.push(`keeps the live object, made by ${maker}`);
  }
  if (step.item?.unready) step.notes.push("its last wait failed, so `up` waits again");
  step.adopting = options.adopt === true && (whose === "foreign" || whose === "same-stack");
  // Its marks have to change, even if nothing else does.
  if (step.action === "none" && marks && (marks.token !== token || marks.stack !== owner.stack)) step.action = "update";
  step.restamp =
    step.action === "none" &&
    marks &&
    (marks.stackId !== (owner.stackId ?? marks.stackId) || marks.protected !== isProtected(step.desired, request));
  if (recreate && step.validAsNew) Object.assign(step, { action: "replace", verdict: VERIFIED });

  const replaces = step.action === "replace" || recreate;
  if (!replaces || step.verdict.status === "rejected") return step;
  const rerun = step.desired.hook && !live.holdsData;
  const facts: DeletionFacts = {
    cause: rerun ? "hook" : "replace",
    forcedBy: step.forcedBy,
    adopting: step.adopting && !marks,
    retained: request.retain,
    protected: request.protect,
    unchanged: step.replacement?.unchanged && !recreate,
    uncheckedCreation: step.replacement?.uncheckedCreation,
    ownsClaim: step.replacement?.ownsClaim,
    holdsData: live.holdsData,
    mayStandForData: mayStandForData(step.desired.object),
    allowDataLoss: options.allowDataLoss,
  };
  return { ...step, facts, verdict: refusalToDelete(facts) ?? step.verdict };
}

function hasRun({ item, digest, desired }: SetStep): boolean {
  if (!item?.done || item.digest !== digest) return false;
  // A hook's generated values are secret and differ in every render.
  return desired.volatilePaths?.length ? true : item.secretDigest === secretDigestOf(desired);
}

function unchanged(step: SetStep): SetStep {
  return {
    ...step,
    action: "none",
    verdict: VERIFIED,
    changes: [],
    notes: [],
    warnings: [],
    awaits: undefined,
    restamp: false,
  };
}
