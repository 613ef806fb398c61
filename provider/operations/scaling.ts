// Sets a replica count through the scale subresource, which knows where each kind keeps it.
import { setTimeout as sleep } from "node:timers/promises";
import { ApiError, isRbacDenial } from "../cluster/client/api-errors";
import type { Client } from "../cluster/client/client";
import { resourcePath } from "../cluster/discovery/api-resource";
import { requireDryRun } from "../cluster/write";
import { KubeError } from "../errors";
import { conflictOver, isStale, type Context, type LiveTarget } from "../foreign/target";
import { countAt } from "../kinds/readiness/status";
import { holdersOf } from "../object/field-set";
import type { KubeObject } from "../object/kube-object";
import { FIELD_MANAGER, MARK_PREFIX } from "../object/marks";
import { withValue } from "../object/path";
import { formatDuration } from "../options/duration";
import { secretValuesIn } from "../plan/field-changes";
import type { ObjectPlan } from "../plan/object-plan";
import { planFor } from "../plan/plan-object";
import { outcomeOf, unknownReason } from "../plan/verdicts";
import type { Address } from "../state/inventory";
import { retire, sendObject } from "./patch/patch-requests";

const MANAGER = `${FIELD_MANAGER}-scale`;
/** After a rename or a replacement, the old half leaves the count that it found here, as `TOKEN:COUNT`. */
const INHERITED = `${MARK_PREFIX}scaled-from`;
const LONGEST_POLL_MS = 2000;

export interface ScaleRecord {
  uid?: string;
  replicas: number;
  /** What to restore. */
  before: number;
}

export interface ScalePlan extends ObjectPlan {
  current: number;
  /** Whoever set the current count. */
  holder?: string;
}

function scalePath(address: Address): string {
  const { kind, subresources } = address.resource;
  if (subresources.includes("scale")) return resourcePath(address.resource, { ...address, subresource: "scale" });
  throw new KubeError(`${kind} has no scale subresource. Set its count with a Patch.`);
}

const readScale = (client: Client, address: Address): Promise<KubeObject> =>
  client.send({ method: "GET", path: scalePath(address) });

async function sendCount(
  client: Client,
  { address, live }: LiveTarget,
  replicas: number,
  dryRun?: "All",
): Promise<KubeObject> {
  if (dryRun) await requireDryRun(client, address.resource);
  const { uid, resourceVersion } = live.metadata;
  return client.send({
    method: "PATCH",
    path: scalePath(address),
    query: { fieldManager: MANAGER, dryRun },
    contentType: "application/merge-patch+json",
    body: { metadata: { uid, resourceVersion }, spec: { replicas } },
  });
}

/** `replicas` is undefined while it is not known. */
export async function planScale(replicas: number | undefined, seen: LiveTarget, context: Context): Promise<ScalePlan> {
  const { client } = context;
  const { live, address } = seen;
  const current = countAt(await readScale(client, address), "spec.replicas");
  const scalers = live.metadata.managedFields?.filter(({ subresource }) => subresource === "scale") ?? [];
  const holder = [...scalers, ...holdersOf(live, ["spec", "replicas"])].find((it) => it.manager !== MANAGER)?.manager;
  const desired = { object: live, secrets: [] };
  const plan = { ...planFor(desired, { secretValues: secretValuesIn(desired, live) }), current, holder };
  if (current === replicas) return { ...plan, action: "none" };
  plan.changes = [
    { path: "replicas", before: String(current), after: context.hidden.text(String(replicas ?? "[unknown]")) },
  ];
  if (replicas === undefined) return { ...plan, verdict: unknownReason(["replicas"]) };
  try {
    await sendCount(client, seen, replicas, "All");
    return plan;
  } catch (error) {
    if (isStale(error)) throw error;
    return { ...plan, ...(await outcomeOf(error, live, context)) };
  }
}

/** A count that somebody has changed since it was set here has drifted, and is theirs. */
export function weighScale(
  plan: ScalePlan,
  replicas: number | undefined,
  record: ScaleRecord | undefined,
  force: boolean | undefined,
): ScalePlan {
  const { holder, action, desired } = plan;
  if (action === "none" || !record || record.uid !== desired.object.metadata.uid || record.replicas !== replicas)
    return plan;
  const changes = plan.changes.map((change) => ({ ...change, drift: { manager: holder } }));
  if (force || !holder || plan.verdict.status === "rejected") return { ...plan, changes };
  return {
    ...plan,
    changes,
    verdict: conflictOver([{ path: "replicas", holders: [{ manager: holder, through: "field" }] }]),
  };
}

