// Plans a patch against its target as it is, and carries it out.
import { ApiError, isFieldConflict } from "../../cluster/client/api-errors";
import { NoDryRunError } from "../../cluster/write";
import { KubeError } from "../../errors";
import { conflictOver, isStale, type Context, type LiveTarget } from "../../foreign/target";
import { isProject } from "../../kinds/openshift/projects";
import { holdsUnknown } from "../../object/declared";
import type { KubeObject } from "../../object/kube-object";
import { patchMarksOf, type PatchMark } from "../../object/marks";
import { formatPath, withValue, type Path } from "../../object/path";
import { unknownPathsOf } from "../../plan/desired";
import { changesBetween, secretValuesIn, shown } from "../../plan/field-changes";
import type { ObjectPlan } from "../../plan/object-plan";
import { planFor } from "../../plan/plan-object";
import { outcomeOf, rejected, unknownReason, VERIFIED } from "../../plan/verdicts";
import type { Verdict } from "../../report/resource-report";
import { mentions, patchedLocally, type PatchBody } from "./patch-body";
import { decryptUndo, idOn, managerOf, markPath, recordOn, type PatchRecord } from "./patch-record";
import { permittedReversal, sendFields, sendObject, type Sender } from "./patch-requests";
import { reversed, undoBetween, type Undo } from "./reversal";

const UNMERGEABLE = /merge key|unable to find api field|unknown patch type|cannot restore|expected a (map|slice)/;

export interface PatchPlan extends ObjectPlan {
  id: string;
  secretDigest: string;
}

export interface Knowledge {
  record?: PatchRecord;
  /** The Patches of the running program, each as `Owner.resource`. */
  declared?: string[];
}

interface Course {
  plan: PatchPlan;
  /** The target with what the patch no longer sets taken back. That is written first. */
  cleared?: KubeObject;
  /** What the patch makes of the target. */
  outcome: KubeObject;
  send(sender: Sender): Promise<KubeObject>;
}

/** `token` is that of the mark to write. `record` has been through `recordOn`. */
async function courseOf(
  body: PatchBody,
  seen: LiveTarget,
  context: Context,
  { record, token, declared = [] }: Knowledge & { token?: string },
): Promise<Course> {
  const { type, desired, secretDigest } = body;
  const { live, address } = seen;
  const { client, request, hidden } = context;
  const id = record?.id ?? idOn(live, request.owner);
  const manager = managerOf(id);
  const again = isInPlace(body, seen, record, context);
  const secretValues = [...body.secretValues, ...secretValuesIn(desired, live)];
  const plan: PatchPlan = { ...planFor({ ...desired, object: live }, { secretValues }), id, secretDigest };
  const sender: Sender = { ...seen, client, manager, dryRun: true, onWarning: (it) => void plan.warnings.push(it) };

  const undo = record?.undo ?? {};
  let base = live;
  let local = live;
  if (type !== "json") {
    const keep = (path: Path): boolean => again || mentions(body, path);
    const reversal = await permittedReversal(sender, undo, { managers: [manager], keep });
    if (reversal.undone.length > 0) base = reversal.object;
    plan.notes.push(...describeLeft({ refused: reversal.refused, overwritten: [] }));
    local = await patchedLocally(base, body, { manager, again });
  } else if (!again || !reversed(live, undo).intact) {
    // What is left of the last run goes in the same request, so that nothing is ever there twice.
    local = await patchedLocally(reversed(live, undo).object, body, { manager, again });
  }

  const previous = patchMarksOf(live).get(id);
  const mark: PatchMark = {
    ...request.owner,
    token: token ?? previous?.token ?? "",
    digest: body.digest,
    secrets: desired.secrets.length > 0 ? desired.secrets : undefined,
    basis: live.metadata.resourceVersion,
    // What was left for the old half of a replacement is still to be passed on by it.
    inherited: record && decryptUndo(previous, record.key) ? undefined : previous?.inherited,
  };
  // A Project refuses every annotation but two.
  const marked = (object: KubeObject): KubeObject =>
    isProject(address.resource) ? object : withValue(object, markPath(id), JSON.stringify(mark));
  const send = (through: Sender): Promise<KubeObject> =>
    type === "json" || base !== live
      ? sendObject(through, marked(local))
      : sendFields(through, type, marked(desired.object));

  const unknown = unknownPathsOf(type === "json" ? local : desired.object);
  const trial = unknown.length > 0 ? { verdict: unknownReason(unknown) } : await tryOut(send, sender, context);
  const outcome = trial.result ?? local;
  const changes = changesBetween(desired, live, outcome, { sameManifest: again, hidden, manager });
  // A resource without state may be the new name of a Patch that the program no longer has.
  const departed = marksOfStack(live, context).filter(([, { resource }]) => !declared.includes(resource));
  const predecessors = record?.secretDigest ? [] : departed.map(([other]) => managerOf(other));
  const asksServer = type === "apply" && trial.result !== undefined && base === live;
  const contested = changes.filter((change) =>
    asksServer ? trial.conflict && change.holders.length > 0 : (again || type === "apply") && change.contested,
  );
  const refused = contested.filter(({ holders }) => holders.some((it) => !predecessors.includes(it.manager)));
  const blocked = refused.length > 0 && !request.options.forceConflicts && trial.verdict.status !== "rejected";
  plan.verdict = blocked ? conflictOver(refused) : trial.verdict;
  plan.force = trial.conflict;
  plan.changes = changes.map((change) => ({
    ...shown(change),
    drift: again ? { manager: change.holders[0]?.manager } : undefined,
  }));
  const sameOwner = previous?.stack === mark.stack && previous.resource === mark.resource;
  const stamped = isProject(address.resource) || (sameOwner && previous.token === mark.token);
  if (again && stamped && changes.length === 0 && plan.verdict.status !== "rejected") plan.action = "none";
  return { plan, outcome, send, cleared: base === live ? undefined : base };
}

