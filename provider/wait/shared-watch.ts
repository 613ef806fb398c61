import { setTimeout as sleep } from "node:timers/promises";
import { ApiError, isPathNotFound } from "../cluster/client/api-errors";
import { perClient } from "../cluster/client/client";
import { resourcePath } from "../cluster/discovery/api-resource";
import { readList, readObject, type Scope } from "../cluster/read";
import { KubeError } from "../errors";
import { quotedAt } from "../kinds/readiness/status";
import { traitsOf } from "../kinds/traits";
import type { KubeObject } from "../object/kube-object";
import { shareable } from "./waiter";

export interface Subscriber {
  name?: string;
  /** Without one, the subscriber is shown every object in the watch. */
  uid?: string;
  /** The version it has seen. Nothing older is shown to it. */
  version?: number;
  onObject(object: KubeObject): void;
  /** The object has left the watch; `last` is its final state, if that was seen. */
  onAbsent(last?: KubeObject): void;
  /** Why the watch cannot see at present, or undefined once it can. */
  onTrouble(error: unknown): void;
  /** The server will not show these objects by any means. */
  onRefused(error: unknown): void;
}

type Observation = { object: KubeObject; absent: boolean };

export const MOST_WATCHES = 32;
// A connection that has died in silence looks like a quiet one, so the server is asked to end each watch soon.
const WATCH_SECONDS = 5;
const STALLED_MS = 7000;
// Lets the writes that finish together join before the watch starts, from the earliest of them.
const GATHER_MS = 5;
const POLL_MS = 500;
const MS_PER_POLL_REQUEST = 20;
// A server that has just started denies everything until it has read its roles and definitions.
const REFUSAL_KEPT_MS = 15_000;
const REFUSALS_BELIEVED = 7;
const FAILED_WATCHES_BEFORE_READ = 4;

const loadOf = perClient(() => ({ watches: 0, pollRequests: 0 }));

/** Undefined where a server's versions are not numbers, and so cannot be ordered. */
export function versionOf(text: string | undefined): number | undefined {
  return text && /^[1-9]\d{0,14}$/.test(text) ? Number(text) : undefined;
}

function isBefore(a: number | undefined, b: number | undefined): boolean {
  return a !== undefined && b !== undefined && a < b;
}

function isRefusal(error: unknown): boolean {
  return error instanceof ApiError && [400, 403, 405].includes(error.code);
}

/**
 * Every change to the objects in a scope, for as long as anybody subscribes. It watches where it may and a connection
 * is free, and polls otherwise.
 */
export class SharedWatch {
  private readonly subscribers = new Map<string | undefined, Set<Subscriber>>();
  /** The newest observation of each UID, kept for subscribers that join after it. */
  private readonly latest = new Map<string | undefined, Observation>();
  /** `latest` holds every change after `start` and up to `cursor`. Without a cursor the watch has to read afresh. */
  private start?: number;
  private cursor?: string;
  private round = new AbortController();
  private running = false;
  private failures = 0;
  private refusals = 0;
  private readonly refusedUntil = { watch: 0, list: 0 };

  constructor(
    private readonly scope: Scope,
    /** With `mustWatch`, the first refusal is final, since the subscribers have a narrower watch to turn to. */
    private readonly hooks: { onIdle(): void; mustWatch: boolean },
  ) {}

  join(subscriber: Subscriber): void {
    const { uid, version } = subscriber;
    const isFirst = !this.running;
    this.subscribers.set(uid, (this.subscribers.get(uid) ?? new Set()).add(subscriber));
    const seen = this.latest.get(uid);
    if (version === undefined) this.restartFrom(undefined);
    else if (isFirst || (!seen && this.cursor && isBefore(version, this.start))) this.restartFrom(String(version));
    else if (seen) queueMicrotask(() => this.subscribers.get(uid)?.has(subscriber) && this.show(subscriber, seen));
    if (isFirst) void this.run();
  }

