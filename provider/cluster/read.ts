// Reads live objects. Reads of one kind and namespace that start together share a list.
import { traitsOf } from "../kinds/traits";
import { memoized } from "../memoized";
import { groupOf, type KubeObject } from "../object/kube-object";
import { MANAGED_LABEL } from "../object/marks";
import { ApiError, isNotFound, isPathNotFound, isRbacDenial } from "./client/api-errors";
import { perClient, type Client } from "./client/client";
import type { ApiRequest } from "./client/request";
import { resourcePath, typedItems, type Address, type ApiResource } from "./discovery/api-resource";
import { discoveryOf } from "./discovery/discovery";

/** A set of objects. Without a namespace, a namespaced kind is looked for everywhere. */
export interface Scope {
  client: Client;
  resource: ApiResource;
  namespace?: string;
  labelSelector?: string;
  fieldSelector?: string;
}

export interface NamedScope extends Scope {
  name: string;
}

export type RequestOptions = Pick<ApiRequest, "signal" | "retry" | "accept">;

/** Undefined only if the server says that there is no such object. */
export async function readObject(target: NamedScope, options?: RequestOptions): Promise<KubeObject | undefined> {
  const { client, resource, namespace, name } = target;
  try {
    return await client.send({ method: "GET", path: resourcePath(resource, { namespace, name }), ...options });
  } catch (error) {
    // OpenShift tells an ordinary user 403 for a project that does not exist.
    if (isNotFound(error) || (traitsOf(resource).isView && isRbacDenial(error))) return undefined;
    throw error;
  }
}

/** One page of a list. With `next`, the server has more. */
export async function readList(
  { client, resource, namespace, labelSelector, fieldSelector }: Scope,
  { limit, after, ...options }: RequestOptions & { limit?: number; after?: string },
): Promise<{ items: KubeObject[]; version?: string; next?: string }> {
  type List = { items?: KubeObject[] | null; metadata?: { resourceVersion?: string; continue?: string } };
  const query = { labelSelector, fieldSelector, limit: limit?.toString(), continue: after };
  const path = resourcePath(resource, { namespace });
  const { items, metadata } = await client.send<List>({ method: "GET", path, query, ...options });
  return { items: typedItems(resource, items), version: metadata?.resourceVersion, next: metadata?.continue };
}

/** A resource that every cluster serves, so that no discovery request is needed. */
export function builtIn(apiVersion: string, kind: string, plural: string, namespaced = true): ApiResource {
  return { apiVersion, kind, plural, namespaced, verbs: ["get", "list"], subresources: [] };
}

/** Below this, single reads side by side cost less than a list. */
const LIST_FROM = 8;
/** A list may bring this many objects for each one wanted. Past that, the rest are read singly. */
const LIST_SLACK = 4;

/** The `Accept` header that leaves out all of an object, or of a list's items, but the metadata. */
export const metadataOnly = (of: "" | "List"): RequestOptions => ({
  accept: `application/json;as=PartialObjectMetadata${of};g=meta.k8s.io;v=v1,application/json`,
});

/** By name: the object, or undefined if it surely does not exist. A name left out needs its own read. */
type ObjectsByName = Map<string, KubeObject | undefined>;

const openBatches = perClient(() => new Map<string, { names: string[]; found: Promise<ObjectsByName> }>());

/** Undefined only if the server says that there is no such object. */
export async function readLive(client: Client, address: Address): Promise<KubeObject | undefined> {
  const found = await joinBatch(client, address);
  return found.has(address.name) ? found.get(address.name) : readObject({ ...address, client });
}

/** Reads an object known from state, whose version may no longer be served. */
export async function readStored<T extends Address>(
  client: Client,
  stored: T,
): Promise<{ live: KubeObject; address: T } | undefined> {
  try {
    const live = await readLive(client, stored);
    return live && { live, address: stored };
  } catch (error) {
    if (!isPathNotFound(error)) throw error;
    const { apiVersion, kind, plural } = stored.resource;
    discoveryOf(client).invalidate(apiVersion);
    const resource = await discoveryOf(client).anyVersion(groupOf(apiVersion), kind, plural);
    if (!resource) return undefined;
    const address = { ...stored, resource };
    const live = await readLive(client, address);
    return live && { live, address };
  }
}

/** Every object in a scope, read page by page. */
export async function listAll(scope: Scope, options?: RequestOptions): Promise<KubeObject[]> {
  const pages: KubeObject[][] = [];
  let after: string | undefined;
  do {
    const page = await readList(scope, { ...options, limit: 500, after });
    pages.push(page.items);
    after = page.next;
  } while (after);
  return pages.flat();
}

function joinBatch(client: Client, { resource, namespace, name }: Address): Promise<ObjectsByName> {
  const open = openBatches(client);
  const path = resourcePath(resource, { namespace });
  const batch = memoized(open, path, () => {
    const names: string[] = [];
    const found = new Promise(setImmediate).then(() => {
      open.delete(path);
      return listNamed({ client, resource, namespace }, names);
    });
    return { names, found };
  });
  batch.names.push(name);
  return batch.found;
}

async function listNamed(scope: Scope, names: string[]): Promise<ObjectsByName> {
  const found: ObjectsByName = new Map();
  if (names.length < LIST_FROM || !scope.resource.verbs.includes("list") || traitsOf(scope.resource).isView)
    return found;
  const limit = Math.max(100, names.length * LIST_SLACK);
  try {
    const ours = await readList({ ...scope, labelSelector: MANAGED_LABEL }, { limit });
    for (const item of ours.items) found.set(item.metadata.name ?? "", item);
    const missing = names.filter((name) => !found.has(name));
    if (missing.length < LIST_FROM) return found;
    const all = await readList(scope, { limit, ...metadataOnly("List") });
    if (all.next) return found;
    const existing = new Set(all.items.map((item) => item.metadata.name));
    for (const name of missing) if (!existing.has(name)) found.set(name, undefined);
  } catch (error) {
    // The user may be allowed to get and not to list. Single reads give the true answer or the true error.
    if (!(error instanceof ApiError && error.code < 500)) throw error;
  }
  return found;
}
