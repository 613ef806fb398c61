// Plans an object that exists.
import { ApiError, isFieldConflict, isRbacDenial } from "../cluster/client/api-errors";
import type { Client } from "../cluster/client/client";
import type { ApiResource } from "../cluster/discovery/api-resource";
import { deployToolOf } from "../cluster/field-managers";
import { write, type Write } from "../cluster/write";
import { accommodateControllers } from "../kinds/openshift/controllers";
import { isProject } from "../kinds/openshift/projects";
import { holdsData } from "../kinds/traits";
import { appliedFields, covers, exceeds } from "../object/field-set";
import { mayBeCustom, type KubeObject } from "../object/kube-object";
import { contains, mergeApplied } from "../object/local-apply";
import { marksOf } from "../object/marks";
import { formatPath, type Path } from "../object/path";
import { secretValuesOf } from "../secrets/secret-paths";
import { withoutAllocations } from "./allocations";
import { bodyOf, ignoredPathsOf, manifestDigest, unknownPathsOf } from "./desired";
import { changesBetween, describeHolders, isUnder, shown, type HeldChange } from "./field-changes";
import { asFirstCreated, filledByControllers, keepingLive } from "./ignored-fields";
import type { ObjectPlan, PlanContext } from "./object-plan";
import { kindKey } from "./prerequisites";
import { frozenFields, leftoversOf, mayFitQuota, objectionAsNew } from "./replacement";
import { outcomeOf, reasonOf, rejected, unknownReason, unverified, VERIFIED } from "./verdicts";

/** What the dry-runs found. Without `result`, the outcome has to be worked out locally. */
type Trial = Partial<ObjectPlan> & { result?: KubeObject; conflict?: boolean };

export async function planUpdate(
  base: ObjectPlan,
  live: KubeObject,
  context: PlanContext & { client: Client; resource: ApiResource },
): Promise<ObjectPlan> {
  const { desired } = base;
  const { client, resource, request, hidden } = context;
  const marks = marksOf(live);
  const settled = asFirstCreated(desired.object, live, desired.volatilePaths ?? []);
  const { object, ignored, forcible } = accommodateControllers(settled, live);
  const left = [...ignoredPathsOf(desired, request), ...filledByControllers(object), ...ignored];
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
  if (context.verify === "doubts" && sameOwner && !sameManifest && !plan.body && dropped.length === 0) {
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
  const changes = changesBetween(desired, live, outcome, { sameManifest, hidden });
  // A secret that the manifest drops may stay all the same, because it is ignored or somebody else holds it too.
  const stays = (path: Path): boolean => {
    const declared = new Set(secretValuesOf(desired.object, [path]));
    const was = new Set(secretValuesOf(live, [path]));
    return secretValuesOf(outcome, [path]).some((value) => was.has(value) && !declared.has(value));
  };
  const secrets = [...desired.secrets, ...dropped.filter(stays)];
  const planned = { ...plan, ...trial, desired: { ...desired, secrets }, changes: changes.map(shown) };
  if (planned.action === "replace" || planned.verdict.status === "rejected") return planned;
  // A Project carries no marks, so its fields alone can tell.
  if (changes.length === 0 && (sameManifest || isProject(resource))) {
    return { ...planned, action: "none", awaits: undefined, force: conflict };
  }

  // The server's word on conflicts counts where it gave one.
  const contested = changes.filter((it) => (result ? conflict && it.holders.length > 0 : it.contested));
  const adopting = request.options.adopt === true && marks === undefined;
  const takes = (change: HeldChange): boolean =>
    isUnder(change, live, forcible) ||
    change.after === "[unknown]" ||
    (adopting && change.holders.every(({ manager }) => deployToolOf(manager)));
  const refused = request.options.forceConflicts ? [] : contested.filter((change) => !takes(change));
  if (refused.length > 0) return { ...planned, verdict: rejected(describeConflicts(refused)) };
  return { ...planned, force: conflict || contested.length > 0 };
}

/** Whoever changes a field takes it from us. So if we hold just what we would send, no dry-run can show a change. */
function isIntact(live: KubeObject, wanted: KubeObject, marked: KubeObject): boolean {
  const held = appliedFields(live);
  const { apiVersion, kind, metadata, ...content } = wanted;
  const { name, namespace, ...heldMetadata } = metadata;
  return contains(live, wanted) && covers(held, { ...content, metadata: heldMetadata }) && !exceeds(held ?? {}, marked);
}

async function tryUpdate(dryRun: Write, live: KubeObject, context: PlanContext): Promise<Trial> {
  try {
    return { verdict: VERIFIED, result: await write(dryRun), conflict: dryRun.force };
  } catch (error) {
    if (!(error instanceof ApiError)) return outcomeOf(error, dryRun.object, context);
    if (!dryRun.force && isFieldConflict(error)) {
      return tryUpdate({ ...dryRun, force: true }, live, context);
    }
    const outcome = await outcomeOf(error, dryRun.object, context);
    if (error.code !== 422 || outcome.verdict.status !== "rejected") return outcome;
    // An object that is invalid in itself never replaces anything.
    const objection = await objectionAsNew(dryRun);
    const doubtful = objection !== undefined && mayFitQuota(objection);
    if (objection && !doubtful && !isRbacDenial(objection)) return outcomeOf(objection, dryRun.object, context);
    const forcedBy = await frozenFields(error, dryRun);
    if (forcedBy) {
      const doubt = `the new object may not be created once the old one is gone (${objection?.message})`;
      const verdict = !objection ? VERIFIED : doubtful && !holdsData(live) ? unverified(doubt) : rejected(doubt);
      return { action: "replace", forcedBy, verdict };
    }
    return (await tryClearing(error, dryRun, live, context)) ?? { ...outcome, validAsNew: !objection };
  }
}

async function tryClearing(
  error: ApiError,
  dryRun: Write,
  live: KubeObject,
  context: PlanContext,
): Promise<Trial | undefined> {
  const leftovers = dryRun.clear ? [] : leftoversOf(error, dryRun.object, live);
  if (leftovers.length === 0) return undefined;
  const theirs = leftovers.filter(({ managers }) => managers.length > 0);
  if (theirs.length > 0 && !context.request.options.forceConflicts) {
    const list = theirs.map(({ path, managers }) => `${path}, set by ${managers.join(" and ")}`).join("; ");
    return { verdict: rejected(`${reasonOf(error)}. In the way: ${list}. forceConflicts: true removes that.`) };
  }
  const clear = leftovers.map(({ place }) => place);
  const trial = await tryUpdate({ ...dryRun, clear }, live, context);
  // That dry-run was a plain patch, which knows no conflicts.
  return { ...trial, clear, conflict: true };
}

function describeConflicts(changes: HeldChange[]): string {
  const paths = JSON.stringify(changes.map(({ path }) => path));
  return `${describeHolders(changes)}. Take over with forceConflicts: true, or keep what is live with ignoreFields: ${paths}.`;
}
