import { groupKindOf, type KubeObject } from "./object";

export interface ObjectName {
  apiVersion: string;
  kind: string;
  namespace?: string;
  name: string;
}

/** The fields that say which object a manifest is about. */
export const IDENTITY_FIELDS = ["apiVersion", "kind", "metadata.name", "metadata.namespace"];

export function nameOf({ apiVersion, kind, metadata }: KubeObject): ObjectName {
  return { apiVersion, kind, namespace: metadata.namespace, name: metadata.name ?? "" };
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

export function partsOf(key: string): { groupKind: string; namespace: string; name: string } {
  const [groupKind = "", namespace = "", name = ""] = key.split("/");
  return { groupKind, namespace, name };
}

/** `Deployment shop/web` */
export function describeName({ kind, namespace, name }: Omit<ObjectName, "apiVersion">): string {
  return `${kind} ${namespace ? `${namespace}/` : ""}${name}`;
}
