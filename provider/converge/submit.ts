// Writes one object. If the server answers otherwise than the plan expects, the object is planned again.
import { setTimeout as sleep } from "node:timers/promises";
import { ApiError, ConnectionError, isSchemaRejection, isWebhookUnreachable } from "../cluster/client/api-errors";
import type { Client } from "../cluster/client/client";
import type { ApiResource } from "../cluster/discovery/api-resource";
import { becomeSoleHolder } from "../cluster/field-managers";
import { readLive } from "../cluster/read";
import { post, StalePlanError, write } from "../cluster/write";
import { DEFAULT_DELETE_TIMEOUT, deleteObject } from "../deletion/delete-object";
import { KubeError } from "../errors";
import type { KubeObject } from "../object/kube-object";
import { formatDuration, parseDuration } from "../options/duration";
import { bodyOf } from "../plan/desired";
import { planAgain } from "../plan/plan-object";
import type { Redactor } from "../secrets/redaction";
import { waitForDeletion } from "../wait/disappearance";
import { waitTimeoutMs } from "../wait/wait-options";
import { judgeObject, type Circumstances, type Step } from "./judge";

/** How long a server may take to act on a Namespace, CRD or ServiceAccount that it has just been given. */
const SETTLING_MS = 5_000;
/** How long a dependency, such as an operator, gets to bring a kind or a Namespace. */
const ARRIVAL_MS = 300_000;
const MOST_CONFLICTS = 8;

export interface Convergence extends Circumstances {
  client: Client;
  /** The same connection, unable to write. */
  reader: Client;
  token: string;
  hidden: Redactor;
  hasDependencies: boolean;
  onProgress(step: Step, text: string): void;
  onWarning(step: Step, text: string): void;
}

/** Follows a submission, so that its caller knows what was tried even if it fails. */
export interface Attempt {
  step: Step;
  /** A step whose answer was lost, so that its object may have been written. */
  uncertain?: Step;
}

export async function submit(attempt: Attempt, run: Convergence, abandoned: () => boolean): Promise<KubeObject> {
  const planned = attempt.step;
  const started = Date.now();
  const patience = waitTimeoutMs(run.request.options.wait);
  let [conflicts, refusals] = [0, 0];
  for (let round = 0; ; round++) {
    const { step } = attempt;
    const { resource } = step.desired;
    if (resource && (round === 0 || !step.awaits)) {
      try {
        return await perform(step, resource, run);
      } catch (error) {
        const stale = error instanceof StalePlanError || (error instanceof ApiError && error.code === 409);
        if (stale || mayHaveWritten(error)) attempt.uncertain = step;
        if (!stale && !(error instanceof ApiError)) throw error;
        if (stale ? ++conflicts > MOST_CONFLICTS : ++refusals > 2) throw error;
      }
    } else if (round > 0) {
      const reason = step.verdict.status === "verified" ? "" : step.verdict.reason;
      if (abandoned()) throw new KubeError(`not applied: ${reason}`);
      if (Date.now() - started > patience) throw new KubeError(`gave up after ${formatDuration(patience)}: ${reason}`);
      run.onProgress(step, reason);
      await sleep(Math.min(2000, 25 * 2 ** round));
    }
    attempt.step = await replan(step, planned, run, Date.now() - started);
  }
}

function mayLack({ awaits, action, verdict }: Step): boolean {
  return awaits !== undefined || (action === "create" && verdict.status !== "verified");
}

function mayHaveWritten(error: unknown): boolean {
  if (error instanceof ConnectionError) return true;
  return error instanceof ApiError && error.code >= 500 && !isSchemaRejection(error) && !isWebhookUnreachable(error);
}

async function replan(step: Step, planned: Step, run: Convergence, elapsedMs: number): Promise<Step> {
  const { reader: client, request, hidden } = run;
  const plan = await planAgain(step, {
    client,
    request,
    hidden,
    verify: "all",
    willCreate: async () => mayLack(planned) && elapsedMs < SETTLING_MS,
    dependenciesPending: async () => run.hasDependencies && elapsedMs < ARRIVAL_MS,
  });
  const next = judgeObject(plan, planned.entry, { ...run, recreate: false });
  next.secretValues = [...new Set([...step.secretValues, ...next.secretValues])];
  if (next.verdict.status === "rejected") throw new KubeError(next.verdict.reason);
  // The engine must know of a replacement beforehand, or `protect` would not hold.
  if (request.single && next.action === "replace" && planned.action !== "replace") {
    throw new KubeError(
      `changing ${next.forcedBy?.join(", ")} turns out to need a replacement. Run \`pulumi up\` again.`,
    );
  }
  // A hook that this run has started, though the answer was lost, must not be started again.
  const started = next.live?.marks?.token === run.token && next.live.uid !== planned.live?.uid;
  if (next.desired.hook && next.action === "replace" && started) next.action = "none";
  return { ...next, adopting: planned.adopting || next.adopting };
}

async function perform(step: Step, resource: ApiResource, run: Convergence): Promise<KubeObject> {
  const { client, request, token } = run;
  const { namespace, name = "" } = step.desired.object.metadata;
  const address = { resource, namespace, name };
  const onWarning = (text: string): void => run.onWarning(step, text);
  if (step.action === "run") return post({ client, resource, object: step.desired.object, onWarning });
  const { live, force, clear } = step;
  const makesRoom = live !== undefined && (live.terminating || step.action === "replace");
  if (makesRoom) {
    const onProgress = (text: string): void => run.onProgress(step, text);
    // The name has to be free, so this wait cannot be switched off.
    const options = {
      ...request.options.deletion,
      timeout: request.options.deletion?.timeout || DEFAULT_DELETE_TIMEOUT,
    };
    const old = { ...address, client, uid: live.uid, onProgress };
    if (live.terminating) await waitForDeletion({ ...old, timeoutMs: parseDuration(options.timeout) });
    else await deleteObject({ ...old, options });
  }
  // Live values were copied, or a conflict was found harmless: both hold only while the object stays as it was.
  const pinned = step.body !== undefined || clear !== undefined || (force && !request.options.forceConflicts);
  const target =
    live && !makesRoom ? { uid: live.uid, ...(pinned && { resourceVersion: live.resourceVersion }) } : undefined;
  const written =
    step.action === "none"
      ? await readLive(client, address)
      : await write({ client, resource, object: bodyOf(step, request, token), target, force, clear, onWarning });
  if (!written || (step.action === "none" && written.metadata.uid !== live?.uid)) {
    throw new StalePlanError("deleted");
  }
  return becomeSoleHolder(client, resource, written, step.adopting === true);
}
