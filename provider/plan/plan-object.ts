// Plans one object against the cluster as it is.
import { ApiError, ConnectionError, isRbacDenial } from "../cluster/client/api-errors";
import type { Client } from "../cluster/client/client";
import type { ApiResource } from "../cluster/discovery/api-resource";
import { discoveryOf } from "../cluster/discovery/discovery";
import { ifUnavailable } from "../cluster/discovery/lookup-errors";
import { describeManagers } from "../cluster/field-managers";
import { readLive } from "../cluster/read";
import { write, type Write } from "../cluster/write";
import { explanationOf, messageOf } from "../errors";
import { asProject } from "../kinds/openshift/projects";
import { accommodateControllers, holdsData } from "../kinds/traits";
import { UNKNOWN, type Declared } from "../object/declared";
import type { KubeObject } from "../object/kube-object";
import { ownMarksOf } from "../object/marks";
import { rejected, unverified, VERIFIED } from "../report/resource-report";
import { secretPathsOfKind } from "../secrets/secret-paths";
import { bodyOf, desiredFrom, hasUnknownIdentity, manifestDigest, unknownPathsOf } from "./desired";
import { secretValuesIn } from "./field-changes";
import { plannedChange, type Desired, type ObjectPlan, type PlanContext } from "./object-plan";
import { planUpdate } from "./plan-update";
import { namespaceKey } from "./prerequisites";
import { objectionAsNew } from "./replacement";
import { NO_CLUSTER, outcomeOf, outcomeWithoutKind, unknownReason, type DryRunOutcome } from "./verdicts";

/** `namespaced` is the scope to assume if the cluster does not serve the kind yet. */
export async function planObject(declared: Declared, context: PlanContext, namespaced = true): Promise<ObjectPlan> {
  const { client, request } = context;
  const object = asProject(declared.object);
  let plan = blankPlan({ ...declared, secrets: [...secretPathsOfKind(object), ...(declared.secretPaths ?? [])] });
  try {
    const lookup = { apiVersion: object.apiVersion, kind: object.kind, resource: request.options.resource };
    const discovery = client && !Object.values(lookup).includes(UNKNOWN) ? discoveryOf(client) : undefined;
    const resource = await discovery?.find(lookup).catch(ifUnavailable);
    const desired = desiredFrom({ ...declared, object }, resource, resource?.namespaced ?? namespaced, context);
    plan = { ...blankPlan(desired), digest: manifestDigest(desired, desired.object, context) };
    if (!client) return { ...plan, unseen: true, verdict: NO_CLUSTER };
    if (!discovery) return { ...plan, verdict: unknownReason([declared.origin ?? "the object"]) };
    if (resource) return await planServed(plan, { ...context, client, resource });
    return { ...plan, ...(await outcomeWithoutKind(lookup, { ...context, client })) };
  } catch (error) {
    // What is wrong with the cluster or the credentials is said once, not for each object.
    const general = error instanceof ConnectionError || (error instanceof ApiError && error.code === 401);
    if (general) throw error;
    return { ...plan, verdict: rejected(explanationOf(error)) };
  }
}

/** Plans again what has been planned before. Its name has its hash already. */
export function planAgain({ desired }: ObjectPlan, context: PlanContext): Promise<ObjectPlan> {
  const options = { ...context.request.options, appendHash: false };
  return planObject(desired, { ...context, request: { ...context.request, options } });
}

function blankPlan(desired: Desired): ObjectPlan {
  return { ...plannedChange("create", { secretValues: secretValuesIn(desired, undefined) }), desired, digest: "" };
}

async function planServed(
  plan: ObjectPlan,
  context: PlanContext & { client: Client; resource: ApiResource },
): Promise<ObjectPlan> {
  const { client, resource } = context;
  const { object, hook } = plan.desired;
  if (hasUnknownIdentity(object)) return { ...plan, verdict: unknownReason(unknownPathsOf(object)) };
  if (!resource.verbs.includes("create") && !resource.verbs.includes("patch")) {
    return { ...plan, verdict: rejected(`${resource.plural} can only be read (${resource.verbs.join(", ")})`) };
  }
  if (!resource.verbs.includes("get")) {
    return {
      ...plan,
      action: "run",
      verdict: unverified(`${resource.plural} is a request that is sent in \`up\` only`),
    };
  }
  const { namespace, name = "" } = object.metadata;
  let live: KubeObject | undefined;
  try {
    live = await readLive(client, { resource, namespace, name });
  } catch (error) {
    // Rights in a new Project come with it.
    const expected = async (): Promise<boolean> =>
      (await context.willCreate(namespaceKey(namespace))) || context.dependenciesPending();
    if (!isRbacDenial(error) || !(await expected())) throw error;
    return {
      ...plan,
      verdict: unverified(`the user may not read it yet (${messageOf(error)})`),
      awaits: "prerequisite",
    };
  }
  if (!live) return planCreation(plan, false, context);
  const { uid = "", resourceVersion = "", deletionTimestamp } = live.metadata;
  const marks = ownMarksOf(live);
  const managers = marks ? undefined : describeManagers(live);
  const seen: ObjectPlan = {
    ...plan,
    live: { uid, resourceVersion, marks, managers, holdsData: holdsData(live), terminating: !!deletionTimestamp },
    secretValues: secretValuesIn(plan.desired, live),
  };
  if (deletionTimestamp) {
    seen.notes.push("the object of this name is being deleted, and `up` waits for it to go");
    return planCreation(seen, true, context);
  }
  // A hook is made anew each time it runs, unless that would lose data.
  if (hook && !holdsData(live)) return { ...(await planCreation(seen, true, context)), action: "replace" };
  const update = await planUpdate(seen, live, context);
  // A new object takes no value from the old one.
  return update.action === "replace" ? { ...update, digest: plan.digest, body: undefined } : update;
}

async function planCreation(
  base: ObjectPlan,
  nameTaken: boolean,
  context: PlanContext & { client: Client; resource: ApiResource },
): Promise<ObjectPlan> {
  const { client, resource, request } = context;
  const { object } = accommodateControllers(base.desired.object, undefined);
  const plan = { ...base, body: object === base.desired.object ? undefined : object };
  const unknown = unknownPathsOf(object);
  if (unknown.length > 0) return { ...plan, verdict: unknownReason(unknown) };
  if (context.dryRun !== "always") return { ...plan, verdict: unverified("not tried before the write") };
  const onWarning = (text: string): void => void plan.warnings.push(text);
  const dryRun: Write = { client, resource, object: bodyOf(plan, request, ""), dryRun: true, onWarning };
  const trial = nameTaken ? objectionAsNew(dryRun) : write(dryRun).then(() => undefined);
  const failure = await trial.catch((error: Error) => error);
  const outcome: DryRunOutcome = failure ? await outcomeOf(failure, object, context) : { verdict: VERIFIED };
  return { ...plan, ...outcome };
}
