import { setTimeout as sleep } from "node:timers/promises";
import { isRbacDenial } from "../cluster/client/api-errors";
import { perClient, type Client } from "../cluster/client/client";
import { builtIn, readObject } from "../cluster/read";
import { quoted } from "../errors";
import { READY, readyWithWarning, textAt, type Readiness } from "../kinds/readiness/status";
import { groupKindOf, type KubeObject } from "../object/kube-object";
import { briefly } from "./waiter";

const STORAGE_CLASSES = builtIn("storage.k8s.io/v1", "StorageClass", "storageclasses", false);
const RECHECK_MS = 1000;

const recentAnswers = perClient(() => new Map<string, { at: number; readiness: Promise<Readiness | undefined> }>());

/**
 * Lets a claim through if its class binds only once a pod uses it, since that pod may depend on the claim.
 * It keeps looking, because the class may be created, or made the default, after the claim.
 */
export async function passIfBindsOnFirstUse(
  client: Client,
  current: () => KubeObject,
  conclude: (readiness: Readiness) => void,
  signal: AbortSignal,
): Promise<void> {
  if (groupKindOf(current()) !== "PersistentVolumeClaim") return;
  while (!signal.aborted) {
    const name = textAt(current(), "spec.storageClassName");
    const readiness = name && (await bindsOnFirstUse(client, name));
    if (readiness) return conclude(readiness);
    await sleep(RECHECK_MS, undefined, { signal }).catch(() => undefined);
  }
}

function bindsOnFirstUse(client: Client, name: string): Promise<Readiness | undefined> {
  const answers = recentAnswers(client);
  const recent = answers.get(name);
  if (recent && Date.now() - recent.at < RECHECK_MS) return recent.readiness;
  const readiness = readObject({ client, resource: STORAGE_CLASSES, name }, briefly()).then(
    (storageClass) => (storageClass?.volumeBindingMode === "WaitForFirstConsumer" ? READY : undefined),
    (error) =>
      isRbacDenial(error)
        ? readyWithWarning(
            `storage class ${quoted(name)} cannot be read, so the claim was not waited for: it may bind late`,
          )
        : undefined,
  );
  answers.set(name, { at: Date.now(), readiness });
  return readiness;
}
