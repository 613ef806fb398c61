// Plans an object that exists.
import { ApiError, isRbacDenial } from "../cluster/client/api-errors";
import type { Client } from "../cluster/client/client";
import { forcingOnConflict } from "../cluster/conflicts";
import type { ApiResource } from "../cluster/discovery/api-resource";
import { deployToolOf } from "../cluster/field-managers";
import { refuseProjectMetadata } from "../cluster/project-request";
import { write, type Write } from "../cluster/write";
import { claimAtStake } from "../deletion/gate";
import { quoted } from "../errors";
import { accommodateControllers, traitsOf } from "../kinds/traits";
import { UNKNOWN } from "../object/declared";
import { appliedFields, covers, exceeds } from "../object/field-set";
import { sameJson } from "../object/json";
import { mayBeCustom, type KubeObject } from "../object/kube-object";
import { contains, mergeApplied } from "../object/local-apply";
import { ownMarksOf } from "../object/marks";
import { forEachLeaf, formatPath, locate, valueAt, withItemNames, withValue, type Path } from "../object/path";
import { rejected, unverified, VERIFIED } from "../report/resource-report";
import { Redactor } from "../secrets/redaction";
import { droppedSecretKeys, secretValuesOf } from "../secrets/secret-paths";
import { bodyOf, manifestDigest, unknownPathsOf } from "./desired";
import { changesBetween, conflictOver, isUnder, overwritesAmong, shownChange } from "./field-changes";
import { asFirstCreated, ignoredPathsOf, keepingLive } from "./ignored-fields";
import type { ObjectPlan, PlanContext } from "./object-plan";
import { kindKey } from "./prerequisites";
import { frozenFields, leftoversOf, objectionAsNew } from "./replacement";
import { outcomeOf, reasonOf, unknownReason } from "./verdicts";

/** What the dry-runs found. Without `result`, the outcome has to be worked out locally. */
type UpdateTrial = Partial<ObjectPlan> & { result?: KubeObject; conflict?: boolean };

export async function planUpdate(
  base: ObjectPlan,
  live: KubeObject,
  context: PlanContext & { client: Client; resource: ApiResource },
): Promise<ObjectPlan> {
  const plan = await planKeeping([], base, live, context);
  // A field that is left blank asks for the default, which the server has filled in and may have frozen.
  const blanks: Path[] = [];
  if (plan.action === "replace") forEachLeaf(base.desired.object, (leaf, path) => leaf === null && blanks.push(path));
  const lenient = blanks.length > 0 ? await planKeeping(blanks, base, live, context) : plan;
  return lenient.action === "replace" ? plan : lenient;
}

/** `kept` are further paths that keep their live values. */
async function planKeeping(
  kept: Path[],
  base: ObjectPlan,
  live: KubeObject,
  context: PlanContext & { client: Client; resource: ApiResource },
): Promise<ObjectPlan> {
  const { desired } = base;
  const { client, resource, request, hidden } = context;
  const [marks, traits] = [ownMarksOf(live), traitsOf(resource)];
  const settled = asFirstCreated(desired.object, live, desired.volatilePaths ?? []);
  const { object, ignored, forcible } = accommodateControllers(settled, live);
  const left = [
    ...ignoredPathsOf(request.options.ignoreFields, object, live),
    ...(traits.filledByControllers?.(object) ?? []),
    ...ignored,
    ...kept,
  ];
  const wanted = keepingLive(object, live, left);
  const digest = settled === desired.object ? base.digest : manifestDigest(desired, settled, context);
  const plan: ObjectPlan = { ...base, action: "update", digest, body: wanted === desired.object ? undefined : wanted };

  const sameManifest = marks?.digest === digest;
  const sameOwner = marks?.stack === request.owner.stack && marks.resource === request.owner.resource;
  const current = new Set(desired.secrets.map(formatPath));
  const dropped = (marks?.secrets ?? []).filter((path) => !current.has(formatPath(path)));
  if (sameManifest && sameOwner && dropped.length === 0 && isIntact(live, wanted, bodyOf(plan, request, ""))) {
    return { ...plan, action: "none" };
  }
  if (context.dryRun === "only-if-ambiguous" && sameOwner && !sameManifest && !plan.body && dropped.length === 0) {
    const awaits = mayBeCustom(object) && (await context.willCreate(kindKey(object))) ? "prerequisite" : undefined;
    return { ...plan, awaits, verdict: unverified("not tried before the write") };
  }

  const unknown = unknownPathsOf(wanted);
  const body = unknown.length > 0 ? wanted : bodyOf(plan, request, marks?.token ?? "");
  const onWarning = (text: string): void => void plan.warnings.push(text);
  const dryRun: Write = { client, resource, object: body, target: { uid: live.metadata.uid }, dryRun: true, onWarning };
  const { result, conflict, ...trial } =
    unknown.length > 0 ? { verdict: unknownReason(unknown) } : await tryUpdate(dryRun, live, context);
  const outcome = result
    ? withoutAllocations(result, [live, wanted])
    : mergeApplied(live, wanted, appliedFields(live), sameManifest);
  const oldKeys = droppedSecretKeys(desired.object, live);
  const hiding = oldKeys.length > 0 ? new Redactor([...request.hidden, ...oldKeys]) : hidden;
  const changes = changesBetween(desired, live, outcome, { sameManifest, hidden: hiding });
  // A secret that the manifest drops may stay all the same, because it is ignored or somebody else holds it too.
  const stays = (path: Path): boolean => {
    const declared = new Set(secretValuesOf(desired.object, [path]));
    const was = new Set(secretValuesOf(live, [path]));
    return secretValuesOf(outcome, [path]).some((value) => was.has(value) && !declared.has(value));
  };
  const secrets = [...desired.secrets, ...dropped.filter(stays)];
  const planned = { ...plan, ...trial, desired: { ...desired, secrets }, changes: changes.map(shownChange) };
  if (planned.action === "replace") {
    // The digest says nothing of secret values.
    const sameSecrets = desired.secrets.every((path) =>
      locate(wanted, path).every((place) =>
        sameJson(valueAt(wanted, place), valueAt(live, withItemNames(wanted, place))),
      ),
    );
    const { name = "", namespace, uid = "" } = live.metadata;
    const { allowDataLoss, deletion: options } = request.options;
    const facts = { cause: "replace", allowDataLoss } as const;
    const ownsClaim = await claimAtStake({ client, resource, namespace, name, uid, options, facts });
    return { ...planned, replacement: { ...planned.replacement, ownsClaim, unchanged: sameManifest && sameSecrets } };
  }
  if (planned.verdict.status === "rejected") return planned;
  // Without marks, the fields alone can tell.
  if (changes.length === 0 && (sameManifest || traits.refusesMarks)) {
    return { ...planned, action: "none", awaits: undefined, force: conflict };
  }

  const adopting = request.options.adopt === true && marks === undefined;
  const { taken, refused } = overwritesAmong(changes, {
    serverSaid: result && (conflict ? "conflict" : "no conflict"),
    forceConflicts: request.options.forceConflicts,
    mayTake: (change) =>
      isUnder(change, live, forcible) ||
      change.after === "[unknown]" ||
      (adopting && change.holders.every(({ manager }) => deployToolOf(manager))),
  });
  if (refused.length === 0) return { ...planned, force: conflict || taken.length > 0 };
  const paths = JSON.stringify(refused.map(({ path }) => path));
  return { ...planned, verdict: conflictOver(refused, `, or keep what is live with ignoreFields: ${paths}`) };
}

