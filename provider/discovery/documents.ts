/**
 * Remembers discovery documents. Each reader says how old an answer it accepts, so a hit costs nothing, a miss
 * looks again, and any number of concurrent misses share that look.
 */
export class Documents {
  private clock = 0;
  private readonly known = new Map<string, Look>();
  private readonly pending = new Map<string, Look>();

  /** A moment: whatever is asked of the server from now on is newer than it. */
  now(): number {
    return this.clock;
  }

  /** The answer to a request that started after `newerThan`. Zero accepts any. */
  read<T>(key: string, newerThan: number, fetch: () => Promise<T>): Promise<T> {
    const usable = [this.known.get(key), this.pending.get(key)].find((look) => look && look.startedAt > newerThan);
    if (usable) return usable.answer as Promise<T>;
    // One request at a time for each document: readers that arrive during one share the next.
    const turn = this.pending.get(key)?.answer.catch(() => {}) ?? Promise.resolve();
    const look: Look = {
      startedAt: Infinity,
      answer: turn.then(async () => {
        look.startedAt = ++this.clock;
        try {
          const answer = await fetch();
          if (this.pending.get(key) === look) this.known.set(key, look);
          return answer;
        } finally {
          if (this.pending.get(key) === look) this.pending.delete(key);
        }
      }),
    };
    this.pending.set(key, look);
    return look.answer as Promise<T>;
  }

  /** Drops one document, or all. */
  forget(key?: string): void {
    for (const looks of [this.known, this.pending]) {
      if (key === undefined) looks.clear();
      else looks.delete(key);
    }
  }
}

interface Look {
  startedAt: number;
  answer: Promise<unknown>;
}
