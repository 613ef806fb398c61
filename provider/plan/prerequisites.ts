// What objects need of each other, by key.
import { textAt } from "../kinds/readiness/status";
import { traitsAsSpelt } from "../kinds/traits";
import { groupOf, type KubeObject, type ObjectType } from "../object/kube-object";

export const namespaceKey = (name: string | undefined): string => `namespace:${name}`;
export const groupKey = (group: string): string => `group:${group}`;
export const objectKey = (name: string | undefined): string => `object:${name}`;

export function kindKey(type: ObjectType): string {
  return `kind:${groupOf(type.apiVersion)}/${type.kind.toLowerCase()}`;
}

export function offersOf(object: KubeObject): string[] {
  const { provides } = traitsAsSpelt(object);
  const group = textAt(object, "spec.group") ?? "";
  if (provides === "namespace") return [namespaceKey(object.metadata.name)];
  if (provides === "group") return [groupKey(group)];
  const names =
    provides === "kind" ? ["kind", "plural", "singular"].map((it) => textAt(object, `spec.names.${it}`)) : [];
  return names.flatMap((kind) => (kind ? [kindKey({ apiVersion: `${group}/`, kind })] : []));
}
