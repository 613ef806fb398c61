import { isProject } from "../kinds/openshift/projects";
import { groupOf, type KubeObject } from "../object/kube-object";
import { MANAGED_LABEL } from "../object/marks";
import type { Address } from "../state/inventory";
import { ApiError, isNotFound, isPathNotFound, isRbacDenial } from "./client/api-errors";
import { perClient, type Client } from "./client/client";
import { resourcePath, typedItems, type ApiResource } from "./discovery/api-resource";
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

export interface RequestOptions {
  signal: AbortSignal;
  retry?: boolean;
}

export function targetOf(client: Client, resource: ApiResource, object: KubeObject): NamedScope {
  return { client, resource, namespace: object.metadata.namespace, name: object.metadata.name ?? "" };
}

/** Undefined only if the server says that there is no such object. */
export async function readObject(target: NamedScope, options?: RequestOptions): Promise<KubeObject | undefined> {
  const { client, resource, namespace, name } = target;
  try {
    return await client.send({ method: "GET", path: resourcePath(resource, { namespace, name }), ...options });
  } catch (error) {
    // OpenShift tells an ordinary user 403 for a project that does not exist.
    if (isNotFound(error) || (isProject(resource) && isRbacDenial(error))) return undefined;
    throw error;
  }
}

export async function readList(
  { client, resource, namespace, labelSelector, fieldSelector }: Scope,
  { limit, ...options }: RequestOptions & { limit?: number },
): Promise<{ items: KubeObject[]; version?: string }> {
  const list = await client.send<{ items?: KubeObject[] | null; metadata?: { resourceVersion?: string } }>({
    method: "GET",
    path: resourcePath(resource, { namespace }),
    query: { labelSelector, fieldSelector, limit: limit?.toString() },
    ...options,
  });
  return { items: typedItems(resource, list.items), version: list.metadata?.resourceVersion };
}

/** A resource that every cluster serves, so that no discovery request is needed. */
export function builtIn(apiVersion: string, kind: string, plural: string, namespaced = true): ApiResource {
  return { apiVersion, kind, plural, namespaced, verbs: ["get", "list"], subresources: [] };
}

/** Below this, single reads side by side cost less than a list. */
const LIST_FROM = 8;
/** A list may bring this many objects for each one wanted. Past that, the rest are read singly. */
const LIST_SLACK = 4;
const METADATA_ONLY = "application/json;as=PartialObjectMetadataList;g=meta.k8s.io;v=v1,application/json";

interface ObjectList {
  items: KubeObject[] | null;
  metadata: { continue?: string };
}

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
export async function listAll(
  { client, resource, namespace, labelSelector, fieldSelector }: Scope,
  { metadataOnly = false } = {},
): Promise<KubeObject[]> {
  const [path, accept] = [resourcePath(resource, { namespace }), metadataOnly ? METADATA_ONLY : undefined];
  const pages: KubeObject[][] = [];
  let next: string | undefined;
  do {
    const query = { limit: "500", labelSelector, fieldSelector, continue: next };
    const page: ObjectList = await client.send<ObjectList>({ method: "GET", path, query, accept });
    pages.push(typedItems(resource, page.items));
    next = page.metadata.continue;
  } while (next);
  return pages.flat();
}

function joinBatch(client: Client, address: Address): Promise<ObjectsByName> {
  const open = openBatches(client);
  const path = resourcePath(address.resource, { namespace: address.namespace });
  let batch = open.get(path);
  if (!batch) {
    const names: string[] = [];
    const found = new Promise(setImmediate).then(() => {
      open.delete(path);
      const listable = address.resource.verbs.includes("list") && !isProject(address.resource);
      return listable && names.length >= LIST_FROM
        ? listNamed(client, address, path, names)
        : (new Map() as ObjectsByName);
    });
    open.set(path, (batch = { names, found }));
  }
  batch.names.push(address.name);
  return batch.found;
}

async function listNamed(client: Client, { resource }: Address, path: string, names: string[]): Promise<ObjectsByName> {
  const found: ObjectsByName = new Map();
  const limit = String(Math.max(100, names.length * LIST_SLACK));
  try {
    const ours = await client.send<ObjectList>({ method: "GET", path, query: { limit, labelSelector: MANAGED_LABEL } });
    for (const item of typedItems(resource, ours.items)) found.set(item.metadata.name ?? "", item);
    const missing = names.filter((name) => !found.has(name));
    if (missing.length < LIST_FROM) return found;
    const all = await client.send<ObjectList>({ method: "GET", path, query: { limit }, accept: METADATA_ONLY });
    if (all.metadata.continue) return found;
    const existing = new Set(all.items?.map((item) => item.metadata.name));
    for (const name of missing) if (!existing.has(name)) found.set(name, undefined);
  } catch (error) {
    // The user may be allowed to get and not to list. Single reads give the true answer or the true error.
    if (!(error instanceof ApiError && error.code < 500)) throw error;
  }
  return found;
}
