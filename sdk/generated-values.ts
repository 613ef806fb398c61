// Declares the resources that keep a template's generated values. They stand beside the set and not under it, since
// a child cannot register before its parent, and the set is planned with their values.
import * as pulumi from "@pulumi/pulumi";
import { KubeError } from "../provider/errors";
import type { GeneratedPlan } from "../provider/lifecycle/generated";
import { UNKNOWN } from "../provider/object/declared";
import { digestOf } from "../provider/object/json";
import { generateValue } from "../provider/sources/template/expression";
import type { Recovered, Rotations } from "../provider/sources/template/recover";
import { parseUrn, pulumiTypeOf, stubOf } from "../provider/state/stub";
import { resolveInputs } from "./inputs";
import type { Planning } from "./planned-resource";
import { afterTransformations } from "./transformations";

export interface Generated {
  name: string;
  /** `UNKNOWN` until `up` has made it. */
  value: string;
  /** For rendering: the value, or a throw-away one of the same pattern, which the server can verify. */
  standIn: string;
  rotation: string;
}

class Keeper extends pulumi.CustomResource {}

/** What `rotate` asks of each generated parameter. */
export function rotationsFor(names: string[], rotate: unknown = {}): Partial<Rotations> {
  const texts = new Map(rotate === UNKNOWN ? names.map((name) => [name, UNKNOWN]) : Object.entries(rotate as object));
  const others = [...texts.keys()].filter((name) => !names.includes(name));
  if (others.length > 0) {
    throw new KubeError(
      `rotate names ${others.join(", ")}, but the generated parameters are: ${names.join(", ") || "none"}`,
    );
  }
  const digest = (text: unknown): string | undefined =>
    text === undefined || text === UNKNOWN ? text : digestOf(String(text), 8);
  return Object.fromEntries(names.map((name) => [name, digest(texts.get(name))]));
}

export class GeneratedValues {
  constructor(
    private readonly setName: string,
    private readonly planning: Planning,
  ) {}

  async keep(
    parameters: { name: string; from: string }[],
    rotations: Partial<Rotations>,
    recovered: Map<string, Recovered>,
  ): Promise<Generated[]> {
    const refusal = [...recovered.values()].find((it) => it.adopted && it.refusal)?.refusal;
    if (refusal) throw new KubeError(refusal);
    this.index(parameters.map(({ name }) => name).sort());
    return Promise.all(
      parameters.map(({ name, from }) => this.value(name, { from, rotation: rotations[name], ...recovered.get(name) })),
    );
  }

  /** For a preview that cannot read the template yet. */
  async keepListed(): Promise<void> {
    const { __listed } = await outputsOf(this.index(undefined), ["__listed"]);
    const names = __listed && __listed !== UNKNOWN ? (JSON.parse(__listed) as string[]) : [];
    const { rotate } = this.planning.args;
    const rotations = rotationsFor([...names, ...(rotate === UNKNOWN ? [] : Object.keys(rotate ?? {}))], rotate);
    for (const name of names) this.declareValue(name, { from: "", rotation: rotations[name] });
  }

  private async value(name: string, plan: GeneratedPlan): Promise<Generated> {
    const stored = await outputsOf(this.declareValue(name, plan), ["id", "value", "rotation"]);
    const { id = UNKNOWN, value = UNKNOWN, rotation = "" } = stored;
    if (value !== UNKNOWN) return { name, value, standIn: value, rotation };
    if (plan.rotation === UNKNOWN) return { name, value, standIn: value, rotation: UNKNOWN };
    const isNew = id === UNKNOWN;
    if (isNew && plan.refusal) throw new KubeError(plan.refusal);
    const known = isNew || plan.adopted ? plan.value : undefined;
    return { name, value: known ?? UNKNOWN, standIn: known ?? generateValue(plan.from), rotation: plan.rotation ?? "" };
  }

  private declareValue(name: string, plan: GeneratedPlan): pulumi.Resource {
    return this.declare("GeneratedValue", `-${name}`, {
      __provider: stubOf("generated"),
      __key: `${this.planning.owner.resource}/${name}`,
      __plan: pulumi.secret(JSON.stringify(plan)),
      value: undefined,
      rotation: undefined,
    });
  }

  private index(parameters: string[] | undefined): pulumi.Resource {
    const props = { __provider: stubOf("generatedIndex"), ...(parameters && { parameters }), __listed: undefined };
    return this.declare("GeneratedIndex", "", props);
  }

  private declare(className: string, suffix: string, props: pulumi.Inputs): pulumi.Resource {
    const type = pulumiTypeOf(className);
    const { parent, aliases = [] } = this.planning.options;
    const opts = {
      parent,
      aliases: aliases.map((alias) =>
        pulumi.output(alias).apply((it) => aliasBeside(it as pulumi.Alias, type, suffix)),
      ),
      // It has to go when its parameter does. A protected set protects it, by depending on it.
      protect: false,
    };
    const resource = new Keeper(
      type,
      this.setName + suffix,
      props,
      afterTransformations(opts, () => ({ props, opts })),
    );
    this.planning.dependencies.add(resource);
    return resource;
  }
}

/** What a resource beside the set was called while the set had this alias. */
function aliasBeside(alias: string | pulumi.Alias, type: string, suffix: string): string | pulumi.Alias {
  if (typeof alias !== "string") return { ...alias, type, name: alias.name && `${alias.name as string}${suffix}` };
  const { stack, project, parents, name } = parseUrn(alias);
  return `urn:pulumi:${stack}::${project}::${parents}${type}::${name}${suffix}`;
}

/** A resource that `--target` has left uncreated has none. */
async function outputsOf(resource: pulumi.Resource, names: string[]): Promise<Partial<Record<string, string>>> {
  const outputs = Object.entries(resource).filter(([name]) => names.includes(name));
  return (await resolveInputs(Object.fromEntries(outputs))).value as Record<string, string>;
}
