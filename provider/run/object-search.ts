// Finds the resource that declares one named object.
import type * as pulumi from "@pulumi/pulumi";
import { keyOf, type KubeObject, type ObjectName } from "../object/kube-object";
import { keyOfPlan, type ObjectPlan } from "../plan/object-plan";
import type { Search } from "./declarations";

export type Declarer = { resource: pulumi.Resource; plan: ObjectPlan };

/** The search for one named object, whose live state the asker has read. */
export function objectSearch(
  server: string,
  name: ObjectName,
  live: KubeObject | undefined,
  ifMissing: "reports" | "waits",
): Search<Declarer> {
  // If the kind is not served yet, its spelling and scope are a guess on both sides.
  const keys = [name, { ...name, namespace: undefined }].map((it) => keyOf(it).toLowerCase());
  // A kind that is not in Pascal case is a plural or a short name, and ProjectRequest stands for Project.
  const mayBeKind = (kind: string): boolean =>
    !/^[A-Z]/.test(kind) || kind.toLowerCase().startsWith(name.kind.toLowerCase());
  return {
    ifMissing,
    mayBe: (object) =>
      (object.name ?? name.name) === name.name && (mayBeKind(object.kind) || !/^[A-Z]/.test(name.kind)),
    live: async () => live ?? "missing",
    async findIn({ facts: { resource }, planned }) {
      const { server: theirs, plans = [] } = (await planned.reached) ?? {};
      const plan = plans.find((it) => theirs === server && keys.includes(keyOfPlan(it).toLowerCase()));
      return plan && { resource, plan };
    },
  };
}