function marksOfStack(live: KubeObject, { request }: Context): [string, PatchMark][] {
  return [...patchMarksOf(live)].filter(([, { stack }]) => stack === request.owner.stack);
}

function isInPlace(body: PatchBody, seen: LiveTarget, record: PatchRecord | undefined, context: Context): boolean {
  const { live } = seen;
  if (holdsUnknown([body.desired.object, body.operations])) return false;
  if (record?.secretDigest) {
    return (
      record.secretDigest === body.secretDigest &&
      (patchMarksOf(live).has(record.id) || isProject(seen.address.resource))
    );
  }
  // A mark says nothing of secret values, so those are looked for in the object.
  const text = JSON.stringify(live);
  const stands = (value: string): boolean => text.includes(JSON.stringify(value).slice(1, -1));
  const marked = marksOfStack(live, context).some(([, { digest }]) => digest === body.digest);
  return marked && (body.type !== "json" || body.secretValues.every(stands));
}

async function tryOut(
  send: Course["send"],
  sender: Sender,
  context: Context,
): Promise<{ verdict: Verdict; result?: KubeObject; conflict?: boolean }> {
  try {
    return { verdict: VERIFIED, result: await send(sender), conflict: sender.force };
  } catch (error) {
    if (isFieldConflict(error) && !sender.force) return tryOut(send, { ...sender, force: true }, context);
    if (isStale(error)) throw error;
    if (!(error instanceof ApiError || error instanceof NoDryRunError)) throw error;
    // A strategic patch that cannot be merged is answered with 500.
    const unmergeable = error instanceof ApiError && error.code === 500 && UNMERGEABLE.test(error.message);
    const { verdict } = unmergeable
      ? { verdict: rejected(error.message) }
      : await outcomeOf(error, sender.live, context);
    return { verdict: verdict.status === "rejected" ? rejected(withoutQuotedObject(verdict.reason)) : verdict };
  }
}

/** For a field that it does not know, the server quotes the whole patched object. */
export function withoutQuotedObject(message: string): string {
  return message.replace(/^.*?patch: Invalid value: ".*?[^\\]": /s, "");
}

export async function planPatch(
  body: PatchBody,
  seen: LiveTarget,
  context: Context,
  { record, declared }: Knowledge,
): Promise<PatchPlan> {
  if (body.opaque) {
    const plan = planFor({ ...body.desired, object: seen.live }, { verdict: unknownReason([body.type]) });
    return { ...plan, id: "", secretDigest: body.secretDigest };
  }
  return (await courseOf(body, seen, context, { record: record && recordOn(seen.live, record), declared })).plan;
}

/** Brings `progress.record` up to date as it goes, so that a failure leaves a record of what may have been done. */
export async function applyPatch(
  body: PatchBody,
  seen: LiveTarget,
  context: Context,
  stored: PatchRecord,
  progress: { record?: PatchRecord; token: string; onWarning(text: string): void },
): Promise<KubeObject> {
  const { live } = seen;
  const record = recordOn(live, stored);
  const { plan, outcome, cleared, send } = await courseOf(body, seen, context, { record, token: progress.token });
  if (plan.verdict.status === "rejected") throw new KubeError(plan.verdict.reason);
  progress.record = record;
  if (plan.action === "none") return live;
  const { onWarning } = progress;
  const sender = { ...seen, client: context.client, manager: managerOf(record.id), force: plan.force, onWarning };
  if (cleared) return applyPatch(body, { ...seen, live: await sendObject(sender, cleared) }, context, record, progress);
  plan.notes.forEach(onWarning);
  const undoOf = (result: KubeObject): Undo => undoBetween(reversed(live, record.undo).object, result);
  const { secretDigest } = body;
  const basis = live.metadata.resourceVersion ?? "";
  progress.record = { ...record, unconfirmed: { basis, secretDigest, undo: undoOf(outcome) } };
  const result = await send(sender).catch((error: unknown) => {
    if (error instanceof ApiError && error.code < 500 && !isStale(error)) progress.record = record;
    throw error;
  });
  progress.record = { ...record, secretDigest, undo: undoOf(result) };
  return result;
}

export function describeLeft({ refused, overwritten }: { refused: Path[]; overwritten: Path[] }): string[] {
  const line = (paths: Path[], reason: string): string[] =>
    paths.length > 0 ? [`leaves ${paths.map(formatPath).join(", ")} in place: ${reason}`] : [];
  return [...line(refused, "the server requires that"), ...line(overwritten, "somebody else has changed that since")];
}
