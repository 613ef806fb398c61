// Deletes objects that state lists, for pruning, a replacement or a removed resource: only ours, and in reverse order.
import { isPathNotFound, isRbacDenial } from "../cluster/client/api-errors";
import type { Client } from "../cluster/client/client";
import { MOST_ATTEMPTS, retryWhileStale } from "../cluster/conflicts";
import { discoveryOf } from "../cluster/discovery/discovery";
import { listAll, metadataOnly } from "../cluster/read";
import { refusalToDelete, type DeletionFacts } from "../deletion/delete-guards";
import { deleteObject } from "../deletion/delete-object";
import { about, KubeError, messageOf } from "../errors";
import { inStages, isNamespace, traitsOf } from "../kinds/traits";
import { describeName, groupKindOf, keyOf, nameOf, type KubeObject } from "../object/kube-object";
import { describeResource, marksOf, type Owner } from "../object/marks";
import { plannedChange, reportOfChange } from "../plan/object-plan";
import { verdictOnDeletion } from "../plan/verdicts";
import { formatReport } from "../report/preview-text";
import { VERIFIED, type ObjectReport, type Verdict } from "../report/resource-report";
import type { Claim, Claims } from "../run/claims";
import type { Row } from "../run/display";
import type { HostRun } from "../run/host-run";
import {
  describeItem,
  isRemovable,
  secretNamesOf,
  shownItemName,
  type DeletionSettings,
  type InventoryItem,
} from "../state/inventory";
import type { State } from "../state/outputs";
import { urnOf } from "../state/stub";
import { poll } from "../wait/poll";
import { refreshInventory, stillExisting } from "./refresh";

/** How long the garbage collector gets to remove the instances of a CRD that belonged to our objects. */
const COLLECTOR_MS = 15_000;

/** The resource whose objects go. */
export type RemovingState = State & { settings: DeletionSettings };

/**
 * What becomes of an object when its resource is deleted. `replacement` is the resource that the engine will create
 * next, if it deletes first. The first row that fits decides.
 */
export function claimOutcome(
  claim: Claim | undefined,
  token: string,
  replacement: Owner | undefined,
): "delete" | "leave" | "refuse" {
  if (!claim) return "delete";
  // Its new owner has it.
  if (claim.token !== undefined && claim.token !== token) return "leave";
  if (replacement) return claim.owner.resource === replacement.resource ? "delete" : "leave";
  // Its new owner has failed before it came to this object.
  return "refuse";
}

function factsOf(item: InventoryItem, { cluster, settings }: RemovingState, run: HostRun): DeletionFacts {
  const claims = run.claimsIn(cluster);
  const inside = isNamespace(item.resource) && !claims.on(item) ? claims.within({ namespace: item.name }) : undefined;
  const contentsDeclaredBy = inside && describeResource(inside.owner);
  return { cause: "prune", contentsDeclaredBy, holdsData: item.holdsData, allowDataLoss: settings.allowDataLoss };
}

function reportOfDeletion(item: InventoryItem, verdict: Verdict): ObjectReport {
  return { ...reportOfChange(shownItemName(item), plannedChange("delete", { verdict })), holdsData: item.holdsData };
}

/** Of the items that have left a resource, those that are to be deleted, and the report on them. */
export async function planPruning(
  departed: InventoryItem[],
  state: RemovingState,
  run: HostRun,
  preview: boolean,
): Promise<{ items: InventoryItem[]; objects: ObjectReport[] }> {
  const client = await run.clusters.forPlan(state, { readOnly: true });
  run.secrets.addValues(departed.flatMap(secretNamesOf));
  const items = await stillExisting(
    client,
    departed.filter((item) => !run.claimsIn(state.cluster).on(item)),
    state,
  );
  const objects = items.map(async (item) => {
    const deletion = { ...item, client, uid: item.uid ?? "", options: state.settings.deletion };
    const verdict =
      refusalToDelete(factsOf(item, state, run)) ?? (preview ? await verdictOnDeletion(deletion) : VERIFIED);
    return reportOfDeletion(item, verdict);
  });
  return { items, objects: await Promise.all(objects) };
}

