// What objects need of each other, by key.
import { groupOf, type KubeObject } from "../object/kube-object";
import { valueAt } from "../object/path";

/** By any name that discovery accepts, since this is asked before discovery is. */
const NAMESPACE_KINDS = /^(namespaces?|ns|projects?|projectrequests?)$/i;
const CRD_KINDS = /^(customresourcedefinitions?|crds?)$/i;
const API_SERVICE_KINDS = /^apiservices?$/i;
export const TEMPLATE_KINDS = /^template(s|list)?$/i;

export const namespaceKey = (name: unknown): string => `namespace:${String(name)}`;
export const isNamespaceKey = (key: string): boolean => key.startsWith(namespaceKey(""));
export const groupKey = (group: unknown): string => `group:${String(group)}`;
export const objectKey = (name: unknown): string => `object:${String(name)}`;

export function kindKey(type: { apiVersion: string; kind: string }): string {
  return `kind:${groupOf(type.apiVersion)}/${type.kind.toLowerCase()}`;
}

export function mayBePrerequisite(kind: string): boolean {
  return [NAMESPACE_KINDS, CRD_KINDS, API_SERVICE_KINDS, TEMPLATE_KINDS].some((pattern) => pattern.test(kind));
}

export function offersOf(object: KubeObject): string[] {
  const group = valueAt(object, ["spec", "group"]);
  if (NAMESPACE_KINDS.test(object.kind)) return [namespaceKey(object.metadata.name)];
  if (API_SERVICE_KINDS.test(object.kind)) return [groupKey(group)];
  if (!CRD_KINDS.test(object.kind)) return [];
  const names = ["kind", "plural", "singular"].map((field) => valueAt(object, ["spec", "names", field]));
  return names.flatMap((kind) => (typeof kind === "string" ? [kindKey({ apiVersion: `${group}/`, kind })] : []));
}

export function needsOf(object: KubeObject, defaultNamespace: string | undefined): string[] {
  const namespace = NAMESPACE_KINDS.test(object.kind) ? [] : [object.metadata.namespace ?? defaultNamespace];
  return [...namespace.map(namespaceKey), kindKey(object), groupKey(groupOf(object.apiVersion))];
}
