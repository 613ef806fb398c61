// Deletes a set's objects, for `destroy`, for a replacement and for pruning, with the guards that each calls for.
import { isRemovable, removeAll } from "../apply/remove";
import type { Client } from "../cluster/client/client";
import { isInhabited, reportDepartures, secretNamesIn, type Settings } from "../converge/departure";
import { describeEntry } from "../converge/report";
import { stillStanding } from "../converge/survey";
import { KubeError } from "../errors";
import { groupKindOf, partsOf } from "../object/kube-object";
import { formatReport } from "../report/preview-text";
import type { InventoryItem } from "../state/inventory";
import type { State } from "../state/outputs";
import { urnOf } from "../state/stub";
import { progressOf } from "./engine";
import { claimOn, claimsIn, declaredSets } from "./ledger";
import type { SetPayload } from "./payload";

export function settingsOf({ request: { options } }: SetPayload): Settings {
  return { deletion: options.deletion, allowDataLoss: options.allowDataLoss || undefined };
}

/** Leaves out what some resource of the running program declares. */
export function unclaimed(entries: InventoryItem[], { cluster }: Pick<SetPayload, "cluster">): InventoryItem[] {
  return cluster ? entries.filter((entry) => !claimOn(cluster, entry)) : entries;
}

export async function remove(
  entries: InventoryItem[],
  state: State & { settings: Settings },
  client: Client,
): Promise<void> {
  const { token, owner, cluster } = state;
  const urn = urnOf(owner);
  const claims = claimsIn(cluster);
  // An object without marks cannot show that it has a new owner.
  const ours = entries.filter((entry) => (claimOn(cluster, entry)?.token ?? token) === token);
  // If the program still declares the resource or one of its objects, this is a replacement or pruning, and no destroy.
  const successors = [owner, ...entries.flatMap((entry) => claimOn(cluster, entry)?.owner ?? [])];
  const successor = successors.map(({ resource }) => declaredSets.get(resource)?.payload).find(Boolean);
  const settings = successor ? settingsOf(successor) : state.settings;
  // While it declares another object of the kind, that may be the same one under a mistyped name.
  const withData = ours.filter((it) => it.holdsData && isRemovable(it));
  const kinds = new Set(withData.length > 0 ? [...claims.keys()].map((key) => partsOf(key).groupKind) : []);
  const guarded = withData.filter((it) => successor || kinds.has(groupKindOf(it.resource)) || isInhabited(it, claims));
  const objects = await reportDepartures(await stillStanding(client, guarded, token), {
    ...settings,
    declared: claims,
  });
  const { errors } = formatReport({ urn, objects, unchanged: 0, errors: [], notes: [] });
  const way = successor ? "" : `\nIf its resource was removed on purpose: pulumi destroy --target '${urn}'`;
  if (errors) throw new KubeError(errors + way);
  const progress = progressOf(successor?.urn ?? urn);
  const secretNames = secretNamesIn(ours);
  try {
    await removeAll(ours, {
      ...settings,
      client,
      token,
      stack: owner.stack,
      describe: describeEntry,
      isDeclared: (key) => claims.has(key),
      onProgress: (text) => progress.show("", secretNames.text(text)),
    });
  } catch (error) {
    throw error instanceof KubeError ? new KubeError(secretNames.text(error.message), { cause: error }) : error;
  } finally {
    progress.stop();
  }
}
