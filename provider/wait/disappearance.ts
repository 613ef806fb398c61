// Waits until a deleted object is gone, and says what holds it if it stays.
import { once } from "node:events";
import { isPathNotFound } from "../cluster/client/api-errors";
import type { Client } from "../cluster/client/client";
import type { ApiResource } from "../cluster/discovery/api-resource";
import { discoveryOf } from "../cluster/discovery/discovery";
import { readList, readObject, type RequestOptions } from "../cluster/read";
import { messageOf, quoted } from "../errors";
import { conditionsOf, countAt, describeReason, field, textAt } from "../kinds/readiness/status";
import { isNamespace } from "../kinds/traits";
import { groupOf, type KubeObject } from "../object/kube-object";
import { warningEvents } from "./diagnose";
import { watchObject } from "./subscribe";
import { briefly, Waiter, WaitError } from "./waiter";

export interface DeletionWait {
  client: Client;
  resource: ApiResource;
  namespace?: string;
  name: string;
  uid: string;
  /** As the DELETE returned it, be that the object or a Status. */
  last?: KubeObject;
  timeoutMs: number;
  onProgress?: (text: string) => void;
  signal?: AbortSignal;
}

/** Resolves once the object with that UID is gone, whether or not another has taken its name. */
export async function waitForDeletion(request: DeletionWait): Promise<void> {
  const { client, resource, namespace, name, uid } = request;
  // The server names the UID in a Status only when it has removed the object.
  if (request.last?.kind === "Status" && textAt(request.last, "details.uid") === uid) return;
  const target = { client, resource, namespace, name, uid };
  const waiter = new Waiter<true>(client, request.timeoutMs, request.onProgress);
  let last = request.last && lingers(request.last) ? request.last : undefined;

  function onObject(object: KubeObject): void {
    last = object;
    waiter.progress(`deleting, ${describeHold(object)}`);
  }

  function onRefused(error: unknown): void {
    if (isPathNotFound(error)) waiter.finish(true);
    else
      waiter.fail(new WaitError(`it cannot be read, so its deletion cannot be confirmed: ${messageOf(error)}`, last));
  }

  /** A read that fails proves nothing, unless the whole kind has gone. */
  async function isGone(options: RequestOptions): Promise<boolean> {
    try {
      const live = await readObject(target, options);
      if (live?.metadata.uid !== uid) return true;
      last = live;
      return false;
    } catch (error) {
      return isPathNotFound(error);
    }
  }

  async function begin(): Promise<void> {
    if (!last && (await isGone({ signal: waiter.signal, retry: false }))) return waiter.finish(true);
    if (last) onObject(last);
    else waiter.progress("deleting");
    const listener = { onObject, onRefused, onAbsent: () => waiter.finish(true), onTrouble: waiter.onTrouble };
    watchObject(target, last, listener, waiter.signal);
  }

  if (await waiter.run(() => void begin().catch((error) => waiter.fail(error)), request.signal)) return;
  const options = briefly();
  if (await isGone(options)) return;
  const details = last ? await blockersOf(client, last, options) : [];
  throw new WaitError(waiter.timedOut("not gone", last ? describeHold(last) : "it could not be read", details), last);
}

/** Some kinds answer a DELETE with the object even when it is already gone, and then no event will follow. */
function lingers(object: KubeObject): boolean {
  const { deletionTimestamp, finalizers = [] } = object.metadata ?? {};
  return !!deletionTimestamp && (finalizers.length > 0 || countAt(object, "metadata.deletionGracePeriodSeconds") > 0);
}

const KINDS_SHOWN = 10;
const OBJECTS_SHOWN = 5;

const FINALIZER_MEANINGS = new Map([
  ["kubernetes", "the objects in it are deleted first"],
  ["foregroundDeletion", "its dependents are deleted first"],
  ["kubernetes.io/pvc-protection", "a pod still uses it"],
  ["kubernetes.io/pv-protection", "a claim is still bound to it"],
  ["customresourcecleanup.apiextensions.k8s.io", "its instances are deleted first"],
]);

/** Why a deleted object is still there. */
export function describeHold(object: KubeObject): string {
  const inSpec = isNamespace(object) ? field(object, "spec.finalizers") : undefined;
  const finalizers = [...(object.metadata.finalizers ?? []), ...(Array.isArray(inSpec) ? inSpec.map(String) : [])];
  const named = finalizers.map((name) =>
    FINALIZER_MEANINGS.has(name) ? `${name} (${FINALIZER_MEANINGS.get(name)})` : quoted(name),
  );
  if (named.length > 0) return `held by ${named.length === 1 ? "finalizer" : "finalizers"} ${named.join(", ")}`;
  const grace = countAt(object, "metadata.deletionGracePeriodSeconds");
  return grace > 0 ? `shutting down with a grace period of ${grace}s` : "still present";
}

/** Lines that say what blocks a deletion, as far as the user may see. */
export async function blockersOf(
  client: Client,
  object: KubeObject,
  options: RequestOptions & { signal: AbortSignal },
): Promise<string[]> {
  const [events, contents] = await Promise.all([
    warningEvents(client, object, options),
    isNamespace(object) ? namespaceBlockers(client, object, options) : [],
  ]);
  const advice = "Check that whatever must release it is running, or allow longer with deletion.timeout.";
  return [...contents, ...events, advice];
}

async function namespaceBlockers(
  client: Client,
  namespace: KubeObject,
  options: RequestOptions & { signal: AbortSignal },
): Promise<string[]> {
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
      const list = await readList(scope, { ...options, limit: OBJECTS_SHOWN }).catch(() => undefined);
      return (list?.items ?? []).map((item) => `${item.kind} ${item.metadata.name}: ${describeHold(item)}`);
    });
    return (await Promise.all(lists)).flat();
  };
  if (kinds.length === 0 || options.signal.aborted) return conditions.map(describeReason);
  // Discovery takes no signal, and an API that is down is a common reason for being here.
  const objects = await Promise.race([remaining().catch(() => []), once(options.signal, "abort").then(() => [])]);
  return [...conditions.map(describeReason), ...objects];
}
