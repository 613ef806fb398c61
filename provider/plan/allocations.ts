import { UNKNOWN } from "../object/declared";
import { groupKindOf, type KubeObject } from "../object/kube-object";
import { EVERY, locate, valueAt, withValue, type Path } from "../object/path";

/** A dry-run picks these without reserving them, so `up` may get others. */
const ALLOCATED: Record<string, Path[]> = {
  Service: [["clusterIP"], ["clusterIPs", EVERY], ["healthCheckNodePort"], ["ports", EVERY, "nodePort"]].map((path) => [
    "spec",
    ...path,
  ]),
};

/** A dry-run's result, with `UNKNOWN` for each such value that none of `sources` has. */
export function withoutAllocations(result: KubeObject, sources: KubeObject[]): KubeObject {
  const paths = ALLOCATED[groupKindOf(result)] ?? [];
  const placesIn = (object: KubeObject): Path[] => paths.flatMap((path) => locate(object, path));
  const given = new Set(sources.flatMap((source) => placesIn(source).map((place) => valueAt(source, place))));
  const picked = placesIn(result).filter((place) => !given.has(valueAt(result, place)));
  return picked.reduce((rest, place) => withValue(rest, place, UNKNOWN), result);
}
