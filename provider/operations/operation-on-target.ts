// Makes an `Operation` of a change to one target: it finds the target, waits for it, and keeps the record for an undo.
import type { Address } from "../cluster/discovery/api-resource";
import { findObjects, nameIn, notBeingDeleted } from "../cluster/find";
import { sameCluster } from "../cluster/identity";
import { readStored } from "../cluster/read";
import { about, explanationOf, KubeError } from "../errors";
import { holdsUnknown, UNKNOWN } from "../object/declared";
import { describeName, keyOf, objectNamed, type ObjectName } from "../object/kube-object";
import type { Checked } from "../options/schema";
import { requestOf } from "../plan/common-options";
import { shownName } from "../plan/desired";
import { plannedChange, reportOfChange, withTimeout, type PlannedChange } from "../plan/object-plan";
import { NO_CLUSTER, outcomeWithoutKind, unknownReason } from "../plan/verdicts";
import { rejected, unverified, type Verdict } from "../report/resource-report";
import type { HostRun } from "../run/host-run";
import { objectSearch } from "../run/object-search";
import type { Lifecycle, Operation, Planning } from "../run/resource-type";
import { Redactor } from "../secrets/redaction";
import { secretsAmong, secretValuesOfLive } from "../secrets/secret-paths";
import { describeItem, keyOfItem, secretNamesOf } from "../state/inventory";
import { urnOf } from "../state/stub";
import { awaitObjects } from "../wait/existence";
import { waitUntilReady } from "../wait/until-ready";
import { describeWait, waitDigestOf, waitTimeoutMs } from "../wait/wait-options";
import {
  deletedMeanwhile,
  onCurrent,
  targetContext,
  type Journal,
  type Successor,
  type TargetOperation,
  type TargetOptions,
  type TargetPlan,
  type TargetState,
} from "./target";

export function operationOnTarget<Args extends TargetOptions, Work, Change extends PlannedChange, Done>(
  operation: TargetOperation<Args, Work, Change, Done>,
): Operation<Args, TargetPlan<Work, Change>, TargetState<Done>> {
  const { className, provider, options } = operation;
  return {
    ...{ className, provider, options },
    plan: (args, planning) => planOnTarget(operation, args, planning),
    lifecycle: (run) => lifecycleOnTarget(operation, run),
  };
}

async function planOnTarget<Args extends TargetOptions, Work, Change extends PlannedChange, Done>(
  operation: TargetOperation<Args, Work, Change, Done>,
  args: Checked<Args>,
  planning: Planning,
): Promise<TargetPlan<Work, Change>> {
  const { client, owner, preview, secretPaths, dependencies } = planning;
  const work = operation.workOf(args, planning);
  const { target: given, ...common } = args as Checked<TargetOptions>;
  const hidden = secretsAmong(args, secretPaths, ["target", ...(operation.printedOptions ?? [])]);
  const request = { ...requestOf(common, owner, planning.pulumiOptions.customTimeouts), hidden };
  let name = given === UNKNOWN ? { apiVersion: UNKNOWN, kind: UNKNOWN, name: UNKNOWN } : given;
  const query = { ...name, resource: common.resource };
  const without = (verdict: Verdict, change?: PlannedChange): TargetPlan<Work, Change> => {
    const secretValues = secretsAmong(args, secretPaths, Object.keys(args));
    return {
      request,
      query,
      name,
      work,
      change: { ...(change ?? plannedChange("update", { secretValues })), verdict },
    };
  };
  if (!client) return without(NO_CLUSTER);
  if (holdsUnknown(query)) return without(unknownReason(["target"]));

  const context = {
    ...targetContext(client, request, planning.secrets),
    dependenciesPending: () => dependencies.pending(),
  };
  // Set once the target has been found. A refusal of the target as it stands says nothing if it is about to change.
  let changesFirst = false;
  const doubted = (reason: string): Verdict => unverified(`it may change earlier in this run; as it stands: ${reason}`);
  try {
    let matches = await findObjects(client, query);
    name = nameIn(matches, query);
    const search = objectSearch(client.server, name, matches.objects[0], "reports");
    const { found: declarer, cycle = "" } = await planning.declarations.findEarlier(search, planning);
    const declarerChanges = declarer !== undefined && (await dependencies.comeAfter(declarer.resource));
    if (declarer && !preview) matches = await findObjects(client, query);
    const [live] = notBeingDeleted(matches.objects);
    if (!live && declarer) return without(unverified("it comes in this run"));
    if (!matches.resource) return without((await outcomeWithoutKind(query, context)).verdict);
    if (!live && (await dependencies.pending())) return without(unverified(MAY_COME));
    if (!live) return without(rejected(`${DOES_NOT_EXIST} ${cycle}`.trim()));
    if (declarerChanges && declarer.plan.action === "replace") return without(unverified("it is replaced in this run"));

    changesFirst = declarerChanges || (preview && (await dependencies.pending()));
    const address = { resource: matches.resource, namespace: matches.namespace, name: name.name };
    const planned = await onCurrent(client, { address, live }, async (target) => {
      return { target, change: await operation.plan(work, target, context) };
    });
    const { verdict } = planned?.change ?? deletedMeanwhile();
    if (verdict.status === "rejected" && changesFirst) return without(doubted(verdict.reason), planned?.change);
    return { request, query, name, work, ...(planned ?? deletedMeanwhile()) };
  } catch (error) {
    return without((changesFirst ? doubted : rejected)(explanationOf(error)));
  }
}

