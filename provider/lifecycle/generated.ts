// The values that a template generates. Each is a resource of its own, stored before any object holds it.
import type { dynamic } from "@pulumi/pulumi";
import { KubeError } from "../errors";
import type { JsonObject } from "../object/kube-object";
import { generateValue } from "../sources/template/expression";
import type { Recovered } from "../sources/template/recover";
import { asSecret, checkFormat, FORMAT } from "../state/outputs";
import { quietly } from "./engine";
import { newToken } from "./provider";

export interface GeneratedPlan extends Recovered {
  from: string;
  /** A digest of the parameter's text in `rotate`, if it has one. */
  rotation?: string;
}

type Stored = { __format: number; value: string; rotation: string };

/** By `__key`. `check`, `diff` and `create` or `update` of one run share this process. */
const plans = new Map<unknown, GeneratedPlan>();

export const generated: dynamic.ResourceProvider = {
  async check(_olds: JsonObject, { __plan, ...inputs }: JsonObject) {
    plans.set(inputs.__key, JSON.parse(String(__plan)) as GeneratedPlan);
    return { inputs };
  },
  diff: quietly(async (_id: string, olds: Stored, { __key }: JsonObject): Promise<dynamic.DiffResult> => {
    const { value, rotation } = readable(olds);
    const plan = plans.get(__key);
    const rotates = (plan?.rotation ?? rotation) !== rotation;
    return { changes: rotates || (plan?.adopted === true && plan.value !== value) };
  }),
  async create({ __key }: JsonObject) {
    const plan = planOf(__key);
    if (plan.refusal) throw new KubeError(plan.refusal);
    return { id: newToken(), outs: outputs(plan.value ?? generateValue(plan.from), plan.rotation ?? "") };
  },
  async update(_id: string, olds: Stored, { __key }: JsonObject) {
    const { adopted, value, from, rotation = olds.rotation } = planOf(__key);
    return { outs: outputs(adopted && value ? value : generateValue(from), rotation) };
  },
  read: quietly(async (id: string, olds: Stored) => ({ id, props: outputs(readable(olds).value, olds.rotation) })),
};

/**
 * Lists the parameters that have such a resource. A preview that cannot read the template yet declares them again
 * from this list, or it would show them as deleted. It gives no `parameters` then.
 */
export const generatedIndex: dynamic.ResourceProvider = {
  diff: quietly(async (_id: string, olds: JsonObject, { parameters }: JsonObject): Promise<dynamic.DiffResult> => {
    return { changes: parameters !== undefined && JSON.stringify(parameters) !== readable(olds).__listed };
  }),
  create: async (inputs: JsonObject) => ({ id: newToken(), outs: listing(inputs) }),
  update: async (_id: string, _olds: JsonObject, news: JsonObject) => ({ outs: listing(news) }),
};

function listing({ parameters = [] }: JsonObject): JsonObject {
  return { __format: FORMAT, __listed: JSON.stringify(parameters) };
}

function outputs(value: string, rotation: string): JsonObject {
  return { __format: FORMAT, value: asSecret(value), rotation };
}

function planOf(key: unknown): GeneratedPlan {
  const plan = plans.get(key);
  if (plan) return plan;
  throw new KubeError("there is no plan for it in this run");
}

function readable<T extends { __format?: unknown }>(stored: T): T {
  checkFormat(stored.__format);
  return stored;
}
