import type { Client } from "../client/client";
import { isNotFound, isRbacDenial } from "../client/errors";
import { resourcePath, typedItems, type ApiResource } from "../discovery/resource";
import type { KubeObject } from "../manifest/object";
import { isProject } from "../openshift/projects";

/** A set of objects. Without a namespace, a namespaced kind is looked for everywhere. */
export interface Scope {
  client: Client;
  resource: ApiResource;
  namespace?: string;
  labelSelector?: string;
  fieldSelector?: string;
}

export interface Target extends Scope {
  name: string;
}

export interface Effort {
  signal: AbortSignal;
  retry?: boolean;
}

export function targetOf(client: Client, resource: ApiResource, object: KubeObject): Target {
  return { client, resource, namespace: object.metadata.namespace, name: object.metadata.name ?? "" };
}

/** Undefined only if the server says that there is no such object. */
export async function readObject(target: Target, effort?: Effort): Promise<KubeObject | undefined> {
  const { client, resource, namespace, name } = target;
  try {
    return await client.send({ method: "GET", path: resourcePath(resource, { namespace, name }), ...effort });
  } catch (error) {
    // OpenShift tells an ordinary user 403 for a project that does not exist.
    if (isNotFound(error) || (isProject(resource) && isRbacDenial(error))) return undefined;
    throw error;
  }
}

export async function readList(
  { client, resource, namespace, labelSelector, fieldSelector }: Scope,
  { limit, ...effort }: Effort & { limit?: number },
): Promise<{ items: KubeObject[]; version?: string }> {
  const list = await client.send<{ items?: KubeObject[] | null; metadata?: { resourceVersion?: string } }>({
    method: "GET",
    path: resourcePath(resource, { namespace }),
    query: { labelSelector, fieldSelector, limit: limit?.toString() },
    ...effort,
  });
  return { items: typedItems(resource, list.items), version: list.metadata?.resourceVersion };
}

/** A resource that every cluster serves, so that no discovery request is needed. */
export function builtIn(apiVersion: string, kind: string, plural: string, namespaced = true): ApiResource {
  return { apiVersion, kind, plural, namespaced, verbs: ["get", "list"], subresources: [] };
}
