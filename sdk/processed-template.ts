import * as pulumi from "@pulumi/pulumi";
import { KubeError } from "../provider/errors";
import { pathsUnder, UNKNOWN } from "../provider/object/declared";
import { isRecord, type JsonObject } from "../provider/object/kube-object";
import { expecting } from "../provider/plan/common-options";
import { unknownObjects } from "../provider/source/arguments";
import { generateValue } from "../provider/sources/template/expression";
import { recoverValues } from "../provider/sources/template/recover";
import {
  checkSource,
  loadTemplate,
  renderTemplate,
  resolveParameters,
  TEMPLATE_ARGUMENTS,
  type RenderedTemplate,
  type TemplateSource,
} from "../provider/sources/template/render";
import { GeneratedValues, rotationsFor } from "./generated-values";
import { resolveInputs, UNKNOWN_OUTPUT } from "./inputs";
import type { Loaded } from "./object-set";
import type { Inputs } from "./options";
import type { Planning } from "./planned-resource";
import { currentRun, isMocked } from "./run";
import { named, SetResource, type SetArgs } from "./set-resource";
import type { EarlierSuppliers } from "./suppliers";
import { findTemplate } from "./template-source";
import { transformed } from "./transform";

export interface ProcessedTemplateArgs extends SetArgs, Inputs<Omit<TemplateSource, "template">> {
  /** The Template itself, as an object. */
  template?: pulumi.Input<object>;
  /** By generated parameter: any text. Whenever that text changes, the parameter gets a new value. */
  rotate?: pulumi.Input<Record<string, pulumi.Input<string>>>;
}

/** What the outputs are made of. A text may be `UNKNOWN`. */
type Result = Pick<RenderedTemplate, "parameters" | "secretNames" | "message" | "messageIsSecret">;

const CHECKS = {
  ...named(TEMPLATE_ARGUMENTS),
  rotate: expecting("a map of parameter names to texts", (value) => {
    return isRecord(value) && Object.values(value).every((text) => typeof text === "string");
  }),
};

/** The objects of an OpenShift Template, on OpenShift or on plain Kubernetes. Generated values are made once and kept. */
export class ProcessedTemplate extends SetResource {
  /**
   * The final value of every parameter. As a whole it is secret if any value is generated or secret, and unknown if any
   * is. One that is picked by name, as in `parameters.DATABASE`, is so only if it must be.
   */
  readonly parameters: pulumi.Output<Record<string, string>>;
  /** The template's note to its user, filled in. It is secret if it quotes a secret or generated value. */
  readonly message: pulumi.Output<string>;

  constructor(name: string, args: ProcessedTemplateArgs, opts: pulumi.CustomResourceOptions = {}) {
    const earlier = currentRun().suppliers.soFar();
    let loaded: Result | undefined;
    const load = async (planning: Planning & { namespace: string }): Promise<Loaded> => {
      const processed = await processIn(planning, name, args.transform, earlier);
      loaded = processed;
      return processed ?? { objects: unknownObjects("the template") };
    };
    super({ className: "ProcessedTemplate", name, args, checks: CHECKS, load }, opts);

    // The URN comes after the plan, is known in previews, and carries the dependency.
    const result = this.urn.apply(async () => (isMocked() ? mocked(args) : loaded));
    const parameter = (key: string): pulumi.Output<string> =>
      result.apply((it) => outputOf(it ? it.parameters[key] : UNKNOWN, it?.secretNames.includes(key)));
    const all = result.apply((it): unknown => {
      const entries = Object.keys(it?.parameters ?? {}).map((key) => [key, parameter(key)] as const);
      return it ? pulumi.all(Object.fromEntries(entries)) : outputOf(UNKNOWN);
    }) as pulumi.Output<Record<string, string>>;
    // Pulumi would pick a property from the whole, and so make it as secret and as unknown as the whole.
    this.parameters = new Proxy(all, {
      get: (target, key: string) => (key in target || !target[key] ? target[key] : parameter(key)),
    });
    this.message = result.apply((it) => outputOf(it ? it.message : UNKNOWN, it?.messageIsSecret));
  }
}

