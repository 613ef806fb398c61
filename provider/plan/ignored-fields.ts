// Fields that the manifest mentions and somebody else looks after.
import { holdersOf } from "../object/field-set";
import { CRD, groupKindOf, type KubeObject } from "../object/kube-object";
import { FIELD_MANAGER } from "../object/marks";
import { EVERY, locate, valueAt, withValue, type ExactPath, type Path } from "../object/path";

const unfilled = (object: KubeObject, path: Path): Path[] =>
  // "Cg==" is a newline, the placeholder that project generators write.
  locate(object, path).flatMap((it) =>
    ["", "Cg==", null].includes(valueAt(object, it) as string) ? [byName(object, it)] : [],
  );
const webhookBundles = (object: KubeObject): Path[] =>
  unfilled(object, ["webhooks", EVERY, "clientConfig", "caBundle"]);

const FILLED_BY_CONTROLLERS: Record<string, (object: KubeObject) => Path[]> = {
  // The aggregation controller writes the rules.
  "ClusterRole.rbac.authorization.k8s.io": (object) => (object.aggregationRule ? [["rules"]] : []),
  // A CA injector fills in a bundle that is left empty.
  "MutatingWebhookConfiguration.admissionregistration.k8s.io": webhookBundles,
  "ValidatingWebhookConfiguration.admissionregistration.k8s.io": webhookBundles,
  "APIService.apiregistration.k8s.io": (object) => unfilled(object, ["spec", "caBundle"]),
  [CRD]: (object) => unfilled(object, ["spec", "conversion", "webhook", "clientConfig", "caBundle"]),
};

export function filledByControllers(object: KubeObject): Path[] {
  return FILLED_BY_CONTROLLERS[groupKindOf(object)]?.(object) ?? [];
}

/**
 * Gives the paths their live values. A field that others hold is left out. Any other is sent as it stands, since
 * leaving it out would reset it.
 */
export function keepingLive(wanted: KubeObject, live: KubeObject, paths: Path[]): KubeObject {
  const declared = paths.flatMap((path) => locate(wanted, path)).map((place) => byName(wanted, place));
  const existing = paths.flatMap((path) => locate(live, path)).map((place) => byName(live, place));
  return [...declared, ...existing].reduce((object, path) => {
    const [place] = locate(live, path);
    // What stands in a list item that is new is being created, and so is set.
    const item = path.slice(0, path.findLastIndex((step) => typeof step !== "string") + 1);
    if (!place) return valueAt(live, item) === undefined ? object : withValue(object, path, undefined);
    const holders = holdersOf(live, place);
    const theirs = holders.length > 0 && holders.every((it) => it.manager !== FIELD_MANAGER && it.through === "field");
    return withValue(object, path, theirs ? undefined : valueAt(live, place));
  }, wanted);
}

/** Gives the places the values that they were created with, wherever the live object has one. */
export function asFirstCreated(wanted: KubeObject, live: KubeObject, places: ExactPath[]): KubeObject {
  return places.reduce((object, place) => {
    const first = valueAt(live, byName(wanted, place));
    return first === undefined ? object : withValue(object, place, first);
  }, wanted);
}

/** The same place, with list items found by name where they have one, since the live order may differ. */
function byName(object: KubeObject, place: ExactPath): Path {
  return place.map((step, depth) => {
    const name = typeof step === "number" ? valueAt(object, [...place.slice(0, depth + 1), "name"]) : undefined;
    return typeof name === "string" ? { name } : step;
  });
}