export async function removeItems(
  all: InventoryItem[],
  stored: RemovingState,
  client: Client,
  run: HostRun,
): Promise<void> {
  const { token, owner } = stored;
  const claims = run.claimsIn(stored.cluster);
  const own = run.sets.get(owner.resource) ?? [...run.sets.values()].find((it) => it.previousToken === token);
  const outcomeOf = (item: InventoryItem): string =>
    claimOutcome(claims.on(item), token, own?.applying ? undefined : own?.payload.owner);
  const items = all.filter((item) => isRemovable(item) && outcomeOf(item) !== "leave");
  // If the program still declares the resource or one of its objects, its options count, and not the stored ones.
  const successor = own ?? all.map((item) => run.sets.get(claims.on(item)?.owner.resource ?? "")).find(Boolean);
  const state = { ...stored, settings: successor?.settings ?? stored.settings };
  run.secrets.addValues(items.flatMap(secretNamesOf));

  const refusalOf = (item: InventoryItem): Verdict | undefined => {
    // While the program declares another object of the kind, that may be this one under a mistyped name.
    const goesOn = successor ?? (item.holdsData && claims.within({ groupKind: groupKindOf(item.resource) }));
    const claimant = outcomeOf(item) === "refuse" ? claims.on(item)?.owner : undefined;
    const declaredBy = claimant && describeResource(claimant);
    return refusalToDelete({ ...factsOf(item, state, run), cause: goesOn ? "prune" : "destroy", declaredBy });
  };
  const refused = (await stillExisting(client, items.filter(refusalOf), state)).flatMap((item) => {
    const verdict = refusalOf(item);
    return verdict ? [reportOfDeletion(item, verdict)] : [];
  });
  if (refused.length > 0) {
    const way = successor ? "" : `\nIf its resource was removed on purpose: pulumi destroy --target '${urnOf(owner)}'`;
    throw new KubeError(formatReport({ objects: refused, errors: [], notes: [] }).errors + way);
  }

  await run.display.onRow(successor?.payload.urn ?? urnOf(owner), async (row) => {
    const removal = { client, state, claims, row };
    // Asked first, so that a refusal does not come after the operator is gone.
    await forEach(items, (item) => guardInstances(item, removal, (instance) => !instance.metadata.ownerReferences));
    for (const stage of inStages(items, (item) => item.resource).reverse()) {
      await forEach(stage, (item) => removeItem(item, removal));
    }
  });
}

type Removal = { client: Client; state: RemovingState; claims: Claims; row: Row };

/** Side by side, with one error for all that fail. */
async function forEach(items: InventoryItem[], action: (item: InventoryItem) => Promise<void>): Promise<void> {
  const failures: string[] = [];
  const note = (item: InventoryItem) => (error: unknown) => failures.push(about(describeItem(item), messageOf(error)));
  await Promise.all(items.map((item) => action(item).catch(note(item))));
  if (failures.length > 0) throw new KubeError(failures.join("\n"));
}

async function removeItem(item: InventoryItem, removal: Removal): Promise<void> {
  await guardInstances(item, removal);
  const { client, state, row } = removal;
  const onProgress = (text: string): void => row.progress(describeItem(item), text);
  await retryWhileStale(async (attempt) => {
    // While the recorded version stands, so do our marks, and the object need not be read.
    const pinned = attempt === 1 && item.uid && item.version && !traitsOf(item.resource).isView;
    const [known] = pinned ? [item] : await stillExisting(client, [item], state);
    // An object that never stands still is deleted on the strength of the last read.
    const resourceVersion = attempt < MOST_ATTEMPTS ? known?.version : undefined;
    const options = state.settings.deletion;
    if (known?.uid) await deleteObject({ ...known, uid: known.uid, client, resourceVersion, options, onProgress });
  }, isPathNotFound);
  onProgress("");
}

/** Refuses to delete a CRD that has other people's instances. */
async function guardInstances(item: InventoryItem, removal: Removal, counts = (_: KubeObject) => true): Promise<void> {
  const { client, state } = removal;
  if (state.settings.allowDataLoss || traitsOf(item.resource).provides !== "kind") return;
  const crd = (await refreshInventory(client, [item], state))[0]?.live;
  if (!crd) return;
  let others: KubeObject[] = [];
  const isSettled = async (): Promise<boolean> => {
    others = (await othersInstances(crd, removal)).filter(counts);
    return others.length === 0 || others.some((instance) => !instance.metadata.ownerReferences);
  };
  await poll(isSettled, { timeoutMs: COLLECTOR_MS });
  if (!others[0]) return;
  throw new KubeError(
    `deleting it would delete ${others.length} ${others.length === 1 ? "object" : "objects"} that should stay, ` +
      `such as ${describeName(nameOf(others[0]))}. Delete those first, or run \`pulumi up\` with allowDataLoss: true.`,
  );
}

async function othersInstances(crd: KubeObject, { client, state, claims }: Removal): Promise<KubeObject[]> {
  const { group, names } = crd.spec as { group: string; names: { kind: string; plural: string } };
  const resource = await discoveryOf(client).anyVersion(group, names.kind, names.plural);
  if (!resource) return [];
  const instances = await listAll({ client, resource }, metadataOnly("List")).catch((error: unknown) => {
    if (!isRbacDenial(error)) throw error;
    throw new KubeError(
      `cannot tell whether others use it (${messageOf(error)}). allowDataLoss: true deletes it anyway.`,
    );
  });
  return instances.filter((instance) => {
    const marks = marksOf(instance);
    const leaving = marks?.stack === state.owner.stack && !marks.kept && !claims.byKey.has(keyOf(nameOf(instance)));
    return !leaving && !instance.metadata.deletionTimestamp;
  });
}
