// All that the host's half relies on and Pulumi does not promise.
import { fstatSync } from "node:fs";
import { createRequire } from "node:module";
import type * as services from "@pulumi/pulumi/proto/engine_grpc_pb";
import type * as messages from "@pulumi/pulumi/proto/engine_pb";
import { KubeError } from "../../errors";
import type { JsonObject } from "../../object/kube-object";
import type { EngineLog } from "../../run/display";
import { requireInternal } from "../require-internal";

const SEVERITIES = { info: 1, progress: 1, warning: 2, error: 3 };

const requireInHost = createRequire(require.resolve("@pulumi/pulumi"));

function memberOf<T>(fromHost: NodeJS.Require, module: string, name: string): T {
  try {
    return requireInternal((fromHost(module) as Record<string, T>)[name], `${name} in ${module}`);
  } catch {
    return requireInternal<T>(undefined, `${name} in ${module}`);
  }
}

/** The host's last argument. Undefined in any other process. */
export const ENGINE_ADDRESS = process.argv.at(-1)?.match(/^.+:\d+$/)?.[0];

/** No signal reaches the host, and it answers the engine's `Cancel` by doing nothing. So the call is seen on its way in. */
export function whenCancelled(): AbortSignal {
  const cancelled = new AbortController();
  type Server = { prototype: { _retrieveHandler: (this: unknown, path: string) => unknown } };
  const { prototype } = memberOf<Server>(requireInHost, "@grpc/grpc-js", "Server");
  const retrieve = requireInternal(prototype._retrieveHandler, "_retrieveHandler in @grpc/grpc-js");
  prototype._retrieveHandler = function (path) {
    if (path.endsWith("/Cancel")) cancelled.abort();
    return retrieve.call(this, path);
  };
  return cancelled.signal;
}

/** When the engine is killed, the pipe that it has given the host as its input ends. Nothing could be recorded after that. */
export function exitWithEngine(): void {
  const input = fstatSync(0);
  if (input.isFIFO() || input.isSocket()) process.stdin.resume().on("end", () => process.exit());
}

/** A dynamic provider is given no way to log. The host has the engine's address, and the stubs. */
export function engineLog(address = ENGINE_ADDRESS, fromHost = requireInHost): EngineLog {
  const member = <T>(module: string, name: string): T => memberOf<T>(fromHost, module, name);
  let engine: services.EngineClient | undefined;
  return (severity, urn, text) => {
    type Credentials = { createInsecure(): ConstructorParameters<typeof services.EngineClient>[1] };
    const client = (engine ??= new (member<typeof services.EngineClient>("./proto/engine_grpc_pb", "EngineClient"))(
      requireInternal(address?.match(/^.+:\d+$/)?.[0], "the engine's address as the host's last argument"),
      member<Credentials>("@grpc/grpc-js", "credentials").createInsecure(),
    ));
    const request = new (member<typeof messages.LogRequest>("./proto/engine_pb", "LogRequest"))();
    request
      .setUrn(urn)
      .setMessage(text)
      .setEphemeral(severity === "progress")
      .setSeverity(SEVERITIES[severity]);
    // A line that cannot be shown must not fail the work that it is about.
    return new Promise((resolve) => client.log(request, () => resolve()));
  };
}

/** The host prints `${error}: ${error.stack}` for whatever `diff`, `read` and `delete` throw. This keeps that short. */
export function errorWithoutStackTrace(message: string): Error {
  const toString = (): string => "pulumi-kube-dynamic";
  return Object.assign(new Error(message), { code: 2, details: message, stack: "stopped", toString });
}

/** With these members the engine records a resource that has failed. Without `__provider` it could never be deleted. */
export function partialFailure(message: string, id: string, outputs: JsonObject, { __provider }: JsonObject): Error {
  return Object.assign(new KubeError(message), { id, properties: { ...outputs, __provider }, reasons: [message] });
}