const MAY_COME = "it does not exist, but a dependency may bring it in this run";
const DOES_NOT_EXIST =
  "it does not exist, and is never created here. Check its name, or add what makes it to dependsOn.";

function lifecycleOnTarget<Args, Work, Change extends PlannedChange, Done>(
  operation: TargetOperation<Args, Work, Change, Done>,
  run: HostRun,
): Lifecycle<TargetPlan<Work, Change>, TargetState<Done>> {
  /** The resources of this operation that the running program declares, by `Owner.resource`. */
  const declared = new Map<string, Successor<Work, Done>>();
  const labelOf = ({ address, secretName }: TargetState<Done>): string => describeItem({ ...address, secretName });

  return {
    async diff({ plan, owner, connection }, stored) {
      const { request, work, name } = plan;
      const moves = stored !== undefined && aimsElsewhere(name, stored.address);
      const state = moves ? undefined : stored;
      let change: PlannedChange = plan.change;
      run.secrets.addNames(request.hidden);
      run.secrets.addValues(change.secretValues);
      if (state) declared.set(owner.resource, { work, request, state });
      if (state && plan.target) {
        const client = await run.clusters.forPlan({ ...state, connection }, { readOnly: true });
        change = await operation.compare(
          work,
          plan.change,
          plan.target,
          state.record,
          targetContext(client, request, run.secrets),
        );
        run.secrets.addValues(change.secretValues);
      }
      const waitsAnew = ![undefined, state?.waitDigest].includes(waitDigestOf(request.options.wait));
      const changes = !state || change.action !== "none" || state.unfinished === true || waitsAnew;
      const object = plan.target?.live ?? objectNamed(name);
      const report = {
        ...reportOfChange(shownName({ object }, new Redactor(request.hidden)), change),
        wait: change.verdict.status === "rejected" ? undefined : describeWait(object, request.options.wait),
        notes: [...change.notes, ...(state?.unfinished ? ["its last run failed, so `up` tries again"] : [])],
      };
      const notes = moves ? [`undoes its work on ${labelOf(stored)}`] : [];
      return {
        report: { objects: changes ? [report] : [], unchanged: changes ? 0 : 1, notes },
        changes,
        replace: moves ? "create-first" : undefined,
      };
    },

    async apply({ plan, urn }, previous, base) {
      const { work, query } = plan;
      const earlier = previous?.token === base.token ? previous : undefined;
      const request = withTimeout(plan.request, earlier ? "update" : "create");
      const { wait } = request.options;
      const client = await run.clusters.forPlan(base, { readOnly: false });
      const context = targetContext(client, request, run.secrets);
      const label = describeName(shownName({ object: objectNamed(plan.name) }, context.hidden));
      return run.display.onRow(urn, async (row) => {
        const onProgress = (text: string): void => row.progress("", text);
        const onWarning = (text: string): void => row.warn(label, text);
        const journal: Journal<Done> = { token: base.token, stored: earlier?.record, onWarning };
        let address = plan.target?.address;
        let failure: string | undefined;
        try {
          if (!address) {
            const { resource, namespace } = await awaitObjects(client, query, waitTimeoutMs(wait), onProgress);
            address = { resource, namespace, name: plan.name.name };
          }
          const written = await onCurrent(client, { address }, (target) => {
            run.secrets.addValues(secretValuesOfLive(target.live));
            return operation.apply(work, target, context, journal);
          });
          const live = written ?? deletedMeanwhile();
          const object = (wait !== false && (await operation.settle?.({ address, live }, context, onProgress))) || live;
          await waitUntilReady({ client, resource: address.resource, object, wait, onProgress, onWarning });
        } catch (error) {
          failure = about(label, explanationOf(error));
        }
        if (!address || !journal.record) return { state: earlier && { ...earlier, unfinished: true }, failure };
        const state: TargetState<Done> = {
          ...base,
          address,
          record: journal.record,
          waitDigest: waitDigestOf(wait),
          secretName: [address.name, address.namespace ?? ""].some((it) => context.hidden.text(it) !== it) || undefined,
          unfinished: failure === undefined ? undefined : true,
        };
        declared.set(base.owner.resource, { work, request, state });
        return { state, failure };
      });
    },

    async remove(state, client) {
      const { address, token, cluster, owner, secretName } = state;
      const successors = [...declared.values()].filter(
        ({ state: it }) =>
          it.token !== token && keyOfItem(it.address) === keyOfItem(address) && sameCluster(it.cluster, cluster),
      );
      run.secrets.addValues(secretNamesOf({ ...address, secretName }));
      const context = targetContext(client, { owner, options: {}, hidden: [] }, run.secrets);
      await run.display.onRow(urnOf(owner), async (row) => {
        const left = await operation.undo?.(state, successors, context).catch((error: unknown) => {
          throw new KubeError(about(labelOf(state), explanationOf(error)));
        });
        for (const text of left ?? []) row.warn(labelOf(state), text);
      });
    },
    read: async (state, client) => ((await readStored(client, state.address)) ? state : undefined),
    pack: (state) => ({ stored: state, secretPaths: state.secretName ? [["record"], ["address"]] : [["record"]] }),
  };
}

function aimsElsewhere(name: ObjectName, recorded: Address): boolean {
  // The scope of a kind that is not served is a guess.
  const namespace = recorded.namespace && name.namespace;
  return !holdsUnknown(name) && keyOf({ ...name, namespace }) !== keyOfItem(recorded);
}
