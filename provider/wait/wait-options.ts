import { KubeError, messageOf } from "../errors";
import { ruleFor } from "../kinds/readiness/infrastructure-rules";
import { groupKindOf, groupOf, isRecord, type JsonObject, type KubeObject } from "../object/kube-object";
import { formatDuration, parseDuration, type Duration } from "../options/duration";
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

export function checkWait(wait: unknown): Wait | undefined {
  if (wait === undefined || wait === false) return wait;
  if (wait === true) return {};
  const options = withOnly(wait, "wait", ["timeout", "condition", "jsonPath", "failOn", "kinds"]) as WaitOptions;
  within("wait.timeout", () => waitTimeoutMs(options));
  const tests = parseTests(options, "wait");
  if (options.failOn !== undefined) {
    withOnly(options.failOn, "wait.failOn", ["condition", "jsonPath"]);
    tests.push(...parseTests(options.failOn, "wait.failOn"));
  }
  const { kinds } = options;
  if (kinds === undefined) return options;
  if (!Array.isArray(kinds) || kinds.length === 0 || !kinds.every(isName)) {
    throw new KubeError('wait.kinds must be a list of kinds, such as ["Certificate"]');
  }
  if (tests.length === 0) throw new KubeError("wait.kinds limits condition, jsonPath and failOn, but none is given");
  return options;
}

export function waitTimeoutMs(wait: Wait | undefined): number {
  return parseDuration((wait || {}).timeout ?? DEFAULT_TIMEOUT);
}

/** The user's tests, as far as they apply to this object. */
export function testsFor(object: KubeObject, wait: WaitOptions = {}): { until: WaitTest[]; failOn: WaitTest[] } {
  const names = [object.kind, groupKindOf(object)].map((name) => name.toLowerCase());
  if (wait.kinds?.every((kind) => !names.includes(kind.toLowerCase()))) return { until: [], failOn: [] };
  return { until: parseTests(wait, "wait"), failOn: parseTests(wait.failOn ?? {}, "wait.failOn") };
}

/** What an object will be waited for, as in "its rollout, for up to 10m". */
export function describeWait(object: KubeObject, wait: Wait | undefined): string | undefined {
  if (wait === false) return undefined;
  const { until } = testsFor(object, wait);
  const awaited = until.length > 0 ? until.map(({ text }) => text).join(" and ") : awaitedByDefault(object);
  return awaited && `${awaited}, for up to ${formatDuration(waitTimeoutMs(wait))}`;
}

function awaitedByDefault(object: KubeObject): string | undefined {
  const rule = ruleFor(object);
  if (rule) return rule.awaits(object);
  return BUILT_IN_GROUP.test(groupOf(object.apiVersion)) ? undefined : "its Ready condition if it reports one";
}

function parseTests({ condition = [], jsonPath = [] }: WaitTests, where: string): WaitTest[] {
  const parsePath = (text: unknown): PathTest => {
    if (typeof text !== "string") throw new KubeError('expected text such as "{.status.phase}=Running"');
    return parsePathTest(text);
  };
  return [
    ...within(`${where}.condition`, () => [condition].flat().map(parseCondition)),
    ...within(`${where}.jsonPath`, () => [jsonPath].flat().map(parsePath)),
  ];
}

function parseCondition(condition: WaitCondition): ConditionTest {
  const parts =
    typeof condition === "string" ? /^(?<type>[^=]*)(?:=(?<status>.*))?$/s.exec(condition)?.groups : condition;
  const { type, status: given = "True", reason } = withOnly(parts, "a condition", ["type", "status", "reason"]);
  const status = ["True", "False", "Unknown"].find((known) => known.toLowerCase() === String(given).toLowerCase());
  if (!isName(type) || !status || (reason !== undefined && typeof reason !== "string")) {
    const forms = '"Ready", "Degraded=False" or { type, status, reason }, with the status True, False or Unknown';
    throw new KubeError(`${JSON.stringify(condition)} is not a condition; write ${forms}`);
  }
  return { text: `${type}=${status}${reason ? ` with reason ${reason}` : ""}`, type, status, reason };
}

function isName(value: unknown): value is string {
  return typeof value === "string" && /^\w[\w./: -]*$/.test(value);
}

function withOnly(value: unknown, what: string, names: string[]): JsonObject {
  if (!isRecord(value)) throw new KubeError(`${what} must be an object with any of: ${names.join(", ")}`);
  const unknown = Object.keys(value).find((name) => !names.includes(name));
  if (unknown === undefined) return value;
  throw new KubeError(`${what} has no option ${JSON.stringify(unknown)}; it takes ${names.join(", ")}`);
}

function within<T>(option: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw new KubeError(`${option}: ${messageOf(error)}`);
  }
}
