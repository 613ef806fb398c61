// Speaks to the engine from inside the dynamic-provider host.
import { createRequire } from "node:module";
import type { EngineClient } from "@pulumi/pulumi/proto/engine_grpc_pb";
import { KubeError } from "../errors";
import { Redactor } from "../secrets/redaction";

const PROGRESS_INTERVAL_MS = 200;
const SEVERITIES = { info: 1, warning: 2, error: 3 };

/** Every secret that this run has met. A container's log may show the secret of any object. */
export const knownSecrets = new Redactor();

let connection: { engine: EngineClient; messages: typeof import("@pulumi/pulumi/proto/engine_pb") } | undefined;

function connected(): NonNullable<typeof connection> {
  if (connection) return connection;
  // The host has loaded these already.
  const fromHost = createRequire(require.resolve("@pulumi/pulumi"));
  const { EngineClient } = fromHost("./proto/engine_grpc_pb");
  const engine = new EngineClient(process.argv.at(-1), fromHost("@grpc/grpc-js").credentials.createInsecure());
  return (connection = { engine, messages: fromHost("./proto/engine_pb") });
}

/** Takes the power from what a terminal or Pulumi's colour markup would act on. */
export function asPlainText(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]/gu, (char) => JSON.stringify(char).slice(1, -1)).replaceAll("<{%", "<{ %");
}

export function log(severity: keyof typeof SEVERITIES, urn: string, text: string, ephemeral = false): Promise<void> {
  const { engine, messages } = connected();
  const request = new messages.LogRequest().setUrn(urn).setMessage(asPlainText(text)).setEphemeral(ephemeral);
  // A line that cannot be shown must not fail the work that it is about.
  return new Promise((resolve) => engine.log(request.setSeverity(SEVERITIES[severity]), () => resolve()));
}

/** `check` and `diff` run one at a time, so they wait only for the line that opens the connection. */
export async function logInPassing(urn: string, text: string): Promise<void> {
  const opens = connection === undefined;
  const sent = log("info", urn, text);
  if (opens) await sent;
}

export interface Progress {
  /** An empty text says that the subject is done. */
  show(subject: string, text: string): void;
  stop(): void;
}

/** Shows on the resource's row what it waits for. */
export function progressOf(urn: string): Progress {
  const waiting = new Map<string, string>();
  let timer: NodeJS.Timeout | undefined;
  let last = "";
  const flush = (): void => {
    timer = undefined;
    const [first] = waiting;
    if (!first) return;
    const line = `${[first[0], first[1]].filter(Boolean).join(": ")}${waiting.size > 1 ? ` (and ${waiting.size - 1} more)` : ""}`;
    if (line !== last) void log("info", urn, (last = line), true);
  };
  return {
    show(subject, text) {
      if (text === "") waiting.delete(subject);
      else waiting.set(subject, knownSecrets.text(text));
      if (waiting.size > 0) timer ??= setTimeout(flush, PROGRESS_INTERVAL_MS);
    },
    stop() {
      clearTimeout(timer);
      // The row keeps its last line until it gets another.
      if (last) void log("info", urn, " ", true);
    },
  };
}

/** The host prints `${error}: ${error.stack}` for whatever `diff`, `read` and `delete` throw. This keeps that short. */
function withoutStack(error: unknown): unknown {
  if (!(error instanceof KubeError)) return error;
  const message = asPlainText(error.message);
  return { code: 2, message, details: message, stack: "stopped", toString: () => "pulumi-kube-dynamic" };
}

export function quietly<A extends unknown[], R>(operation: (...args: A) => Promise<R>): (...args: A) => Promise<R> {
  return (...args) =>
    operation(...args).catch((error: unknown) => {
      throw withoutStack(error);
    });
}
