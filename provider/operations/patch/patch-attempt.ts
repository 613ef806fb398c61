// Plans a patch against its target as it is, and carries it out.
import { ApiError } from "../../cluster/client/api-errors";
import { forcingOnConflict, isStale } from "../../cluster/conflicts";
import { KubeError, quoted } from "../../errors";
import { traitsOf } from "../../kinds/traits";
import { holdsUnknown } from "../../object/declared";
import type { KubeObject } from "../../object/kube-object";
import { describeResource, patchMarksOf, type PatchMark } from "../../object/marks";
import { formatPath, withValue, type Path } from "../../object/path";
import { unknownPathsOf } from "../../plan/desired";
import { changesBetween, conflictOver, overwritesAmong, secretValuesIn, shownChange } from "../../plan/field-changes";
import { plannedChange, type PlannedChange } from "../../plan/object-plan";
import { outcomeOf, unknownReason } from "../../plan/verdicts";
import { rejected, VERIFIED, type Verdict } from "../../report/resource-report";
import { wasRefused, type Journal, type LiveTarget, type TargetContext } from "../target";
import { mentions, patchedLocally, type PatchBody } from "./patch-body";
import { decryptUndo, idOn, managerOf, markPath, recordOn, type PatchRecord } from "./patch-record";
import { permittedReversal, sendFields, sendObject, type Sender } from "./patch-requests";
import { reversed, undoBetween, type Undo } from "./reversal";

const UNMERGEABLE = /merge key|unable to find api field|unknown patch type|cannot restore|expected a (map|slice)/;

export type PatchChange = PlannedChange & { id: string; secretDigest: string };

export interface PatchHistory {
  record?: PatchRecord;
  /** The titles of the program's other Patches. */
  otherPatches?: string[];
}

interface PatchAttempt {
  plan: PatchChange;
  /** The target with what the patch no longer sets taken back. That is written first. */
  cleared?: KubeObject;
  /** What the patch makes of the target. */
  outcome: KubeObject;
  send: (sender: Sender) => Promise<KubeObject>;
  force?: boolean;
}

/** `token` is that of the mark to write. `record` has been through `recordOn`. */
async function attemptOf(
  body: PatchBody,
  target: LiveTarget,
  context: TargetContext,
  { record, token, otherPatches = [] }: PatchHistory & { token?: string },
): Promise<PatchAttempt> {
  const { type, desired, secretDigest } = body;
  const { live } = target;
  const { client, request, hidden } = context;
  const { refusesMarks } = traitsOf(live);
  const id = record?.id ?? idOn(live, request.owner);
  const manager = managerOf(id);
  const again = isInPlace(body, live, record, context);
  const secretValues = [...body.secretValues, ...secretValuesIn(desired, live)];
  const plan: PatchChange = { ...plannedChange("update", { secretValues }), id, secretDigest };
  const sender: Sender = { ...target, client, manager, dryRun: true, onWarning: (it) => void plan.warnings.push(it) };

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
    // Old values that our key does not open are meant for the resource that this one replaces, which hands them on later.
    inherited: record && decryptUndo(previous, record.key) ? undefined : previous?.inherited,
  };
  const marked = (object: KubeObject): KubeObject =>
    refusesMarks ? object : withValue(object, markPath(id), JSON.stringify(mark));
  const send = (through: Sender): Promise<KubeObject> =>
    type === "json" || base !== live
      ? sendObject(through, marked(local))
      : sendFields(through, type, marked(desired.object));

  const unknown = unknownPathsOf(type === "json" ? local : desired.object);
  const trial = unknown.length > 0 ? { verdict: unknownReason(unknown) } : await tryOut(send, sender, context);
  const outcome = trial.result ?? local;
  const changes = changesBetween(desired, live, outcome, { sameManifest: again, hidden, manager });
  // A resource without state may be the new name of a Patch that the program no longer has.
  const departed = marksOfStack(live, context).filter(([, it]) => !otherPatches.includes(describeResource(it)));
  const predecessors = record?.secretDigest ? [] : departed.map(([other]) => managerOf(other));
  const asksServer = type === "apply" && trial.result !== undefined && base === live;
  const { refused } = overwritesAmong(changes, {
    serverSaid: asksServer ? (trial.conflict ? "conflict" : "no conflict") : undefined,
    forceConflicts: request.options.forceConflicts,
    // Overwriting is what the other types of patch are for, the first time.
    mayTake: ({ holders }) => (type !== "apply" && !again) || holders.every((it) => predecessors.includes(it.manager)),
  });
  plan.verdict = refused.length > 0 && trial.verdict.status !== "rejected" ? conflictOver(refused) : trial.verdict;
  plan.changes = changes.map((it) => ({
    ...shownChange(it),
    drift: again ? { manager: it.holders[0]?.manager } : undefined,
  }));
  const sameOwner = previous?.stack === mark.stack && previous.resource === mark.resource;
  const stamped = refusesMarks || (sameOwner && previous.token === mark.token);
  if (again && stamped && changes.length === 0 && plan.verdict.status !== "rejected") plan.action = "none";
  return { plan, outcome, send, force: trial.conflict, cleared: base === live ? undefined : base };
}

