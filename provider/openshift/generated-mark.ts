// Says on an object which generated parameters it holds. It is users' data: a change here needs a migration.
import { UNKNOWN } from "../manifest/declared";
import { isRecord, type KubeObject } from "../manifest/object";
import { valueAt, withValue } from "../manifest/path";
import { isProject } from "./projects";

const MARK = ["metadata", "annotations", "pulumi-kube-dynamic/generated"];

/** By parameter: a digest of its last text in `rotate`, or "" if it has had none. */
export type Rotations = Record<string, string>;

export function withRotations(object: KubeObject, rotations: Rotations): KubeObject {
  const entries = Object.entries(rotations).sort();
  // A Project refuses annotations.
  if (entries.length === 0 || isProject(object) || valueAt(object, MARK.slice(0, -1)) === UNKNOWN) return object;
  const text = JSON.stringify(Object.fromEntries(entries));
  return withValue(object, MARK, text.includes(UNKNOWN) ? UNKNOWN : text);
}

export function rotationsOf(live: KubeObject): Partial<Rotations> {
  try {
    const rotations: unknown = JSON.parse(String(valueAt(live, MARK)));
    return isRecord(rotations) ? (rotations as Rotations) : {};
  } catch {
    // Anybody may edit an annotation. A damaged one counts as none.
    return {};
  }
}
