// Takes a patch back from its target.
import type { Client } from "../../cluster/client/client";
import { patchMarksOf } from "../../object/marks";
import { formatPath, withValue, type Path } from "../../object/path";
import type { LiveTarget } from "../target";
import { describeLeft } from "./patch-attempt";
import { mentions, type PatchBody } from "./patch-body";
import { encryptUndo, managerOf, markPath, recordOn, type PatchRecord } from "./patch-record";
import { permittedReversal, sendObject } from "./patch-requests";
import { reversed, undoBetween } from "./reversal";

/** A Patch that the running program declares on the same target. */
export interface PatchSuccessor {
  body: PatchBody;
  record: PatchRecord;
}

/** Gives a line for each thing that it leaves in place. What a successor sets stays, and is the successor's to restore. */
export async function undoPatch(
  client: Client,
  target: LiveTarget,
  { record: stored, token, successors }: { record: PatchRecord; token: string; successors: PatchSuccessor[] },
): Promise<string[]> {
  const { live } = target;
  const record = recordOn(live, stored);
  const marks = patchMarksOf(live);
  const mark = marks.get(record.id);
  const superseded = mark !== undefined && mark.token !== token;
  // A newer resource has taken the patch over, and this run does not know that one.
  if (superseded && !successors.some((successor) => successor.record.id === record.id)) return [];
  const wants = ({ body }: PatchSuccessor, path: Path): boolean =>
    body.type === "json" ? body.secretDigest === record.secretDigest : mentions(body, path);
  const sender = { ...target, client, manager: managerOf(record.id) };
  const managers = [record, ...successors.map((successor) => successor.record)].map(({ id }) => managerOf(id));
  const keep = (path: Path): boolean => successors.some((successor) => wants(successor, path));
  const { object, refused, overwritten } = await permittedReversal(sender, record.undo, { managers, keep });

  let wanted = object;
  // A secret that has to stay keeps its mark, and so stays hidden.
  if (!superseded && !(refused.length > 0 && mark?.secrets)) wanted = withValue(wanted, markPath(record.id), undefined);
  let theirs = overwritten;
  for (const successor of successors) {
    const { id, key, undo } = recordOn(live, successor.record);
    const withoutSuccessor = reversed(object, undo).object;
    // A field that only another successor sets is that one's to restore.
    const others = (path: Path): boolean => keep(path) && !wants(successor, path);
    const original = reversed(withoutSuccessor, record.undo, { managers, keep: others });
    const still = original.overwritten.map(formatPath);
    theirs = theirs.filter((path) => still.includes(formatPath(path)));
    if (original.undone.length === 0 || !marks.has(id)) continue;
    const inherited = encryptUndo(undoBetween(original.object, object), key);
    wanted = withValue(wanted, markPath(id), JSON.stringify({ ...marks.get(id), inherited }));
  }
  if (JSON.stringify(wanted) !== JSON.stringify(live)) await sendObject(sender, wanted);
  return describeLeft({ refused, overwritten: theirs });
}