  leave(subscriber: Subscriber): void {
    const peers = this.subscribers.get(subscriber.uid);
    if (!peers?.delete(subscriber)) return;
    if (peers.size === 0) this.subscribers.delete(subscriber.uid);
    if (this.subscribers.size > 0) return;
    this.round.abort();
    this.hooks.onIdle();
  }

  private everyone(): Subscriber[] {
    return [...this.subscribers.values()].flatMap((peers) => [...peers]);
  }

  private restartFrom(version: string | undefined): void {
    this.cursor = version;
    this.start = versionOf(version);
    this.round.abort();
  }

  private async run(): Promise<void> {
    this.running = true;
    while (this.subscribers.size > 0) {
      this.round = new AbortController();
      const signal = shareable(this.round.signal);
      try {
        await sleep(this.failures === 0 ? GATHER_MS : Math.min(2000, 25 * 2 ** this.failures), undefined, { signal });
        if (this.cursor === undefined) await this.read(signal);
        if (this.cursor !== undefined && this.may("watch") && loadOf(this.scope.client).watches < MOST_WATCHES) {
          await this.watch(signal);
        } else {
          await this.awaitTurnToPoll(signal);
          this.cursor = undefined;
        }
      } catch (error) {
        if (!signal.aborted) this.recoverFrom(error);
      }
    }
  }

  private may(verb: "watch" | "list"): boolean {
    const { resource } = this.scope;
    // Lists and watches of a view come from a cache that lags and replays nothing.
    if (traitsOf(resource).isView && !this.subscribers.has(undefined)) return false;
    return resource.verbs.includes(verb) && Date.now() >= this.refusedUntil[verb];
  }

  private recoverFrom(error: unknown): void {
    this.failures++;
    const expired = error instanceof ApiError && error.code === 410;
    if (expired || this.failures >= FAILED_WATCHES_BEFORE_READ) this.cursor = undefined;
    if (expired) return;
    this.refusals = isRefusal(error) || isPathNotFound(error) ? this.refusals + 1 : 0;
    const givesUp = this.refusals >= (this.hooks.mustWatch ? 1 : REFUSALS_BELIEVED);
    for (const subscriber of this.everyone()) {
      if (givesUp) subscriber.onRefused(error);
      else subscriber.onTrouble(error);
    }
  }

  private recovered(): void {
    if (this.failures > 0) this.everyone().forEach((subscriber) => subscriber.onTrouble(undefined));
    this.failures = this.refusals = 0;
  }

  /** Runs a request, and notes it if the server refuses that verb and another can take its place. */
  private async attempt(verb: "watch" | "list", request: () => Promise<void>): Promise<boolean> {
    try {
      await request();
      return true;
    } catch (error) {
      const hasAlternative = verb === "watch" || this.everyone().every(({ name }) => name !== undefined);
      if (!isRefusal(error) || this.hooks.mustWatch || !hasAlternative) throw error;
      this.refusedUntil[verb] = Date.now() + REFUSAL_KEPT_MS;
      return false;
    }
  }

  private async watch(signal: AbortSignal): Promise<void> {
    const load = loadOf(this.scope.client);
    const connection = new AbortController();
    const close = (): void => connection.abort();
    const stall = setTimeout(close, STALLED_MS);
    signal.addEventListener("abort", close);
    load.watches++;
    try {
      await this.attempt("watch", () => this.stream(connection.signal, () => stall.refresh()));
      connection.signal.throwIfAborted();
    } catch (error) {
      throw connection.signal.aborted ? new KubeError("the watch stalled") : error;
    } finally {
      load.watches--;
      clearTimeout(stall);
      signal.removeEventListener("abort", close);
    }
  }

