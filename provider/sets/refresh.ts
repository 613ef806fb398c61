// What has become of the objects that state lists.
import type { Client } from "../cluster/client/client";
import { readStored } from "../cluster/read";
import { isCompleteJob } from "../kinds/readiness/workload-rules";
import { holdsData } from "../kinds/traits";
import type { KubeObject } from "../object/kube-object";
import { holdsSecrets } from "../secrets/secret-paths";
import type { InventoryItem } from "../state/inventory";
import type { State } from "../state/outputs";
import { ownershipOfLive } from "./ownership";

/**
 * Leaves out what is gone or somebody else's by now. What has run stays, so that it is not run again. A restored object
 * stays as it was recorded, since only `up` can tell whether the program still wants it.
 */
export async function refreshInventory(
  client: Client,
  items: InventoryItem[],
  state: Pick<State, "owner" | "token">,
): Promise<{ item: InventoryItem; live?: KubeObject }[]> {
  const found = items.map(async (item) => {
    const stored = item.resource.verbs.includes("get") ? await readStored(client, item) : undefined;
    const whose = stored && ownershipOfLive(stored.live, item, state);
    if (!stored || whose !== "ours") return item.done || whose === "restored" ? [{ item }] : [];
    const { live, address } = stored;
    const secret = item.secret || holdsSecrets(live) || undefined;
    const current: InventoryItem = {
      ...address,
      uid: live.metadata.uid,
      version: live.metadata.resourceVersion,
      holdsData: holdsData(live) || undefined,
      secret,
      // Without the program there is no digest of the secrets, and so no telling later whether they changed.
      done: item.done || (isCompleteJob(live) && !secret) || undefined,
    };
    return [{ item: current, live }];
  });
  return (await Promise.all(found)).flat();
}

/** The items whose objects are still there, and still ours. */
export async function stillExisting(...what: Parameters<typeof refreshInventory>): Promise<InventoryItem[]> {
  return (await refreshInventory(...what)).flatMap(({ item, live }) => (live ? [item] : []));
}
