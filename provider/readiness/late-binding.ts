import { setTimeout as sleep } from "node:timers/promises";
import { perClient, type Client } from "../client/client";
import { isRbacDenial } from "../client/errors";
import { groupKindOf, type KubeObject } from "../manifest/object";
import { builtIn, readObject } from "./read";
import { textAt } from "./status";
import { READY, readyWithWarning, type Verdict } from "./verdict";
import { briefly } from "./waiter";

const STORAGE_CLASSES = builtIn("storage.k8s.io/v1", "StorageClass", "storageclasses", false);
const RECHECK_MS = 1000;

const recentAnswers = perClient(() => new Map<string, { at: number; verdict: Promise<Verdict | undefined> }>());

/**
 * Lets a claim through if its class binds only once a pod uses it, since that pod may depend on the claim.
 * It keeps looking, because the class may be created, or made the default, after the claim.
 */
export async function excuseLateBinding(
  client: Client,
  current: () => KubeObject,
  conclude: (verdict: Verdict) => void,
  signal: AbortSignal,
): Promise<void> {
  if (groupKindOf(current()) !== "PersistentVolumeClaim") return;
  while (!signal.aborted) {
    const name = textAt(current(), "spec.storageClassName");
    const verdict = name && (await excuseFor(client, name));
    if (verdict) return conclude(verdict);
    await sleep(RECHECK_MS, undefined, { signal }).catch(() => undefined);
  }
}

function excuseFor(client: Client, name: string): Promise<Verdict | undefined> {
  const answers = recentAnswers(client);
  const recent = answers.get(name);
  if (recent && Date.now() - recent.at < RECHECK_MS) return recent.verdict;
  const verdict = readObject({ client, resource: STORAGE_CLASSES, name }, briefly()).then(
    (storageClass) => (storageClass?.volumeBindingMode === "WaitForFirstConsumer" ? READY : undefined),
    (error) =>
      isRbacDenial(error)
        ? readyWithWarning(`storage class ${name} cannot be read, so the claim was not waited for: it may bind late`)
        : undefined,
  );
  answers.set(name, { at: Date.now(), verdict });
  return verdict;
}
