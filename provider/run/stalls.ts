// A program stalls when nothing is in flight and some of its resources still wait for each other. That moment does
// not depend on how long anything took, so it is where a wait may give up.

/**
 * The waits that a stall ends, in this order. Each kind may unblock those after it, so one stall ends one kind.
 * - `declarations`: an Absent waits to see all that the program declares.
 * - `optional`: the waiter can do without an answer.
 * - `required`: the waiter fails without one, so the stall is a real cycle.
 * - `end`: a Pruner waits for everything else.
 */
const ORDER = ["declarations", "optional", "required", "end"] as const;
export type StallRank = (typeof ORDER)[number];

export class Stalls {
  private readonly waiting = new Map<() => void, StallRank>();

  /** A program that shares its process, as an inline one does, cannot tell when it stalls. */
  constructor(readonly detectable: boolean) {}

  /** Gives the result of `work`, or undefined if the program stalls first. */
  async unlessStalled<T>(rank: StallRank, work: Promise<T> = new Promise(() => undefined)): Promise<T | undefined> {
    let giveUp = (): void => undefined;
    const stalled = new Promise<undefined>((resolve) => (giveUp = () => resolve(undefined)));
    this.waiting.set(giveUp, rank);
    return Promise.race([work, stalled]).finally(() => this.waiting.delete(giveUp));
  }

  /** Call it when nothing is in flight. False if nothing waits either, and so the program has really ended. */
  release(): boolean {
    const ranks = new Set(this.waiting.values());
    const first = ORDER.find((rank) => ranks.has(rank));
    for (const [giveUp, rank] of this.waiting) if (rank === first) giveUp();
    return first !== undefined;
  }
}
