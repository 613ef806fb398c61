// The source of a ProcessedTemplate: finds the template, settles its parameters, and renders it.
import type { Client } from "../../cluster/client/client";
import { discoveryOf } from "../../cluster/discovery/discovery";
import { findObjects, type Query } from "../../cluster/find";
import { readLive } from "../../cluster/read";
import { explanationOf, KubeError } from "../../errors";
import { holdsUnknown, pathsUnder, UNKNOWN, unknownObjects, type Declared } from "../../object/declared";
import { describeName, isRecord, type KubeObject, type ObjectName } from "../../object/kube-object";
import { locate, valueAt, type ExactPath } from "../../object/path";
import {
  exactlyOne,
  expecting,
  listOf,
  MAP,
  mapOf,
  optional,
  TEXT,
  type Checked,
  type Schema,
} from "../../options/schema";
import { objectSearch } from "../../run/object-search";
import { secretPathsOfLive } from "../../secrets/secret-paths";
import type { LoadContext, Source } from "../../sets/source";
import { generateValue } from "./expression";
import { GeneratedValues, rotationsFor } from "./generated-values";
import type { ParameterValues } from "./parameters";
import { recoverValues } from "./recover";
import { loadTemplate, renderTemplate, resolveParameters, type RenderedTemplate, type TemplateOptions } from "./render";
import { checkTemplate, TEMPLATE_API_VERSION, type Template } from "./template";

type TemplateArgs = Checked<TemplateOptions & { rotate?: Record<string, string> }>;

/** What the resource's outputs are made of. A text may be `UNKNOWN`. */
export type TemplateOutputs = Pick<RenderedTemplate, "parameters" | "secretNames" | "message" | "messageIsSecret">;

interface FoundTemplate {
  template: Template;
  /** The places in the template itself that are secret. */
  secretPaths: ExactPath[];
  /** It was read from the cluster, and a dependency that is still to be applied may change it. */
  provisional?: boolean;
}

const PROVISIONAL =
  "unverified: previewed with the Template as it is stored now; a dependency that is still to be applied may change it";

export const templateSource: Source<TemplateOptions & { rotate?: Record<string, string> }, TemplateOutputs> = {
  className: "ProcessedTemplate",
  options: optional({
    file: TEXT,
    template: MAP,
    from: mapOf<NonNullable<TemplateOptions["from"]>>({ name: TEXT, ...optional({ namespace: TEXT }) }),
    // Their values are checked against the template.
    parameters: MAP as Schema<ParameterValues>,
    parameterFiles: listOf(TEXT),
    rotate: expecting<Record<string, string>>(
      "a map of parameter names to texts",
      (value) => isRecord(value) && Object.values(value).every((text) => typeof text === "string"),
    ),
  }),

  async load(args, context) {
    const { client, namespace, owner, adopt } = context;
    const keepers = new GeneratedValues(context);
    const found = isReadable(args) && (await findTemplate(args, context));
    const settled = await (found ? resolveParameters(found.template, args) : undefined)?.catch((error: unknown) => {
      if (!(found && found.provisional && error instanceof KubeError)) throw error;
    });
    if (!found || !settled) {
      await keepers.keepListed(args.rotate);
      return { objects: unknownObjects("the template") };
    }
    const { template, secretPaths } = found;
    const { supplied, toGenerate } = settled;
    const generatedNames = toGenerate.map(({ name }) => name);
    const secretNames = [...secretAmong(supplied, args, context.secretPaths), ...generatedNames];
    const render = (values: Record<string, string>, more = {}): Promise<RenderedTemplate> =>
      renderTemplate(template, { ...supplied, ...values }, secretNames, { namespace, secretPaths, ...more });

    const rotations = rotationsFor(generatedNames, args.rotate);
    const objectsFor = async (values: Record<string, string>): Promise<Declared[]> =>
      context.transform((await render(values)).objects);
    const recovered =
      client && (await recoverValues({ client, namespace, owner, rotations, adopt, render: objectsFor }));
    const generated = await keepers.keep(toGenerate, rotations, recovered);
    const each = (field: "value" | "standIn" | "rotation"): Record<string, string> =>
      Object.fromEntries(generated.map((it) => [it.name, it[field]]));

    const rendered = await render(each("standIn"), { client, rotations: each("rotation") });
    const result = generated.some(({ value, standIn }) => value !== standIn) ? await render(each("value")) : rendered;
    return {
      objects: rendered.objects,
      hidden: rendered.hidden,
      notes: found.provisional ? [PROVISIONAL] : [],
      result,
    };
  },

  /** Nothing is kept, and a stored Template cannot be read: it gives the supplied values and no message. */
  async loadUnderMocks(args, secretPaths) {
    if (!isReadable(args)) return {};
    if (args.from) {
      const parameters = Object.fromEntries(
        Object.entries(args.parameters ?? {}).map(([key, it]) => [key, String(it)]),
      );
      const secretNames = secretAmong(parameters, args, secretPaths);
      return { result: { parameters, secretNames, message: "", messageIsSecret: false } };
    }
    const template = await loadTemplate(args);
    const { supplied, toGenerate } = await resolveParameters(template, args);
    const made = Object.fromEntries(toGenerate.map(({ name, from }) => [name, generateValue(from)]));
    const secretNames = [...secretAmong(supplied, args, secretPaths), ...Object.keys(made)];
    const target = { namespace: "default", secretPaths: pathsUnder(secretPaths, "template") };
    return { result: await renderTemplate(template, { ...supplied, ...made }, secretNames, target) };
  },
};

