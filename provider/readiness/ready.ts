import type { Client } from "../client/client";
import type { ApiResource } from "../discovery/resource";
import { messageOf } from "../manifest/errors";
import type { KubeObject } from "../manifest/object";
import { diagnose, reportPods } from "./diagnose";
import { follow } from "./follow";
import { judgeFor, outlivesObject } from "./judge";
import { excuseLateBinding } from "./late-binding";
import { testsFor, waitTimeoutMs, type Wait } from "./options";
import { readObject, targetOf, type Effort } from "./read";
import { addsKinds, untilServed } from "./served";
import { failed, READY, waiting, type Verdict } from "./verdict";
import { briefly, Waiter, WaitError, withDetails } from "./waiter";

export { WaitError } from "./waiter";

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

const UNLISTED = "discovery does not list it yet";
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
      if (verdict.grace) grace = setTimeout(endGrace, Math.max(0, began + verdict.grace.ms - Date.now()));
    } else if (verdict.state === "ready" && addsKinds(last)) {
      conclude(waiting(UNLISTED));
      serving ??= untilServed(client, last, waiter).then(() => waiter.finish({ last, verdict: READY }));
    } else {
      waiter.finish({ last, verdict });
    }
  }

  /** Silence from a feed proves nothing, since it may be behind. So a verdict that rests on silence is read afresh. */
  async function freshVerdict(effort: Effort): Promise<Verdict> {
    const live = await readObject(target, effort);
    if (!live || live.metadata.uid !== target.uid) return verdictOnAbsence(undefined);
    const verdict = judge((last = live));
    return (verdict.state === "waiting" && verdict.grace?.verdict) || verdict;
  }

  function endGrace(): void {
    freshVerdict({ signal: waiter.signal, retry: false }).then(conclude, () => {
      clearTimeout(grace);
      if (!waiter.signal.aborted) grace = setTimeout(endGrace, 1000);
    });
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

  function verdictOnAbsence(final: KubeObject | undefined): Verdict {
    last = final ?? last;
    const verdict = judge(last);
    const unknown = !final && last.kind === "Job" ? ", and whether it succeeded is unknown" : "";
    return outlivesObject(last, verdict) ? verdict : failed(`it was deleted during the wait${unknown}`);
  }

  const onAbsent = (final?: KubeObject): void => conclude(verdictOnAbsence(final));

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

  const effort = briefly();
  const verdict = await freshVerdict(effort).catch(() => waiting(unmet));
  if (verdict.state === "failed" || (verdict.state === "ready" && !addsKinds(last))) return { last, verdict };
  unmet = verdict.state === "waiting" ? verdict.text : UNLISTED;
  throw new WaitError(waiter.timedOut("not ready", unmet, [...(await diagnose(client, last, effort)), ADVICE]), last);
}
