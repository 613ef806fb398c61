// What a Patch says, and what that makes of an object as far as can be told without the server.
import type { Operation as JsonPatchStep } from "fast-json-patch";
import { nameAt, type Address } from "../../cluster/discovery/api-resource";
import { KubeError } from "../../errors";
import { quotedAt, textAt } from "../../kinds/readiness/status";
import { holdsUnknown, UNKNOWN } from "../../object/declared";
import { appliedFields, fieldSetOf } from "../../object/field-set";
import { canonicalJson, digestOf } from "../../object/json";
import { isRecord, type Json, type JsonObject, type KubeObject } from "../../object/kube-object";
import { mergeApplied } from "../../object/local-apply";
import {
  EVERY,
  forEachLeaf,
  itemKey,
  keyFieldsOf,
  valueAt,
  withValue,
  type ExactPath,
  type Path,
} from "../../object/path";
import { desiredFrom, manifestDigest } from "../../plan/desired";
import type { Desired, PlanContext } from "../../plan/object-plan";
import { masked, portablePaths, secretValuesOf } from "../../secrets/secret-paths";

export const PATCH_TYPES = ["apply", "merge", "strategic", "json"] as const;
export type PatchType = (typeof PATCH_TYPES)[number];

const OPERATIONS = { add: "value", replace: "value", test: "value", copy: "from", move: "from", remove: "path" };
const IDENTITY = /^\/(apiVersion|kind|status(\/.*)?|metadata(\/(name|namespace|uid|managedFields(\/.*)?))?)$|^$/;

/** As the program gives it. */
export interface GivenPatch {
  type: PatchType;
  body: Json;
  /** Into `body`. */
  secretPaths: ExactPath[];
}

export interface PatchBody {
  type: PatchType;
  /** The target's identity and the patch's fields. A JSON patch has only the former. */
  desired: Desired;
  operations: JsonObject[];
  /** Not even which fields it sets is known yet. */
  opaque: boolean;
  /** No secret value goes into it. */
  digest: string;
  secretDigest: string;
  secretValues: string[];
}

export function checkOperations(value: Json): void {
  if (!Array.isArray(value) || value.length === 0) throw new KubeError("it needs at least one operation");
  value.forEach((item, index) => {
    const { op, path, from } = isRecord(item) ? item : ({} as JsonObject);
    const needed = Object.entries(OPERATIONS).find(([name]) => name === op)?.[1];
    const refuse = (problem: string): never => {
      throw new KubeError(`operation ${index} ${problem}`);
    };
    if (!needed) return refuse(`needs an op: one of ${Object.keys(OPERATIONS).join(", ")}`);
    if (valueAt(item, [needed]) === undefined) refuse(`needs a ${needed}`);
    if ([path, from ?? ""].some((it) => typeof it !== "string" || /^[^/]/.test(it))) {
      refuse('needs a path such as "/spec/replicas"');
    }
    if (op !== "test" && IDENTITY.test(String(path))) refuse("would change the target's identity, managers or status");
  });
}

export function checkFields(value: Json): void {
  if (!isRecord(value) || Object.keys(value).length === 0) throw new KubeError("it needs at least one field");
  const path = Object.entries(value)
    .flatMap(([key, it]) => (key === "metadata" && isRecord(it) ? Object.keys(it).map((sub) => `${key}/${sub}`) : key))
    .find((it) => IDENTITY.test(`/${it}`));
  if (path === undefined) return;
  throw new KubeError(`${path.replace("/", ".")} cannot be patched. Give only the fields to change.`);
}

export function patchBodyOf(
  { type, body, secretPaths }: GivenPatch,
  address: Address,
  context: PlanContext,
): PatchBody {
  const { apiVersion, kind, ...metadata } = nameAt(address);
  const fields = isRecord(body) ? body : {};
  const given = { ...(isRecord(fields.metadata) && fields.metadata), ...metadata };
  const object = { ...fields, apiVersion, kind, metadata: given };
  const declared = { object, secretPaths: type === "json" ? [] : secretPaths };
  const desired = desiredFrom(declared, address.resource, metadata.namespace !== undefined, context);
  const operations = Array.isArray(body) ? body.filter(isRecord) : [];
  // Of an operation that is secret as a whole, the value is hidden and the path is not.
  const inValues = operations.flatMap((_, index) =>
    secretPaths.flatMap(([at = index, field = "value", ...rest]) =>
      at === index && field === "value" ? [{ index, rest }] : [],
    ),
  );
  const steps = Array.isArray(body) ? body : [body, fields.metadata];
  const holder = { ...desired.object, operations };
  const sealed = inValues.map(({ index, rest }) => ["operations", index, "value", ...rest]);
  const secrets = inValues.flatMap(({ index, rest }) => placesOf(operations[index] ?? {}, rest, context));
  const ofSecret = desired.object.kind === "Secret" ? [["operations", EVERY, "value"]] : [];
  const open = masked(holder, [...sealed, ...ofSecret], () => "secret");
  return {
    type,
    desired: { ...desired, secrets: [...desired.secrets, ...secrets] },
    operations,
    opaque: steps.some((it) => it === UNKNOWN || (type === "json" && holdsUnknown({ ...(it as object), value: null }))),
    digest: digestOf(type + manifestDigest(desired, open, context)),
    secretDigest: digestOf(type + canonicalJson(holder)),
    secretValues: secretValuesOf(holder, [...desired.secrets, ...sealed, ...ofSecret]),
  };
}

