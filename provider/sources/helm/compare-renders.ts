import { KubeError } from "../../errors";
import type { Declared } from "../../object/declared";
import { digestOf } from "../../object/json";
import { isRecord, type Json, type KubeObject } from "../../object/kube-object";
import { forEachLeaf, withValue, type ExactPath } from "../../object/path";
import type { Render } from "./helm-cli";

/** Where two values differ. Differing keys give their map, since a key can itself be random or secret. */
export function differingPaths(one: Json | undefined, other: Json | undefined, path: ExactPath = []): ExactPath[] {
  if (Array.isArray(one) && Array.isArray(other) && one.length === other.length) {
    return one.flatMap((item, index) => differingPaths(item, other[index], [...path, index]));
  }
  if (isRecord(one) && isRecord(other)) {
    const keys = Object.keys(one);
    if (keys.length !== Object.keys(other).length || !keys.every((key) => Object.hasOwn(other, key))) return [path];
    return keys.flatMap((key) => differingPaths(one[key], other[key], [...path, key]));
  }
  return one === other ? [] : [path];
}

/** The objects of the first render, each with the fields that the second render gives other values. */
export function markVolatile(first: Render, second: Render): Render {
  const stray = [...first, ...second].find(([key]) => !first.has(key) || !second.has(key));
  if (stray) throw new KubeError(`${stray[1].origin} renders other objects each time; set the value that decides`);
  return new Map(
    [...first].map(([key, declared]): [string, Declared] => {
      const { object, origin } = declared;
      const twin = second.get(key)?.object;
      if (identityOf(object) !== identityOf(twin)) {
        throw new KubeError(
          `${origin} gives a ${object.kind} another name in each render, so each run would replace it; ` +
            "set its name through the chart's values",
        );
      }
      const volatilePaths = differingPaths(object, twin);
      return [key, volatilePaths.length > 0 ? { ...declared, volatilePaths } : declared];
    }),
  );
}

export function identityOf(object: KubeObject | undefined): string {
  return [object?.kind, object?.metadata.namespace, object?.metadata.name].join("/");
}

/** A fixed name for each hook that is named at random: its fixed first words, and a digest of where it stands. */
export function stableHookNames(first: Render, second: Render, release: string): Map<string, string> {
  const names = new Map<string, string>();
  for (const [key, { hook, object }] of first) {
    const [one, other] = [object, second.get(key)?.object].map((twin) => twin?.metadata.name?.split("-"));
    if (!hook || !one || !other || one.join() === other.join()) continue;
    const firstRandom = one.findIndex((word, index) => word !== other[index]);
    const prefix = one.slice(0, firstRandom).join("-") || release;
    names.set(key, `${prefix.slice(0, 54)}-${digestOf(`${release}/${key}`, 8)}`);
  }
  return names;
}

/** Gives the objects these names, also wherever another field holds the name that they had. */
export function renamed(render: Render, names: Map<string, string>): Render {
  if (names.size === 0) return render;
  const replacements = new Map<unknown, string>(
    [...names].map(([key, name]) => [render.get(key)?.object.metadata.name, name]),
  );
  return new Map(
    [...render].map(([key, declared]) => {
      let { object } = declared;
      forEachLeaf(declared.object, (leaf, path) => {
        if (replacements.has(leaf)) object = withValue(object, path, replacements.get(leaf));
      });
      return [key, { ...declared, object }];
    }),
  );
}
