import { createHash } from "node:crypto";

export type Random = ReturnType<typeof randomOf>;

/** The same seed gives the same choices. */
export function randomOf(seed: number) {
  let drawn = 0;
  let named = 0;
  const next = () => createHash("sha256").update(`${seed} ${drawn++}`).digest().readUInt32BE() / 2 ** 32;
  const below = (limit: number) => Math.floor(next() * limit);
  return {
    below,
    chance: (probability: number) => next() < probability,
    pick: <T>(list: readonly T[]): T | undefined => list[below(list.length)],
    /** Never the same twice. */
    name: (prefix: string) => `${prefix}-${++named}`,
  };
}