/** Where a secret inside an operation's value lands. Positions shift, so an item goes by its name or all count. */
function placesOf({ path, value }: JsonObject, inner: ExactPath, { hidden }: PlanContext): Path[] {
  const steps: Path = String(path)
    .split("/")
    .slice(1)
    .map((step) => (/^(\d+|-)$/.test(step) ? EVERY : step.replaceAll("~1", "/").replaceAll("~0", "~")));
  return portablePaths([value] as unknown as KubeObject, [[0, ...inner]], hidden).map(([item = EVERY, ...rest]) => [
    ...(steps.at(-1) === EVERY ? steps.with(-1, item) : steps),
    ...rest,
  ]);
}

/** Whether a patch that lists fields has a say at this path. */
export function mentions({ desired }: PatchBody, path: Path): boolean {
  let value: Json | undefined = desired.object;
  for (const step of path) {
    if (value === null || value === UNKNOWN) return true;
    value = valueAt(value, [step]);
  }
  return value !== undefined;
}

/** `again` says that this patch has been applied before, so that what else stands in its values is a default. */
export async function patchedLocally(
  live: KubeObject,
  { type, desired, operations }: PatchBody,
  { manager, again }: { manager: string; again: boolean },
): Promise<KubeObject> {
  if (type === "json") return runOperations(live, operations);
  if (type === "apply")
    return mergeApplied(live, desired.object, again ? appliedFields(live, manager) : undefined, again);
  const rest = removalsIn(desired.object, type).reduce((object, path) => withValue(object, path, undefined), live);
  const isDirective = (key: string, value: Json): boolean =>
    type === "strategic" && (key.startsWith("$") || valueAt(value, ["$patch"]) === "delete");
  const wanted = JSON.parse(
    JSON.stringify(desired.object, (key, value: Json) => {
      if (value === null || isDirective(key, value)) return undefined;
      return Array.isArray(value) ? value.filter((item) => !isDirective("", item)) : value;
    }),
  ) as KubeObject;
  // A merge patch replaces each list as a whole.
  const lists = JSON.stringify(wanted, (_, value: Json) => (Array.isArray(value) ? true : value));
  return mergeApplied(rest, wanted, type === "merge" ? fieldSetOf(JSON.parse(lists) as Json) : undefined, again);
}

function removalsIn(patch: KubeObject, type: PatchType): Path[] {
  const removals: ExactPath[] = [];
  forEachLeaf(patch, (leaf, path) => {
    if (leaf === null) removals.push(path);
    else if (type === "strategic" && path.at(-1) === "$patch" && leaf === "delete") removals.push(path.slice(0, -1));
  });
  return removals.map((path) =>
    path.map((step, depth) => {
      const list = valueAt(patch, path.slice(0, depth));
      const fields = Array.isArray(list) ? keyFieldsOf(list) : undefined;
      return (fields && itemKey(valueAt(list, [step]), fields)) ?? step;
    }),
  );
}

/** The server says no more of an operation that fails than that the request is wrong. */
async function runOperations(live: KubeObject, operations: JsonObject[]): Promise<KubeObject> {
  const library = (await import("fast-json-patch")).default;
  const object = structuredClone(live);
  structuredClone(operations).forEach((operation, index) => {
    if (operation.op === "test" && operation.value === UNKNOWN) return;
    try {
      library.applyOperation(object, operation as unknown as JsonPatchStep, true);
    } catch (error) {
      // The library's message quotes the whole object.
      const problem = (error as Error).name === "TEST_OPERATION_FAILED" ? "finds another value" : "finds no such place";
      throw new KubeError(`json[${index}] (${textAt(operation, "op")} ${quotedAt(operation, "path")}) ${problem}`);
    }
  });
  return object;
}
