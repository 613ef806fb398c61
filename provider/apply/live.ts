// Reads live objects. Reads of one kind and namespace that start together share a list.
import { perClient, type Client } from "../client/client";
import { ApiError, isPathNotFound } from "../client/errors";
import { discoveryOf } from "../discovery/discovery";
import { resourcePath, typedItems } from "../discovery/resource";
import { MANAGED_LABEL } from "../manifest/marks";
import { groupOf, type KubeObject } from "../manifest/object";
import { isProject } from "../openshift/projects";
import { readObject, type Scope } from "../readiness/read";
import type { Address } from "./entry";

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
type Found = Map<string, KubeObject | undefined>;

const openBatches = perClient(() => new Map<string, { names: string[]; found: Promise<Found> }>());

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

function joinBatch(client: Client, address: Address): Promise<Found> {
  const open = openBatches(client);
  const path = resourcePath(address.resource, { namespace: address.namespace });
  let batch = open.get(path);
  if (!batch) {
    const names: string[] = [];
    const found = new Promise(setImmediate).then(() => {
      open.delete(path);
      const listable = address.resource.verbs.includes("list") && !isProject(address.resource);
      return listable && names.length >= LIST_FROM ? listNamed(client, address, path, names) : (new Map() as Found);
    });
    open.set(path, (batch = { names, found }));
  }
  batch.names.push(address.name);
  return batch.found;
}

async function listNamed(client: Client, { resource }: Address, path: string, names: string[]): Promise<Found> {
  const found: Found = new Map();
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
