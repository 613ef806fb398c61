import { isTransient } from "../cluster/client/api-errors";
import type { Client } from "../cluster/client/client";
import type { ApiResource } from "../cluster/discovery/api-resource";
import { discoveryOf } from "../cluster/discovery/discovery";
import { findObjects, notBeingDeleted, type Matches, type Query } from "../cluster/find";
import { readList, readObject, type RequestOptions, type Scope } from "../cluster/read";
import type { KubeObject } from "../object/kube-object";
import { poll } from "./poll";
import { nameSelector, subscribe } from "./subscribe";
import { briefly, Waiter, WaitError } from "./waiter";

export interface ExistenceWait extends Scope {
  name?: string;
  timeoutMs: number;
  onProgress?: (text: string) => void;
  signal?: AbortSignal;
}

/** Resolves with all the objects that match, once there is one. Those that are being deleted do not count. */
export async function waitForExistence(request: ExistenceWait): Promise<KubeObject[]> {
  const { client, resource, namespace, name, labelSelector } = request;
  const onlyByName = name !== undefined && !labelSelector && !request.fieldSelector;
  const fieldSelector = [name && nameSelector(name), request.fieldSelector].filter(Boolean).join(",") || undefined;
  const scope = { client, resource, namespace, labelSelector, fieldSelector };
  const waiter = new Waiter<KubeObject[]>(client, request.timeoutMs, request.onProgress);
  const unmet = onlyByName ? "it does not exist" : "nothing matches";
  const isStaying = (object?: KubeObject): object is KubeObject => !!object && !object.metadata.deletionTimestamp;

  async function read(options: RequestOptions): Promise<KubeObject[]> {
    const found = onlyByName ? [await readObject({ ...scope, name }, options)] : (await readList(scope, options)).items;
    return found.filter(isStaying);
  }

  // A list is shown to the subscriber one object at a time, within one tick.
  const arrivals: KubeObject[] = [];
  function onObject(object: KubeObject): void {
    if (isStaying(object) && arrivals.push(object) === 1) queueMicrotask(() => waiter.finish(arrivals));
  }

  async function begin(): Promise<void> {
    const found = await read({ signal: waiter.signal, retry: false }).catch((error) => {
      if (!isTransient(error)) throw error;
      return [];
    });
    if (found.length > 0) return waiter.finish(found);
    waiter.progress(`${unmet} yet`);
    const listener = {
      onObject,
      onAbsent() {},
      onTrouble: waiter.onTrouble,
      onRefused: (error: unknown) => waiter.fail(error),
    };
    subscribe(scope, { ...listener, name: onlyByName ? name : undefined }, waiter.signal);
  }

  const outcome = await waiter.run(() => void begin().catch((error) => waiter.fail(error)), request.signal);
  const found = outcome ?? (await read(briefly()).catch(() => []));
  if (found.length === 0) throw new WaitError(waiter.timedOut("not found", unmet, []));
  return found;
}

/** Waits for the kind to be served, and then for at least one object that is not being deleted. */
export async function awaitObjects(
  client: Client,
  query: Query,
  timeoutMs: number,
  onProgress?: (text: string) => void,
): Promise<Matches & { resource: ApiResource }> {
  const deadline = Date.now() + timeoutMs;
  const discovery = discoveryOf(client);
  const served = await discovery.find(query);
  if (!served) onProgress?.(`the cluster does not serve ${query.kind} yet`);
  const resource =
    served ?? (await poll(() => discovery.find(query), { timeoutMs })) ?? (await discovery.resolve(query));
  const { namespace, objects } = await findObjects(client, query);
  if (notBeingDeleted(objects).length > 0) return { resource, namespace, objects: notBeingDeleted(objects) };
  const left = served ? timeoutMs : Math.max(0, deadline - Date.now());
  const wait = { ...query, client, resource, namespace, timeoutMs: left, onProgress };
  return { resource, namespace, objects: await waitForExistence(wait) };
}
