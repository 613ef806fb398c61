// Names for objects that have none.
import { KubeError } from "../errors";
import { UNKNOWN, type Declared } from "../object/declared";
import { digestOf } from "../object/json";
import { withValue } from "../object/path";
import type { SetRequest } from "./compare";

/** Many kinds end up in labels or host names, which may have 63 characters; a CronJob may have 52. */
const LONGEST_PREFIX = 43;

/** By slot, which is the kind, the `generateName` and a count. */
export type AutoNames = Record<string, string>;

/**
 * A first name comes from the owner, so that previews, the run after them and the run after a killed one agree on it.
 * From then on it is `kept`, whatever the owner is called.
 */
export function withAutoNames(
  objects: Declared[],
  { owner, single }: SetRequest,
  kept: AutoNames = {},
): { objects: Declared[]; names: AutoNames } {
  const names: AutoNames = {};
  const counts = new Map<string, number>();
  const named = objects.map((declared) => {
    const { name, generateName, ...metadata } = declared.object.metadata;
    if (name !== undefined) return declared;
    if (generateName === undefined && !single) {
      throw new KubeError(`${declared.origin}: the ${declared.object.kind} has no metadata.name or generateName`);
    }
    const family = digestOf(`${declared.object.kind.toLowerCase()}/${generateName ?? ""}`, 8);
    const slot = `${family}-${counts.set(family, (counts.get(family) ?? 0) + 1).get(family)}`;
    const prefix = generateName ?? `${dnsLabel(owner.resource.slice(owner.resource.indexOf("::") + 2))}-`;
    const made = prefix.slice(0, LONGEST_PREFIX) + digestOf(`${owner.stack}\n${owner.resource}\n${slot}`, 8);
    const secret = declared.secretPaths?.some((path) => path.join(".") === "metadata.generateName");
    if (secret) throw new KubeError(`${declared.origin}: metadata.generateName cannot be a secret`);
    if (generateName !== UNKNOWN) names[slot] = kept[slot] ?? made;
    return {
      ...declared,
      object: withValue(declared.object, ["metadata"], { ...metadata, name: names[slot] ?? UNKNOWN }),
    };
  });
  return { objects: named, names };
}

function dnsLabel(text: string): string {
  const words = text.toLowerCase().match(/[a-z0-9]+/g) ?? [];
  // A Service's name must begin with a letter.
  return words.join("-").replace(/^(?![a-z])/, "r");
}
