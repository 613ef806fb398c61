import { setTimeout as sleep } from "node:timers/promises";
import {
  ApiError,
  ConnectionError,
  isPathNotFound,
  isRbacDenial,
  isTransient,
  isWebhookUnreachable,
} from "./api-errors";
import { isRepeatable, storesNothing, type ApiRequest } from "./request";

const FIRST_CONTACT_MS = 3_000;
const BRIEF_MS = 2_000;
const INTERNAL_ERROR_MS = 10_000;
const WARM_UP_MS = 5_000;
const RESTART_MS = 1_000;
const LONGEST_PAUSE_MS = 2_000;

/**
 * Retries the requests to one server. While nothing succeeds they all spend one budget, counted from the first
 * failure, so any number of requests to a dead server fail in the time that one does.
 */
export class Retrier {
  private reached = false;
  private wasDown = false;
  private warmAt = 0;
  private outage?: { since: number; lastFailure: number };
  private surrender?: { at: number; error: ConnectionError };

  constructor(
    private readonly server: string,
    private readonly budgetMs: number,
    private readonly inTurn: <T>(task: () => Promise<T>) => Promise<T>,
  ) {}

  async run<T>(request: ApiRequest, attempt: () => Promise<T>): Promise<T> {
    let firstFailure: number | undefined;
    for (let failures = 0; ; failures++) {
      const queuedAt = performance.now();
      // Judged within the turn, so that the next in the queue already knows of a surrender.
      const outcome = await this.inTurn(async () => {
        if (this.surrender && this.surrender.at > queuedAt) throw this.surrender.error;
        try {
          return { value: await this.once(attempt) };
        } catch (error) {
          firstFailure ??= performance.now();
          return { pauseMs: this.pauseAfter(error, request, firstFailure, failures) };
        }
      });
      if ("value" in outcome) return outcome.value as T;
      await sleep(outcome.pauseMs, undefined, { signal: request.signal });
    }
  }

  /** Makes one attempt, and learns from it how the server is doing. */
  async once<T>(attempt: () => Promise<T>): Promise<T> {
    const startedAt = performance.now();
    try {
      const value = await attempt();
      this.noteAnswer();
      return value;
    } catch (error) {
      if (isTransient(error)) this.noteFailure(error, startedAt);
      else if (error instanceof ApiError) this.noteAnswer();
      // An API server that has just started answers before it has loaded its roles and custom kinds.
      if (performance.now() < this.warmAt && (isRbacDenial(error) || isPathNotFound(error))) {
        throw new ConnectionError(`The cluster at ${this.server} is still starting.`, "unsent");
      }
      throw error;
    }
  }

  /** How long to wait before the next attempt. Throws the error if there is to be none. */
  private pauseAfter(error: unknown, request: ApiRequest, firstFailure: number, failures: number): number {
    if (!isTransient(error) || this.budgetMs === 0) throw error;
    const now = performance.now();
    const outageSince = this.outage?.since ?? now;
    const budgetMs = Math.min(this.budgetMs, this.patienceFor(error, request));
    if (error instanceof ConnectionError && now - outageSince >= budgetMs) this.surrender = { at: now, error };
    const leftMs = Math.min(firstFailure, outageSince) + budgetMs - now;
    const askedMs = error instanceof ApiError ? retryAfterMs(error) : 0;
    const safe = isRepeatable(request) || wasNotProcessed(error);
    if (request.retry === false || !safe || leftMs <= askedMs) throw error;
    const backoffMs = Math.min(LONGEST_PAUSE_MS, 50 * 2 ** failures) * (0.5 + Math.random() / 2);
    return Math.min(leftMs, askedMs + backoffMs);
  }

  private patienceFor(error: unknown, request: ApiRequest): number {
    if (error instanceof ApiError) {
      if (error.code === 429) return Infinity;
      if (request.retry === "briefly") return BRIEF_MS;
      // A preview must not block on a webhook that the same update is about to start.
      if (isWebhookUnreachable(error)) return storesNothing(request) ? BRIEF_MS : Infinity;
      if (error.code === 500 && this.reached) return INTERNAL_ERROR_MS;
    }
    return this.reached ? Infinity : FIRST_CONTACT_MS;
  }

  private noteAnswer(): void {
    if (this.wasDown && this.budgetMs > WARM_UP_MS) this.warmAt = performance.now() + WARM_UP_MS;
    [this.reached, this.wasDown] = [true, false];
    this.outage = this.surrender = undefined;
  }

  private noteFailure(error: unknown, startedAt: number): void {
    const now = performance.now();
    // An attempt made long after the last failure starts a new outage.
    const since = this.outage && startedAt - this.outage.lastFailure < 2 * LONGEST_PAUSE_MS ? this.outage.since : now;
    this.outage = { since, lastFailure: now };
    // Behind a gateway, a restart shows only as resets that go on.
    if (error instanceof ConnectionError && (error.fate === "unsent" || now - since > RESTART_MS)) this.wasDown = true;
  }
}

function wasNotProcessed(error: unknown): boolean {
  if (error instanceof ConnectionError) return error.fate === "unsent";
  return (error instanceof ApiError && error.code === 429) || isWebhookUnreachable(error);
}

function retryAfterMs({ headers }: ApiError): number {
  const value = String(headers["retry-after"]);
  return Math.max(0, /^\d+$/.test(value) ? Number(value) * 1000 : Date.parse(value) - Date.now()) || 0;
}
