import { setTimeout as sleep } from "node:timers/promises";
import type { Client } from "../cluster/client/client";
import { discoveryOf } from "../cluster/discovery/discovery";
import { textAt } from "../kinds/readiness/status";
import { CRD, groupKindOf, type KubeObject } from "../object/kube-object";
import { recordsAt } from "../object/path";
import type { Waiter } from "./waiter";

type Probe = (client: Client, object: KubeObject, signal: AbortSignal) => Promise<boolean>;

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

// Their conditions turn true a moment before discovery lists what they add.
const PROBES = new Map<string, Probe>([
  [CRD, definitionIsServed],
  ["APIService.apiregistration.k8s.io", apiIsServed],
]);

export function addsKinds(object: KubeObject): boolean {
  return PROBES.has(groupKindOf(object));
}

/** Discovery cannot be watched, so it is asked, soon at first. Also resolves when the wait ends. */
export async function untilServed(
  client: Client,
  object: KubeObject,
  { signal, onTrouble }: Pick<Waiter<unknown>, "signal" | "onTrouble">,
): Promise<void> {
  const probe = PROBES.get(groupKindOf(object));
  for (let pause = 20; probe && !signal.aborted; pause = Math.min(1000, pause * 2)) {
    if (await probe(client, object, signal).catch(onTrouble)) return;
    await sleep(pause, undefined, { signal }).catch(() => undefined);
  }
}
