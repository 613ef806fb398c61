import { setTimeout as sleep } from "node:timers/promises";

const FIRST_PAUSE_MS = 20;
const LONGEST_PAUSE_MS = 1000;

/** For what cannot be watched. Asks soon at first, and gives the first answer, or undefined if the wait ends first. */
export async function poll<T>(
  ask: () => Promise<T | false | undefined | void>,
  { timeoutMs = Infinity, signal }: { timeoutMs?: number; signal?: AbortSignal },
): Promise<T | undefined> {
  const deadline = Date.now() + timeoutMs;
  for (let pauseMs = FIRST_PAUSE_MS; !signal?.aborted; pauseMs = Math.min(LONGEST_PAUSE_MS, pauseMs * 2)) {
    const answer = await ask();
    if (answer || Date.now() >= deadline) return answer || undefined;
    await sleep(Math.min(pauseMs, deadline - Date.now()), undefined, { signal }).catch(() => undefined);
  }
  return undefined;
}
