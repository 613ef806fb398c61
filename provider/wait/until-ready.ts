import type { Client } from "../cluster/client/client";
import type { ApiResource } from "../cluster/discovery/api-resource";
import { readObject, type RequestOptions } from "../cluster/read";
import { messageOf } from "../errors";
import { failed, READY, waiting, type Readiness } from "../kinds/readiness/status";
import type { KubeObject } from "../object/kube-object";
import { diagnose, reportPods } from "./diagnose";
import { passIfBindsOnFirstUse } from "./late-binding";
import { addsKinds, untilServed } from "./served-kinds";
import { watchObject } from "./subscribe";
import { testsFor, waitTimeoutMs, type Wait } from "./wait-options";
import { outlivesObject, readinessTestFor } from "./wait-tests";
import { briefly, Waiter, WaitError, withDetails } from "./waiter";

export interface ReadinessWait {
  client: Client;
  resource: ApiResource;
  /** As the write returned it. */
  object: KubeObject;
  wait: Wait | undefined;
  onProgress?: (text: string) => void;
  onWarning?(text: string): void;
  signal?: AbortSignal;
}

type ReadinessTest = (object: KubeObject) => Readiness;
type WaitOutcome = { last: KubeObject; readiness: Readiness };

const UNLISTED = "discovery does not list it yet";
const ADVICE = "Fix the cause, allow longer with wait.timeout, or skip this with wait: false.";

/** Resolves with the live object once it is ready. One that is ready as written costs no request and no timer. */
export async function waitUntilReady(request: ReadinessWait): Promise<KubeObject> {
  const { client, resource, object, wait } = request;
  if (wait === false) return object;
  const readinessOf = readinessTestFor(
    { written: object, hasStatusSubresource: resource.subresources.includes("status") },
    wait,
  );
  const first = readinessOf(object);
  const isDecided = first.state === "failed" || (first.state === "ready" && !addsKinds(object));
  const { last, readiness } = isDecided
    ? { last: object, readiness: first }
    : await awaitReadiness(request, readinessOf);
  if (readiness.state !== "ready") {
    throw new WaitError(withDetails(readiness.text, await diagnose(client, last, briefly())), last);
  }
  if (readiness.warning) request.onWarning?.(readiness.warning);
  return last;
}

async function awaitReadiness(request: ReadinessWait, readinessOf: ReadinessTest): Promise<WaitOutcome> {
  const { client, resource, object: written, wait } = request;
  const { namespace, name = "", uid } = written.metadata;
  const target = { client, resource, namespace, name, uid };
  const waiter = new Waiter<WaitOutcome>(client, waitTimeoutMs(wait), request.onProgress);
  const began = Date.now();
  let last = written;
  let unmet = "";
  let podNote = "";
  let grace: NodeJS.Timeout | undefined;
  let serving: Promise<void> | undefined;

  function conclude(readiness: Readiness): void {
    clearTimeout(grace);
    if (waiter.signal.aborted) return;
    if (readiness.state === "waiting") {
      unmet = readiness.text;
      waiter.progress(unmet + podNote);
      if (readiness.grace) grace = setTimeout(endGrace, Math.max(0, began + readiness.grace.ms - Date.now()));
    } else if (readiness.state === "ready" && addsKinds(last)) {
      conclude(waiting(UNLISTED));
      serving ??= untilServed(client, last, waiter).then(() => waiter.finish({ last, readiness: READY }));
    } else {
      waiter.finish({ last, readiness });
    }
  }

  /** Silence from a watch proves nothing, since it may be behind. So a result that rests on silence is read afresh. */
  async function freshReadiness(options: RequestOptions): Promise<Readiness> {
    const live = await readObject(target, options);
    if (!live || live.metadata.uid !== target.uid) return readinessOnAbsence(undefined);
    const readiness = readinessOf((last = live));
    return (readiness.state === "waiting" && readiness.grace?.readiness) || readiness;
  }

  function endGrace(): void {
    freshReadiness({ signal: waiter.signal, retry: false }).then(conclude, () => {
      clearTimeout(grace);
      if (!waiter.signal.aborted) grace = setTimeout(endGrace, 1000);
    });
  }

  function onObject(object: KubeObject): void {
    // A cache behind an aggregated API can answer with what was there before the write.
    if ((object.metadata.generation ?? Infinity) < (written.metadata.generation ?? 0)) return;
    last = object;
    try {
      conclude(readinessOf(object));
    } catch (error) {
      waiter.fail(error);
    }
  }

  function readinessOnAbsence(final: KubeObject | undefined): Readiness {
    last = final ?? last;
    const readiness = readinessOf(last);
    const unknown = !final && last.kind === "Job" ? ", and whether it succeeded is unknown" : "";
    return outlivesObject(last, readiness) ? readiness : failed(`it was deleted during the wait${unknown}`);
  }

  const onAbsent = (final?: KubeObject): void => conclude(readinessOnAbsence(final));

  function onRefused(error: unknown): void {
    const advice = "Allow this user to get it, or set wait: false.";
    waiter.fail(
      new WaitError(withDetails(`it cannot be read, so it cannot be waited for: ${messageOf(error)}`, [advice]), last),
    );
  }

  function begin(): void {
    onObject(written);
    if (!serving)
      watchObject(target, written, { onObject, onAbsent, onRefused, onTrouble: waiter.onTrouble }, waiter.signal);
    if (testsFor(written, wait || {}).until.length === 0)
      void passIfBindsOnFirstUse(client, () => last, conclude, waiter.signal);
    if (!request.onProgress) return;
    void reportPods(client, written, waiter.signal, (note) => {
      podNote = note && `, ${note}`;
      waiter.progress(unmet + podNote);
    });
  }

  const outcome = await waiter.run(begin, request.signal).finally(() => clearTimeout(grace));
  if (outcome) return outcome;

  const options = briefly();
  const readiness = await freshReadiness(options).catch(() => waiting(unmet));
  if (readiness.state === "failed" || (readiness.state === "ready" && !addsKinds(last))) return { last, readiness };
  unmet = readiness.state === "waiting" ? readiness.text : UNLISTED;
  throw new WaitError(waiter.timedOut("not ready", unmet, [...(await diagnose(client, last, options)), ADVICE]), last);
}
