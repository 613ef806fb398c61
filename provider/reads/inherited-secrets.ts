// A controller copies its pod template into what it makes, but not the marks that say which values are secret.
import type { Client } from "../cluster/client/client";
import { findObjects } from "../cluster/find";
import { explanationOf } from "../errors";
import type { KubeObject } from "../object/kube-object";
import { forEachLeaf, recordsAt } from "../object/path";
import { secretPathsOfLive } from "../secrets/secret-paths";

/** Owner references can form a circle. */
const LONGEST_CHAIN = 8;

/** Whether any of them shows containers and has a controller above it that holds a secret or cannot be read. */
export async function inheritSecrets(
  client: Client,
  objects: { live: KubeObject; value: KubeObject }[],
): Promise<boolean> {
  const cleared = new Set<unknown>();
  async function inherits(child: KubeObject, depth: number): Promise<boolean> {
    const reference = recordsAt(child, "metadata.ownerReferences").find(({ controller }) => controller === true);
    if (!reference || cleared.has(reference.uid)) return false;
    const { apiVersion, kind, name, uid } = reference as Record<"apiVersion" | "kind" | "name" | "uid", string>;
    const found = await findObjects(client, { apiVersion, kind, name, namespace: child.metadata.namespace }).catch(
      (error: unknown) => void explanationOf(error),
    );
    const owner = found?.objects.find(({ metadata }) => metadata.uid === uid);
    if (!owner || depth === LONGEST_CHAIN || secretPathsOfLive(owner).length > 0) return true;
    if (await inherits(owner, depth + 1)) return true;
    cleared.add(uid);
    return false;
  }
  for (const { live, value } of objects) if (showsContainers(value) && (await inherits(live, 1))) return true;
  return false;
}

function showsContainers(object: KubeObject): boolean {
  let shows = false;
  forEachLeaf(object, (_, path) => void (shows ||= path.includes("containers") || path.includes("initContainers")));
  return shows;
}
