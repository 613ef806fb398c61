// Deletes objects that nobody declares.
import { deleteObject, DEFAULT_DELETE_TIMEOUT, type DeletionOptions } from "../apply/delete";
import { nameAt, type Address } from "../apply/entry";
import { holdsData, isBuiltInNamespace } from "../apply/kinds";
import { readLive } from "../apply/live";
import type { Client } from "../client/client";
import type { ApiResource } from "../discovery/resource";
import { parseDuration } from "../manifest/duration";
import { keyOf, partsOf } from "../manifest/identity";
import { describeResource, type Owner } from "../manifest/marks";
import { CRD, groupKindOf, type KubeObject } from "../manifest/object";
import { valueAt } from "../manifest/path";
import { isNamespace, isProject } from "../openshift/projects";
import { secretValuesIn } from "../plan/changes";
import { planFor } from "../plan/object";
import type { ObjectPlan } from "../plan/types";
import { outcomeOf, rejected } from "../plan/verdict";
import { waitUntilGone } from "../readiness/gone";
import { isStale, type Context } from "./target";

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
  if (timeoutMs > 0) await waitUntilGone({ ...address, client, uid, timeoutMs, onProgress });
}
