// The only place that sends a delete: past the gate, by UID, and waited for.
import { isNotFound } from "../cluster/client/api-errors";
import { resourcePath } from "../cluster/discovery/api-resource";
import { readLive } from "../cluster/read";
import { requireDryRun } from "../cluster/write";
import { KubeError } from "../errors";
import { traitsOf } from "../kinds/traits";
import type { KubeObject } from "../object/kube-object";
import { parseDuration, type Duration } from "../options/duration";
import { COUNT, DURATION, expecting, mapOf, optional } from "../options/schema";
import { waitForDeletion } from "../wait/disappearance";
import { askGate, type GateQuestion } from "./gate";

const DEFAULT_DELETE_TIMEOUT = "10m";

export interface DeletionOptions {
  /** What becomes of dependents, such as a Deployment's pods. The default is `"Background"`. */
  propagation?: "Background" | "Foreground" | "Orphan";
  /** How long pods get to stop. The default is the object's own. */
  gracePeriodSeconds?: number;
  /** How long to wait until the object is gone, such as `"2m"`. The default is ten minutes; 0 does not wait. */
  timeout?: Duration;
}

export const DELETION = mapOf<DeletionOptions>(
  optional({
    propagation: expecting<"Background">(
      '"Background", "Foreground" or "Orphan"',
      (value) => ["Background", "Foreground", "Orphan"].includes(value as string),
      "string",
    ),
    gracePeriodSeconds: COUNT,
    timeout: DURATION,
  }),
);

export const deletionTimeoutMs = (options?: DeletionOptions): number =>
  parseDuration(options?.timeout ?? DEFAULT_DELETE_TIMEOUT);

export interface Deletion extends GateQuestion {
  /** If given, the delete fails with 409 once the object has changed. */
  resourceVersion?: string;
  options?: DeletionOptions;
  onProgress?: (text: string) => void;
  onWarning?: (text: string) => void;
}

export async function deleteObject(deletion: Deletion): Promise<void> {
  const { refusal, stays, warnings } = await askGate(deletion);
  if (refusal) throw new KubeError(refusal.reason);
  for (const warning of warnings) deletion.onWarning?.(warning);
  if (!stays) await sendDelete(deletion, undefined);
}

export async function dryRunDeletion(deletion: Deletion): Promise<void> {
  await requireDryRun(deletion.client, deletion.resource);
  await sendDelete(deletion, ["All"]);
}

async function sendDelete(deletion: Deletion, dryRun: ["All"] | undefined): Promise<void> {
  const { client, resource, namespace, name, uid, resourceVersion, options = {}, onProgress } = deletion;
  const { propagation: propagationPolicy = "Background", gracePeriodSeconds } = options;
  // A view does not pass the precondition on.
  if (traitsOf(resource).isView && (await readLive(client, deletion))?.metadata.uid !== uid) return;
  let answer: KubeObject;
  try {
    answer = await client.send({
      method: "DELETE",
      path: resourcePath(resource, deletion),
      query: { dryRun: dryRun?.[0] },
      body: { propagationPolicy, gracePeriodSeconds, dryRun, preconditions: { uid, resourceVersion } },
    });
  } catch (error) {
    if (isNotFound(error)) return;
    throw error;
  }
  const timeoutMs = deletionTimeoutMs(options);
  const last = answer.kind === "Status" ? undefined : answer;
  // A Status that names the UID comes from the store itself, and says that the object is gone. So does the object
  // without a deletion time.
  const gone = last ? !last.metadata.deletionTimestamp : (answer.details as { uid?: string } | undefined)?.uid === uid;
  if (!gone && !dryRun && timeoutMs > 0)
    await waitForDeletion({ client, resource, namespace, name, uid, last, timeoutMs, onProgress });
}
