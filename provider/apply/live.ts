// Reads live objects. Reads of one kind and namespace that start together share a list.
import type { Client } from "../client/client";
import { ApiError, isNotFound, isPathNotFound, isRbacDenial } from "../client/errors";
import { discoveryOf } from "../discovery/discovery";
import { resourcePath } from "../discovery/resource";
import { MANAGED_LABEL } from "../manifest/marks";
import { groupOf, type KubeObject } from "../manifest/object";
import { isProject } from "../openshift/projects";
import type { Address } from "./entry";

/** Below this, single reads side by side cost less than a list. */
const LIST_FROM = 8;
/** A list may bring this many objects for each one wanted. Past that, the rest are read singly. */
const LIST_SLACK = 4;
const METADATA_ONLY = "application/json;as=PartialObjectMetadataList;g=meta.k8s.io;v=v1,application/json";

export interface ObjectList {
  items: KubeObject[] | null;
  metadata: { continue?: string };
}

/** By name: the object, or undefined if it surely does not exist. A name left out needs its own read. */
type Found = Map<string, KubeObject | undefined>;

const batches = new WeakMap<Client, Map<string, { names: string[]; found: Promise<Found> }>>();

/** Undefined only if the server says that there is no such object. */
export async function readLive(client: Client, address: Address): Promise<KubeObject | undefined> {
  const found = await joinBatch(client, address);
  if (found.has(address.name)) return found.get(address.name);
  try {
    return await client.send({ method: "GET", path: resourcePath(address.resource, address) });
  } catch (error) {
    // OpenShift tells an ordinary user 403 for a project that does not exist.
    if (isNotFound(error) || (isProject(address.resource) && isRbacDenial(error))) return undefined;
    throw error;
  }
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

/** Calls `visit` with each page of a list, until it answers false. */
export async function forEachPage(
  client: Client,
  request: { path: string; query?: Record<string, string | undefined>; metadataOnly?: boolean },
  visit: (items: KubeObject[]) => boolean | void,
): Promise<void> {
  const accept = request.metadataOnly ? METADATA_ONLY : undefined;
  let next: string | undefined;
  do {
    const query = { limit: "500", ...request.query, continue: next };
    const page: ObjectList = await client.send<ObjectList>({ method: "GET", path: request.path, query, accept });
    next = visit(page.items ?? []) === false ? undefined : page.metadata.continue;
  } while (next);
}

function joinBatch(client: Client, address: Address): Promise<Found> {
  const open = batches.get(client) ?? new Map<string, { names: string[]; found: Promise<Found> }>();
  batches.set(client, open);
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
    // Items of built-in kinds come without their type.
    const type = { apiVersion: resource.apiVersion, kind: resource.kind };
    for (const item of ours.items ?? []) found.set(item.metadata.name ?? "", { ...item, ...type });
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