function countBefore(live: KubeObject, record: ScaleRecord, token: string): number {
  const [heir, count] = (live.metadata.annotations?.[INHERITED] ?? "").split(":");
  return heir === token && /^\d+$/.test(count ?? "") ? Number(count) : record.before;
}

/** Records the change before it is made, since the answer may be lost. */
export async function applyScale(
  replicas: number,
  seen: LiveTarget,
  context: Context,
  progress: { stored?: ScaleRecord; record?: ScaleRecord },
): Promise<void> {
  const { stored } = progress;
  const { uid } = seen.live.metadata;
  const plan = await planScale(replicas, seen, context);
  const { verdict, current } = weighScale(plan, replicas, stored, context.request.options.forceConflicts);
  // An earlier attempt without an answer counts only if its write shows.
  const confirmed = progress.record?.replicas === current ? progress.record : undefined;
  progress.record = confirmed;
  if (verdict.status === "rejected") throw new KubeError(verdict.reason);
  const ours = [confirmed, stored].find((it) => it && it.uid === uid && it.replicas === current);
  progress.record = { uid, replicas, before: ours?.before ?? current };
  if (current === replicas) return;
  await sendCount(context.client, seen, replicas).catch((error: unknown) => {
    if (error instanceof ApiError && error.code < 500 && !isStale(error)) progress.record = confirmed;
    throw error;
  });
}

/** `heir` is a Scale that the running program declares on the same target. Gives what is left in place. */
export async function undoScale(
  client: Client,
  seen: LiveTarget,
  { record, token, heir }: { record: ScaleRecord; token: string; heir?: { record: ScaleRecord; token: string } },
): Promise<string[]> {
  const { live, address } = seen;
  if (live.metadata.uid !== record.uid) return [];
  const before = countBefore(live, record, token);
  if (heir) {
    if (before === record.replicas || heir.record.before !== record.replicas) return [];
    const passed = await ifPermitted(annotate(client, seen, `${heir.token}:${before}`));
    return passed ? [] : [`the earlier count of ${before} is forgotten, since the user may only scale it`];
  }
  const current = countAt(await readScale(client, address), "spec.replicas");
  if (current === before) return [];
  if (current !== record.replicas) return [`leaves ${current} replicas: somebody else has changed that since`];
  await sendCount(client, seen, before);
  return [];
}

/** Removes our traces, so that the owner can set the count without a conflict. */
export async function releaseCount(client: Client, seen: LiveTarget): Promise<void> {
  const release = async (): Promise<void> => {
    const live = seen.live.metadata.annotations?.[INHERITED] ? await annotate(client, seen, undefined) : seen.live;
    await retire({ ...seen, live, client, manager: MANAGER });
  };
  await ifPermitted(release());
}

function annotate(client: Client, seen: LiveTarget, text: string | undefined): Promise<KubeObject> {
  const wanted = withValue(seen.live, ["metadata", "annotations", INHERITED], text);
  return sendObject({ ...seen, client, manager: MANAGER }, wanted);
}

/** A user may have the right to scale an object and none to patch it. */
function ifPermitted(write: Promise<unknown>): Promise<boolean> {
  return write.then(
    () => true,
    (error: unknown) => (isRbacDenial(error) ? false : Promise.reject(error)),
  );
}

/** For kinds without a rule of their own. The subresource cannot be watched. */
export async function awaitCount(
  client: Client,
  address: Address,
  timeoutMs: number,
  onProgress: (text: string) => void,
): Promise<void> {
  const deadline = Date.now() + timeoutMs;
  for (let pauseMs = 50; ; pauseMs = Math.min(LONGEST_POLL_MS, pauseMs * 2)) {
    const scale = await readScale(client, address);
    const [has, wants] = [countAt(scale, "status.replicas"), countAt(scale, "spec.replicas")];
    if (has === wants) return;
    const unmet = `it reports ${has} of ${wants} replicas`;
    if (Date.now() >= deadline) throw new KubeError(`not ready after ${formatDuration(timeoutMs)}: ${unmet}`);
    onProgress(unmet);
    await sleep(Math.min(pauseMs, deadline - Date.now()));
  }
}