/** A dry-run's result, with `UNKNOWN` for each allocated value that none of `sources` has. */
function withoutAllocations(result: KubeObject, sources: KubeObject[]): KubeObject {
  const placesIn = (object: KubeObject): Path[] =>
    (traitsOf(result).allocated ?? []).flatMap((it) => locate(object, it));
  const given = new Set(sources.flatMap((source) => placesIn(source).map((place) => valueAt(source, place))));
  const picked = placesIn(result).filter((place) => !given.has(valueAt(result, place)));
  return picked.reduce((rest, place) => withValue(rest, place, UNKNOWN), result);
}

/** Whoever changes a field takes it from us. So if we hold just what we would send, no dry-run can show a change. */
function isIntact(live: KubeObject, wanted: KubeObject, marked: KubeObject): boolean {
  const held = appliedFields(live);
  const { apiVersion, kind, metadata, ...content } = wanted;
  const { name, namespace, ...heldMetadata } = metadata;
  return contains(live, wanted) && covers(held, { ...content, metadata: heldMetadata }) && !exceeds(held ?? {}, marked);
}

async function tryUpdate(dryRun: Write, live: KubeObject, context: PlanContext): Promise<UpdateTrial> {
  try {
    return { verdict: VERIFIED, ...(await forcingOnConflict((force) => write({ ...dryRun, force }))) };
  } catch (error) {
    const outcome = await outcomeOf(error, dryRun.object, context);
    if (!(error instanceof ApiError) || error.code !== 422 || outcome.verdict.status !== "rejected") return outcome;
    if (traitsOf(live).madeByRequest) {
      refuseProjectMetadata(dryRun.object);
      return outcome;
    }
    // An object that is invalid in itself never replaces anything.
    const objection = await objectionAsNew(dryRun);
    const isInvalid = objection && !isRbacDenial(objection) && !objection.message.includes("exceeded quota");
    if (isInvalid) return outcomeOf(objection, dryRun.object, context);
    const forcedBy = await frozenFields(error, dryRun);
    if (forcedBy)
      return { action: "replace", forcedBy, verdict: VERIFIED, replacement: { uncheckedCreation: objection?.text } };
    return (await tryClearing(error, dryRun, live, context)) ?? { ...outcome, validAsNew: !objection };
  }
}

async function tryClearing(
  error: ApiError,
  dryRun: Write,
  live: KubeObject,
  context: PlanContext,
): Promise<UpdateTrial | undefined> {
  const leftovers = dryRun.clear ? [] : leftoversOf(error, dryRun.object, live);
  if (leftovers.length === 0) return undefined;
  const theirs = leftovers.filter(({ managers }) => managers.length > 0);
  if (theirs.length > 0 && !context.request.options.forceConflicts) {
    const list = theirs.map(({ path, managers }) => `${quoted(path)}, set by ${managers.join(" and ")}`).join("; ");
    return {
      verdict: rejected(
        `${reasonOf(error)}. In the way: ${list}. forceConflicts: true removes that.`,
        "forceConflicts",
      ),
    };
  }
  const clear = leftovers.map(({ place }) => place);
  const trial = await tryUpdate({ ...dryRun, clear }, live, context);
  // That dry-run was a plain patch, which knows no conflicts.
  return { ...trial, clear, conflict: true };
}
