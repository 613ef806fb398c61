// What has become of the objects that state lists.
import { isOurs } from "../apply/remove";
import type { Client } from "../cluster/client/client";
import { readStored } from "../cluster/read";
import { isCompleteJob } from "../kinds/readiness/workload-rules";
import { holdsData } from "../kinds/traits";
import type { KubeObject } from "../object/kube-object";
import { marksOf } from "../object/marks";
import { holdsSecrets } from "../secrets/secret-paths";
import type { InventoryItem } from "../state/inventory";

export interface Surveyed {
  entry: InventoryItem;
  live?: KubeObject;
}

/** Leaves out what is gone or somebody else's by now. What has run stays, so that it is not run again. */
export async function survey(client: Client, entries: InventoryItem[], token: string): Promise<Surveyed[]> {
  const found = await Promise.all(
    entries.map(async (entry): Promise<Surveyed[]> => {
      const stored = entry.resource.verbs.includes("get") ? await readStored(client, entry) : undefined;
      // An object restored from a backup has a new UID and our token.
      if (!stored || !(isOurs(stored.live, entry, token) || marksOf(stored.live)?.token === token)) {
        return entry.done ? [{ entry }] : [];
      }
      const { live, address } = stored;
      const secret = entry.secret || holdsSecrets(live) || undefined;
      const current: InventoryItem = {
        ...address,
        uid: live.metadata.uid,
        version: live.metadata.resourceVersion,
        holdsData: holdsData(live) || undefined,
        secret,
        // Without the program there is no digest of the secrets, and so no telling later whether they changed.
        done: entry.done || (isCompleteJob(live) && !secret) || undefined,
      };
      return [{ entry: current, live }];
    }),
  );
  return found.flat();
}

/** Of entries that are no longer declared, those that still stand. */
export async function stillStanding(client: Client, entries: InventoryItem[], token: string): Promise<InventoryItem[]> {
  return (await survey(client, entries, token)).flatMap(({ entry, live }) => (live ? [entry] : []));
}
