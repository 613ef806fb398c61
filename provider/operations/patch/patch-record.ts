// What a Patch knows of its earlier work: partly from state, partly from its mark on the target.
import { createCipheriv, createDecipheriv, randomBytes } from "node:crypto";
import { digestOf } from "../../object/json";
import type { KubeObject } from "../../object/kube-object";
import { FIELD_MANAGER, PATCH_ANNOTATION, patchMarksOf, type Owner, type PatchMark } from "../../object/marks";
import type { Undo } from "./reversal";

const CIPHER = "aes-256-gcm";
const [IV_BYTES, TAG_BYTES] = [12, 16];

/** Stored as a secret, since it holds old values. */
export interface PatchRecord {
  id: string;
  /** Opens what a predecessor leaves in the mark. */
  key: string;
  uid?: string;
  secretDigest?: string;
  undo: Undo;
  /** A write without an answer. It has happened if the mark has this `basis`. */
  unconfirmed?: { basis: string; secretDigest: string; undo: Undo };
}

export const managerOf = (id: string): string => `${FIELD_MANAGER}-patch-${id}`;
export const markPath = (id: string): string[] => ["metadata", "annotations", PATCH_ANNOTATION + id];

/** The id that the owner has on this object, or a free one. */
export function idOn(live: KubeObject, owner: Owner): string {
  const marks = patchMarksOf(live);
  for (const [id, { stack, resource }] of marks) if (stack === owner.stack && resource === owner.resource) return id;
  let id = digestOf(`${owner.stack} ${owner.resource}`, 10);
  while (marks.has(id)) id = digestOf(id, 10);
  return id;
}

export function newRecord(id: string): PatchRecord {
  return { id, key: randomBytes(32).toString("hex"), undo: {} };
}

/** The record, with what the target has to add to it. An object that was made anew has nothing to undo. */
export function recordOn(live: KubeObject, { unconfirmed, ...stored }: PatchRecord): PatchRecord {
  const { uid } = live.metadata;
  const mark = patchMarksOf(live).get(stored.id);
  if (stored.uid !== uid && !mark) return { id: stored.id, key: stored.key, uid, undo: {} };
  const { basis, ...written } = unconfirmed ?? {};
  const record = { ...stored, uid, ...(basis !== undefined && basis === mark?.basis && written) };
  return { ...record, undo: decryptUndo(mark, record.key) ?? record.undo };
}

/**
 * After a rename or a replacement only the old resource knows the old values. It is deleted after the new one has been
 * stored, so it hands them over in the mark.
 */
export function encryptUndo(undo: Undo, key: string): string {
  const iv = randomBytes(IV_BYTES);
  const cipher = createCipheriv(CIPHER, Buffer.from(key, "hex"), iv);
  return Buffer.concat([iv, cipher.update(JSON.stringify(undo)), cipher.final(), cipher.getAuthTag()]).toString(
    "base64",
  );
}

export function decryptUndo(mark: PatchMark | undefined, key: string): Undo | undefined {
  if (!mark?.inherited) return undefined;
  try {
    const bytes = Buffer.from(mark.inherited, "base64");
    const decipher = createDecipheriv(CIPHER, Buffer.from(key, "hex"), bytes.subarray(0, IV_BYTES));
    decipher.setAuthTag(bytes.subarray(-TAG_BYTES));
    const text = Buffer.concat([decipher.update(bytes.subarray(IV_BYTES, -TAG_BYTES)), decipher.final()]).toString();
    return JSON.parse(text) as Undo;
  } catch {
    // It is meant for another resource, or has been edited.
    return undefined;
  }
}
