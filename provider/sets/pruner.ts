// A set's child, replaced whenever objects have left the set. The engine deletes what it replaces last of all, when
// every other resource has had its chance to claim those objects. It stores nothing, so it never acts on an old list.
import type { dynamic } from "@pulumi/pulumi";
import { liveKeyOfPlan } from "../plan/object-plan";
import type { Declarations } from "../run/declarations";
import type { HostRun } from "../run/host-run";
import { liveKeyOfItem } from "../state/inventory";
import { FORMAT, newToken } from "../state/outputs";
import { planPruning, removeItems } from "./removal";

/** `__moving` is dropped by `check`. */
type PrunerInputs = { __set: string; __moving?: string[] };

/** The live keys of the objects that a resource declares and that are not marked as its own yet. */
export function movingObjects({ all }: Declarations): string[] {
  return all.flatMap(({ planned: { value } }) =>
    (value?.plans ?? []).flatMap(
      (plan) => (plan.live?.marks?.resource !== value?.owner.resource && liveKeyOfPlan(plan)) || [],
    ),
  );
}

export function prunerProvider(run: HostRun): dynamic.ResourceProvider {
  /** The host's own claims lack these, if `--target` leaves their new owner out. */
  const moving = new Set<string | undefined>();
  /** The pruning that happens when the engine deletes the old pruner with this id. */
  const due = new Map<string, { set: string; prune: () => Promise<void> }>();
  const isDue = (name: string): boolean => [...due.values()].some(({ set }) => set === name);

  /** Gives the work to do, if there is any and it is permitted. */
  async function prepare(set: string): Promise<(() => Promise<void>) | undefined> {
    const { payload, departed, settings = {} } = run.sets.get(set) ?? {};
    const leaving = departed?.items.filter((item) => !moving.has(liveKeyOfItem(item))) ?? [];
    if (!payload?.cluster || !departed || leaving.length === 0) return undefined;
    const state = { ...payload, cluster: payload.cluster, token: departed.token, settings };
    const { items, objects } = await planPruning(leaving, state, run, payload.preview);
    if (items.length === 0 || !(await run.display.report(payload, { objects }))) return undefined;
    return async () => {
      const unclaimed = items.filter((item) => !run.claimsIn(state.cluster).on(item));
      await removeItems(unclaimed, state, await run.clusters.forPlan(state, { readOnly: false }), run);
    };
  }

  // A set that failed when it was first made has no pruner yet, and may shrink before it gets one. With nothing to
  // replace, `check` then lists the objects and `create` prunes them.
  return {
    async check(olds: Partial<PrunerInputs>, { __moving = [], ...news }: PrunerInputs) {
      for (const key of __moving) moving.add(key);
      const isNew = olds.__set === undefined && !isDue(news.__set);
      if (isNew && run.sets.get(news.__set)?.payload.preview) await prepare(news.__set);
      return { inputs: news };
    },
    async diff(id, _olds, { __set }: PrunerInputs) {
      const prune = await prepare(__set);
      if (prune) due.set(id, { set: __set, prune });
      return { changes: prune !== undefined, replaces: prune ? ["objects"] : [] };
    },
    async create({ __set }: PrunerInputs) {
      if (!isDue(__set)) await (await prepare(__set))?.();
      return { id: newToken(), outs: { __format: FORMAT } };
    },
    delete: async (id) => due.get(id)?.prune(),
  };
}