  private async stream(signal: AbortSignal, onLife: () => void): Promise<void> {
    const { client, resource, namespace, labelSelector, fieldSelector } = this.scope;
    const [from, opened] = [this.cursor, Date.now()];
    const query = {
      watch: "true",
      resourceVersion: from,
      timeoutSeconds: `${WATCH_SECONDS}`,
      allowWatchBookmarks: "true",
    };
    const path = resourcePath(resource, { namespace });
    for await (const event of client.watch({
      method: "GET",
      path,
      query: { ...query, labelSelector, fieldSelector },
      signal,
    })) {
      if (signal.aborted) return;
      const object = event.object;
      if (event.type === "ERROR") {
        if (object.code === 410) return this.expire();
        throw new KubeError(quotedAt(object, "message") || "the watch failed");
      }
      onLife();
      this.recovered();
      this.cursor = object.metadata.resourceVersion;
      if (event.type !== "BOOKMARK") this.record({ object, absent: event.type === "DELETED" });
    }
    if (signal.aborted) return;
    if (this.cursor === from && Date.now() - opened < 1000) throw new KubeError("the watch was closed at once");
    this.recovered();
  }

  private expire(): void {
    this.failures++;
    this.cursor = undefined;
  }

  private async read(signal: AbortSignal): Promise<void> {
    const mayList = this.may("list") || this.everyone().some(({ name }) => name === undefined);
    if (!mayList || !(await this.attempt("list", () => this.list(signal)))) await this.getEach(signal);
    // Only a watch that works clears the count of those that failed, or the two would alternate at full speed.
    const { failures } = this;
    this.recovered();
    if (this.cursor !== undefined && this.may("watch"))
      this.failures = Math.min(failures, FAILED_WATCHES_BEFORE_READ + 1);
  }

  private async list(signal: AbortSignal): Promise<void> {
    const { items, version } = await readList(this.scope, { signal, retry: false });
    signal.throwIfAborted();
    this.cursor = version || undefined;
    this.start = versionOf(version);
    this.latest.clear();
    for (const object of items) this.record({ object, absent: false });
    for (const subscriber of this.everyone()) {
      const missing = subscriber.uid !== undefined && !this.latest.has(subscriber.uid);
      if (missing && !isBefore(versionOf(version), subscriber.version)) subscriber.onAbsent();
    }
  }

  private async getEach(signal: AbortSignal): Promise<void> {
    const reads = this.everyone().map(async (subscriber) => {
      const object = await readObject({ ...this.scope, name: subscriber.name ?? "" }, { signal, retry: false });
      if (!this.subscribers.get(subscriber.uid)?.has(subscriber)) return;
      if (object && object.metadata.uid === (subscriber.uid ?? object.metadata.uid)) subscriber.onObject(object);
      else if (subscriber.uid !== undefined) subscriber.onAbsent();
    });
    await Promise.all(reads);
  }

  /** The more there is to poll, the less often, so that all watches together keep to a steady rate. */
  private async awaitTurnToPoll(signal: AbortSignal): Promise<void> {
    const load = loadOf(this.scope.client);
    const requests = this.may("list") ? 1 : this.subscribers.size;
    load.pollRequests += requests;
    try {
      await sleep(Math.max(POLL_MS, load.pollRequests * MS_PER_POLL_REQUEST), undefined, { signal });
    } finally {
      load.pollRequests -= requests;
    }
  }

  private record(observation: Observation): void {
    const { uid, resourceVersion } = observation.object.metadata;
    // A watch that was wound back for a latecomer repeats itself.
    if (isBefore(versionOf(resourceVersion), versionOf(this.latest.get(uid)?.object.metadata.resourceVersion))) return;
    this.latest.set(uid, observation);
    const subscribers = [...(this.subscribers.get(uid) ?? []), ...(this.subscribers.get(undefined) ?? [])];
    for (const subscriber of subscribers) this.show(subscriber, observation);
  }

  private show(subscriber: Subscriber, { object, absent }: Observation): void {
    if (isBefore(versionOf(object.metadata.resourceVersion), subscriber.version)) return;
    if (absent) subscriber.onAbsent(object);
    else subscriber.onObject(object);
  }
}