function outputOf(text: string | undefined, secret = false): pulumi.Output<string> {
  // Outside a preview, only a resource that `--target` leaves out can lack a value.
  const value = text !== UNKNOWN ? text : pulumi.runtime.isDryRun() ? UNKNOWN_OUTPUT : undefined;
  return (secret ? pulumi.secret(value) : pulumi.output(value)) as pulumi.Output<string>;
}

/** Undefined in a preview that cannot know the template yet. */
async function processIn(
  planning: Planning & { namespace: string },
  name: string,
  transform: unknown,
  earlier: EarlierSuppliers,
): Promise<(Loaded & Result) | undefined> {
  const { args, client, namespace, owner } = planning;
  const keepers = new GeneratedValues(name, planning);
  const found = await findTemplate(planning, earlier);
  const settled = await (found && resolveParameters(found.template, args as TemplateSource))?.catch(
    (error: unknown) => {
      if (!found?.provisional || !(error instanceof KubeError)) throw error;
    },
  );
  if (!found || !settled) return keepers.keepListed().then(() => undefined);

  const { template, secretPaths } = found;
  const { supplied, toGenerate } = settled;
  const secretNames = [...secretAmong(supplied, planning), ...toGenerate.map((it) => it.name)];
  const render = (values: Record<string, string>, more = {}): Promise<RenderedTemplate> =>
    renderTemplate(template, { ...supplied, ...values }, secretNames, {
      client: undefined,
      namespace,
      secretPaths,
      ...more,
    });

  const rotations = rotationsFor(
    toGenerate.map((it) => it.name),
    args.rotate,
  );
  const recovered = client
    ? await recoverValues({
        client,
        namespace,
        owner,
        rotations,
        adopt: args.adopt === true,
        render: async (values) => transformed((await render(values)).objects, transform, new Set()),
      })
    : new Map();
  const generated = await keepers.keep(toGenerate, rotations, recovered);
  const each = (field: "value" | "standIn" | "rotation"): Record<string, string> =>
    Object.fromEntries(generated.map((it) => [it.name, it[field]]));

  const rendered = await render(each("standIn"), { client, rotations: each("rotation") });
  const thrownAway = generated.some(({ value, standIn }) => value !== standIn);
  const note =
    "unverified: previewed with the Template as it is stored now; a dependency that is still to be applied may change it";
  return {
    ...(thrownAway ? await render(each("value")) : rendered),
    objects: rendered.objects,
    hidden: rendered.hidden,
    notes: found.provisional ? [note] : undefined,
  };
}

function secretAmong(
  supplied: Record<string, string>,
  { args, secretPaths }: Pick<Planning, "args" | "secretPaths">,
): string[] {
  const given = (args.parameters ?? {}) as JsonObject;
  const marked = (path: string[]): boolean => path.reduce(pathsUnder, secretPaths).length > 0;
  return Object.keys(supplied).filter((key) =>
    marked(Object.hasOwn(given, key) ? ["parameters", key] : ["parameterFiles"]),
  );
}

/** Under mocks nothing is kept, and a stored Template cannot be read: it gives the supplied values and no message. */
async function mocked({
  file,
  template,
  from,
  parameters,
  parameterFiles,
}: ProcessedTemplateArgs): Promise<Result | undefined> {
  const { value, secretPaths } = await resolveInputs({ file, template, from, parameters, parameterFiles });
  const source = value as TemplateSource;
  if (!checkSource(source)) return undefined;
  const secrets = (supplied: Record<string, string>): string[] =>
    secretAmong(supplied, { args: value as JsonObject, secretPaths });
  if (source.from) {
    const given = Object.fromEntries(Object.entries(source.parameters ?? {}).map(([key, it]) => [key, String(it)]));
    return { parameters: given, secretNames: secrets(given), message: "", messageIsSecret: false };
  }
  const target = { client: undefined, namespace: "default", secretPaths: pathsUnder(secretPaths, "template") };
  const loaded = await loadTemplate(source, target);
  const { supplied, toGenerate } = await resolveParameters(loaded, source);
  const made = Object.fromEntries(toGenerate.map(({ name, from }) => [name, generateValue(from)]));
  return renderTemplate(loaded, { ...supplied, ...made }, [...secrets(supplied), ...Object.keys(made)], target);
}
