// Deletes objects that nobody declares.
import type { Client } from "../cluster/client/client";
import type { ApiResource } from "../cluster/discovery/api-resource";
import { readLive } from "../cluster/read";
import { DEFAULT_DELETE_TIMEOUT, deleteObject, type DeletionOptions } from "../deletion/delete-object";
import { isStale, type Context } from "../foreign/target";
import { isNamespace, isProject } from "../kinds/openshift/projects";
import { holdsData, isBuiltInNamespace } from "../kinds/traits";
import { CRD, groupKindOf, keyOf, partsOf, type KubeObject } from "../object/kube-object";
import { describeResource, type Owner } from "../object/marks";
import { valueAt } from "../object/path";
import { parseDuration } from "../options/duration";
import { secretValuesIn } from "../plan/field-changes";
import type { ObjectPlan } from "../plan/object-plan";
import { planFor } from "../plan/plan-object";
import { outcomeOf, rejected } from "../plan/verdicts";
import { nameAt, type Address } from "../state/inventory";
import { waitForDeletion } from "../wait/disappearance";

export interface Victim extends ObjectPlan {
  address: Address;
  uid: string;
  holdsData: boolean;
  /** Of a CRD: the kind of its instances, with the group. */
  defines?: string;
}

/** Whether the object with this key is deleted along with the victim. */
export function takesAlong({ address, defines }: Victim, key: string): boolean {
  const { groupKind, namespace } = partsOf(key);
  return isNamespace(address.resource) ? namespace === address.name : groupKind === defines;
}

/** `key` is that of the declared object: the victim, or one that it takes along. */
export function declaredBy(owner: Owner, victim: Victim, key: string): string {
  const what = key === keyOf(nameAt(victim.address)) ? "it" : "objects that would go with it";
  return `${describeResource(owner)} declares ${what}. Keep one of the two.`;
}

export async function planDeletion(live: KubeObject, resource: ApiResource, context: Context): Promise<Victim> {
  const { client, request } = context;
  const { name = "", namespace, uid = "", deletionTimestamp } = live.metadata;
  const address = { resource, namespace, name };
  const desired = {
    object: { apiVersion: live.apiVersion, kind: live.kind, metadata: { name, namespace } },
    secrets: [],
  };
  const plan = planFor(desired, { action: "delete", secretValues: secretValuesIn(desired, live) });
  const spec = (...path: string[]): string => String(valueAt(live, ["spec", ...path]));
  const defines = groupKindOf(live) === CRD ? `${spec("names", "kind")}.${spec("group")}` : undefined;
  const victim = { ...plan, address, uid, holdsData: holdsData(live), defines };
  if (isBuiltInNamespace(nameAt(address)))
    return { ...victim, verdict: rejected("a built-in namespace is never deleted") };
  if (deletionTimestamp) return { ...victim, notes: ["it is being deleted already, and `up` waits for it to go"] };
  if (victim.holdsData && !request.options.allowDataLoss) {
    return { ...victim, verdict: rejected("deleting it loses its data. allowDataLoss: true permits that.") };
  }
  try {
    await deleteObject({ ...address, client, uid, options: request.options.deletion, dryRun: true });
    return victim;
  } catch (error) {
    return isStale(error) ? victim : { ...victim, ...(await outcomeOf(error, live, context)) };
  }
}

/** An object that has taken the victim's name since it was listed is left alone. */
export async function deleteVictim(client: Client, { address, uid }: Victim, options?: DeletionOptions): Promise<void> {
  // A Project does not pass preconditions on.
  if (isProject(address.resource) && (await readLive(client, address))?.metadata.uid !== uid) return;
  await deleteObject({ ...address, client, uid, options: { ...options, timeout: 0 } }).catch((error: unknown) => {
    if (!isStale(error)) throw error;
  });
}

export async function awaitVictim(
  client: Client,
  { address, uid }: Victim,
  options: DeletionOptions | undefined,
  onProgress: (text: string) => void,
): Promise<void> {
  const timeoutMs = parseDuration(options?.timeout ?? DEFAULT_DELETE_TIMEOUT);
  if (timeoutMs > 0) await waitForDeletion({ ...address, client, uid, timeoutMs, onProgress });
}
