import { KubeError, messageOf } from "../../errors";
import { groupedApiVersion } from "../../kinds/openshift/legacy-groups";
import { pathsUnder, UNKNOWN } from "../../object/declared";
import { isRecord, type JsonObject, type KubeObject } from "../../object/kube-object";
import { valueAt, withValue, type ExactPath } from "../../object/path";
import { generateValue } from "./expression";
import { settleParameters, withDefaults, type ParameterValues } from "./parameters";
import { holdsReference, substitute, substituteText, type Bindings, type Substituted } from "./substitute";
import { checkTemplate, type Template } from "./template";

export interface TemplateResult {
  /** The template's objects, in their order, with the parameters filled in. */
  objects: KubeObject[];
  /** The final value of every parameter, generated ones included. */
  parameters: Record<string, string>;
  /** The template's note to its user, with the parameters filled in. Empty if it has none. */
  message: string;
}

const NAME = ["metadata", "name"];
const NAMESPACE = ["metadata", "namespace"];
const LABELS = ["metadata", "labels"];

/**
 * Processes an OpenShift Template as `oc process --local` does, without a cluster.
 *
 * Each call generates new values, and nothing in the result is marked secret. To deploy a template, use
 * `ProcessedTemplate`, which keeps its generated values.
 */
export function processTemplate(template: object, parameters: ParameterValues = {}): TemplateResult {
  const checked = checkTemplate(template, "processTemplate");
  const { supplied, toGenerate } = settleParameters(checked, parameters);
  const generated = Object.fromEntries(toGenerate.map(({ name, from }) => [name, generateValue(from)]));
  const values = withDefaults(checked, { ...supplied, ...generated });
  const { objects, message } = expandTemplate(checked, {
    values: new Map(Object.entries(values)),
    secretNames: new Set(),
  });
  return { objects: objects.map(({ value }) => value as KubeObject), parameters: values, message: message.text };
}

/** The objects and the message for final values. `marked` are the places in the template that are secret as written. */
export function expandTemplate(
  template: Template,
  bindings: Bindings,
  marked: ExactPath[] = [],
): { objects: Substituted<JsonObject>[]; message: { text: string; secret: boolean } } {
  const labels = template.labels && substituteLabels(template.labels, bindings, pathsUnder(marked, "labels"));
  const objects = template.objects.map((written, index) => {
    try {
      const own = pathsUnder(pathsUnder(marked, "objects"), index);
      const { value, secretPaths } = substitute(withoutFixedNamespace(written), bindings, own);
      // The empty path spares an object's identity, so a secret name has to be listed beside it.
      const identity = secretPaths[0]?.length === 0 ? [NAME, NAMESPACE] : [];
      secretPaths.push(...identity.filter((path) => substituteText(`${valueAt(written, path)}`, bindings).secret));
      const object = { value: withGroup(value as JsonObject), secretPaths };
      return labels ? withLabels(object, labels) : object;
    } catch (error) {
      throw new KubeError(`The template's objects[${index}] cannot be processed: ${messageOf(error)}`);
    }
  });
  const { text, secret } = substituteText(template.message ?? "", bindings);
  return { objects, message: { text, secret: secret || pathsUnder(marked, "message").length > 0 } };
}

/** A kind that OpenShift once served under a bare `v1` moves to its group. */
export function withGroup(object: JsonObject): JsonObject {
  const { apiVersion, kind } = object;
  if (typeof apiVersion !== "string" || typeof kind !== "string") return object;
  return { ...object, apiVersion: groupedApiVersion({ apiVersion, kind }) };
}

/** A template is meant for any namespace, so only one that a parameter gives is kept. */
function withoutFixedNamespace(object: JsonObject): JsonObject {
  const namespace = valueAt(object, NAMESPACE);
  if (namespace === undefined || Array.isArray(object.items)) return object;
  if (typeof namespace !== "string" || namespace === "") return withValue(object, NAMESPACE, "");
  return holdsReference(namespace) ? object : withValue(object, NAMESPACE, undefined);
}

/** Unlike in an object, `${{NAME}}` gives a string here. */
function substituteLabels(
  labels: Record<string, string | null>,
  bindings: Bindings,
  marked: ExactPath[],
): Substituted<JsonObject> {
  const filled = Object.entries(labels).map(([key, value]) => ({
    key: substituteText(key, bindings),
    value: substituteText(value ?? "", bindings),
  }));
  const whollySecret = marked.length > 0 || filled.some(({ key }) => key.secret);
  return {
    value: Object.fromEntries(filled.map(({ key, value }) => [key.text, value.text])),
    secretPaths: whollySecret ? [[]] : filled.filter(({ value }) => value.secret).map(({ key }) => [key.text]),
  };
}

function withLabels(object: Substituted<JsonObject>, labels: Substituted<JsonObject>): Substituted<JsonObject> {
  if (object.value.metadata === UNKNOWN) return object;
  if (Array.isArray(object.value.items)) {
    throw new KubeError("a list cannot take the template's labels; put its items directly under objects");
  }
  const written = valueAt(object.value, LABELS);
  const own = Object.entries(isRecord(written) ? written : {}).map(([key, value]) => [key, value ?? ""] as const);
  // OpenShift drops all of an object's own labels if one of them is not a string.
  const kept = own.every(([, value]) => typeof value === "string") ? own : [];
  const unknown = written === UNKNOWN || UNKNOWN in labels.value;
  return {
    value: withValue(object.value, LABELS, unknown ? UNKNOWN : { ...Object.fromEntries(kept), ...labels.value }),
    secretPaths: [...object.secretPaths, ...labels.secretPaths.map((path) => [...LABELS, ...path])],
  };
}
