import { perClient } from "../cluster/client/client";
import { readObject, type NamedScope, type Scope } from "../cluster/read";
import { memoized } from "../memoized";
import type { KubeObject } from "../object/kube-object";
import { MANAGED_LABEL } from "../object/marks";
import { SharedWatch, versionOf, type Subscriber } from "./shared-watch";

export type Listener = Pick<Subscriber, "onObject" | "onAbsent" | "onTrouble" | "onRefused">;

const OWNED = `${MANAGED_LABEL}=true`;
// Past this many namespaces, one watch of the whole cluster is the lighter load.
const MOST_NAMESPACE_WATCHES = 4;
// Past this many of other people's objects, so is one watch of their namespace, though it carries all of their kind.
const MOST_NAME_WATCHES = 16;

const sharedBy = perClient(() => ({
  /** By kind, then by the rest of the scope. */
  watches: new Map<string, Map<string, SharedWatch>>(),
  /** The wide scopes that the user may not watch. */
  refused: new Set<string>(),
}));

function resourceKey({ resource }: Scope): string {
  return `${resource.apiVersion}/${resource.plural}`;
}

function scopeKey({ namespace, labelSelector, fieldSelector }: Scope): string {
  return JSON.stringify([namespace, labelSelector, fieldSelector]);
}

function watchesOf(scope: Scope): Map<string, SharedWatch> {
  return memoized(sharedBy(scope.client).watches, resourceKey(scope), () => new Map<string, SharedWatch>());
}

/** Joins the scope's watch until the signal is aborted or the returned function is called. */
export function subscribe(scope: Scope, subscriber: Subscriber, signal: AbortSignal, mustWatch = false): () => void {
  if (signal.aborted) return () => undefined;
  const watches = watchesOf(scope);
  const key = scopeKey(scope);
  const watch = memoized(watches, key, () => new SharedWatch(scope, { mustWatch, onIdle: () => watches.delete(key) }));
  const leave = (): void => watch.leave(subscriber);
  signal.addEventListener("abort", leave);
  watch.join(subscriber);
  return leave;
}

export function nameSelector(name: string): string {
  return `metadata.name=${name.replace(/[\\,=]/g, "\\$&")}`;
}

/** Shows the listener each state of one object after `last`, or from the present if that is not known. */
export function watchObject(
  target: NamedScope & { uid?: string },
  last: KubeObject | undefined,
  listener: Listener,
  signal: AbortSignal,
): void {
  const { client, resource, namespace, name, uid } = target;
  const version = versionOf(last?.metadata.resourceVersion);
  const subscriber: Subscriber = { ...listener, name, uid, version };
  const isOwned = version !== undefined && last?.metadata.labels?.[MANAGED_LABEL] === "true";
  const narrow: Scope = isOwned
    ? { client, resource, namespace, labelSelector: OWNED }
    : { client, resource, namespace, fieldSelector: nameSelector(name) };
  const wide: Scope = isOwned ? { client, resource, labelSelector: OWNED } : { client, resource, namespace };
  const { refused } = sharedBy(client);
  const wideKey = resourceKey(wide) + scopeKey(wide);
  const watches = watchesOf(narrow);
  const isCrowded =
    watches.has(scopeKey(wide)) || watches.size >= (isOwned ? MOST_NAMESPACE_WATCHES : MOST_NAME_WATCHES);
  const mayWiden = version !== undefined && !refused.has(wideKey) && scopeKey(wide) !== scopeKey(narrow);
  const widen = mayWiden && isCrowded && !watches.has(scopeKey(narrow));

  if (isOwned) {
    // An object also leaves a watch of owned objects by losing its label, so its absence has to be confirmed.
    const confirm = async (final?: KubeObject): Promise<void> => {
      leave();
      const live = await readObject(target, { signal }).catch(() => "unknown" as const);
      if (signal.aborted) return;
      if (live !== "unknown" && live?.metadata.uid !== uid) return listener.onAbsent(final);
      watchObject(target, undefined, { ...listener, onAbsent: (later) => listener.onAbsent(later ?? final) }, signal);
    };
    subscriber.onAbsent = (final) => void confirm(final);
  }
  if (widen) {
    subscriber.onRefused = () => {
      refused.add(wideKey);
      leave();
      watchObject(target, last, listener, signal);
    };
  }
  const leave = subscribe(widen ? wide : narrow, subscriber, signal, widen);
}
