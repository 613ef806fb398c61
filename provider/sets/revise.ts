// The program plans with what it knows. State and the engine may know more: a name made earlier, or a transform.
import { declaredFrom, holdsUnknown, UNKNOWN, type Declared } from "../object/declared";
import { canonicalJson, digestOf, sameJson } from "../object/json";
import { isRecord, type Json, type JsonObject } from "../object/kube-object";
import { forEachLeaf, formatPath, locate, parsePath, valueAt, withValue, type ExactPath } from "../object/path";
import { hasUnknownIdentity } from "../plan/desired";
import { ignoredPathsOf } from "../plan/ignored-fields";
import type { ObjectPlan } from "../plan/object-plan";
import type { Payload } from "../run/handoff";
import type { HostRun } from "../run/host-run";
import type { Revision } from "../run/resource-type";
import { Redactor } from "../secrets/redaction";
import { withAutoNames, type AutoNames } from "./auto-names";
import type { SetRequest } from "./compare";
import { planObjects } from "./plan-objects";
import type { SetPlan } from "./set-planner";

/** A transform's value may be secret, which the host cannot see. Only these are shown. */
const PLAIN_TO_SEE = /^(apiVersion|kind)$/;

export async function reviseSet(
  { plan, cluster, connection, preview, owner }: Payload<SetPlan>,
  olds: JsonObject,
  news: JsonObject,
  run: HostRun,
): Promise<Revision<SetPlan>> {
  const { declared } = plan;
  // The stack's id has come since the plan was made.
  const request = { ...plan.request, owner };
  let { objects, names } = plan;
  const kept = (olds.__names ?? {}) as AutoNames;
  const transformed =
    request.single && declared?.[0] ? afterTransforms(declared[0], news.manifest, request) : undefined;
  if (declared && (transformed || Object.entries(names).some(([slot, name]) => (kept[slot] ?? name) !== name))) {
    const named = withAutoNames(transformed ?? declared, request, kept);
    names = named.names;
    objects = await planObjects(named.objects, {
      client: cluster && (await run.clusters.forPlan({ cluster, connection }, { readOnly: true })),
      request,
      hidden: new Redactor(request.hidden),
      dryRun: preview ? "always" : "for-updates",
      // Only the program knows what else it declares, so its first plan speaks for it.
      willCreate: async () => plan.objects.some(({ awaits }) => awaits),
      dependenciesPending: async () => plan.hasDependencies,
    });
  }
  // While the objects are unknown, so is the use of their names.
  const stored = objects.some(({ desired }) => hasUnknownIdentity(desired.object)) ? { ...kept, ...names } : names;
  const inputs = {
    ...news,
    ...(!request.single && summaryOf(objects)),
    ...(Object.keys(stored).length > 0 && { __names: stored }),
  };
  return {
    plan: { ...plan, request, objects, names, recreate: asksForReplacement(plan.replaceOnChanges, olds, inputs) },
    inputs,
  };
}

/** What Pulumi's own diff shows of a set. */
function summaryOf(objects: ObjectPlan[]): JsonObject {
  if (objects.some(({ desired }) => holdsUnknown(desired.object))) return { objects: UNKNOWN, digest: UNKNOWN };
  // What differs between renders would make a saved plan differ from the run that follows it.
  const digests = objects.map(({ digest, desired }) => (desired.volatilePaths?.length ? "" : digest));
  return { objects: objects.length, digest: digestOf(digests.sort().join()) };
}

/** The manifest as the engine has it, if that is not the one that was planned. */
function afterTransforms(
  planned: Declared,
  manifest: Json | undefined,
  { options }: SetRequest,
): Declared[] | undefined {
  const [actual] = declaredFrom(manifest, "manifest");
  if (!actual) return undefined;
  // For `ignoreChanges` the engine puts old values in, where the plan keeps live ones.
  const folded = ignoredPathsOf(options.ignoreFields, planned.object, actual.object);
  const ignored = [
    ...folded,
    ...folded.flatMap(([field, ...rest]) => (field === "data" ? [["stringData", ...rest]] : [])),
  ];
  const essence = ({ object }: Declared): string => {
    const places = ignored.flatMap((path) => locate(object, path));
    return canonicalJson(withoutNulls(places.reduce((rest, place) => withValue(rest, place, null), object)));
  };
  if (essence(actual) === essence(planned)) return undefined;
  const added: ExactPath[] = [];
  forEachLeaf(actual.object, (leaf, path) => {
    if (leaf !== valueAt(planned.object, path) && !PLAIN_TO_SEE.test(formatPath(path))) added.push(path);
  });
  const stillThere = (planned.secretPaths ?? []).filter((path) => locate(actual.object, path).length > 0);
  return [{ ...planned, object: actual.object, secretPaths: [...stillThere, ...added] }];
}

function withoutNulls(value: Json | undefined): Json | undefined {
  if (Array.isArray(value)) return value.map((item) => withoutNulls(item) ?? null);
  if (!isRecord(value)) return value ?? undefined;
  return Object.fromEntries(Object.entries(value).map(([key, child]) => [key, withoutNulls(child)]));
}

/** The host reports no changed keys, so the engine cannot do this itself. */
function asksForReplacement(paths: string[] | undefined, olds: JsonObject, news: JsonObject): boolean {
  if (Object.keys(olds).length === 0) return false;
  const visible = (inputs: JsonObject): JsonObject =>
    Object.fromEntries(Object.entries(inputs).filter(([key]) => !key.startsWith("__")));
  return (paths ?? []).some((text) => {
    const [before, after] = [olds, news].map(visible).map((inputs) => {
      const root = inputs.manifest !== undefined && !/^(manifest\b|\*)/.test(text) ? inputs.manifest : inputs;
      const places = locate(root, parsePath(text));
      return Object.fromEntries(places.map((place) => [formatPath(place), valueAt(root, place) ?? null]));
    });
    return !holdsUnknown(after) && !sameJson(before, after);
  });
}
