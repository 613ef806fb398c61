import type { Client } from "../client/client";
import { isPathNotFound } from "../client/errors";
import type { ApiResource } from "../discovery/resource";
import { messageOf } from "../manifest/errors";
import type { KubeObject } from "../manifest/object";
import { blockersOf, describeHold } from "./blockers";
import { follow } from "./follow";
import { readObject, type Effort } from "./read";
import { countAt, textAt } from "./status";
import { briefly, Waiter, WaitError } from "./waiter";

export interface GoneRequest {
  client: Client;
  resource: ApiResource;
  namespace?: string;
  name: string;
  uid: string;
  /** As the DELETE returned it, be that the object or a Status. */
  last?: KubeObject;
  timeoutMs: number;
  onProgress?(text: string): void;
  signal?: AbortSignal;
}

/** Resolves once the object with that UID is gone, whether or not another has taken its name. */
export async function waitUntilGone(request: GoneRequest): Promise<void> {
  const { client, resource, namespace, name, uid } = request;
  // The server names the UID in a Status only when it has removed the object.
  if (request.last?.kind === "Status" && textAt(request.last, "details.uid") === uid) return;
  const target = { client, resource, namespace, name, uid };
  const waiter = new Waiter<true>(request.timeoutMs, request.onProgress);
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
  async function isGone(effort: Effort): Promise<boolean> {
    try {
      const live = await readObject(target, effort);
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
    follow(target, last, listener, waiter.signal);
  }

  if (await waiter.run(() => void begin().catch((error) => waiter.fail(error)), request.signal)) return;
  const effort = briefly();
  if (await isGone(effort)) return;
  const details = last ? await blockersOf(client, last, effort) : [];
  throw new WaitError(waiter.timedOut("not gone", last ? describeHold(last) : "it could not be read", details), last);
}

/** Some kinds answer a DELETE with the object even when it is already gone, and then no event will follow. */
function lingers(object: KubeObject): boolean {
  const { deletionTimestamp, finalizers = [] } = object.metadata ?? {};
  return !!deletionTimestamp && (finalizers.length > 0 || countAt(object, "metadata.deletionGracePeriodSeconds") > 0);
}