function marksOfStack(live: KubeObject, { request }: TargetContext): [string, PatchMark][] {
  return [...patchMarksOf(live)].filter(([, { stack }]) => stack === request.owner.stack);
}

/** Whether this very patch has been applied to the object before. */
function isInPlace(
  body: PatchBody,
  live: KubeObject,
  record: PatchRecord | undefined,
  context: TargetContext,
): boolean {
  if (holdsUnknown([body.desired.object, body.operations])) return false;
  if (record?.secretDigest) {
    return (
      record.secretDigest === body.secretDigest && (patchMarksOf(live).has(record.id) || !!traitsOf(live).refusesMarks)
    );
  }
  // A mark says nothing of secret values, so those are looked for in the object.
  const text = JSON.stringify(live);
  const stands = (value: string): boolean => text.includes(JSON.stringify(value).slice(1, -1));
  const marked = marksOfStack(live, context).some(([, { digest }]) => digest === body.digest);
  return marked && (body.type !== "json" || body.secretValues.every(stands));
}

async function tryOut(
  send: PatchAttempt["send"],
  sender: Sender,
  context: TargetContext,
): Promise<{ verdict: Verdict; result?: KubeObject; conflict?: boolean }> {
  try {
    return { verdict: VERIFIED, ...(await forcingOnConflict((force) => send({ ...sender, force }))) };
  } catch (error) {
    if (isStale(error)) throw error;
    // A strategic patch that cannot be merged is answered with 500.
    const unmergeable = error instanceof ApiError && error.code === 500 && UNMERGEABLE.test(error.message);
    return unmergeable ? { verdict: rejected(error.text) } : outcomeOf(error, sender.live, context);
  }
}

export async function planPatch(
  body: PatchBody,
  target: LiveTarget,
  context: TargetContext,
  { record, otherPatches }: PatchHistory,
): Promise<PatchChange> {
  const { opaque, type, secretDigest } = body;
  if (opaque) return { ...plannedChange("update", { verdict: unknownReason([type]) }), id: "", secretDigest };
  return (await attemptOf(body, target, context, { record: record && recordOn(target.live, record), otherPatches }))
    .plan;
}

/** Brings `journal.record` up to date as it goes, so that a failure leaves a record of what may have been done. */
export async function applyPatch(
  body: PatchBody,
  target: LiveTarget,
  context: TargetContext,
  stored: PatchRecord,
  journal: Journal<PatchRecord>,
): Promise<KubeObject> {
  const { live } = target;
  const record = recordOn(live, stored);
  const { plan, outcome, cleared, send, force } = await attemptOf(body, target, context, {
    record,
    token: journal.token,
  });
  if (plan.verdict.status === "rejected") throw new KubeError(plan.verdict.reason);
  journal.record = record;
  if (plan.action === "none") return live;
  const { onWarning } = journal;
  const sender = { ...target, client: context.client, manager: managerOf(record.id), force, onWarning };
  if (cleared)
    return applyPatch(body, { ...target, live: await sendObject(sender, cleared) }, context, record, journal);
  plan.notes.forEach(onWarning);
  const undoOf = (result: KubeObject): Undo => undoBetween(reversed(live, record.undo).object, result);
  const { secretDigest } = body;
  const basis = live.metadata.resourceVersion ?? "";
  journal.record = { ...record, unconfirmed: { basis, secretDigest, undo: undoOf(outcome) } };
  const result = await send(sender).catch((error: unknown) => {
    if (wasRefused(error)) journal.record = record;
    throw error;
  });
  journal.record = { ...record, secretDigest, undo: undoOf(result) };
  return result;
}

export function describeLeft({ refused, overwritten }: { refused: Path[]; overwritten: Path[] }): string[] {
  const line = (paths: Path[], reason: string): string[] =>
    paths.length > 0 ? [`leaves ${quoted(paths.map(formatPath).join(", "))} in place: ${reason}`] : [];
  return [...line(refused, "the server requires that"), ...line(overwritten, "somebody else has changed that since")];
}
