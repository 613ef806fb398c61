import { isTransient } from "../cluster/client/api-errors";
import { readList, readObject, type RequestOptions, type Scope } from "../cluster/read";
import type { KubeObject } from "../object/kube-object";
import { nameSelector, subscribe } from "./subscribe";
import { briefly, Waiter, WaitError } from "./waiter";

export interface ExistenceWait extends Scope {
  name?: string;
  timeoutMs: number;
  onProgress?(text: string): void;
  signal?: AbortSignal;
}

/** Resolves with all the objects that match, once there is one. Those that are being deleted do not count. */
export async function waitForExistence(request: ExistenceWait): Promise<KubeObject[]> {
  const { client, resource, namespace, name, labelSelector } = request;
  const onlyByName = name !== undefined && !labelSelector && !request.fieldSelector;
  const fieldSelector = [name && nameSelector(name), request.fieldSelector].filter(Boolean).join(",") || undefined;
  const scope = { client, resource, namespace, labelSelector, fieldSelector };
  const waiter = new Waiter<KubeObject[]>(request.timeoutMs, request.onProgress);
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
