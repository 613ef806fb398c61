import { setTimeout as sleep } from "node:timers/promises";

/** Repeats `probe` until it gives something truthy. An error that it throws ends the wait. */
export async function eventually<T>(what: string, probe: () => T | Promise<T>, timeoutMs = 120_000) {
  const deadline = Date.now() + timeoutMs;
  for (let pause = 20; Date.now() < deadline; pause = Math.min(pause * 1.5, 250)) {
    const value = await probe();
    if (value) return value;
    await sleep(pause);
  }
  throw new Error(`Timed out after ${timeoutMs} ms waiting for ${what}`);
}
