// Pulumi calls no provider for a removed resource in a preview. So the review asks the gate itself, from state.
import { resolve } from "node:path";
import { ClientPool } from "../../../provider/cluster/client/client";
import { nameAt } from "../../../provider/cluster/discovery/api-resource";
import type { Remover } from "../../../provider/deletion/cascade";
import { refusalToDelete, type DeletionFacts } from "../../../provider/deletion/delete-guards";
import { askGate, type GateAnswer } from "../../../provider/deletion/gate";
import { explanationOf, unquoted } from "../../../provider/errors";
import { isNamespace } from "../../../provider/kinds/traits";
import { isWithin, keyOf } from "../../../provider/object/kube-object";
import { describeResource } from "../../../provider/object/marks";
import { plannedChange, reportOfChange } from "../../../provider/plan/object-plan";
import {
  rejected,
  unverified,
  VERIFIED,
  type ObjectReport,
  type ResourceReport,
} from "../../../provider/report/resource-report";
import { ClusterGuard } from "../../../provider/run/cluster-guard";
import { stillExisting } from "../../../provider/sets/refresh";
import { wayToRemove } from "../../../provider/sets/removal";
import type { RemovingState } from "../../../provider/sets/removal-facts";
import {
  isRemovable,
  keyOfItem,
  unpackInventory,
  type InventoryItem,
  type PackedInventory,
} from "../../../provider/state/inventory";
import { fromOutputs } from "../../../provider/state/outputs";
import { ownerOf, parseUrn, pulumiTypeOf } from "../../../provider/state/stub";
import type { EngineStep, Preview } from "./preview";

/** A Patch, Scale or Absent acts on objects that outlive it. */
const OWNING_TYPES = ["Resource", "Manifests", "Chart", "Kustomization", "ProcessedTemplate"].map(pulumiTypeOf);

export const ownsObjects = (urn: string): boolean => OWNING_TYPES.includes(parseUrn(urn).type);
export const isRetained = (step: EngineStep): boolean => step.op === "delete" && step.oldState?.retainOnDelete === true;

/** What the gate has said, by URN and then by the object's key. */
export type GateAnswers = Map<string, Map<string, GateAnswer>>;

type StoredSet = RemovingState & Record<"objects" | "departed", InventoryItem[]>;

/** Secret names and credentials are masked in it. */
function storedIn({ urn, oldState }: EngineStep): StoredSet | undefined {
  const __state = oldState?.outputs?.__state;
  if (!ownsObjects(urn) || __state === undefined) return undefined;
  const stored = fromOutputs({ __state }) as RemovingState & PackedInventory;
  const { objects, departed } = unpackInventory(stored);
  return { ...stored, objects, departed };
}

/** The state of a resource that the engine deletes, with the objects that go along and that no report mentions. */
function removedBy(step: EngineStep, { steps, reports }: Preview): StoredSet | undefined {
  const { op, urn, oldState } = step;
  const isDeleted = (other: EngineStep): boolean => other.urn === oldState?.deletedWith && other.op === "delete";
  if (!["delete", "replace"].includes(op) || oldState?.retainOnDelete || steps.some(isDeleted)) return undefined;
  const stored = storedIn(step);
  if (!stored) return undefined;
  const objects = [...stored.objects, ...stored.departed.filter(({ uid }) => uid)];
  if (op === "delete") return { ...stored, objects };
  // The provider is not shown the old state of what `--replace` names.
  const reported = new Set(reports.filter((it) => it.urn === urn).flatMap(({ objects }) => objects.map(keyOf)));
  const own = reports.find((it) => it.urn === urn);
  const unreported = objects.filter((it) => !reported.has(keyOfItem(it)) && !it.hook && !it.secretName);
  return own?.stateless ? { ...stored, objects: unreported } : undefined;
}

function factsOf(item: InventoryItem, { settings }: StoredSet, { reports }: Preview): DeletionFacts {
  return { ...settings, cause: reports.length > 0 ? "prune" : "destroy", holdsData: item.holdsData };
}

