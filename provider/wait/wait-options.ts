import * as v from "valibot";
import { KubeError } from "../errors";
import { traitsOf } from "../kinds/traits";
import { canonicalJson, digestOf } from "../object/json";
import { groupKindOf, groupOf, isRecord, type JsonObject, type KubeObject } from "../object/kube-object";
import { formatDuration, parseDuration, type Duration } from "../options/duration";
import {
  DURATION,
  either,
  expecting,
  FLAG,
  listOf,
  mapOf,
  optional,
  satisfying,
  TEXT,
  type OptionTable,
  type Schema,
} from "../options/schema";
import { parsePathTest, type PathTest } from "./json-path";

/** `"Ready"`, `"Degraded=False"`, or the same by its parts. The status is `"True"` unless given. */
export type WaitCondition = string | { type: string; status?: "True" | "False" | "Unknown"; reason?: string };

export interface WaitTests {
  /** Entries of `status.conditions`. */
  condition?: WaitCondition | WaitCondition[];
  /** `"{.status.phase}=Running"`, or `"{.status.url}"` for any value that is not empty. */
  jsonPath?: string | string[];
}

/** `condition` and `jsonPath` take the place of the kind's own rule, and must all hold. */
export interface WaitOptions extends WaitTests {
  /**
   * How long each object may take.
   * @default "10m"
   */
  timeout?: Duration;
  /** Ends the wait with an error as soon as any one of these holds. */
  failOn?: WaitTests;
  /** Limits `condition`, `jsonPath` and `failOn` to these kinds (`"Certificate"`). Others keep their own rule. */
  kinds?: string[];
}

export type Wait = false | WaitOptions;

export type ConditionTest = { text: string; type: string; status: string; reason?: string };
export type WaitTest = ConditionTest | PathTest;

const DEFAULT_TIMEOUT = "10m";
// Kubernetes' own groups. Their kinds have a rule in the table, or nothing to wait for.
const BUILT_IN_GROUP = /^([^.]*|([^.]+|rbac\.authorization|flowcontrol\.apiserver)\.k8s\.io)$/;

const isName = (value: unknown): boolean => typeof value === "string" && /^\w[\w./: -]*$/.test(value);
const oneOrList = <T>(item: Schema<T>): Schema<T | T[]> => either(Array.isArray, listOf(item), item);

const CONDITION = either(
  isRecord,
  mapOf<Exclude<WaitCondition, string>>({
    type: TEXT,
    // The parser checks the status, which may be a boolean where it comes from YAML.
    ...optional({ status: expecting<"True">("a status", () => true), reason: TEXT }),
  }),
  TEXT,
);

const TESTS: OptionTable<WaitTests> = optional({
  condition: oneOrList(satisfying(CONDITION, parseCondition)),
  jsonPath: oneOrList(satisfying(TEXT, parsePathTest)),
});

const KINDS = expecting<string[]>(
  'a list of kinds, such as ["Certificate"]',
  (kinds) => Array.isArray(kinds) && kinds.length > 0 && kinds.every(isName),
);

const OPTIONS = satisfying(
  mapOf<WaitOptions>({ ...TESTS, ...optional({ timeout: DURATION, failOn: mapOf(TESTS), kinds: KINDS }) }),
  ({ kinds, failOn = {}, ...tests }) => {
    if (kinds && [tests, failOn].flatMap(parseTests).length === 0) {
      throw new KubeError("kinds limits condition, jsonPath and failOn, but none is given");
    }
  },
);

export const WAIT: Schema<Wait> = either(
  (value) => typeof value === "boolean",
  v.pipe(
    FLAG,
    v.transform((waits) => waits && {}),
  ),
  OPTIONS,
);

/** Tells when the user's tests change, so that objects which have not changed are waited for again. */
export function waitDigestOf(wait: Wait | undefined): string | undefined {
  const { timeout, ...tests } = wait || {};
  return Object.keys(tests).length > 0 ? digestOf(canonicalJson(tests as JsonObject), 8) : undefined;
}

export function waitTimeoutMs(wait: Wait | undefined): number {
  return parseDuration((wait || {}).timeout ?? DEFAULT_TIMEOUT);
}

/** The user's tests, as far as they apply to this object. */
export function testsFor(object: KubeObject, wait: WaitOptions = {}): { until: WaitTest[]; failOn: WaitTest[] } {
  const names = [object.kind, groupKindOf(object)].map((name) => name.toLowerCase());
  if (wait.kinds?.every((kind) => !names.includes(kind.toLowerCase()))) return { until: [], failOn: [] };
  return { until: parseTests(wait), failOn: parseTests(wait.failOn ?? {}) };
}

/** What an object will be waited for, as in "its rollout, for up to 10m". */
export function describeWait(object: KubeObject, wait: Wait | undefined): string | undefined {
  if (wait === false) return undefined;
  const { until } = testsFor(object, wait);
  const awaited = until.length > 0 ? until.map(({ text }) => text).join(" and ") : awaitedByDefault(object);
  return awaited && `${awaited}, for up to ${formatDuration(waitTimeoutMs(wait))}`;
}

function awaitedByDefault(object: KubeObject): string | undefined {
  const rule = traitsOf(object).readiness;
  if (rule) return rule.awaits(object);
  return BUILT_IN_GROUP.test(groupOf(object.apiVersion)) ? undefined : "its Ready condition if it reports one";
}

function parseTests({ condition = [], jsonPath = [] }: WaitTests): WaitTest[] {
  return [...[condition].flat().map(parseCondition), ...[jsonPath].flat().map(parsePathTest)];
}

function parseCondition(condition: WaitCondition): ConditionTest {
  const [, name = "", value] = typeof condition === "string" ? (/^([^=]*)(?:=(.*))?$/s.exec(condition) ?? []) : [];
  const {
    type,
    status: given = "True",
    reason,
  } = typeof condition === "string" ? { type: name, status: value } : condition;
  const status = ["True", "False", "Unknown"].find((known) => known.toLowerCase() === String(given).toLowerCase());
  if (!isName(type) || !status) {
    const forms = '"Ready", "Degraded=False" or { type, status, reason }, with the status True, False or Unknown';
    throw new KubeError(`${JSON.stringify(condition)} is not a condition; write ${forms}`);
  }
  return { text: `${type}=${status}${reason ? ` with reason ${reason}` : ""}`, type, status, reason };
}
