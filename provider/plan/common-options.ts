import { checkClusterOptions, type ClusterOptions } from "../cluster/client/cluster-options";
import type { DeletionOptions } from "../deletion/delete-object";
import { KubeError, messageOf } from "../errors";
import { holdsUnknown, typeOf } from "../object/declared";
import { isRecord, type Json, type JsonObject } from "../object/kube-object";
import { parsePath } from "../object/path";
import { parseDuration, type Duration } from "../options/duration";
import { checkWait, type Wait } from "../wait/wait-options";

export interface CommonOptions {
  /** How to reach the cluster. The default is what `kubectl` would use. */
  cluster?: ClusterOptions;
  /** For namespaced objects that name none. The default is the context's. */
  namespace?: string;
  /** What to wait for after a write. The default is the kind's own rule; `false` does not wait. */
  wait?: Wait;
  /** The plural name, where one kind has several resources: `"templates"` or `"processedtemplates"`. */
  resource?: string;
  /** Take over an object that exists and is not this stack's. */
  adopt?: boolean;
  /** Take fields that another field manager holds. */
  forceConflicts?: boolean;
  /** Paths that are set at creation and then left to others, such as `"spec.replicas"` under an autoscaler. */
  ignoreFields?: string[];
  /** Permit replacing or pruning a kind that holds data, or deleting a CRD that has other people's instances. */
  allowDataLoss?: boolean;
  /** Suffix the name of a ConfigMap or Secret with a hash of its content, so that a change rolls its consumers. */
  appendHash?: boolean;
  /** How objects are deleted. The default is in the background, and waited for. */
  deletion?: DeletionOptions;
}

/** Throws a `KubeError` that says what is wrong with a value. */
export type OptionCheck = (value: Json, name: string) => unknown;

export function expecting(what: string, test: (value: Json) => boolean): OptionCheck {
  return (value, name) => {
    if (!test(value)) throw new KubeError(`${name} must be ${what}, but is ${value === "" ? "empty" : typeOf(value)}`);
  };
}

export const isText = expecting("a string", (value) => typeof value === "string" && value !== "");
export const isFlag = expecting("true or false", (value) => typeof value === "boolean");
export const isCount = expecting("a whole number, 0 or more", (value) => Number.isInteger(value) && Number(value) >= 0);
export const isMap = expecting("a map", isRecord);
/** For values that are checked where they are used. */
export const isAnything: OptionCheck = () => undefined;

const isTextList = expecting("a list of strings", (it) => Array.isArray(it) && it.every((x) => typeof x === "string"));

export const arePaths: OptionCheck = (value, name) => {
  isTextList(value, name);
  (value as string[]).forEach(parsePath);
};

const DELETION_CHECKS: Record<keyof DeletionOptions, OptionCheck> = {
  propagation: (value, name) => {
    if (["Background", "Foreground", "Orphan"].includes(value as string)) return;
    throw new KubeError(`${name} must be "Background", "Foreground" or "Orphan"`);
  },
  gracePeriodSeconds: isCount,
  timeout: (value) => value === 0 || parseDuration(value as Duration),
};

export const COMMON_CHECKS: Record<keyof CommonOptions, OptionCheck> = {
  cluster: checkClusterOptions,
  namespace: isText,
  wait: checkWait,
  resource: isText,
  adopt: isFlag,
  forceConflicts: isFlag,
  ignoreFields: arePaths,
  allowDataLoss: isFlag,
  appendHash: isFlag,
  deletion: (value, name) => checkOptions(value, DELETION_CHECKS, name),
};

/** Refuses unknown names and bad values, all in one message. Values that are not known yet pass. */
export function checkOptions(options: Json, checks: Record<string, OptionCheck>, parent?: string): JsonObject {
  if (!isRecord(options)) throw new KubeError(`${parent ?? "the arguments"} must be a map, not ${typeOf(options)}`);
  const problems = Object.entries(options).flatMap(([option, value]) => {
    const name = parent ? `${parent}.${option}` : option;
    if (!Object.hasOwn(checks, option)) {
      return [`unknown option ${JSON.stringify(name)}; the options are ${Object.keys(checks).sort().join(", ")}`];
    }
    try {
      if (value !== undefined && checks[option] !== isAnything && !holdsUnknown(value)) checks[option]?.(value, name);
      return [];
    } catch (error) {
      if (!(error instanceof KubeError)) throw error;
      return [messageOf(error)];
    }
  });
  if (problems.length > 0) throw new KubeError(problems.join("\n"));
  return options;
}
