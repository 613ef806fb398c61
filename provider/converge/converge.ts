// Carries out the steps of one set: in stages, side by side within each, and keeping track of all that it makes.
import type { ApiResource } from "../cluster/discovery/api-resource";
import { discoveryOf } from "../cluster/discovery/discovery";
import { deleteObject } from "../deletion/delete-object";
import { KubeError } from "../errors";
import { isCompleteJob } from "../kinds/readiness/workload-rules";
import { holdsData, inStages } from "../kinds/traits";
import { groupKindOf, type KubeObject } from "../object/kube-object";
import { valueAt } from "../object/path";
import { hasSecretName } from "../plan/desired";
import { holdsSecrets } from "../secrets/secret-paths";
import type { InventoryItem } from "../state/inventory";
import { waitUntilReady } from "../wait/until-ready";
import type { Wait } from "../wait/wait-options";
import { WaitError } from "../wait/waiter";
import { isActive, keyOfEntry, secretDigestOf, type Occasion, type Step } from "./judge";
import { submit, type Attempt, type Convergence } from "./submit";

export interface Outcome {
  entries: InventoryItem[];
  /** The last object that was written or read. */
  live?: KubeObject;
  failures: { step: Step; error: Error }[];
}

export async function converge(steps: Step[], occasion: Occasion, run: Convergence): Promise<Outcome> {
  const set = new SetRun(run);
  for (const step of steps) set.carryOver(step);
  const due = steps.filter((step) => isActive(step) || (run.request.single && step.live));
  const hooks = (when: "pre" | "post"): Step[] =>
    inHelmOrder(due.filter(({ desired }) => desired.hook?.events.includes(`${when}-${occasion}`)));
  const ordinary = due.filter(({ desired }) => !desired.hook);
  const [foundations = [], ...stages] = inStages(ordinary, ({ desired }) => desired.object);

  await set.submitAll(foundations);
  await set.finishWaits();
  await set.runHooks(hooks("pre"));
  for (const stage of stages) await set.submitAll(stage);
  await set.finishWaits();
  await set.runHooks(hooks("post"));
  await Promise.all(steps.filter((step) => step.desired.hook && !isActive(step)).map((step) => set.noteIdle(step)));
  return { entries: [...set.entries.values()], live: set.live, failures: set.failures };
}

/** By weight, then name, then kind. */
function inHelmOrder(hooks: Step[]): Step[] {
  const weight = ({ desired }: Step): number => desired.hook?.weight ?? 0;
  const name = ({ desired }: Step): Buffer => Buffer.from(desired.object.metadata.name ?? "");
  const byKind = inStages(hooks, ({ desired }) => desired.object).flat();
  return byKind.sort((a, b) => weight(a) - weight(b) || Buffer.compare(name(a), name(b)));
}

class SetRun {
  readonly entries = new Map<string, InventoryItem>();
  readonly failures: Outcome["failures"] = [];
  live?: KubeObject;
  private waits: Promise<void>[] = [];
  /** Waits end when a write fails, since what they wait for may now never come. */
  private readonly cancel = new AbortController();

  constructor(private readonly run: Convergence) {}

  /** An object stays recorded as it was until something is done to it. */
  carryOver({ entry, live, action, desired }: Step): void {
    if (!entry) return;
    const version = action === "none" && live?.marks?.token === this.run.token && live.uid === entry.uid;
    const retain = desired.retain || undefined;
    this.entries.set(keyOfEntry(entry), { ...entry, retain, version: version ? live.resourceVersion : undefined });
  }

  /** A hook for another occasion is recorded too, or the next run would take it for a new one and run it. */
  async noteIdle(step: Step): Promise<void> {
    const { desired, entry } = step;
    const lookup = (): Promise<ApiResource | undefined> => discoveryOf(this.run.reader).find(desired.object);
    const resource = desired.resource ?? (await lookup().catch(() => undefined));
    if (!resource) return;
    const idle = entry ?? this.entryOf({ ...step, desired: { ...desired, resource } }, undefined);
    const key = keyOfEntry(idle);
    const seen = { digest: step.digest, secretDigest: secretDigestOf(desired) };
    this.entries.set(key, { ...idle, ...this.entries.get(key), ...seen, done: true });
  }

  async submitAll(steps: Step[]): Promise<void> {
    if (this.failures.length > 0) return;
    await Promise.all(steps.map((step) => this.submitOne(step, this.run.request.options.wait)));
  }

  async finishWaits(): Promise<void> {
    await Promise.all(this.waits.splice(0));
  }

