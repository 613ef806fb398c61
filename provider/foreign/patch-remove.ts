// Takes a patch back from its target.
import type { Client } from "../client/client";
import { patchMarksOf } from "../manifest/marks";
import { withValue, type Path } from "../manifest/path";
import { describeLeft } from "./patch";
import { mentions, type PatchBody } from "./patch-body";
import { bequest, managerOf, markPath, recordOn, type PatchRecord } from "./patch-mark";
import { permittedReversal, sendObject } from "./patch-send";
import type { Sighted } from "./target";
import { reversed, undoBetween } from "./undo";

/** A Patch that the running program declares on the same target. */
export interface Heir {
  body: PatchBody;
  record: PatchRecord;
}

/** Gives a line for each thing that it leaves in place. What an heir sets stays, and is the heir's to restore. */
export async function undoPatch(
  client: Client,
  seen: Sighted,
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
    const { object: original, undone, overwritten: still } = reversed(withoutHeir, record.undo, { managers });
    theirs = theirs.filter((path) => still.some((other) => JSON.stringify(other) === JSON.stringify(path)));
    if (undone.length === 0 || !marks.has(id)) continue;
    // What another heir has a say in is no concern of this one's.
    const others = (path: Path): boolean => keep(path) && !wants(heir, path);
    const start = heirs.length > 1 ? reversed(withoutHeir, record.undo, { managers, keep: others }).object : original;
    const inherited = bequest(undoBetween(start, object), key);
    wanted = withValue(wanted, markPath(id), JSON.stringify({ ...marks.get(id), inherited }));
  }
  if (JSON.stringify(wanted) !== JSON.stringify(live)) await sendObject(sender, wanted);
  return describeLeft({ refused, overwritten: theirs });
}

/** Gives up the manager's fields, so that their owner can set them without a conflict. Other entries stay as they are. */
export async function releaseFields(client: Client, seen: Sighted, id: string, token: string): Promise<void> {
  // The new half of a replacement has the same manager.
  if ((patchMarksOf(seen.live).get(id)?.token ?? token) !== token) return;
  const manager = managerOf(id);
  const entries = seen.live.metadata.managedFields ?? [];
  const others = entries.filter((entry) => entry.manager !== manager);
  if (others.length === entries.length) return;
  // The server reads an empty list as "no change".
  const wanted = withValue(seen.live, ["metadata", "managedFields"], others.length > 0 ? others : [{}]);
  await sendObject({ ...seen, client, manager }, wanted);
}
