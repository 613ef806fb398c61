// Carries out the steps of one set: in stages, side by side within each, and keeping track of all that it makes.
import type { ApiResource } from "../cluster/discovery/api-resource";
import { discoveryOf } from "../cluster/discovery/discovery";
import { deleteObject } from "../deletion/delete-object";
import { KubeError } from "../errors";
import { deletesItself, isCompleteJob } from "../kinds/readiness/workload-rules";
import { holdsData, inStages } from "../kinds/traits";
import { groupKindOf, type KubeObject } from "../object/kube-object";
import { secretNameParts } from "../plan/desired";
import { holdsSecrets } from "../secrets/secret-paths";
import { keyOfItem, type HookPhase, type InventoryItem } from "../state/inventory";
import { waitUntilReady } from "../wait/until-ready";
import type { Wait } from "../wait/wait-options";
import { WaitError } from "../wait/waiter";
import { applyObject, type ApplyContext, type WriteAttempt } from "./apply-object";
import { isActive, secretDigestOf, type SetStep } from "./compare";

export interface AppliedSet {
  items: InventoryItem[];
  /** The last object that was written or read. */
  live?: KubeObject;
  failures: { step: SetStep; error: unknown }[];
}

export async function applySet(steps: SetStep[], phase: HookPhase, context: ApplyContext): Promise<AppliedSet> {
  const set = new SetApplier(context);
  for (const step of steps) set.carryOver(step);
  // A `Resource` is read even if it has not changed, for its `object` output.
  const due = steps.filter((step) => isActive(step) || step.restamp || (context.request.single && step.live));
  const hooks = (when: "pre" | "post"): SetStep[] =>
    inHelmOrder(due.filter(({ desired }) => desired.hook?.events.includes(`${when}-${phase}`)));
  const ordinary = due.filter(({ desired }) => !desired.hook);
  const [foundations = [], ...stages] = inStages(ordinary, ({ desired }) => desired.object);

  await set.applyAll(foundations);
  await set.finishWaits();
  await set.runHooks(hooks("pre"));
  for (const stage of stages) await set.applyAll(stage);
  await set.finishWaits();
  await set.runHooks(hooks("post"));
  await Promise.all(steps.filter((step) => step.desired.hook && !isActive(step)).map((step) => set.recordIdle(step)));
  return { items: [...set.items.values()], live: set.live, failures: set.failures };
}

/** By weight, then name, then kind. */
function inHelmOrder(hooks: SetStep[]): SetStep[] {
  const weight = ({ desired }: SetStep): number => desired.hook?.weight ?? 0;
  const name = ({ desired }: SetStep): Buffer => Buffer.from(desired.object.metadata.name ?? "");
  const byKind = inStages(hooks, ({ desired }) => desired.object).flat();
  return byKind.sort((a, b) => weight(a) - weight(b) || Buffer.compare(name(a), name(b)));
}

class SetApplier {
  readonly items = new Map<string, InventoryItem>();
  readonly failures: AppliedSet["failures"] = [];
  live?: KubeObject;
  private readonly waits: Promise<void>[] = [];
  /** The first failure ends all waits, since what they wait for may be in a stage that is now skipped. */
  private readonly cancel = new AbortController();
  /** Only a failed write ends the wait for a Job that deletes itself. Unless it is seen to finish, it runs again. */
  private readonly cancelJobs = new AbortController();

  constructor(private readonly context: ApplyContext) {}

  /** An object stays recorded as it was until something is done to it. */
  carryOver({ item, live, action, desired, ownership }: SetStep): void {
    if (!item) return;
    const untouched = action === "none" && ownership === "ours" && live?.marks && live.uid === item.uid;
    const retain = desired.retain || undefined;
    this.items.set(keyOfItem(item), { ...item, retain, version: untouched ? live.resourceVersion : undefined });
  }

  /** A hook for another phase is recorded too, or the next run would take it for a new one and run it. */
  async recordIdle(step: SetStep): Promise<void> {
    const { desired, item } = step;
    const discovery = discoveryOf(this.context.reader);
    const resource = desired.resource ?? (await discovery.find(desired.object).catch(() => undefined));
    if (!resource) return;
    const idle = item ?? this.itemOf({ ...step, desired: { ...desired, resource } }, undefined);
    const seen = { digest: step.digest, secretDigest: secretDigestOf(desired) };
    this.items.set(keyOfItem(idle), { ...idle, ...this.items.get(keyOfItem(idle)), ...seen, done: true });
  }

  async applyAll(steps: SetStep[]): Promise<void> {
    if (this.failures.length > 0) return;
    await Promise.all(steps.map((step) => this.applyOne(step, this.context.request.options.wait)));
  }

