// The program plans with what it knows. State and the engine may know more: a name made earlier, or a transform.
import { declaredFrom, holdsUnknown, UNKNOWN, type Declared } from "../object/declared";
import { canonicalJson, digestOf } from "../object/json";
import { isRecord, type Json, type JsonObject } from "../object/kube-object";
import { forEachLeaf, formatPath, locate, parsePath, valueAt, withValue, type ExactPath } from "../object/path";
import { hasUnknownIdentity } from "../plan/desired";
import { Redactor } from "../secrets/redaction";
import { withAutoNames, type AutoNames } from "../sets/auto-names";
import { planSet } from "../sets/plan-objects";
import { clientOfPlan } from "./cluster";
import type { SetPayload } from "./payload";

/** A transform's value may be secret, which the host cannot see. These are shown all the same. */
const PLAIN_TO_SEE = /^(apiVersion|kind|metadata\.(name|namespace|labels)\b)/;

/** Changes the payload in place, and gives the inputs to store. */
export async function reviseSet(payload: SetPayload, olds: JsonObject, news: JsonObject): Promise<JsonObject> {
  const { request, declared, cluster, connection } = payload;
  const kept = (olds.__names ?? {}) as AutoNames;
  const transformed =
    request.single && declared?.[0] ? afterTransforms(declared[0], news.manifest, payload) : undefined;
  const renamed = Object.entries(payload.names).some(([slot, name]) => (kept[slot] ?? name) !== name);
  if (declared && (transformed || renamed)) {
    const { objects, names } = withAutoNames(transformed ?? declared, request, kept);
    const plan = await planSet(objects, {
      client: cluster && (await clientOfPlan({ cluster, connection }, true)),
      request,
      hidden: new Redactor(request.hidden),
      verify: payload.preview ? "all" : "updates",
      // Only the program knows what else it declares, so its first plan speaks for it.
      willCreate: async () => payload.objects.some(({ awaits }) => awaits),
      dependenciesPending: async () => payload.hasDependencies,
    });
    Object.assign(payload, { objects: plan.objects, names });
  }
  // While the objects are unknown, so is the use of their names.
  const names = payload.objects.some(({ desired }) => hasUnknownIdentity(desired.object))
    ? { ...kept, ...payload.names }
    : payload.names;
  const inputs = { ...news, ...(request.single ? {} : summaryOf(payload)) };
  return Object.keys(names).length > 0 ? { ...inputs, __names: names } : inputs;
}

/** What Pulumi's own diff shows of a set. */
function summaryOf({ objects }: SetPayload): JsonObject {
  if (objects.some(({ desired }) => holdsUnknown(desired.object))) return { objects: UNKNOWN, digest: UNKNOWN };
  // What differs between renders would make a saved plan differ from the run that follows it.
  const digests = objects.map(({ digest, desired }) => (desired.volatilePaths?.length ? "" : digest));
  return { objects: objects.length, digest: digestOf(digests.sort().join()) };
}

/** The manifest as the engine has it, if that is not the one that was planned. */
function afterTransforms(planned: Declared, manifest: Json | undefined, payload: SetPayload): Declared[] | undefined {
  const [actual] = declaredFrom(manifest, "manifest");
  if (!actual) return undefined;
  // For `ignoreChanges` the engine puts old values in, where the plan keeps live ones.
  const ignored = (payload.request.options.ignoreFields ?? []).map(parsePath);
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
export function asksForReplacement(paths: string[] | undefined, olds: JsonObject, news: JsonObject): boolean {
  if (Object.keys(olds).length === 0) return false;
  const visible = (inputs: JsonObject): JsonObject =>
    Object.fromEntries(Object.entries(inputs).filter(([key]) => !key.startsWith("__")));
  return (paths ?? []).some((text) => {
    const [before, after] = [olds, news].map(visible).map((inputs) => {
      const root = inputs.manifest !== undefined && !/^(manifest\b|\*)/.test(text) ? inputs.manifest : inputs;
      const places = locate(root, parsePath(text));
      return Object.fromEntries(places.map((place) => [formatPath(place), valueAt(root, place) ?? null]));
    });
    return !holdsUnknown(after) && canonicalJson(before) !== canonicalJson(after);
  });
}
