import type { Client } from "../../cluster/client/client";
import { KubeError } from "../../errors";
import { declaredFrom, holdsUnknown, nonEmpty, UNKNOWN, type Declared } from "../../object/declared";
import { isRecord, type Json, type KubeObject } from "../../object/kube-object";
import { EVERY, locate, valueAt, withValue, type ExactPath } from "../../object/path";
import { parseYamlDocuments } from "../../object/yaml/parse";
import { readText } from "../files";
import {
  parseParameterFile,
  settleParameters,
  withDefaults,
  type ParameterValues,
  type SettledParameters,
} from "./parameters";
import { expandTemplate } from "./process-locally";
import { processOnServer } from "./process-on-server";
import { withRotations, type Rotations } from "./recover";
import { referencesIn } from "./substitute";
import { checkTemplate, type Template } from "./template";

/** An OpenShift Template and its parameters. Give exactly one of `file`, `template` and `from`. */
export interface TemplateOptions {
  /** The path of a YAML or JSON file that holds one Template. */
  file?: string;
  /** The Template itself, as an object. */
  template?: object;
  /** A Template that is stored in the cluster. */
  from?: {
    name: string;
    /** Where it is stored, such as `openshift`. Defaults to the namespace that its objects go to. */
    namespace?: string;
  };
  /**
   * Values for the template's parameters. A value, even an empty one, replaces the default and switches the generator
   * off. A name that the template does not declare is an error.
   */
  parameters?: ParameterValues;
  /**
   * Paths of files with `NAME=value` lines, as for `oc process --param-file`. `parameters` wins over the files, and an
   * earlier file over a later one.
   */
  parameterFiles?: string[];
}

export interface TemplateTarget {
  /** Undefined while the cluster is not known. */
  client?: Client;
  /** Where the template's objects go. */
  namespace: string;
}

export interface RenderedTemplate {
  objects: Declared[];
  /** The final value of every parameter, secret ones included. */
  parameters: Record<string, string>;
  secretNames: string[];
  /** The secret values that stand in names or keys. */
  hidden: string[];
  message: string;
  messageIsSecret: boolean;
}

/** A template that the program gives, in a file or as an object. */
export async function loadTemplate(source: Pick<TemplateOptions, "file" | "template">): Promise<Template> {
  if (source.file === undefined) return checkTemplate(source.template, "template");
  const documents = parseYamlDocuments(await readText(source.file, source.file), source.file);
  if (documents.length === 1) return checkTemplate(documents[0], source.file);
  throw new KubeError(`${source.file}: expected one OpenShift Template, but found ${documents.length} documents`);
}

/** The supplied values, and the parameters that are still to be generated. */
export async function resolveParameters(
  template: Template,
  { parameters, parameterFiles = [] }: TemplateOptions,
): Promise<SettledParameters> {
  const files = await Promise.all(
    parameterFiles.map(async (file) => parseParameterFile(await readText(file, file), file)),
  );
  return settleParameters(template, ...files.reverse(), parameters);
}

/**
 * The template's objects for `values`, which holds the supplied and the generated ones; nothing is generated here.
 * `secretPaths` are the places in the template itself that are secret. Each object is marked with those of `rotations`
 * that it refers to.
 */
export async function renderTemplate(
  template: Template,
  values: Record<string, string>,
  secretNames: Iterable<string>,
  {
    client,
    namespace,
    secretPaths = [],
    rotations = {},
  }: TemplateTarget & { secretPaths?: ExactPath[]; rotations?: Rotations },
): Promise<RenderedTemplate> {
  const parameters = withDefaults(template, values);
  const secretDefaults = template.parameters.filter((_, index) =>
    secretPaths.some(([field = "parameters", item = index]) => field === "parameters" && item === index),
  );
  const secrets = new Set([...secretNames, ...secretDefaults.map(({ name }) => name)]);
  // Only the local pass knows where the references stood, so it runs even where the server has the last word.
  const local = expandTemplate(
    template,
    { values: new Map(Object.entries(parameters)), secretNames: secrets },
    secretPaths,
  );

  const known = !holdsUnknown([template, parameters, namespace]);
  const holdsSecrets = secrets.size > 0 || secretPaths.length > 0;
  const served =
    client && known ? await processOnServer(client, namespace, template, parameters, holdsSecrets) : undefined;
  const objects = local.objects.flatMap(({ value, secretPaths }, index) => {
    const used = referencesIn(JSON.stringify([template.objects[index], template.labels]));
    const held = Object.fromEntries(Object.entries(rotations).filter(([name]) => used.has(name)));
    const declared = declaredFrom(
      served ? served.objects[index] : value,
      `the template's objects[${index}]`,
      secretPaths,
    );
    return declared.map((it) => ({ ...it, object: withRotations(dropRemovedFields(it.object), held) }));
  });
  const naming = referencesIn(namesAndKeys([template.objects, template.labels ?? null]).join("\n"));
  return {
    objects: nonEmpty(objects, "the template"),
    parameters,
    secretNames: [...secrets],
    hidden: [...secrets].flatMap(
      (name) => (naming.has(name) && parameters[name] !== UNKNOWN && parameters[name]) || [],
    ),
    message: served?.message ?? local.message.text,
    messageIsSecret: local.message.secret,
  };
}

/** OpenShift's own database templates still carry this long-removed field, empty. `oc` drops it; apply refuses it. */
function dropRemovedFields(object: KubeObject): KubeObject {
  return locate(object, ["spec", "template", "spec", "containers", EVERY, "capabilities"])
    .filter((path) => JSON.stringify(valueAt(object, path)) === "{}")
    .reduce((rest, path) => withValue(rest, path, undefined), object);
}

/** The texts that paths and messages spell out: keys, and what objects and list items are called. */
function namesAndKeys(value: Json | undefined): string[] {
  if (Array.isArray(value)) return value.flatMap(namesAndKeys);
  if (!isRecord(value)) return [];
  const names = [value.name, value.namespace].filter((text) => typeof text === "string");
  return [...names, ...Object.keys(value), ...Object.values(value).flatMap(namesAndKeys)];
}
