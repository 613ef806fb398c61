// Plans a change to an object that somebody else owns.
import type { ApiResource } from "../provider/cluster/discovery/api-resource";
import { identify } from "../provider/cluster/identity";
import { KubeError } from "../provider/errors";
import {
  deletedMeanwhile,
  onCurrent,
  settledContext,
  verdictWithoutTarget,
  type Context,
  type LiveTarget,
} from "../provider/foreign/target";
import type { TargetPayload } from "../provider/lifecycle/targeted";
import { holdsUnknown, UNKNOWN } from "../provider/object/declared";
import { isRecord, type ObjectName } from "../provider/object/kube-object";
import { marksOf } from "../provider/object/marks";
import { PATCH_TYPES } from "../provider/operations/patch/patch-body";
import { COMMON_CHECKS, type CommonOptions } from "../provider/plan/common-options";
import type { ObjectPlan, SetRequest } from "../provider/plan/object-plan";
import { planFor } from "../provider/plan/plan-object";
import { NO_CLUSTER, rejected, unknownReason, unverified } from "../provider/plan/verdicts";
import { findObjects, type Query } from "../provider/read/objects";
import type { Verdict } from "../provider/report/resource-report";
import { Redactor } from "../provider/secrets/redaction";
import { declarersSoFar } from "./declared-objects";
import { anyPending, finished } from "./dependencies";
import type { Planning } from "./planned-resource";
import { isTarget, requireOptions, secretsAmong } from "./query";

const { cluster, wait, resource, forceConflicts } = COMMON_CHECKS;
export const TARGET_CHECKS = { target: isTarget, cluster, wait, resource, forceConflicts };

type Planned = Pick<TargetPayload, "cluster" | "request" | "target" | "address" | "plan" | "timeouts">;
type Planner = (seen: LiveTarget, context: Context) => Promise<ObjectPlan>;

/** Call it while the resource is being declared, since only earlier resources can bring its target. */
export function targetPlanner(): (planning: Planning, planner: Planner) => Promise<Planned> {
  const findDeclarer = declarersSoFar();
  return async (planning, planner) => {
    const { args, client, owner, preview, dependencies, dependenciesPending } = planning;
    requireOptions(args, ["target"]);
    const request = requestOf(planning, ["target", "replicas"]);
    const given = isRecord(args.target) ? args.target : { apiVersion: UNKNOWN, kind: UNKNOWN, name: UNKNOWN };
    const target = { ...given, resource: args.resource } as Query & ObjectName;
    const cluster = client && (await identify(client));
    const common = { cluster, request, target, timeouts: planning.options.customTimeouts };
    const without = ({ apiVersion, kind, name, namespace }: ObjectName, verdict: Verdict): Planned => {
      const object = { apiVersion, kind, metadata: { name, namespace } };
      return { ...common, plan: planFor({ object, secrets: [] }, { verdict }) };
    };
    if (!client) return without(target, NO_CLUSTER);
    if (holdsUnknown(target)) return without(target, unknownReason(["target"]));

    const context = { ...settledContext(client, request), dependenciesPending };
    let name: ObjectName = target;
    // Set once the target has been found: a refusal of the target as it stands says nothing if it is about to change.
    let changesFirst = async (): Promise<boolean> => false;
    const doubted = (reason: string): Verdict =>
      unverified(`it may change earlier in this run; as it stands: ${reason}`);
    try {
      let found = await findObjects(client, target);
      name = nameIn(found, target);
      const [first] = found.objects;
      const ours = !first || marksOf(first)?.stack === owner.stack;
      const declarer = ours ? await findDeclarer(client.server, name) : undefined;
      if (declarer) dependencies.add(declarer.resource);
      if (declarer && !preview) {
        await finished([declarer.resource], planning.options.parent);
        found = await findObjects(client, target);
      }
      const { resource, namespace } = found;
      const live = found.objects.find(({ metadata }) => !metadata.deletionTimestamp);
      if (!live && declarer) return without(name, unverified("it comes in this run"));
      if (!live || !resource) return without(name, await verdictWithoutTarget(target, !!resource, context));
      const declarerPending = async (): Promise<boolean> =>
        preview && !!declarer && anyPending([declarer.resource], planning.options.parent);
      if (declarer?.plan.action === "replace" && (await declarerPending())) {
        return without(name, unverified("it is replaced in this run"));
      }
      changesFirst = async () => (await declarerPending()) || (preview && dependenciesPending());
      const address = { resource, namespace, name: name.name };
      const plan = (await onCurrent(client, { address, live }, (seen) => planner(seen, context))) ?? deletedMeanwhile();
      if (plan.verdict.status !== "rejected" || !(await changesFirst())) return { ...common, address, plan };
      // Without an address, the provider does not try it again.
      return { ...common, plan: { ...plan, verdict: doubted(plan.verdict.reason) } };
    } catch (error) {
      if (!(error instanceof KubeError)) throw error;
      const secretValues = secretsAmong(args, planning.secretPaths, [...PATCH_TYPES]);
      const reason = new Redactor(secretValues).text(error.message);
      return without(name, (await changesFirst()) ? doubted(reason) : rejected(reason));
    }
  };
}

export function nameIn(found: { resource?: ApiResource; namespace?: string }, query: Query): ObjectName {
  const { apiVersion, kind } = found.resource ?? query;
  return { apiVersion, kind, namespace: found.namespace, name: query.name ?? "" };
}

/** `naming` lists the options whose secret values must be hidden wherever they stand. */
export function requestOf({ args, secretPaths, owner }: Planning, naming: string[]): SetRequest {
  const known = ["wait", "forceConflicts", "allowDataLoss", "deletion"].filter((name) => !holdsUnknown(args[name]));
  const options = Object.fromEntries(known.map((name) => [name, args[name]])) as CommonOptions;
  return { owner, options, hidden: secretsAmong(args, secretPaths, naming), retain: false, single: true };
}
