import { KubeError } from "../../errors";
import { typeOf, UNKNOWN } from "../../object/declared";
import { isRecord, type Json, type JsonObject } from "../../object/kube-object";
import { formatPath, valueAt, type ExactPath } from "../../object/path";

export const TEMPLATE_API_VERSION = "template.openshift.io/v1";

export type TemplateParameter = JsonObject & {
  name: string;
  value?: string | null;
  generate?: string | null;
  from?: string | null;
  required?: boolean | null;
};

/** An OpenShift Template whose shape has been checked. */
export type Template = JsonObject & {
  objects: JsonObject[];
  parameters: TemplateParameter[];
  labels?: Record<string, string | null> | null;
  message?: string | null;
};

/** Refuses what `oc process` refuses, naming the field. It never shows a value, which may be secret. */
export function checkTemplate(template: unknown, origin: string): Template {
  if (!isRecord(template) || template.kind !== "Template") {
    const found = isRecord(template) ? `the kind ${JSON.stringify(template.kind ?? "")}` : typeOf(template);
    throw new KubeError(`${origin}: expected an OpenShift Template, but found ${found}`);
  }
  const expect = (path: ExactPath, type: string, required = false): Json | undefined => {
    const value = valueAt(template, path) ?? undefined;
    if (value === undefined ? !required : typeOf(value) === type) return value;
    if (value === UNKNOWN) throw new KubeError(`${origin}: ${formatPath(path)} must be known in a preview`);
    const advice = type === "a string" && ["number", "boolean"].includes(typeof value) ? "; put it in quotes" : "";
    throw new KubeError(`${origin}: ${formatPath(path)} must be ${type}, but is ${typeOf(value)}${advice}`);
  };

  const objects = (expect(["objects"], "a list") ?? []) as JsonObject[];
  for (const index of objects.keys()) {
    expect(["objects", index], "a map", true);
    expect(["objects", index, "kind"], "a string", true);
  }
  const parameters = (expect(["parameters"], "a list") ?? []) as TemplateParameter[];
  for (const index of parameters.keys()) {
    expect(["parameters", index], "a map", true);
    expect(["parameters", index, "name"], "a string", true);
    expect(["parameters", index, "required"], "a boolean");
    for (const field of ["value", "generate", "from"]) expect(["parameters", index, field], "a string");
  }
  for (const key of Object.keys(expect(["labels"], "a map") ?? {})) expect(["labels", key], "a string");
  expect(["message"], "a string");
  return { ...template, objects, parameters };
}
