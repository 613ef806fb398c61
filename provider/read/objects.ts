// Finds objects that anybody may own.
import { setTimeout as sleep } from "node:timers/promises";
import type { Client } from "../cluster/client/client";
import type { ApiResource, KindQuery } from "../cluster/discovery/api-resource";
import { discoveryOf } from "../cluster/discovery/discovery";
import { listAll, readLive } from "../cluster/read";
import { KubeError } from "../errors";
import type { KubeObject } from "../object/kube-object";
import { waitForExistence } from "../wait/existence";

const KIND_POLL_MS = 1000;

/** One object by its name, or all that the selectors match. */
export interface Query extends KindQuery {
  name?: string;
  namespace?: string;
  allNamespaces?: boolean;
  labelSelector?: string;
  fieldSelector?: string;
}

export interface Found {
  /** Absent if the cluster does not serve the kind. */
  resource?: ApiResource;
  /** Absent for a kind that has none, and for all namespaces. */
  namespace?: string;
  objects: KubeObject[];
}

export async function findObjects(client: Client, query: Query): Promise<Found> {
  const { name, labelSelector, fieldSelector } = query;
  if (query.allNamespaces && (query.namespace ?? name) !== undefined) {
    throw new KubeError("allNamespaces cannot be combined with a namespace or a name");
  }
  const resource = await discoveryOf(client).find(kindOf(query));
  const unscoped = query.allNamespaces || resource?.namespaced === false;
  const namespace = unscoped ? undefined : (query.namespace ?? client.defaultNamespace);
  if (!resource) return { namespace, objects: [] };
  if (name === undefined) {
    return {
      resource,
      namespace,
      objects: await listAll({ client, resource, namespace, labelSelector, fieldSelector }),
    };
  }
  const live = await readLive(client, { resource, namespace, name });
  return { resource, namespace, objects: live ? [live] : [] };
}

/** Rejects with discovery's own explanation if the kind is not served. */
export function resolveKind(client: Client, query: KindQuery): Promise<ApiResource> {
  return discoveryOf(client).resolve(kindOf(query));
}

function kindOf({ apiVersion, kind, resource }: KindQuery): KindQuery {
  return { apiVersion, kind, resource };
}

/** Waits for the kind, and then for at least one object that is not being deleted. */
export async function awaitObjects(
  client: Client,
  query: Query,
  timeoutMs: number,
  onProgress?: (text: string) => void,
): Promise<Found & { resource: ApiResource }> {
  const deadline = Date.now() + timeoutMs;
  let found = await findObjects(client, query);
  const served = found.resource !== undefined;
  while (!found.resource && Date.now() < deadline) {
    onProgress?.(`the cluster does not serve ${query.kind} yet`);
    await sleep(KIND_POLL_MS);
    found = await findObjects(client, query);
  }
  const { resource = await resolveKind(client, query), namespace } = found;
  const staying = found.objects.filter(({ metadata }) => !metadata.deletionTimestamp);
  if (staying.length > 0) return { resource, namespace, objects: staying };
  const left = served ? timeoutMs : Math.max(0, deadline - Date.now());
  const objects = await waitForExistence({ ...query, client, resource, namespace, timeoutMs: left, onProgress });
  return { resource, namespace, objects };
}