  async finishWaits(): Promise<void> {
    await Promise.all(this.waits.splice(0));
  }

  /** One after another, each to its end. They are cleaned up together, since a later one may need an earlier. */
  async runHooks(hooks: SetStep[]): Promise<void> {
    const { client, request } = this.context;
    const cleanUps: (() => Promise<void>)[] = [];
    for (const step of hooks) {
      if (this.failures.length > 0) break;
      const item = await this.applyOne(step, hookWait(step, request.options.wait));
      await this.finishWaits();
      const deletes = step.desired.hook?.[this.failures.length === 0 ? "deleteOnSuccess" : "deleteOnFailure"];
      if (!item?.uid || item.holdsData || !deletes) continue;
      const deletion = {
        ...item,
        client,
        uid: item.uid,
        options: request.options.deletion,
        facts: { cause: "hook" },
      } as const;
      cleanUps.unshift(() => deleteObject(deletion).catch((error: unknown) => this.fail(step, error)));
    }
    for (const cleanUp of cleanUps) await cleanUp();
  }

  private fail(step: SetStep, error: unknown): void {
    this.failures.push({ step, error });
    this.cancel.abort();
  }

  /** Gives the item of what it wrote. */
  private async applyOne(step: SetStep, wait: Wait | undefined): Promise<InventoryItem | undefined> {
    const attempt: WriteAttempt = { step };
    try {
      const live = await applyObject(attempt, this.context, this.cancel.signal);
      if (step.item) this.items.delete(keyOfItem(step.item));
      if (attempt.step.action === "run" || !isActive(step)) return this.record(attempt.step, live, true);
      const item = this.record(attempt.step, live, false);
      this.waits.push(this.awaitReady(attempt.step, item.resource, live, wait));
      return item;
    } catch (error) {
      if (attempt.uncertain) this.record(attempt.uncertain, undefined, false);
      this.cancelJobs.abort();
      return void this.fail(attempt.step, error);
    }
  }

  private async awaitReady(step: SetStep, resource: ApiResource, object: KubeObject, wait?: Wait): Promise<void> {
    const { client } = this.context;
    const { signal } = deletesItself(object) ? this.cancelJobs : this.cancel;
    const onProgress = (text: string): void => this.context.onProgress(step, text);
    const onWarning = (text: string): void => this.context.onWarning(step, text);
    try {
      this.record(step, await waitUntilReady({ client, resource, object, wait, signal, onProgress, onWarning }), true);
    } catch (error) {
      if (error instanceof WaitError && error.last?.metadata.uid === object.metadata.uid)
        this.record(step, error.last, false);
      if (error !== signal.reason) this.fail(step, error);
    }
    onProgress("");
  }

  private record(step: SetStep, live: KubeObject | undefined, ready: boolean): InventoryItem {
    const item = this.itemOf(step, live);
    // A Job that deletes itself may never be seen complete, if it is not waited for. Its absence is no drift.
    const runsOnce =
      step.action === "run" || step.desired.hook || (live && (isCompleteJob(live) || deletesItself(live)));
    if (ready && runsOnce) Object.assign(item, { done: true, secretDigest: secretDigestOf(step.desired) });
    if (!ready) item.unready = true;
    this.items.set(keyOfItem(item), item);
    this.live = live ?? this.live;
    return item;
  }

  private itemOf(step: SetStep, live: KubeObject | undefined): InventoryItem {
    const { resource, object, retain, secrets } = step.desired;
    if (!resource) throw new KubeError(`the cluster does not serve ${object.kind}`);
    const stored = step.action === "run" ? undefined : live;
    return {
      resource,
      namespace: object.metadata.namespace,
      name: object.metadata.name ?? "",
      // Without marks, the recorded UID is all that makes an object ours.
      uid: stored?.metadata.uid ?? (step.live?.marks ? undefined : step.item?.uid),
      version: stored?.metadata.resourceVersion,
      digest: step.digest,
      holdsData: holdsData(live ?? object) || undefined,
      retain: retain || undefined,
      hook: step.desired.hook && true,
      secret: step.action === "run" || secrets.length > 0 || (live && holdsSecrets(live)) || undefined,
      secretName: secretNameParts(step.desired, this.context.hidden).length > 0 || undefined,
    };
  }
}

/** A hook is always waited for, and a Pod until it has ended. */
function hookWait({ desired }: SetStep, wait: Wait | undefined): Wait {
  const { timeout } = wait || {};
  const ended = { jsonPath: "{.status.phase}=Succeeded", failOn: { jsonPath: "{.status.phase}=Failed" } };
  return { timeout, ...(groupKindOf(desired.object) === "Pod" && ended) };
}
