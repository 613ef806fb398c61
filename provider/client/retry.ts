import { setTimeout as sleep } from "node:timers/promises";
import { ApiError, ConnectionError, isPathNotFound, isRbacDenial, isTransient, isWebhookUnreachable } from "./errors";
import { isRepeatable, type Request, storesNothing } from "./request";

const firstContactMs = 3_000;
const briefMs = 2_000;
const internalErrorMs = 10_000;
const warmUpMs = 5_000;
const longestPauseMs = 2_000;

/**
 * Retries the requests to one server. While nothing succeeds they all spend one budget, counted from the first
 * failure, so any number of requests to a dead server fail in the time that one does.
 */
export class Retrier {
  private reached = false;
  private answeredAt = -Infinity;
  private refusedAt = -Infinity;
  private outage?: { since: number; lastFailure: number };
  private surrender?: { at: number; error: ConnectionError };

  constructor(
    private readonly budgetMs: number,
    private readonly inTurn: <T>(task: () => Promise<T>) => Promise<T>,
  ) {}

  async run<T>(request: Request, attempt: () => Promise<T>): Promise<T> {
    let failingSince = Infinity;
    for (let failures = 0; ; failures++) {
      const queuedAt = performance.now();
      // Judged within the turn, so that the next in the queue already knows of a surrender.
      const outcome = await this.inTurn(async () => {
        if (this.surrender && this.surrender.at > queuedAt) throw this.surrender.error;
        const startedAt = performance.now();
        try {
          const value = await attempt();
          this.noteAnswer();
          return { value };
        } catch (error) {
          failingSince = Math.min(failingSince, startedAt);
          return { pauseMs: this.pauseAfter(error, request, { startedAt, failingSince, failures }) };
        }
      });
      if ("value" in outcome) return outcome.value as T;
      await sleep(outcome.pauseMs, undefined, { signal: request.signal });
    }
  }

  /** How long to wait before the next attempt. Throws the error if there is to be none. */
  private pauseAfter(
    error: unknown,
    request: Request,
    { startedAt, failingSince, failures }: { startedAt: number; failingSince: number; failures: number },
  ): number {
    const now = performance.now();
    // An API server that has just started answers before it has loaded its roles and custom kinds.
    const warmingUp = now - this.refusedAt < warmUpMs && (isRbacDenial(error) || isPathNotFound(error));
    if (!isTransient(error) && !warmingUp) {
      if (error instanceof ApiError) this.noteAnswer();
      throw error;
    }
    if (error instanceof ConnectionError && error.fate === "unsent") this.refusedAt = now;
    const outageSince = this.noteFailure(startedAt, now);
    const budgetMs = Math.min(this.budgetMs, this.patienceFor(error, request));
    if (error instanceof ConnectionError && now - outageSince >= budgetMs && budgetMs > 0) {
      this.surrender = { at: now, error };
    }
    const leftMs = Math.min(failingSince, outageSince) + budgetMs - now;
    const askedMs = error instanceof ApiError ? retryAfterMs(error) : 0;
    const safe = isRepeatable(request) || warmingUp || wasNotProcessed(error);
    if (request.retry === false || !safe || leftMs <= askedMs) throw error;
    const backoffMs = Math.min(longestPauseMs, 50 * 2 ** failures) * (0.5 + Math.random() / 2);
    return Math.min(leftMs, askedMs + backoffMs);
  }

  private patienceFor(error: unknown, request: Request): number {
    if (error instanceof ApiError) {
      if (error.code === 429) return Infinity;
      if (request.retry === "briefly") return briefMs;
      // A preview must not block on a webhook that the same update is about to start.
      if (isWebhookUnreachable(error)) return storesNothing(request) ? briefMs : Infinity;
      if (error.code === 500 && this.reached) return internalErrorMs;
    }
    return this.reached ? Infinity : firstContactMs;
  }

  private noteAnswer(): void {
    this.reached = true;
    this.answeredAt = performance.now();
    this.outage = this.surrender = undefined;
  }

  /** Since when nothing has succeeded. A failure long after the last one starts a new outage. */
  private noteFailure(startedAt: number, now: number): number {
    const continued = this.outage && startedAt - this.outage.lastFailure < 2 * longestPauseMs;
    const since = continued ? this.outage!.since : Math.max(startedAt, this.answeredAt);
    this.outage = { since, lastFailure: now };
    return since;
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
