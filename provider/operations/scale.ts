// Sets a replica count through the scale subresource, which knows where each kind keeps it.
import { isRbacDenial } from "../cluster/client/api-errors";
import type { Client } from "../cluster/client/client";
import { isStale } from "../cluster/conflicts";
import { resourcePath, type Address } from "../cluster/discovery/api-resource";
import { readLive } from "../cluster/read";
import { requireDryRun } from "../cluster/write";
import { KubeError } from "../errors";
import { countAt } from "../kinds/readiness/status";
import { traitsOf } from "../kinds/traits";
import { UNKNOWN } from "../object/declared";
import { holdersOf } from "../object/field-set";
import type { KubeObject } from "../object/kube-object";
import { FIELD_MANAGER, MARK_PREFIX } from "../object/marks";
import { withValue } from "../object/path";
import { formatDuration } from "../options/duration";
import { COUNT } from "../options/schema";
import { conflictOver } from "../plan/field-changes";
import { plannedChange, type PlannedChange } from "../plan/object-plan";
import { outcomeOf, unknownReason } from "../plan/verdicts";
import { secretValuesOfLive } from "../secrets/secret-paths";
import { poll } from "../wait/poll";
import { testsFor, waitTimeoutMs } from "../wait/wait-options";
import { operationOnTarget } from "./operation-on-target";
import { retire, sendObject } from "./patch/patch-requests";
import {
  deletedMeanwhile,
  onCurrent,
  TARGET_OPTIONS,
  wasRefused,
  type LiveTarget,
  type TargetContext,
  type TargetOptions,
  type TargetState,
} from "./target";

const MANAGER = `${FIELD_MANAGER}-scale`;
/** After a rename or a replacement, the old resource leaves the count that it found here, as `TOKEN:COUNT`. */
const INHERITED = `${MARK_PREFIX}scaled-from`;

/** `before` is the count to restore. */
type ScaleRecord = { uid?: string; replicas: number; before: number };
/** `holder` is whoever set the current count. */
type ScaleChange = PlannedChange & { current: number; holder?: string };
/** The count is absent while it is not known. */
type ScaleWork = { replicas?: number };

export const scaleOperation = operationOnTarget<
  TargetOptions & { replicas: number },
  ScaleWork,
  ScaleChange,
  ScaleRecord
>({
  className: "Scale",
  provider: "scale",
  options: { ...TARGET_OPTIONS, replicas: COUNT },
  printedOptions: ["replicas"],
  workOf: ({ replicas }) => (replicas === UNKNOWN ? {} : { replicas }),
  plan: planScale,
  async compare(work, planned, { live }, record, context) {
    const recorded = record.replicas === work.replicas && record.uid === live.metadata.uid;
    return recorded ? asDrift(planned, context) : { ...planned, action: "update" };
  },

  /** Records the change before it is made, since the answer may be lost. */
  async apply({ replicas = NaN }, target, context, journal) {
    const { stored } = journal;
    const { uid } = target.live.metadata;
    const planned = await planScale({ replicas }, target, context);
    const { verdict, current } =
      stored?.uid === uid && stored?.replicas === replicas ? asDrift(planned, context) : planned;
    // An earlier attempt without an answer counts only if its write shows.
    const confirmed = journal.record?.replicas === current ? journal.record : undefined;
    journal.record = confirmed;
    if (verdict.status === "rejected") throw new KubeError(verdict.reason);
    const ours = [confirmed, stored].find((it) => it && it.uid === uid && it.replicas === current);
    journal.record = { uid, replicas, before: ours?.before ?? current };
    if (current === replicas) return target.live;
    await sendCount(context.client, target, replicas).catch((error: unknown) => {
      if (wasRefused(error)) journal.record = confirmed;
      throw error;
    });
    return (await readLive(context.client, target.address)) ?? deletedMeanwhile();
  },

  /** A kind without a rule of its own is ready when the subresource, which cannot be watched, reports the count. */
  async settle({ address, live }, { client, request }, onProgress) {
    const { wait } = request.options;
    if (traitsOf(live).readiness || testsFor(live, wait || {}).until.length > 0) return live;
    const timeoutMs = waitTimeoutMs(wait);
    let unmet = "";
    const reportsCount = async (): Promise<boolean> => {
      const scale = await readScale(client, address);
      const [has, wants] = [countAt(scale, "status.replicas"), countAt(scale, "spec.replicas")];
      onProgress((unmet = `it reports ${has} of ${wants} replicas`));
      return has === wants;
    };
    if (await poll(reportsCount, { timeoutMs })) return (await readLive(client, address)) ?? deletedMeanwhile();
    throw new KubeError(`not ready after ${formatDuration(timeoutMs)}: ${unmet}`);
  },

  async undo(state, [successor], { client }) {
    const left = await onCurrent(client, state, (target) => restoreCount(client, target, state, successor?.state));
    // Removes our traces, so that the owner can set the count without a conflict.
    const release = async (target: LiveTarget): Promise<void> => {
      const live = target.live.metadata.annotations?.[INHERITED] ? await annotate(client, target) : target.live;
      await retire({ ...target, live, client, manager: MANAGER });
    };
    if (!successor) await onCurrent(client, state, (target) => ifPermitted(release(target)));
    return left ?? [];
  },
});