/** Whether enough is known to tell what the template declares. Unknown values within its objects do no harm. */
function isReadable(args: TemplateArgs): args is TemplateArgs & TemplateOptions {
  exactlyOne(args, ["file", "template", "from"]);
  const { file, template, from, parameters, parameterFiles } = args;
  return !holdsUnknown([file, from, parameterFiles]) && parameters !== UNKNOWN && !hasUnknownShape(template);
}

function hasUnknownShape(template: unknown): boolean {
  if (!isRecord(template) || !Array.isArray(template.objects)) return holdsUnknown(template);
  const { objects, metadata, ...rest } = template;
  return holdsUnknown([rest, objects.map((object) => valueAt(object, ["kind"]) ?? object)]);
}

function secretAmong(
  supplied: Record<string, string>,
  { parameters = {} }: TemplateOptions,
  secretPaths: ExactPath[],
): string[] {
  const marked = (path: string[]): boolean => path.reduce(pathsUnder, secretPaths).length > 0;
  return Object.keys(supplied).filter((key) =>
    marked(Object.hasOwn(parameters, key) ? ["parameters", key] : ["parameterFiles"]),
  );
}

/** The template as it will be once the resources before this one have been applied. Undefined if that is not known. */
async function findTemplate(args: TemplateOptions, context: LoadContext): Promise<FoundTemplate | undefined> {
  const { client, preview, dependencies } = context;
  if (!args.from)
    return { template: await loadTemplate(args), secretPaths: pathsUnder(context.secretPaths, "template") };
  const { name, namespace = context.namespace } = args.from;
  if (!client || namespace === UNKNOWN) return undefined;
  const query = { apiVersion: TEMPLATE_API_VERSION, kind: "Template", resource: "templates", namespace, name };
  // If it cannot be read now, it is read again below, where the reason counts.
  const stored = await findObjects(client, query).catch((error: unknown) => void explanationOf(error));
  const search = objectSearch(client.server, query, stored?.objects[0], "reports");
  const { found } = await context.declarations.findEarlier(search, context);
  if (found && (await dependencies.comeAfter(found.resource)) && found.plan.action !== "none") {
    const { object, secretPaths = [] } = found.plan.desired;
    return hasUnknownShape(object) ? undefined : { template: checkTemplate(object, describeName(query)), secretPaths };
  }
  const provisional = preview && !found && (await dependencies.pending());
  try {
    const live = (!found && stored?.objects[0]) || (await readStoredTemplate(client, query));
    const secretPaths = secretPathsOfLive(live).flatMap((path) => locate(live, path));
    return { template: checkTemplate(live, describeName(query)), secretPaths, provisional };
  } catch (error) {
    if (provisional && error instanceof KubeError) return undefined;
    throw error;
  }
}

async function readStoredTemplate(client: Client, query: Query & ObjectName): Promise<KubeObject> {
  const live = await readLive(client, { ...query, resource: await discoveryOf(client).resolve(query) });
  if (live) return live;
  throw new KubeError(
    `${describeName(query)} does not exist; "oc get templates -n ${query.namespace}" lists those that do`,
  );
}
