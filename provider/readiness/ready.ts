import type { Client } from "../client/client";
import type { ApiResource } from "../discovery/resource";
import { messageOf } from "../manifest/errors";
import type { KubeObject } from "../manifest/object";
import { diagnose, reportPods } from "./diagnose";
import { follow } from "./follow";
import { judgeFor, outlivesObject } from "./judge";
import { excuseLateBinding } from "./late-binding";
import { testsFor, waitTimeoutMs, type Wait } from "./options";
import { readObject, targetOf } from "./read";
import { addsKinds, untilServed } from "./served";
import { failed, READY, waiting, type Verdict } from "./verdict";
import { briefly, Waiter, WaitError, withDetails } from "./waiter";

export { WaitError } from "./waiter";
export { isCompleteJob } from "./workload-rules";

export interface ReadyRequest {
  client: Client;
  resource: ApiResource;
  /** As the write returned it. */
  object: KubeObject;
  wait: Wait | undefined;
  onProgress?(text: string): void;
  onWarning?(text: string): void;
  signal?: AbortSignal;
}

type Judge = (object: KubeObject) => Verdict;
type Outcome = { last: KubeObject; verdict: Verdict };

const ADVICE = "Fix the cause, allow longer with wait.timeout, or skip this with wait: false.";

/** Resolves with the live object once it is ready. One that is ready as written costs no request and no timer. */
export async function waitUntilReady(request: ReadyRequest): Promise<KubeObject> {
  const { client, resource, object, wait } = request;
  if (wait === false) return object;
  const judge = judgeFor({ written: object, hasStatusSubresource: resource.subresources.includes("status") }, wait);
  const first = judge(object);
  const isDecided = first.state === "failed" || (first.state === "ready" && !addsKinds(object));
  const { last, verdict } = isDecided ? { last: object, verdict: first } : await awaitVerdict(request, judge);
  if (verdict.state !== "ready") {
    throw new WaitError(withDetails(verdict.text, await diagnose(client, last, briefly())), last);
  }
  if (verdict.warning) request.onWarning?.(verdict.warning);
  return last;
}

async function awaitVerdict(request: ReadyRequest, judge: Judge): Promise<Outcome> {
  const { client, resource, object: written, wait } = request;
  const target = { ...targetOf(client, resource, written), uid: written.metadata.uid };
  const waiter = new Waiter<Outcome>(waitTimeoutMs(wait), request.onProgress);
  const began = Date.now();
  let last = written;
  let unmet = "";
  let podNote = "";
  let grace: NodeJS.Timeout | undefined;
  let serving: Promise<void> | undefined;

  function conclude(verdict: Verdict): void {
    clearTimeout(grace);
    if (waiter.signal.aborted) return;
    if (verdict.state === "waiting") {
      unmet = verdict.text;
      waiter.progress(unmet + podNote);
      const pending = verdict.grace;
      if (pending) grace = setTimeout(conclude, Math.max(0, began + pending.ms - Date.now()), pending.verdict);
    } else if (verdict.state === "ready" && addsKinds(last)) {
      conclude(waiting("discovery does not list it yet"));
      serving ??= untilServed(client, last, waiter).then(() => waiter.finish({ last, verdict: READY }));
    } else {
      waiter.finish({ last, verdict });
    }
  }

  function onObject(object: KubeObject): void {
    // A cache behind an aggregated API can answer with what was there before the write.
    if ((object.metadata.generation ?? Infinity) < (written.metadata.generation ?? 0)) return;
    last = object;
    try {
      conclude(judge(object));
    } catch (error) {
      waiter.fail(error);
    }
  }

  function onAbsent(final: KubeObject | undefined): void {
    last = final ?? last;
    const verdict = judge(last);
    const unknown = !final && last.kind === "Job" ? ", and whether it succeeded is unknown" : "";
    conclude(outlivesObject(last, verdict) ? verdict : failed(`it was deleted during the wait${unknown}`));
  }

  function onRefused(error: unknown): void {
    const advice = "Allow this user to get it, or set wait: false.";
    waiter.fail(
      new WaitError(withDetails(`it cannot be read, so it cannot be waited for: ${messageOf(error)}`, [advice]), last),
    );
  }

  function begin(): void {
    onObject(written);
    if (!serving)
      follow(target, written, { onObject, onAbsent, onRefused, onTrouble: waiter.onTrouble }, waiter.signal);
    if (testsFor(written, wait || {}).until.length === 0)
      void excuseLateBinding(client, () => last, conclude, waiter.signal);
    if (!request.onProgress) return;
    void reportPods(client, written, waiter.signal, (note) => {
      podNote = note && `, ${note}`;
      waiter.progress(unmet + podNote);
    });
  }

  const outcome = await waiter.run(begin, request.signal).finally(() => clearTimeout(grace));
  if (outcome) return outcome;

  // The feed may be behind, and a timeout is too costly a verdict to give on old news.
  const effort = briefly();
  const live = await readObject(target, effort).catch(() => undefined);
  if (live && live.metadata.uid === target.uid) last = live;
  const latest = judge(last);
  const verdict = latest.state === "waiting" ? (latest.grace?.verdict ?? latest) : latest;
  if (verdict.state === "waiting") unmet = verdict.text;
  else if (verdict.state === "failed" || !addsKinds(last)) return { last, verdict };
  throw new WaitError(waiter.timedOut("not ready", unmet, [...(await diagnose(client, last, effort)), ADVICE]), last);
}
