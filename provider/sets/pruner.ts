// A set's child, replaced whenever objects have left the set. The engine deletes what it replaces last of all, when
// every other resource has had its chance to claim those objects. It stores nothing, so it never acts on an old list.
import type { dynamic } from "@pulumi/pulumi";
import type { HostRun } from "../run/host-run";
import { FORMAT, newToken } from "../state/outputs";
import { planPruning, removeItems } from "./removal";

/** `__after` only holds its registration back, and is dropped by `check`. */
type PrunerInputs = { __set: string; __after?: true };

export function prunerProvider(run: HostRun): dynamic.ResourceProvider {
  /** The pruning that happens when the engine deletes the old pruner with this id. */
  const due = new Map<string, { set: string; prune: () => Promise<void> }>();
  const isDue = (name: string): boolean => [...due.values()].some(({ set }) => set === name);

  /** Gives the work to do, if there is any and it is permitted. */
  async function prepare(set: string): Promise<(() => Promise<void>) | undefined> {
    const { payload, departed, settings = {} } = run.sets.get(set) ?? {};
    const leaving = departed?.items ?? [];
    if (!payload?.cluster || !departed || leaving.length === 0) return undefined;
    const state = { ...payload, cluster: payload.cluster, token: departed.token, settings };
    const { items, objects } = await planPruning(leaving, state, run, payload.preview);
    if (items.length === 0 || !(await run.display.report(payload, { objects }))) return undefined;
    return async () => {
      const unclaimed = items.filter((item) => !run.claimsIn(state.cluster).on(item));
      await removeItems(unclaimed, state, await run.clusters.forPlan(state, { readOnly: false }), run, "pruned");
    };
  }

  // A set that failed when it was first made has no pruner yet, and may shrink before it gets one. With nothing to
  // replace, `check` then lists the objects and `create` prunes them.
  return {
    async check(olds: Partial<PrunerInputs>, { __after, ...news }: PrunerInputs) {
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
