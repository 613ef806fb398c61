// Deletes objects that state lists, for pruning, a replacement or a removed resource: only ours, and in reverse order.
import { isPathNotFound, StoppedError } from "../cluster/client/api-errors";
import type { Client } from "../cluster/client/client";
import { MOST_ATTEMPTS, retryWhileStale } from "../cluster/conflicts";
import { refusalToDelete } from "../deletion/delete-guards";
import { deleteObject, type Deletion } from "../deletion/delete-object";
import { askGate, type GateAnswer } from "../deletion/gate";
import { about, KubeError, messageOf } from "../errors";
import { inStages, traitsOf } from "../kinds/traits";
import { plannedChange, reportOfChange } from "../plan/object-plan";
import { verdictOnDeletion } from "../plan/verdicts";
import { formatReport } from "../report/preview-text";
import { VERIFIED, type ObjectReport, type Verdict } from "../report/resource-report";
import type { Row } from "../run/display";
import type { HostRun } from "../run/host-run";
import {
  describeItem,
  isRemovable,
  keyOfItem,
  secretNamesOf,
  shownItemName,
  type InventoryItem,
} from "../state/inventory";
import { urnOf } from "../state/stub";
import { stillExisting } from "./refresh";
import { RemovalFacts, type RemovalMoment, type RemovingState } from "./removal-facts";

function deletionOf(item: InventoryItem, client: Client, remover: RemovalFacts): Deletion {
  return {
    ...item,
    client,
    uid: item.uid ?? "",
    facts: remover.about(item),
    remover,
    options: remover.settings.deletion,
  };
}

function reportOfDeletion(item: InventoryItem, verdict: Verdict, { stays, warnings }: GateAnswer): ObjectReport {
  const change = plannedChange(stays ? "none" : "delete", { verdict, warnings });
  return { ...reportOfChange(shownItemName(item), change), holdsData: stays ? undefined : item.holdsData };
}

/** Of the items that have left a resource, those that nobody else declares, and the report on them. */
export async function planPruning(
  departed: InventoryItem[],
  state: RemovingState,
  run: HostRun,
  preview: boolean,
): Promise<{ items: InventoryItem[]; objects: ObjectReport[] }> {
  const client = await run.clusters.forPlan(state, { readOnly: true });
  run.secrets.addValues(departed.flatMap(secretNamesOf));
  const facts = new RemovalFacts(state, run, "pruning");
  const undeclared = departed.filter((item) => !facts.isDeclared(item));
  const items = await stillExisting(client, undeclared, state);
  const objects = items.map(async (item) => {
    const deletion = deletionOf(item, client, facts);
    const answer = await askGate(deletion);
    const verdict = answer.refusal ?? (preview && !answer.stays ? await verdictOnDeletion(deletion) : VERIFIED);
    return reportOfDeletion(item, verdict, answer);
  });
  return { items, objects: await Promise.all(objects) };
}

export async function removeItems(
  all: InventoryItem[],
  state: RemovingState,
  client: Client,
  run: HostRun,
  moment: RemovalMoment,
): Promise<void> {
  const facts = new RemovalFacts(state, run, moment);
  const having = (...outcomes: string[]): InventoryItem[] =>
    all.filter((item) => isRemovable(item) && outcomes.includes(facts.outcomeOf(item)));
  const items = having("delete", "refuse");
  if (facts.replacement) facts.replacement.inherited = having("defer").map((it) => ({ token: state.token, ...it }));
  run.secrets.addValues(items.flatMap(secretNamesOf));

  // All are asked first, so that a refusal does not come after half of them are gone.
  const uncreatable = (await facts.replacement?.checkCreations()) ?? new Map<string, string>();
  const refusalOf = async (item: InventoryItem): Promise<ObjectReport[]> => {
    const deletion = deletionOf(item, client, facts);
    const known = { ...deletion.facts };
    known.uncheckedCreation ??= uncreatable.get(keyOfItem(item));
    const answer = known.cause === "destroy" ? undefined : await askGate({ ...deletion, facts: known });
    const refused = answer?.refusal && (await stillExisting(client, [item], state)).length > 0;
    return refused && answer.refusal ? [reportOfDeletion(item, answer.refusal, answer)] : [];
  };
  const refused = (await Promise.all(items.map(refusalOf))).flat();
  if (refused.length > 0) {
    const forData = refused.some(({ verdict }) => verdict.status === "rejected" && verdict.unless);
    const removed = forData && !facts.own && !facts.replacedWithAnother;
    const way = removed ? `\n${wayToRemove(urnOf(state.owner))}` : "";
    throw new KubeError(formatReport({ objects: refused, errors: [], notes: [] }).errors + way);
  }

  await run.display.onRow(facts.own?.payload.urn ?? urnOf(state.owner), async (row) => {
    for (const stage of inStages(items, (item) => item.resource).reverse()) {
      await forEach(stage, (item) => removeItem(item, { client, state, facts, row }));
    }
  });
}

export const wayToRemove = (urn: string): string =>
  `If its resource was removed on purpose: pulumi destroy --target '${urn}'`;

/** Side by side, with one error for all that fail. */
async function forEach(items: InventoryItem[], action: (item: InventoryItem) => Promise<void>): Promise<void> {
  const failures = new Set<string>();
  const note = (item: InventoryItem) => (error: unknown) =>
    failures.add(about(error instanceof StoppedError ? "" : describeItem(item), messageOf(error)));
  await Promise.all(items.map((item) => action(item).catch(note(item))));
  if (failures.size > 0) throw new KubeError([...failures].join("\n"));
}

type Removal = { client: Client; state: RemovingState; facts: RemovalFacts; row: Row };

async function removeItem(item: InventoryItem, { client, state, facts, row }: Removal): Promise<void> {
  const onProgress = (text: string): void => row.progress(describeItem(item), text);
  const onWarning = (text: string): void => row.warn(describeItem(item), text);
  await retryWhileStale(async (attempt) => {
    // While the recorded version stands, so do our marks. The gate may refuse what is gone, so that is read as well.
    const { isView, provides } = traitsOf(item.resource);
    const pinned = attempt === 1 && item.uid && item.version && !isView && !provides;
    const [known] = pinned && !refusalToDelete(facts.about(item)) ? [item] : await stillExisting(client, [item], state);
    // An object that never stands still is deleted on the strength of the last read.
    const resourceVersion = attempt < MOST_ATTEMPTS ? known?.version : undefined;
    if (known?.uid) await deleteObject({ ...deletionOf(known, client, facts), resourceVersion, onProgress, onWarning });
  }, isPathNotFound);
  onProgress("");
}
