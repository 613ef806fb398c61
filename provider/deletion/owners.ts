// Follows owner references, along which the garbage collector deletes.
import { isRbacDenial } from "../cluster/client/api-errors";
import { perClient, type Client } from "../cluster/client/client";
import type { Address } from "../cluster/discovery/api-resource";
import { discoveryOf } from "../cluster/discovery/discovery";
import { builtIn, listAll, metadataOnly, readObject } from "../cluster/read";
import { memoized } from "../memoized";
import { groupOf, type KubeObject, type OwnerReference } from "../object/kube-object";
import { describeFound } from "./found-name";

const CLAIMS = builtIn("v1", "PersistentVolumeClaim", "persistentvolumeclaims");

/** Gives the metadata of an object's owners that still exist, with undefined for each that the user may not read. */
export function ownerReader(client: Client): (object: KubeObject) => Promise<(KubeObject | undefined)[]> {
  const found = new Map<string, Promise<(KubeObject | undefined)[]>>();
  async function read({ apiVersion, kind, name, uid }: OwnerReference, namespace?: string): Promise<KubeObject[]> {
    const resource = await discoveryOf(client).anyVersion(groupOf(apiVersion), kind);
    if (!resource) return [];
    const address = { resource, name, namespace: resource.namespaced ? namespace : undefined };
    const owner = await readObject({ ...address, client }, metadataOnly(""));
    return owner?.metadata.uid === uid ? [{ ...owner, apiVersion: resource.apiVersion, kind }] : [];
  }
  return async ({ metadata: { ownerReferences = [], namespace } }) => {
    const owners = ownerReferences.map((it) =>
      memoized(found, it.uid, () => read(it, namespace).catch(ifDenied([undefined]))),
    );
    return (await Promise.all(owners)).flat();
  };
}

const ifDenied =
  <T>(answer: T) =>
  (error: unknown): T => {
    if (isRbacDenial(error)) return answer;
    throw error;
  };

/** The objects that are pruned together share one search of their namespace. */
const searches = perClient(() => new Map<string | undefined, Promise<Map<string, string>>>());

/** A claim that the garbage collector would delete after this object. */
export async function claimOwnedBy(object: Address & { client: Client; uid: string }): Promise<string | undefined> {
  const { client, namespace, uid } = object;
  const open = searches(client);
  const search = memoized(open, namespace, () =>
    claimsByOwner(client, namespace).finally(() => open.delete(namespace)),
  );
  return (await search).get(uid);
}

async function claimsByOwner(client: Client, namespace: string | undefined): Promise<Map<string, string>> {
  const claims = await listAll({ client, resource: CLAIMS, namespace }, metadataOnly("List")).catch(ifDenied([]));
  const [byOwner, ownersOf] = [new Map<string, string>(), ownerReader(client)];
  async function follow(object: KubeObject, claim: string): Promise<void> {
    // A Pod's own claim is an ephemeral volume, which is meant to go with it.
    const ownerReferences = object.metadata.ownerReferences?.filter((it) => it.kind !== "Pod" && !byOwner.has(it.uid));
    for (const { uid } of ownerReferences ?? []) byOwner.set(uid, claim);
    for (const owner of await ownersOf({ ...object, metadata: { ...object.metadata, ownerReferences } })) {
      if (owner) await follow(owner, claim);
    }
  }
  const staying = claims.filter(({ metadata }) => !metadata.deletionTimestamp);
  await Promise.all(staying.map((claim) => follow(claim, describeFound(claim))));
  return byOwner;
}
