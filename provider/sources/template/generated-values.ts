// Declares the resources that keep a template's generated values. The set is planned with their outputs.
import { KubeError } from "../../errors";
import { UNKNOWN } from "../../object/declared";
import { digestOf } from "../../object/json";
import type { Planning } from "../../run/resource-type";
import { generateValue } from "./expression";
import type { GeneratedPlan } from "./generated-providers";
import type { Recovered, Rotations } from "./recover";

export interface GeneratedValue {
  name: string;
  /** `UNKNOWN` until `up` has made it. */
  value: string;
  /** For rendering: the value, or a throw-away one of the same pattern, which the server can verify. */
  standIn: string;
  rotation: string;
}

type Rotate = Record<string, string> | typeof UNKNOWN;

/** What `rotate` asks of each generated parameter. */
export function rotationsFor(names: string[], rotate: Rotate = {}): Partial<Rotations> {
  const texts = new Map(rotate === UNKNOWN ? names.map((name) => [name, UNKNOWN]) : Object.entries(rotate));
  const others = [...texts.keys()].filter((name) => !names.includes(name));
  if (others.length > 0) {
    throw new KubeError(
      `rotate names ${others.join(", ")}, but the generated parameters are: ${names.join(", ") || "none"}`,
    );
  }
  const digest = (text: string | undefined): string | undefined =>
    text === undefined || text === UNKNOWN ? text : digestOf(text, 8);
  return Object.fromEntries(names.map((name) => [name, digest(texts.get(name))]));
}

export class GeneratedValues {
  constructor(private readonly planning: Planning) {}

  async keep(
    parameters: { name: string; from: string }[],
    rotations: Partial<Rotations>,
    recovered = new Map<string, Recovered>(),
  ): Promise<GeneratedValue[]> {
    const refusal = [...recovered.values()].find((it) => it.adopted && it.refusal)?.refusal;
    if (refusal) throw new KubeError(refusal);
    this.index(parameters.map(({ name }) => name).sort());
    return Promise.all(
      parameters.map(({ name, from }) => this.value(name, { from, rotation: rotations[name], ...recovered.get(name) })),
    );
  }

  /** For a preview that cannot read the template yet. */
  async keepListed(rotate: Rotate | undefined): Promise<void> {
    const { __listed } = await this.index(undefined)();
    const names = __listed && __listed !== UNKNOWN ? (JSON.parse(__listed) as string[]) : [];
    const rotations = rotationsFor([...names, ...(rotate === UNKNOWN ? [] : Object.keys(rotate ?? {}))], rotate);
    for (const name of names) this.declareValue(name, { from: "", rotation: rotations[name] });
  }

  private async value(name: string, plan: GeneratedPlan): Promise<GeneratedValue> {
    const stored = await this.declareValue(name, plan)();
    // A resource that `--target` has left uncreated has no outputs.
    const { id = UNKNOWN, value = UNKNOWN, rotation = "" } = stored;
    if (value !== UNKNOWN) return { name, value, standIn: value, rotation };
    if (plan.rotation === UNKNOWN) return { name, value, standIn: value, rotation: UNKNOWN };
    const isNew = id === UNKNOWN;
    if (isNew && plan.refusal) throw new KubeError(plan.refusal);
    const known = isNew || plan.adopted ? plan.value : undefined;
    return { name, value: known ?? UNKNOWN, standIn: known ?? generateValue(plan.from), rotation: plan.rotation ?? "" };
  }

  private declareValue(name: string, plan: GeneratedPlan): ReturnType<Planning["declareHelper"]> {
    const inputs = { __key: `${this.planning.owner.resource}/${name}` };
    const helper = { className: "GeneratedValue", provider: "generated", suffix: `-${name}` };
    return this.planning.declareHelper({ ...helper, inputs, plan, outputs: ["id", "value", "rotation"] });
  }

  private index(parameters: string[] | undefined): ReturnType<Planning["declareHelper"]> {
    const helper = { className: "GeneratedIndex", provider: "generatedIndex", suffix: "" };
    return this.planning.declareHelper({ ...helper, inputs: parameters ? { parameters } : {}, outputs: ["__listed"] });
  }
}
