// A set's child, replaced whenever objects have left the set. The engine deletes what it replaces last of all, when
// every other resource has had its chance to claim those objects. It stores nothing, so it never acts on an old list.
import type { dynamic } from "@pulumi/pulumi";
import { reportDepartures } from "../converge/departure";
import { liveKeyOfEntry } from "../converge/judge";
import { stillStanding } from "../converge/survey";
import { FORMAT } from "../state/outputs";
import { announce } from "./announce";
import { clientOfPlan } from "./cluster";
import { quietly } from "./engine";
import { claimsIn, declaredSets } from "./ledger";
import { newToken } from "./provider";
import { remove, settingsOf, unclaimed } from "./removal";

interface PrunerInputs {
  __set: string;
  /** Dropped by `check`. */
  __moving?: string[];
}

/** Live keys of objects that the program moves. The ledger cannot tell, if `--target` leaves their new owner out. */
const moving = new Set<string | undefined>();

/** By the id of the pruner whose deletion is to do it. */
const due = new Map<string, { set: string; prune: () => Promise<void> }>();

/** Gives the work to do, if there is any and it is permitted. */
async function planPruning(set: string): Promise<(() => Promise<void>) | undefined> {
  const { payload, departure } = declaredSets.get(set) ?? {};
  if (!payload?.cluster || !departure?.entries.length) return undefined;
  const state = { ...payload, cluster: payload.cluster, token: departure.token, settings: settingsOf(payload) };
  const reader = await clientOfPlan(state, true);
  const found = await stillStanding(reader, unclaimed(departure.entries, payload), state.token);
  const standing = found.filter((entry) => !moving.has(liveKeyOfEntry(entry)));
  if (standing.length === 0) return undefined;
  const objects = await reportDepartures(
    standing,
    { ...state.settings, declared: claimsIn(state.cluster) },
    payload.preview ? reader : undefined,
  );
  if (!(await announce(payload, { objects }))) return undefined;
  return async () => remove(unclaimed(standing, payload), state, await clientOfPlan(state, false));
}

const isDue = (name: string): boolean => [...due.values()].some(({ set }) => set === name);

// A set that failed when it was first made has no pruner yet, and may shrink before it gets one. With nothing to
// replace, `check` then lists the objects and `create` prunes them.
export const pruner: dynamic.ResourceProvider<PrunerInputs> = {
  check: quietly(async (olds: Partial<PrunerInputs>, { __moving = [], ...news }: PrunerInputs) => {
    for (const key of __moving) moving.add(key);
    const isNew = olds.__set === undefined && !isDue(news.__set);
    if (isNew && declaredSets.get(news.__set)?.payload.preview) await planPruning(news.__set);
    return { inputs: news };
  }),
  diff: quietly(async (id: string, _olds: unknown, { __set }: PrunerInputs): Promise<dynamic.DiffResult> => {
    const prune = await planPruning(__set);
    if (prune) due.set(id, { set: __set, prune });
    return { changes: prune !== undefined, replaces: prune ? ["objects"] : [] };
  }),
  async create({ __set }) {
    if (!isDue(__set)) await (await planPruning(__set))?.();
    return { id: newToken(), outs: { __format: FORMAT } };
  },
  delete: quietly(async (id: string) => due.get(id)?.prune()),
};
