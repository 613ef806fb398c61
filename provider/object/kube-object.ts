export type Json = null | boolean | number | string | Json[] | JsonObject;
export interface JsonObject {
  [key: string]: Json | undefined;
}

/** How deep a manifest may be nested. */
export const MAX_DEPTH = 200;

export type OwnerReference = { apiVersion: string; kind: string; name: string; uid: string; controller?: boolean };

export type ManagedFieldsEntry = {
  manager?: string;
  operation?: string;
  apiVersion?: string;
  subresource?: string;
  time?: string;
  fieldsV1?: JsonObject;
};

export type ObjectMeta = JsonObject & {
  name?: string;
  generateName?: string;
  namespace?: string;
  uid?: string;
  resourceVersion?: string;
  generation?: number;
  deletionTimestamp?: string;
  labels?: Record<string, string>;
  annotations?: Record<string, string>;
  finalizers?: string[];
  ownerReferences?: OwnerReference[];
  managedFields?: ManagedFieldsEntry[];
};

/** An object of any kind, as raw JSON. */
export type KubeObject = JsonObject & { apiVersion: string; kind: string; metadata: ObjectMeta };

export function isRecord(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** The API group of `apps/v1`; empty for `v1`. */
export function groupOf(apiVersion: string): string {
  return apiVersion.slice(0, Math.max(0, apiVersion.indexOf("/")));
}

/** The kind with its group: `Deployment.apps`, or `ConfigMap` in the core group. */
export function groupKindOf(object: ObjectType): string {
  const group = groupOf(object.apiVersion);
  return group === "" ? object.kind : `${object.kind}.${group}`;
}

export const CRD = "CustomResourceDefinition.apiextensions.k8s.io";

/** Only a group with a dot in its name can come from a CRD. */
export function mayBeCustom(type: { apiVersion: string }): boolean {
  return groupOf(type.apiVersion).includes(".");
}

export interface ObjectType {
  apiVersion: string;
  kind: string;
}

export interface ObjectName extends ObjectType {
  namespace?: string;
  name: string;
}

/** The fields that say which object a manifest is about. */
export const IDENTITY_FIELDS = ["apiVersion", "kind", "metadata.name", "metadata.namespace"];

export function nameOf({ apiVersion, kind, metadata }: KubeObject): ObjectName {
  return { apiVersion, kind, namespace: metadata.namespace, name: metadata.name ?? "" };
}

export function objectNamed({ apiVersion, kind, namespace, name }: ObjectName): KubeObject {
  return { apiVersion, kind, metadata: { namespace, name } };
}

/** Identity within one cluster. The version is no part of it. */
export function keyOf(name: ObjectName): string {
  return `${groupKindOf(name)}/${name.namespace ?? ""}/${name.name}`;
}

/**
 * Identity across groups: two may serve one object, as with Events and OpenShift's RoleBindings. The name counts
 * because an ImageStreamTag has the UID of its stream.
 */
export function liveKeyOf(name: string, uid: string | undefined): string | undefined {
  return uid && `${uid}/${name}`;
}

/** A Namespace, or the CRD of a kind. */
export type Container = { namespace?: string; groupKind?: string };

/** Whether the object with this key is in the namespace, or of the kind. */
export function isWithin(key: string, container: Container): boolean {
  const [groupKind, namespace] = key.split("/");
  return groupKind === container.groupKind || namespace === container.namespace;
}

/** `Deployment shop/web` */
export function describeName({ kind, namespace, name }: Omit<ObjectName, "apiVersion">): string {
  return `${kind} ${namespace ? `${namespace}/` : ""}${name}`;
}