function scalePath(address: Address): string {
  const { kind, subresources } = address.resource;
  if (subresources.includes("scale")) return resourcePath(address.resource, { ...address, subresource: "scale" });
  throw new KubeError(`${kind} has no scale subresource. Set its count with a Patch.`);
}

function readScale(client: Client, address: Address): Promise<KubeObject> {
  return client.send({ method: "GET", path: scalePath(address) });
}

async function sendCount(
  client: Client,
  { address, live }: LiveTarget,
  replicas: number,
  dryRun?: "All",
): Promise<void> {
  if (dryRun) await requireDryRun(client, address.resource);
  const { uid, resourceVersion } = live.metadata;
  await client.send({
    method: "PATCH",
    path: scalePath(address),
    query: { fieldManager: MANAGER, dryRun },
    contentType: "application/merge-patch+json",
    body: { metadata: { uid, resourceVersion }, spec: { replicas } },
  });
}

async function planScale({ replicas }: ScaleWork, target: LiveTarget, context: TargetContext): Promise<ScaleChange> {
  const { live, address } = target;
  const current = countAt(await readScale(context.client, address), "spec.replicas");
  const scalers = live.metadata.managedFields?.filter(({ subresource }) => subresource === "scale") ?? [];
  const holder = [...scalers, ...holdersOf(live, ["spec", "replicas"])].find((it) => it.manager !== MANAGER)?.manager;
  const change = { ...plannedChange("update", { secretValues: secretValuesOfLive(live) }), current, holder };
  if (current === replicas) return { ...change, action: "none" };
  change.changes = [
    { path: "replicas", before: `${current}`, after: context.hidden.text(`${replicas ?? "[unknown]"}`) },
  ];
  if (replicas === undefined) return { ...change, verdict: unknownReason(["replicas"]) };
  try {
    await sendCount(context.client, target, replicas, "All");
    return change;
  } catch (error) {
    if (isStale(error)) throw error;
    return { ...change, verdict: (await outcomeOf(error, live, context)).verdict };
  }
}

/** For a count that we have set before. If it differs now, somebody has changed it, and it is theirs. */
function asDrift(planned: ScaleChange, { request }: TargetContext): ScaleChange {
  const { holder: manager, action, verdict } = planned;
  const drifted = { ...planned, changes: planned.changes.map((change) => ({ ...change, drift: { manager } })) };
  if (action === "none" || !manager || request.options.forceConflicts || verdict.status === "rejected") return drifted;
  return { ...drifted, verdict: conflictOver([{ path: "replicas", holders: [{ manager, through: "field" }] }]) };
}

/** With a successor, the count stays and the earlier one is passed on. Gives what is left in place. */
async function restoreCount(
  client: Client,
  target: LiveTarget,
  { record, token }: TargetState<ScaleRecord>,
  successor: TargetState<ScaleRecord> | undefined,
): Promise<string[]> {
  if (target.live.metadata.uid !== record.uid) return [];
  const [, meantFor, inherited] = /^(.*):(\d+)$/.exec(target.live.metadata.annotations?.[INHERITED] ?? "") ?? [];
  const before = meantFor === token ? Number(inherited) : record.before;
  if (successor) {
    if (before === record.replicas || successor.record.before !== record.replicas) return [];
    const passed = await ifPermitted(annotate(client, target, `${successor.token}:${before}`));
    return passed ? [] : [`the earlier count of ${before} is forgotten, since the user may only scale it`];
  }
  const current = countAt(await readScale(client, target.address), "spec.replicas");
  if (current === before) return [];
  if (current !== record.replicas) return [`leaves ${current} replicas: somebody else has changed that since`];
  await sendCount(client, target, before);
  return [];
}

function annotate(client: Client, target: LiveTarget, text?: string): Promise<KubeObject> {
  const wanted = withValue(target.live, ["metadata", "annotations", INHERITED], text);
  return sendObject({ ...target, client, manager: MANAGER }, wanted);
}

/** A user may have the right to scale an object and none to patch it. */
async function ifPermitted(write: Promise<unknown>): Promise<boolean> {
  try {
    await write;
    return true;
  } catch (error) {
    if (isRbacDenial(error)) return false;
    throw error;
  }
}
