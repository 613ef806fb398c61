import { KubeError, quoted } from "../../errors";
import type { KubeObject, ObjectName } from "../../object/kube-object";

/** How to address one kind, and what it supports. Plain JSON. */
export type ApiResource = {
  apiVersion: string;
  kind: string;
  plural: string;
  namespaced: boolean;
  verbs: string[];
  subresources: string[];
  /** `/oapi`, for the ungrouped kinds of OpenShift 3. */
  root?: string;
};

/** Where an object is found. */
export interface Address {
  resource: ApiResource;
  namespace?: string;
  name: string;
}

export function nameAt({ resource, namespace, name }: Address): ObjectName {
  return { apiVersion: resource.apiVersion, kind: resource.kind, namespace, name };
}

/** What a program says of a kind. `kind` may also be a plural, singular or short name, in any letter case. */
export interface KindQuery {
  apiVersion: string;
  kind: string;
  /** The plural name, where one kind has several. */
  resource?: string;
}

export function checkApiVersion(apiVersion: string): void {
  const parts = apiVersion.split("/");
  if (parts.length > 2 || !parts.every((part) => /^[a-z0-9][a-z0-9.-]*$/i.test(part))) {
    throw new KubeError(`${JSON.stringify(apiVersion)} is not an apiVersion. Write one like "v1" or "apps/v1".`);
  }
}

export function groupVersionPath(apiVersion: string, root?: string): string {
  checkApiVersion(apiVersion);
  return `${root ?? (apiVersion.includes("/") ? "/apis" : "/api")}/${apiVersion}`;
}

/** The URL path of an object, or without `name` of its collection. A cluster-scoped kind ignores `namespace`. */
export function resourcePath(
  resource: ApiResource,
  { namespace, name, subresource }: { namespace?: string; name?: string; subresource?: string } = {},
): string {
  const scope = resource.namespaced && namespace !== undefined ? `/namespaces${segment(namespace, "namespace")}` : "";
  const rest = segment(resource.plural, "resource") + segment(name, "name") + segment(subresource, "subresource");
  return groupVersionPath(resource.apiVersion, resource.root) + scope + rest;
}

/** The items of a built-in kind's list, and those of a list of metadata, do not say what they are. */
export function typedItems({ apiVersion, kind }: ApiResource, items: KubeObject[] | null | undefined): KubeObject[] {
  return (items ?? []).map((item) => ({ ...item, apiVersion, kind }));
}

function segment(value: string | undefined, what: string): string {
  if (value === undefined) return "";
  if (typeof value !== "string" || /^\.{0,2}$|\/|\p{Surrogate}/u.test(value)) {
    throw new KubeError(
      `${quoted(JSON.stringify(value))} is not a valid ${what}: it must be text other than "", "." and "..", with no "/".`,
    );
  }
  return `/${encodeURIComponent(value)}`;
}
