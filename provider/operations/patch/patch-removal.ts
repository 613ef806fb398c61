// Takes a patch back from its target.
import type { Client } from "../../cluster/client/client";
import type { LiveTarget } from "../../foreign/target";
import { patchMarksOf } from "../../object/marks";
import { formatPath, withValue, type Path } from "../../object/path";
import { describeLeft } from "./patch-attempt";
import { mentions, type PatchBody } from "./patch-body";
import { encryptUndo, managerOf, markPath, recordOn, type PatchRecord } from "./patch-record";
import { permittedReversal, retire, sendObject } from "./patch-requests";
import { reversed, undoBetween } from "./reversal";

/** A Patch that the running program declares on the same target. */
export interface Heir {
  body: PatchBody;
  record: PatchRecord;
}

/** Gives a line for each thing that it leaves in place. What an heir sets stays, and is the heir's to restore. */
export async function undoPatch(
  client: Client,
  seen: LiveTarget,
  { record: stored, token, heirs }: { record: PatchRecord; token: string; heirs: Heir[] },
): Promise<string[]> {
  const { live } = seen;
  const record = recordOn(live, stored);
  const marks = patchMarksOf(live);
  const mark = marks.get(record.id);
  const superseded = mark !== undefined && mark.token !== token;
  // It has been replaced by a half that this run does not know.
  if (superseded && !heirs.some((heir) => heir.record.id === record.id)) return [];
  const wants = ({ body }: Heir, path: Path): boolean =>
    body.type === "json" ? body.secretDigest === record.secretDigest : mentions(body, path);
  const sender = { ...seen, client, manager: managerOf(record.id) };
  const managers = [record, ...heirs.map((heir) => heir.record)].map(({ id }) => managerOf(id));
  const keep = (path: Path): boolean => heirs.some((heir) => wants(heir, path));
  const { object, refused, overwritten } = await permittedReversal(sender, record.undo, { managers, keep });

  let wanted = object;
  // A secret that has to stay keeps its mark, and so stays hidden.
  if (!superseded && !(refused.length > 0 && mark?.secrets)) wanted = withValue(wanted, markPath(record.id), undefined);
  let theirs = overwritten;
  for (const heir of heirs) {
    const { id, key, undo } = recordOn(live, heir.record);
    const withoutHeir = reversed(object, undo).object;
    // What another heir has a say in is no concern of this one's.
    const others = (path: Path): boolean => keep(path) && !wants(heir, path);
    const original = reversed(withoutHeir, record.undo, { managers, keep: others });
    const still = original.overwritten.map(formatPath);
    theirs = theirs.filter((path) => still.includes(formatPath(path)));
    if (original.undone.length === 0 || !marks.has(id)) continue;
    const inherited = encryptUndo(undoBetween(original.object, object), key);
    wanted = withValue(wanted, markPath(id), JSON.stringify({ ...marks.get(id), inherited }));
  }
  if (JSON.stringify(wanted) !== JSON.stringify(live)) await sendObject(sender, wanted);
  return describeLeft({ refused, overwritten: theirs });
}

export async function releaseFields(client: Client, seen: LiveTarget, id: string, token: string): Promise<void> {
  // The new half of a replacement has the same manager.
  if ((patchMarksOf(seen.live).get(id)?.token ?? token) === token)
    await retire({ ...seen, client, manager: managerOf(id) });
}