  /** One after another, each to its end. They are cleaned up together, since a later one may need an earlier. */
  async runHooks(hooks: Step[]): Promise<void> {
    const { client, request } = this.run;
    const finished: { entry: InventoryItem; succeeded: boolean; step: Step }[] = [];
    for (const step of hooks) {
      if (this.failures.length > 0) break;
      const entry = await this.submitOne(step, hookWait(step, request.options.wait));
      await this.finishWaits();
      if (entry?.uid) finished.push({ entry, succeeded: this.failures.length === 0, step });
    }
    for (const { entry, succeeded, step } of finished.reverse()) {
      const { deleteOnSuccess, deleteOnFailure } = step.desired.hook ?? {};
      if (entry.holdsData || !(succeeded ? deleteOnSuccess : deleteOnFailure)) continue;
      const deletion = { ...entry, client, uid: entry.uid ?? "", options: request.options.deletion };
      await deleteObject(deletion).catch((error: Error) => this.failures.push({ step, error }));
    }
  }

  /** Gives the entry of what it wrote. */
  private async submitOne(step: Step, wait: Wait | undefined): Promise<InventoryItem | undefined> {
    const attempt: Attempt = { step };
    try {
      const live = await submit(attempt, this.run, () => this.failures.length > 0);
      if (step.entry) this.entries.delete(keyOfEntry(step.entry));
      if (attempt.step.action === "run" || !isActive(step)) return this.record(attempt.step, live, true);
      const entry = this.record(attempt.step, live, false);
      this.waits.push(this.awaitReady(attempt.step, live, wait));
      return entry;
    } catch (error) {
      if (attempt.uncertain) this.record(attempt.uncertain, undefined, false);
      this.failures.push({ step: attempt.step, error: error as Error });
      this.cancel.abort();
      return undefined;
    }
  }

  private async awaitReady(step: Step, object: KubeObject, wait: Wait | undefined): Promise<void> {
    const { client, onProgress, onWarning } = this.run;
    const { resource } = this.entryOf(step, object);
    try {
      const ready = await waitUntilReady({
        client,
        resource,
        object,
        wait,
        signal: this.cancel.signal,
        onProgress: (text) => onProgress(step, text),
        onWarning: (text) => onWarning(step, text),
      });
      this.record(step, ready, true);
    } catch (error) {
      if (error instanceof WaitError && error.last?.metadata.uid === object.metadata.uid)
        this.record(step, error.last, false);
      if (!this.cancel.signal.aborted) this.failures.push({ step, error: error as Error });
    }
    onProgress(step, "");
  }

  private record(step: Step, live: KubeObject | undefined, ready: boolean): InventoryItem {
    const entry = this.entryOf(step, live);
    const done = ready && (step.action === "run" || step.desired.hook !== undefined || (live && isSpentJob(live)));
    if (done) Object.assign(entry, { done: true, secretDigest: secretDigestOf(step.desired) });
    if (!ready) entry.unready = true;
    this.entries.set(keyOfEntry(entry), entry);
    this.live = live ?? this.live;
    return entry;
  }

  private entryOf(step: Step, live: KubeObject | undefined): InventoryItem {
    const { resource, object, retain, secrets } = step.desired;
    if (!resource) throw new KubeError(`the cluster does not serve ${object.kind}`);
    const stored = step.action === "run" ? undefined : live;
    return {
      resource,
      namespace: object.metadata.namespace,
      name: object.metadata.name ?? "",
      // Without marks, the recorded UID is all that makes an object ours.
      uid: stored?.metadata.uid ?? (step.live?.marks ? undefined : step.entry?.uid),
      version: stored?.metadata.resourceVersion,
      digest: step.digest,
      holdsData: holdsData(live ?? object) || undefined,
      retain: retain || undefined,
      secret: step.action === "run" || secrets.length > 0 || (live && holdsSecrets(live)) || undefined,
      secretName: hasSecretName(step.desired, this.run.hidden) || undefined,
    };
  }
}

/** A Job that deletes itself may never be seen complete, if it is not waited for. Its absence is no drift. */
function isSpentJob(live: KubeObject): boolean {
  const deletesItself = valueAt(live, ["spec", "ttlSecondsAfterFinished"]) !== undefined;
  return isCompleteJob(live) || (groupKindOf(live) === "Job.batch" && deletesItself);
}

/** A hook is always waited for, and a Pod until it has ended. */
function hookWait({ desired }: Step, wait: Wait | undefined): Wait {
  const { timeout } = wait || {};
  const ended = { jsonPath: "{.status.phase}=Succeeded", failOn: { jsonPath: "{.status.phase}=Failed" } };
  return { timeout, ...(groupKindOf(desired.object) === "Pod" && ended) };
}
