// The bound on waiting to learn what another resource declares. That one may be waiting for the one that asks.
const PATIENCE_MS = 3000;

/** Undefined if the answer does not come in time. */
export function inTime<T>(answer: Promise<T>): Promise<T | undefined> {
  let timer: NodeJS.Timeout | undefined;
  const impatience = new Promise<undefined>((resolve) => (timer = setTimeout(resolve, PATIENCE_MS, undefined)));
  return Promise.race([answer, impatience]).finally(() => clearTimeout(timer));
}
