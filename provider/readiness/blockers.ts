import { once } from "node:events";
import type { Client } from "../client/client";
import { discoveryOf } from "../discovery/discovery";
import { groupOf, type KubeObject } from "../manifest/object";
import { isNamespace } from "../openshift/projects";
import { warningEvents } from "./diagnose";
import { readList, type Effort } from "./read";
import { conditionsOf, countAt, field, reasonOf, textAt } from "./status";

const KINDS_SHOWN = 10;
const OBJECTS_SHOWN = 5;

const FINALIZER_MEANINGS = new Map([
  ["kubernetes", "the objects in it are deleted first"],
  ["foregroundDeletion", "its dependents are deleted first"],
  ["kubernetes.io/pvc-protection", "a pod still uses it"],
  ["kubernetes.io/pv-protection", "a claim is still bound to it"],
  ["customresourcecleanup.apiextensions.k8s.io", "its instances are deleted first"],
]);

/** What keeps a deleted object in being. */
export function describeHold(object: KubeObject): string {
  const inSpec = isNamespace(object) ? field(object, "spec.finalizers") : undefined;
  const finalizers = [...(object.metadata.finalizers ?? []), ...(Array.isArray(inSpec) ? inSpec.map(String) : [])];
  const named = finalizers.map((name) =>
    FINALIZER_MEANINGS.has(name) ? `${name} (${FINALIZER_MEANINGS.get(name)})` : name,
  );
  if (named.length > 0) return `held by ${named.length === 1 ? "finalizer" : "finalizers"} ${named.join(", ")}`;
  const grace = countAt(object, "metadata.deletionGracePeriodSeconds");
  return grace > 0 ? `shutting down with a grace period of ${grace}s` : "still present";
}

/** Lines that say what blocks a deletion, as far as the user may see. */
export async function blockersOf(client: Client, object: KubeObject, effort: Effort): Promise<string[]> {
  const [events, contents] = await Promise.all([
    warningEvents(client, object, effort),
    isNamespace(object) ? namespaceBlockers(client, object, effort) : [],
  ]);
  const advice = "Check that whatever must release it is running, or allow longer with deletion.timeout.";
  return [...contents, ...events, advice];
}

async function namespaceBlockers(client: Client, namespace: KubeObject, effort: Effort): Promise<string[]> {
  const conditions = conditionsOf(namespace).filter(({ status }) => status === "True");
  // The controller's message is the only list of what remains: "pods. has 2 resource instances, widgets.example.com has…".
  const summary =
    textAt(
      conditions.find(({ type }) => type === "NamespaceContentRemaining"),
      "message",
    ) ?? "";
  const kinds = [...summary.matchAll(/ ([a-z0-9-]+)\.(\S*) has \d+ resource instances/g)].slice(0, KINDS_SHOWN);
  const remaining = async (): Promise<string[]> => {
    const { resources } = await discoveryOf(client).all();
    const lists = kinds.map(async ([, plural, group]) => {
      const resource = resources.find((served) => served.plural === plural && groupOf(served.apiVersion) === group);
      if (!resource) return [];
      const scope = { client, resource, namespace: namespace.metadata.name };
      const list = await readList(scope, { ...effort, limit: OBJECTS_SHOWN }).catch(() => undefined);
      return (list?.items ?? []).map((item) => `${item.kind} ${item.metadata.name}: ${describeHold(item)}`);
    });
    return (await Promise.all(lists)).flat();
  };
  if (kinds.length === 0 || effort.signal.aborted) return conditions.map(reasonOf);
  // Discovery takes no signal, and an API that is down is a common reason for being here.
  const objects = await Promise.race([remaining().catch(() => []), once(effort.signal, "abort").then(() => [])]);
  return [...conditions.map(reasonOf), ...objects];
}
