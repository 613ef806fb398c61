// Deletions that a change to the program causes, as opposed to those that `destroy` asks for.
import type { Client } from "../cluster/client/client";
import { deleteObject, type DeletionOptions } from "../deletion/delete-object";
import { isNamespace } from "../kinds/openshift/projects";
import { partsOf } from "../object/kube-object";
import { outcomeOf, rejected, VERIFIED } from "../plan/verdicts";
import type { ObjectReport, Verdict } from "../report/resource-report";
import { Redactor } from "../secrets/redaction";
import type { InventoryItem } from "../state/inventory";
import { keyOfEntry } from "./judge";
import { shownEntryName } from "./report";

/** The options that a delete needs. They are stored, since no program runs in a `destroy`. */
export interface Settings {
  deletion?: DeletionOptions;
  allowDataLoss?: boolean;
}

/** `declared` has the keys of the objects that the running program declares. */
type Terms = Settings & { declared: ReadonlyMap<string, unknown> };

const LOSES_DATA =
  "it is no longer declared under this name and namespace, and deleting it loses its data. " +
  "Correct the name, or permit the deletion with allowDataLoss: true.";
const NOTHING_COMES = { willCreate: async () => false, dependenciesPending: async () => false };

/** With a client, the server is asked too. */
export function reportDepartures(entries: InventoryItem[], settings: Terms, client?: Client): Promise<ObjectReport[]> {
  return Promise.all(
    entries.map(async (entry) => ({
      ...shownEntryName(entry),
      action: "delete",
      verdict: await verdictOn(entry, settings, client),
      holdsData: entry.holdsData,
      changes: [],
      notes: [],
      warnings: [],
    })),
  );
}

async function verdictOn(entry: InventoryItem, settings: Terms, client: Client | undefined): Promise<Verdict> {
  if (isInhabited(entry, settings.declared))
    return rejected("the program still declares objects in it, which would go with it");
  if (entry.holdsData && !settings.allowDataLoss) return rejected(LOSES_DATA);
  if (!client) return VERIFIED;
  try {
    await deleteObject({ ...entry, client, uid: entry.uid ?? "", options: settings.deletion, dryRun: true });
    return VERIFIED;
  } catch (error) {
    const { resource, namespace, name } = entry;
    const object = { apiVersion: resource.apiVersion, kind: resource.kind, metadata: { namespace, name } };
    const { verdict } = await outcomeOf(error, object, NOTHING_COMES);
    return verdict.status === "verified"
      ? verdict
      : { ...verdict, reason: secretNamesIn([entry]).text(verdict.reason) };
  }
}

export function isInhabited(entry: InventoryItem, declared: Terms["declared"]): boolean {
  if (!isNamespace(entry.resource) || declared.has(keyOfEntry(entry))) return false;
  return [...declared.keys()].some((key) => partsOf(key).namespace === entry.name);
}

export function secretNamesIn(entries: InventoryItem[]): Redactor {
  return new Redactor(entries.flatMap(({ secretName, name, namespace = "" }) => (secretName ? [name, namespace] : [])));
}
