import { perClient } from "../client/client";
import { MANAGED_LABEL } from "../manifest/marks";
import type { KubeObject } from "../manifest/object";
import { Feed, versionOf, type Follower } from "./feed";
import { readObject, type Scope, type Target } from "./read";

export type Listener = Pick<Follower, "onObject" | "onAbsent" | "onTrouble" | "onRefused">;

const OWNED = `${MANAGED_LABEL}=true`;
// Past this many namespaces, one watch of the whole cluster is the lighter load.
const MOST_NAMESPACE_FEEDS = 4;
// Past this many of other people's objects, so is one watch of their namespace, though it carries all of their kind.
const MOST_NAME_FEEDS = 16;

const sharedBy = perClient(() => ({
  /** By kind, then by the rest of the scope. */
  feeds: new Map<string, Map<string, Feed>>(),
  /** The wide scopes that the user may not watch. */
  refused: new Set<string>(),
}));

function kindKey({ resource }: Scope): string {
  return `${resource.apiVersion}/${resource.plural}`;
}

function scopeKey({ namespace, labelSelector, fieldSelector }: Scope): string {
  return JSON.stringify([namespace, labelSelector, fieldSelector]);
}

function feedsOf(scope: Scope): Map<string, Feed> {
  const { feeds } = sharedBy(scope.client);
  const ofKind = feeds.get(kindKey(scope)) ?? new Map<string, Feed>();
  feeds.set(kindKey(scope), ofKind);
  return ofKind;
}

/** Joins the scope's feed until the signal is aborted or the returned function is called. */
export function join(scope: Scope, follower: Follower, signal: AbortSignal, mustWatch = false): () => void {
  if (signal.aborted) return () => undefined;
  const feeds = feedsOf(scope);
  const key = scopeKey(scope);
  const feed = feeds.get(key) ?? new Feed(scope, { mustWatch, onIdle: () => feeds.delete(key) });
  feeds.set(key, feed);
  const leave = (): void => feed.leave(follower);
  signal.addEventListener("abort", leave);
  feed.join(follower);
  return leave;
}

export function nameSelector(name: string): string {
  return `metadata.name=${name.replace(/[\\,=]/g, "\\$&")}`;
}

/** Shows the listener each state of one object after `last`, or from the present if that is not known. */
export function follow(
  target: Target & { uid?: string },
  last: KubeObject | undefined,
  listener: Listener,
  signal: AbortSignal,
): void {
  const { client, resource, namespace, name, uid } = target;
  const version = versionOf(last?.metadata.resourceVersion);
  const follower: Follower = { ...listener, name, uid, version };
  const isOwned = version !== undefined && last?.metadata.labels?.[MANAGED_LABEL] === "true";
  const narrow: Scope = isOwned
    ? { client, resource, namespace, labelSelector: OWNED }
    : { client, resource, namespace, fieldSelector: nameSelector(name) };
  const wide: Scope = isOwned ? { client, resource, labelSelector: OWNED } : { client, resource, namespace };
  const { refused } = sharedBy(client);
  const wideKey = kindKey(wide) + scopeKey(wide);
  const feeds = feedsOf(narrow);
  const isCrowded = feeds.has(scopeKey(wide)) || feeds.size >= (isOwned ? MOST_NAMESPACE_FEEDS : MOST_NAME_FEEDS);
  const mayWiden = version !== undefined && !refused.has(wideKey) && scopeKey(wide) !== scopeKey(narrow);
  const widen = mayWiden && isCrowded && !feeds.has(scopeKey(narrow));

  if (isOwned) {
    // An object also leaves a feed of owned objects by losing its label, so its absence has to be confirmed.
    follower.onAbsent = async (final) => {
      leave();
      const live = await readObject(target, { signal }).catch(() => "unknown" as const);
      if (signal.aborted) return;
      if (live !== "unknown" && live?.metadata.uid !== uid) return listener.onAbsent(final);
      follow(target, undefined, { ...listener, onAbsent: (later) => listener.onAbsent(later ?? final) }, signal);
    };
  }
  if (widen) {
    follower.onRefused = () => {
      refused.add(wideKey);
      leave();
      follow(target, last, listener, signal);
    };
  }
  const leave = join(widen ? wide : narrow, follower, signal, widen);
}
