// The requests of a Patch. Each is pinned to the version that was read, so none can create, and none counts twice.
import { ApiError, isRbacDenial } from "../../cluster/client/api-errors";
import type { Client } from "../../cluster/client/client";
import { orStale } from "../../cluster/conflicts";
import { resourcePath } from "../../cluster/discovery/api-resource";
import { pinnedPatch, requireDryRun, serverApplies, writeSettings } from "../../cluster/write";
import { KubeError } from "../../errors";
import type { Json, KubeObject } from "../../object/kube-object";
import { formatPath, withValue, type Path } from "../../object/path";
import type { LiveTarget } from "../target";
import type { PatchType } from "./patch-body";
import { reversed, type Reversal, type ReversalOptions, type Undo } from "./reversal";

const CONTENT_TYPES: Record<PatchType, string> = {
  apply: "application/apply-patch+yaml",
  merge: "application/merge-patch+json",
  strategic: "application/strategic-merge-patch+json",
  json: "application/json-patch+json",
};

export interface Sender extends LiveTarget {
  client: Client;
  manager: string;
  dryRun?: boolean;
  force?: boolean;
  onWarning?: (text: string) => void;
}

export function sendFields(sender: Sender, type: PatchType, object: KubeObject): Promise<KubeObject> {
  const { uid, resourceVersion } = sender.live.metadata;
  return send(sender, type, { ...object, metadata: { ...object.metadata, uid, resourceVersion } });
}

/** Makes `wanted` of the live object, through a JSON patch. */
export async function sendObject(sender: Sender, wanted: KubeObject): Promise<KubeObject> {
  const { client, address, live } = sender;
  return send(sender, "json", await pinnedPatch(live, wanted)).catch(orStale(client, address, live));
}

/** Gives up the manager's fields, so that their owner can set them without a conflict. Other entries stay as they are. */
export async function retire(sender: Sender): Promise<void> {
  const entries = sender.live.metadata.managedFields ?? [];
  const others = entries.filter(({ manager }) => manager !== sender.manager);
  if (others.length === entries.length) return;
  // The server reads an empty list as "no change".
  await sendObject(sender, withValue(sender.live, ["metadata", "managedFields"], others.length > 0 ? others : [{}]));
}

async function send(sender: Sender, type: PatchType, body: Json): Promise<KubeObject> {
  const { client, address, dryRun } = sender;
  const { kind } = address.resource;
  if (type === "apply" && !(await serverApplies(client))) {
    throw new KubeError("this server has no server-side apply. Use merge or strategic.");
  }
  if (dryRun) await requireDryRun(client, address.resource);
  const path = resourcePath(address.resource, address);
  try {
    const request = {
      method: "PATCH",
      path,
      body,
      contentType: CONTENT_TYPES[type],
      retry: dryRun ? "briefly" : true,
    } as const;
    return await client.send({ ...request, ...writeSettings(sender, type === "apply" && sender.force) });
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    if (error.code === 415)
      throw new KubeError(`${kind} takes no ${type} patch. Custom resources take apply, merge and json.`);
    // For a field that it does not know, the server quotes the whole patched object.
    const message = error.message.replace(/^.*?patch: Invalid value: ".*?[^\\]": /s, "");
    throw new ApiError(message, error.code, error.status, error.headers);
  }
}

/** As much of a reversal as the server permits. `refused` is the rest, such as values that are required by now. */
export async function permittedReversal(
  sender: Sender,
  undo: Undo,
  options: ReversalOptions,
): Promise<Reversal & { refused: Path[] }> {
  const whole = reversed(sender.live, undo, options);
  const permits = ({ object }: Reversal): Promise<boolean> =>
    sendObject({ ...sender, dryRun: true, onWarning: undefined }, object).then(
      () => true,
      // Whatever else is wrong, the write itself will say.
      (error: unknown) => !(error instanceof ApiError && [400, 403, 422].includes(error.code) && !isRbacDenial(error)),
    );
  if (whole.undone.length === 0 || (await permits(whole))) return { ...whole, refused: [] };
  const leaving = (paths: Path[]): Reversal => {
    const texts = paths.map(formatPath);
    const keep = (path: Path): boolean =>
      options.keep?.(path) || path.some((_, depth) => texts.includes(formatPath(path.slice(0, depth + 1))));
    return reversed(sender.live, undo, { ...options, keep });
  };
  // One value may only be able to go after another, as a volume after its mount.
  let refused = whole.undone;
  for (let count = Infinity; refused.length < count;) {
    count = refused.length;
    for (const path of refused) {
      const others = refused.filter((other) => other !== path);
      if (await permits(leaving(others))) refused = others;
    }
  }
  return { ...leaving(refused), overwritten: whole.overwritten, refused };
}
