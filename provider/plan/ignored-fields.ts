// Fields that the manifest mentions and somebody else looks after.
import { foldedPath } from "../kinds/config-data";
import { holdersOf } from "../object/field-set";
import type { KubeObject } from "../object/kube-object";
import { FIELD_MANAGER } from "../object/marks";
import { locate, parsePath, valueAt, withItemNames, withValue, type ExactPath, type Path } from "../object/path";

/** The paths of `ignoreFields`. A lone `*` stands for all the content that any of these versions of an object has. */
export function ignoredPathsOf(ignoreFields: string[] = [], ...versions: [KubeObject, ...KubeObject[]]): Path[] {
  const fields = versions.flatMap(({ apiVersion, kind, metadata, status, ...content }) => Object.keys(content));
  const everything = [["metadata", "labels"], ["metadata", "annotations"], ...fields.map((field) => [field])];
  return ignoreFields.flatMap((text) => (text === "*" ? everything : [foldedPath(versions[0], parsePath(text))]));
}

/**
 * Gives the paths their live values. A field that others hold is left out. Any other is sent as it stands, since
 * leaving it out would reset it.
 */
export function keepingLive(wanted: KubeObject, live: KubeObject, paths: Path[]): KubeObject {
  const declared = paths.flatMap((path) => locate(wanted, path)).map((place) => withItemNames(wanted, place));
  const existing = paths.flatMap((path) => locate(live, path)).map((place) => withItemNames(live, place));
  return [...declared, ...existing].reduce((object, path) => {
    const [place] = locate(live, path);
    // What stands in a list item that is new is being created, and so is set.
    const item = path.slice(0, path.findLastIndex((step) => typeof step !== "string") + 1);
    if (!place) return valueAt(live, item) === undefined ? object : withValue(object, path, undefined);
    const holders = holdersOf(live, place);
    const theirs = holders.length > 0 && holders.every((it) => it.manager !== FIELD_MANAGER && it.through === "field");
    return withValue(object, path, theirs ? undefined : valueAt(live, place));
  }, wanted);
}

/** Gives the places the values that they were created with, wherever the live object has one. */
export function asFirstCreated(wanted: KubeObject, live: KubeObject, places: ExactPath[]): KubeObject {
  return places.reduce((object, place) => {
    const first = valueAt(live, withItemNames(wanted, place));
    return first === undefined ? object : withValue(object, place, first);
  }, wanted);
}
