import { setMaxListeners } from "node:events";
import { StoppedError } from "../cluster/client/api-errors";
import type { Client } from "../cluster/client/client";
import { KubeError, messageOf } from "../errors";
import type { KubeObject } from "../object/kube-object";
import { formatDuration } from "../options/duration";

/** A wait that failed or ran out of time. The message names no object. */
export class WaitError extends KubeError {
  override name = "WaitError";

  constructor(
    message: string,
    /** The object as it was last seen. */
    readonly last?: KubeObject,
  ) {
    super(message);
  }
}

/** One wait in progress. The first outcome counts, and everything started under `signal` ends with it. */
export class Waiter<T> {
  private readonly ended = new AbortController();
  readonly signal: AbortSignal = this.ended.signal;
  private trouble?: unknown;
  private text = "";
  private shown?: string;
  private settle: (outcome: T | undefined) => void = () => undefined;
  private reject: (error: unknown) => void = () => undefined;

  constructor(
    private readonly client: Pick<Client, "stopped">,
    private readonly timeoutMs: number,
    private readonly onProgress?: (text: string) => void,
  ) {}

  /** Resolves with the outcome, or with undefined if the time ran out. */
  async run(begin: () => void, caller?: AbortSignal): Promise<T | undefined> {
    caller?.throwIfAborted();
    const deadline = setTimeout(() => this.finish(undefined), this.timeoutMs);
    const cancel = (): void => this.fail(caller?.reason);
    if (caller) shareable(caller).addEventListener("abort", cancel);
    const stop = (): void => this.fail(new StoppedError("unsent"));
    this.client.stopped.addEventListener("abort", stop);
    try {
      return await new Promise<T | undefined>((resolve, reject) => {
        [this.settle, this.reject] = [resolve, reject];
        if (this.client.stopped.aborted) stop();
        else begin();
      });
    } finally {
      clearTimeout(deadline);
      caller?.removeEventListener("abort", cancel);
      this.client.stopped.removeEventListener("abort", stop);
      this.ended.abort();
    }
  }

  finish(outcome: T | undefined): void {
    this.settle(outcome);
    this.ended.abort();
  }

  fail(error: unknown): void {
    this.reject(error);
    this.ended.abort();
  }

  progress(text: string): void {
    this.text = text;
    const shown = this.trouble ? `${text} (retrying: ${messageOf(this.trouble)})` : text;
    if (shown !== this.shown && !this.signal.aborted) this.onProgress?.(shown);
    this.shown = shown;
  }

  readonly onTrouble = (error: unknown): void => {
    this.trouble = error;
    this.progress(this.text);
  };

  /** The message for a wait whose time ran out. */
  timedOut(what: string, unmet: string, details: string[]): string {
    const trouble = this.trouble ? [`the last attempt to read it failed: ${messageOf(this.trouble)}`] : [];
    return withDetails(`${what} after ${formatDuration(this.timeoutMs)}: ${unmet}`, [...trouble, ...details]);
  }
}

/** Node warns of a leak when more than ten things listen to one signal. */
export function shareable(signal: AbortSignal): AbortSignal {
  setMaxListeners(0, signal);
  return signal;
}

export function withDetails(headline: string, details: string[]): string {
  return [headline, ...details].join("\n  ");
}

/** For the reads that explain a failure, which must not hold it up for long. */
export function briefly(): { signal: AbortSignal; retry: false } {
  return { signal: shareable(AbortSignal.timeout(5000)), retry: false };
}
