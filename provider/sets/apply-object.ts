// Writes one object of a set. If the server answers otherwise than the plan expects, the object is planned again.
import { setTimeout as sleep } from "node:timers/promises";
import {
  ApiError,
  ConnectionError,
  isSchemaRejection,
  isWebhookUnreachable,
  StoppedError,
} from "../cluster/client/api-errors";
import type { Client } from "../cluster/client/client";
import { isStale, MOST_ATTEMPTS, StalePlanError } from "../cluster/conflicts";
import type { ApiResource } from "../cluster/discovery/api-resource";
import { becomeSoleHolder } from "../cluster/field-managers";
import { readLive } from "../cluster/read";
import { post, write } from "../cluster/write";
import { deleteObject, deletionTimeoutMs } from "../deletion/delete-object";
import { KubeError, quoted } from "../errors";
import type { KubeObject } from "../object/kube-object";
import { formatDuration } from "../options/duration";
import { bodyOf } from "../plan/desired";
import { planAgain } from "../plan/plan-object";
import type { Redactor, Secrets } from "../secrets/redaction";
import { waitForDeletion } from "../wait/disappearance";
import { waitTimeoutMs } from "../wait/wait-options";
import { compareObject, type DiffContext, type SetStep } from "./compare";

/** How long a server may take to act on a Namespace, CRD or ServiceAccount that it has just been given. */
const SETTLING_MS = 5_000;
/** How long a dependency, such as an operator, gets to bring a kind or a Namespace. */
const ARRIVAL_MS = 300_000;
const MOST_REFUSALS = 2;

export interface ApplyContext extends DiffContext {
  client: Client;
  /** The same connection, unable to write. */
  reader: Client;
  token: string;
  hidden: Redactor;
  secrets: Secrets;
  hasDependencies: boolean;
  onProgress(step: SetStep, text: string): void;
  onWarning(step: SetStep, text: string): void;
}

/** Follows a write, so that its caller knows what was tried even if it fails. */
export interface WriteAttempt {
  step: SetStep;
  /** A step whose answer was lost, so that its object may have been written. */
  uncertain?: SetStep;
}

export async function applyObject(
  attempt: WriteAttempt,
  context: ApplyContext,
  signal: AbortSignal,
): Promise<KubeObject> {
  const planned = attempt.step;
  const started = Date.now();
  const timeoutMs = waitTimeoutMs(context.request.options.wait);
  let [conflicts, refusals] = [0, 0];
  for (let round = 0; ; round++) {
    const { step } = attempt;
    const { resource } = step.desired;
    if (resource && (round === 0 || !step.awaits)) {
      try {
        return await send(step, resource, context);
      } catch (error) {
        // A write that is sent again after a lost answer finds its own result, and so looks stale.
        if (isStale(error) || mayHaveWritten(error)) attempt.uncertain = step;
        if (!isStale(error) && !(error instanceof ApiError)) throw error;
        if (isStale(error) ? ++conflicts === MOST_ATTEMPTS : ++refusals > MOST_REFUSALS) throw error;
      }
    } else if (round > 0) {
      const reason = step.verdict.status === "verified" ? "" : step.verdict.reason;
      if (signal.aborted) throw new KubeError(`not applied: ${reason}`);
      if (Date.now() - started > timeoutMs)
        throw new KubeError(`gave up after ${formatDuration(timeoutMs)}: ${reason}`);
      context.onProgress(step, reason);
      // A stop cuts the pause short, and the next request then fails.
      await sleep(Math.min(2000, 25 * 2 ** round), undefined, { signal: context.client.stopped }).catch(
        () => undefined,
      );
    }
    attempt.step = await replan(step, planned, context, Date.now() - started);
  }
}

function mayHaveWritten(error: unknown): boolean {
  if (error instanceof ConnectionError) return !(error instanceof StoppedError && error.fate === "unsent");
  return error instanceof ApiError && error.code >= 500 && !isSchemaRejection(error) && !isWebhookUnreachable(error);
}

async function replan(step: SetStep, planned: SetStep, context: ApplyContext, elapsedMs: number): Promise<SetStep> {
  const { reader: client, request, hidden } = context;
  const mayMissPrerequisite =
    !!planned.awaits || (planned.action === "create" && planned.verdict.status !== "verified");
  const plan = await planAgain(step, {
    ...{ client, request, hidden, dryRun: "always" },
    willCreate: async () => mayMissPrerequisite && elapsedMs < SETTLING_MS,
    dependenciesPending: async () => context.hasDependencies && elapsedMs < ARRIVAL_MS,
  });
  context.secrets.addValues(plan.secretValues);
  const next = compareObject(plan, planned.item, { ...context, recreate: false });
  if (next.verdict.status === "rejected") throw new KubeError(next.verdict.reason);
  // The engine must know of a replacement beforehand, or `protect` would not hold.
  if (request.single && next.action === "replace" && planned.action !== "replace") {
    const fields = quoted(next.forcedBy?.join(", ") ?? "");
    throw new KubeError(`changing ${fields} turns out to need a replacement. Run \`pulumi up\` again.`);
  }
  // A hook that this run has started, though the answer was lost, must not be started again.
  const started = next.live?.marks?.token === context.token && next.live.uid !== planned.live?.uid;
  if (next.desired.hook && next.action === "replace" && started) next.action = "none";
  return { ...next, adopting: planned.adopting || next.adopting };
}

async function send(step: SetStep, resource: ApiResource, context: ApplyContext): Promise<KubeObject> {
  const { client, request, token } = context;
  const { namespace, name = "" } = step.desired.object.metadata;
  const address = { resource, namespace, name };
  const onWarning = (text: string): void => context.onWarning(step, text);
  if (step.action === "run") return post({ client, resource, object: step.desired.object, onWarning });
  const { live, force, clear } = step;
  const makesRoom = live !== undefined && (live.terminating || step.action === "replace");
  if (makesRoom) {
    // The name has to be free, so this wait cannot be switched off.
    const options = { ...request.options.deletion, timeout: request.options.deletion?.timeout || undefined };
    const old = { ...address, client, uid: live.uid, onProgress: (text: string) => context.onProgress(step, text) };
    if (live.terminating) await waitForDeletion({ ...old, timeoutMs: deletionTimeoutMs(options) });
    else await deleteObject({ ...old, options, facts: step.facts! });
  }
  // Live values were copied, or a conflict was found harmless: both hold only while the object stays as it was.
  const pinned = step.body !== undefined || clear !== undefined || (force && !request.options.forceConflicts);
  const target =
    live && !makesRoom ? { uid: live.uid, ...(pinned && { resourceVersion: live.resourceVersion }) } : undefined;
  const written =
    step.action === "none" && !step.restamp
      ? await readLive(client, address)
      : await write({ client, resource, object: bodyOf(step, request, token), target, force, clear, onWarning });
  if (!written || (step.action === "none" && written.metadata.uid !== live?.uid)) throw new StalePlanError("deleted");
  return becomeSoleHolder(client, resource, written, step.adopting === true);
}
