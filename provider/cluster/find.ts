// Finds objects that anybody may own, by what a program says of them.
import { KubeError } from "../errors";
import type { KubeObject, ObjectName } from "../object/kube-object";
import { expecting, LABEL_SELECTOR, optional, TEXT } from "../options/schema";
import type { Client } from "./client/client";
import type { ApiResource, KindQuery } from "./discovery/api-resource";
import { discoveryOf } from "./discovery/discovery";
import { listAll, readLive } from "./read";

/** One object by its name, or all that the selectors match. */
export interface Query extends KindQuery {
  name?: string;
  namespace?: string;
  allNamespaces?: boolean;
  labelSelector?: string;
  fieldSelector?: string;
}

export const KIND_OPTIONS = { apiVersion: TEXT, kind: TEXT, ...optional({ namespace: TEXT }) };
export const SELECTOR_OPTIONS = optional({
  labelSelector: LABEL_SELECTOR,
  // The server takes blanks and commas for a selector that matches everything.
  fieldSelector: expecting<string>(
    'a selector such as "status.phase=Failed"',
    (it) => typeof it === "string" && it.includes("="),
    "string",
  ),
});

export interface Matches {
  /** Absent if the cluster does not serve the kind. */
  resource?: ApiResource;
  /** Absent for a kind that has none, and for all namespaces. */
  namespace?: string;
  objects: KubeObject[];
}

export async function findObjects(client: Client, query: Query): Promise<Matches> {
  const { name, labelSelector, fieldSelector } = query;
  if (query.allNamespaces && (query.namespace ?? name) !== undefined) {
    throw new KubeError("allNamespaces cannot be combined with a namespace or a name");
  }
  const resource = await discoveryOf(client).find(query);
  const unscoped = query.allNamespaces || resource?.namespaced === false;
  const namespace = unscoped ? undefined : (query.namespace ?? client.defaultNamespace);
  if (!resource) return { namespace, objects: [] };
  const scope = { client, resource, namespace, labelSelector, fieldSelector };
  const found = await (name === undefined ? listAll(scope) : readLive(client, { resource, namespace, name }));
  return { resource, namespace, objects: [found ?? []].flat() };
}

/** The name of the object that a query means, in the server's own spelling where it serves the kind. */
export function nameIn({ resource, namespace }: Matches, query: Query): ObjectName {
  const { apiVersion, kind } = resource ?? query;
  return { apiVersion, kind, namespace, name: query.name ?? "" };
}

export const notBeingDeleted = (objects: KubeObject[]): KubeObject[] =>
  objects.filter(({ metadata }) => !metadata.deletionTimestamp);