/** Without an answer from the gate, the rules are applied to what state records. */
export function reportOfRemoval(
  step: EngineStep,
  preview: Preview,
  answers: GateAnswers,
): Pick<ResourceReport, "urn" | "cluster" | "objects"> {
  const stored = removedBy(step, preview);
  const asked = answers.get(step.urn);
  // The gate is not asked about what is gone by now, or is another resource's.
  const goes = (item: InventoryItem): boolean =>
    isRemovable(item) && (!asked || asked.has(keyOfItem(item)) || !!item.secretName);
  const objects = (stored?.objects ?? []).filter(goes).map((item): ObjectReport => {
    const answer = asked?.get(keyOfItem(item));
    const { refusal, stays, warnings = [] } = answer ?? { refusal: refusalToDelete(factsOf(item, stored!, preview)) };
    const verdict = refusal
      ? rejected(`${unquoted(refusal.reason)} ${wayToRemove(step.urn)}`)
      : unverified("its whole resource goes, which Pulumi does not preview");
    const change = plannedChange(stays ? "none" : "delete", { verdict: stays ? VERIFIED : verdict });
    const holdsData = !stays && item.holdsData === true;
    return { ...reportOfChange(nameAt(item), { ...change, warnings: warnings.map(unquoted) }), holdsData };
  });
  return { urn: step.urn, cluster: objects.length > 0 ? stored?.cluster.server : undefined, objects };
}

/** It has no answer where the cluster cannot be reached without the stack's secrets. */
export async function askAboutRemovals(preview: Preview, cwd: string): Promise<GateAnswers> {
  const clusters = new ClusterGuard(new ClientPool());
  const answers = preview.steps.map(async (step): Promise<[string, Map<string, GateAnswer>][]> => {
    const stored = removedBy(step, preview);
    if (!stored || stored.connection.secret) return [];
    const { options } = stored.connection;
    const kubeconfig = typeof options?.kubeconfig === "string" && resolve(cwd, options.kubeconfig);
    const connection = { options: kubeconfig ? { ...options, kubeconfig } : options };
    const client = await clusters.forState({ ...stored, connection }, { readOnly: true });
    const declared = declaredIn(preview, stored.cluster.server);
    const remover: Remover = { ...stored, declarerOf: (name) => declared.get(keyOf(name)) };
    const ours = await stillExisting(
      client,
      stored.objects.filter(({ secretName }) => !secretName),
      stored,
    );
    const asked = ours.map(async (item) => {
      const inside =
        isNamespace(item.resource) && [...declared].find(([key]) => isWithin(key, { namespace: item.name }));
      const facts = { ...factsOf(item, stored, preview), contentsDeclaredBy: inside ? inside[1] : undefined };
      return [keyOfItem(item), await askGate({ ...item, client, uid: item.uid ?? "", facts, remover })] as const;
    });
    return [[step.urn, new Map(await Promise.all(asked))]];
  });
  const unreachable = (error: unknown): [] => (explanationOf(error), []);
  return new Map((await Promise.all(answers.map((answer) => answer.catch(unreachable)))).flat());
}

/** By key, the resource that has an object after this run: what state lists, with what the reports change. */
function declaredIn({ steps, reports }: Preview, server: string): Map<string, string> {
  const declared = new Map<string, string>();
  const titleOf = (urn: string): string => describeResource(ownerOf("", urn));
  for (const step of steps.filter(({ op }) => op !== "delete")) {
    const stored = storedIn(step);
    if (stored?.cluster.server === server)
      for (const it of stored.objects) declared.set(keyOfItem(it), titleOf(step.urn));
  }
  for (const { urn, objects } of reports.filter((it) => it.cluster === server && ownsObjects(it.urn))) {
    for (const it of objects) if (it.action !== "delete") declared.set(keyOf(it), titleOf(urn));
  }
  for (const { objects } of reports) for (const it of objects) if (it.action === "delete") declared.delete(keyOf(it));
  return declared;
}
