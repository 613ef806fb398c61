// How the arguments of Patch, Scale, Absent and the reads name objects.
import { KubeError } from "../provider/errors";
import type { Json, JsonObject } from "../provider/object/kube-object";
import { forEachLeaf, valueAt, type ExactPath } from "../provider/object/path";
import { parseSelector } from "../provider/options/selector";
import { checkOptions, expecting, isText, type OptionCheck } from "../provider/plan/common-options";

export const NAME_CHECKS = { apiVersion: isText, kind: isText, name: isText, namespace: isText };

export const isLabelSelector: OptionCheck = (value, name) => {
  isText(value, name);
  parseSelector(value as string);
};

export const SELECTOR_CHECKS = {
  labelSelector: isLabelSelector,
  // The server takes blanks and commas for a selector that matches everything.
  fieldSelector: expecting('a selector such as "status.phase=Failed"', (it) => typeof it === "string" && /=/.test(it)),
};

export function requireOptions(options: JsonObject, names: string[], parent?: string): void {
  const missing = names.filter((name) => options[name] === undefined).map((it) => (parent ? `${parent}.${it}` : it));
  if (missing.length > 0) throw new KubeError(`${missing.join(" and ")} must be given`);
}

export const isTarget: OptionCheck = (value, name) =>
  requireOptions(checkOptions(value, NAME_CHECKS, name), ["apiVersion", "kind", "name"], name);

/** The secret values among the given options, bar the kind, which would hide ordinary words. */
export function secretsAmong(args: JsonObject, secretPaths: ExactPath[], options: string[]): string[] {
  const values: string[] = [];
  const named: Json = Object.fromEntries(options.map((option) => [option, args[option]]));
  for (const path of secretPaths) {
    forEachLeaf(
      valueAt(named, path),
      (leaf, at) => ["apiVersion", "kind"].includes(String(at.at(-1))) || values.push(String(leaf)),
      path,
    );
  }
  return values;
}
