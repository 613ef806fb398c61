/**
 * Remembers discovery documents. Each reader says how old an answer it accepts, so a hit costs nothing, a miss
 * looks again, and any number of concurrent misses share that look.
 */
export class Documents {
  private clock = 0;
  private readonly looks = new Map<string, { known?: Look; pending?: Look }>();

  /** A moment: whatever is asked of the server from now on is newer than it. */
  now(): number {
    return this.clock;
  }

  /** The answer to a request that started after `newerThan`. Zero accepts any. */
  read<T>(key: string, newerThan: number, fetch: () => Promise<T>): Promise<T> {
    const looks = this.looks.get(key) ?? {};
    this.looks.set(key, looks);
    const usable = [looks.known, looks.pending].find((look) => look && look.startedAt > newerThan);
    if (usable) return usable.answer as Promise<T>;
    // One request at a time for each document: readers that arrive during one share the next.
    const turn = looks.pending?.answer.catch(() => {}) ?? Promise.resolve();
    const look: Look = {
      startedAt: Infinity,
      answer: turn.then(async () => {
        look.startedAt = ++this.clock;
        try {
          const answer = await fetch();
          looks.known = look;
          return answer;
        } finally {
          if (looks.pending === look) looks.pending = undefined;
        }
      }),
    };
    looks.pending = look;
    return look.answer as Promise<T>;
  }

  /** Drops one document, or all. */
  forget(key?: string): void {
    if (key === undefined) this.looks.clear();
    else this.looks.delete(key);
  }
}

interface Look {
  startedAt: number;
  answer: Promise<unknown>;
}
