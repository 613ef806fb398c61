import type { Client } from "../cluster/client/client";
import { discoveryOf } from "../cluster/discovery/discovery";
import { textAt } from "../kinds/readiness/status";
import { traitsOf } from "../kinds/traits";
import type { KubeObject } from "../object/kube-object";
import { recordsAt } from "../object/path";
import { poll } from "./poll";
import type { Waiter } from "./waiter";

async function definitionIsServed(client: Client, definition: KubeObject): Promise<boolean> {
  const discovery = discoveryOf(client);
  const [kind = "", resource] = [textAt(definition, "spec.names.kind"), textAt(definition, "spec.names.plural")];
  const served = recordsAt(definition, "spec.versions").filter((version) => version.served);
  const found = served.map(({ name }) => {
    const apiVersion = `${textAt(definition, "spec.group")}/${name}`;
    discovery.invalidate(apiVersion);
    return discovery.find({ apiVersion, kind, resource });
  });
  return (await Promise.all(found)).every(Boolean);
}

async function apiIsServed(client: Client, service: KubeObject, signal: AbortSignal): Promise<boolean> {
  const [group, version = ""] = [textAt(service, "spec.group"), textAt(service, "spec.version")];
  if (!group) return true;
  await client.send({ method: "GET", path: `/apis/${group}/${version}`, signal, retry: false });
  discoveryOf(client).invalidate(`${group}/${version}`);
  return true;
}

/** The conditions of these turn true a moment before discovery lists what they add. */
export const addsKinds = (object: KubeObject): boolean => ["kind", "group"].includes(traitsOf(object).provides ?? "");

/** Discovery cannot be watched, so it is polled. Also resolves when the wait ends. */
export async function untilServed(
  client: Client,
  object: KubeObject,
  waiter: Pick<Waiter<unknown>, "signal" | "onTrouble">,
): Promise<void> {
  const probe = traitsOf(object).provides === "kind" ? definitionIsServed : apiIsServed;
  await poll(() => probe(client, object, waiter.signal).catch(waiter.onTrouble), { signal: waiter.signal });
}
