// Removes what state lists, for destroy and for pruning: only what is still ours, and in reverse order.
import { setTimeout as sleep } from "node:timers/promises";
import { ApiError, isPathNotFound, isRbacDenial } from "../cluster/client/api-errors";
import type { Client } from "../cluster/client/client";
import { discoveryOf } from "../cluster/discovery/discovery";
import { listAll, readStored } from "../cluster/read";
import { deleteObject, type DeletionOptions } from "../deletion/delete-object";
import { KubeError, messageOf } from "../errors";
import { isProject } from "../kinds/openshift/projects";
import { inStages, isBuiltInNamespace } from "../kinds/traits";
import { CRD, describeName, groupKindOf, keyOf, nameOf, type KubeObject } from "../object/kube-object";
import { marksOf } from "../object/marks";
import { nameAt, type InventoryItem } from "../state/inventory";

const ATTEMPTS = 8;
/** How long the garbage collector gets to remove instances that belonged to ours. */
const COLLECTOR_PATIENCE_MS = 15_000;

export interface Removal {
  client: Client;
  stack: string;
  token: string;
  deletion?: DeletionOptions;
  allowDataLoss?: boolean;
  /** Whether the running program declares the object with this key. */
  isDeclared(key: string): boolean;
  describe(entry: InventoryItem): string;
  onProgress?: (text: string) => void;
}

/** Marks may be missing because a kind cannot carry them or because somebody replaced the object's content. */
export function isOurs(live: KubeObject, entry: InventoryItem, token: string): boolean {
  const marks = marksOf(live);
  return entry.uid === undefined
    ? marks?.token === token
    : live.metadata.uid === entry.uid && (marks?.token ?? token) === token;
}

export function isRemovable(entry: InventoryItem): boolean {
  return entry.resource.verbs.includes("delete") && !entry.retain && !isBuiltInNamespace(nameAt(entry));
}

export async function removeAll(entries: InventoryItem[], removal: Removal): Promise<void> {
  const removable = entries.filter(isRemovable);
  const each = async (items: InventoryItem[], action: (entry: InventoryItem) => Promise<void>): Promise<void> => {
    const failures: string[] = [];
    const note = (entry: InventoryItem) => (error: unknown) =>
      failures.push(`${removal.describe(entry)}: ${messageOf(error)}`);
    await Promise.all(items.map((entry) => action(entry).catch(note(entry))));
    if (failures.length > 0) throw new KubeError(failures.join("\n"));
  };
  // Asked first, so that a refusal does not come after the operator is gone.
  await each(removable, (entry) => guardInstances(entry, removal, (instance) => !instance.metadata.ownerReferences));
  for (const stage of inStages(removable, (entry) => entry.resource).reverse()) {
    await each(stage, (entry) => remove(entry, removal));
  }
}

async function remove(entry: InventoryItem, removal: Removal): Promise<void> {
  await guardInstances(entry, removal);
  const { client, token, deletion: options } = removal;
  const onProgress = (text: string): void => removal.onProgress?.(`${removal.describe(entry)}: ${text}`);
  // A Project does not pass preconditions on, so it is always read first.
  let known: InventoryItem | undefined = isProject(entry.resource) ? undefined : entry;
  for (let attempt = 1; ; attempt++) {
    try {
      if (known?.uid === undefined || known.version === undefined) {
        const found = await readStored(client, entry);
        if (!found || !isOurs(found.live, entry, token)) return;
        known = { ...found.address, uid: found.live.metadata.uid, version: found.live.metadata.resourceVersion };
      }
      // An object that never stands still is deleted on the strength of the last read.
      const resourceVersion = attempt < ATTEMPTS ? known.version : undefined;
      return await deleteObject({ ...known, uid: known.uid ?? "", client, resourceVersion, options, onProgress });
    } catch (error) {
      const outdated = isPathNotFound(error) || (error instanceof ApiError && error.code === 409);
      if (!outdated || attempt === ATTEMPTS) throw error;
      known = undefined;
    }
  }
}

/** Refuses to delete a CRD that has other people's instances. */
async function guardInstances(
  entry: InventoryItem,
  removal: Removal,
  counts: (instance: KubeObject) => boolean = () => true,
): Promise<void> {
  if (removal.allowDataLoss || groupKindOf(entry.resource) !== CRD) return;
  const crd = (await readStored(removal.client, entry))?.live;
  if (!crd || !isOurs(crd, entry, removal.token)) return;
  const deadline = Date.now() + COLLECTOR_PATIENCE_MS;
  for (;;) {
    const others = (await othersInstances(crd, removal)).filter(counts);
    const [first] = others;
    if (!first) return;
    if (Date.now() > deadline || others.some((instance) => !instance.metadata.ownerReferences)) {
      throw new KubeError(
        `deleting it would delete ${others.length} ${others.length === 1 ? "object" : "objects"} that should stay, ` +
          `such as ${describeName(nameOf(first))}. Delete those first, or run \`pulumi up\` with allowDataLoss: true.`,
      );
    }
    await sleep(250);
  }
}

async function othersInstances(crd: KubeObject, removal: Removal): Promise<KubeObject[]> {
  const { client, stack } = removal;
  const { group, names } = crd.spec as { group: string; names: { kind: string; plural: string } };
  const resource = await discoveryOf(client).anyVersion(group, names.kind, names.plural);
  if (!resource) return [];
  const instances = await listAll({ client, resource }, { metadataOnly: true }).catch((error: unknown) => {
    if (!isRbacDenial(error)) throw error;
    throw new KubeError(
      `cannot tell whether others use it (${messageOf(error)}). allowDataLoss: true deletes it anyway.`,
    );
  });
  return instances.filter((instance) => {
    const marks = marksOf(instance);
    const leaving = marks?.stack === stack && !marks.kept && !removal.isDeclared(keyOf(nameOf(instance)));
    return !leaving && !instance.metadata.deletionTimestamp;
  });
}
