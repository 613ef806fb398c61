// Which resources that are not planned yet want an object that an Absent matches.
import type { DeletionFacts } from "../deletion/delete-guards";
import { textAt } from "../kinds/readiness/status";
import { isNamespace, traitsOf } from "../kinds/traits";
import {
  isWithin,
  keyOf,
  nameOf,
  type Container,
  type KubeObject,
  type ObjectName,
  type ObjectType,
} from "../object/kube-object";
import type { Foreseen } from "../run/declarations";

/** In `up`, what depends on the Absent is planned after it. Kinds are compared as the program spells them. */
export function foreseenFor(
  live: KubeObject,
  toCome: Foreseen[],
): Pick<DeletionFacts, "declaredBy" | "mayBeDeclaredBy" | "contentsDeclaredBy"> {
  const [{ name, namespace, kind }, contents] = [nameOf(live), containerOf(live)];
  const isIt = (it: ObjectType & Partial<ObjectName>): boolean =>
    it.name === name &&
    it.kind.toLowerCase() === kind.toLowerCase() &&
    (it.namespace ?? namespace) === (namespace ?? it.namespace);
  const first = (fits: (it: Foreseen) => unknown): string | undefined => toCome.find(fits)?.declaration.title;
  return {
    declaredBy: first(({ objects, declaration: { facts } }) =>
      objects ? objects.some(isIt) : typeof facts.objects === "object" && isIt(facts.objects),
    ),
    contentsDeclaredBy: contents && first(({ objects }) => objects?.some((it) => isWithin(keyOf(it), contents))),
    mayBeDeclaredBy: first(
      ({ objects, declaration: { facts } }) => !objects && facts.objects === "any" && facts.adopts,
    ),
  };
}

/** What goes along with a Namespace or a CRD. */
export function containerOf(live: KubeObject): Container | undefined {
  if (isNamespace(live)) return { namespace: live.metadata.name };
  const groupKind = `${textAt(live, "spec.names.kind")}.${textAt(live, "spec.group")}`;
  return traitsOf(live).provides === "kind" ? { groupKind } : undefined;
}
