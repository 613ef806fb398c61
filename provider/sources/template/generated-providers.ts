// The values that a template generates. Each is a resource of its own, stored before any object holds it.
import type { dynamic } from "@pulumi/pulumi";
import { KubeError } from "../../errors";
import type { JsonObject } from "../../object/kube-object";
import { asSecret, checkFormat, FORMAT, newToken } from "../../state/outputs";
import { generateValue } from "./expression";
import type { Recovered } from "./recover";

export interface GeneratedPlan extends Recovered {
  from: string;
  /** A digest of the parameter's text in `rotate`, if it has one. */
  rotation?: string;
}

type StoredValue = { __format: number; value: string; rotation: string };

export function generatedValueProvider(): dynamic.ResourceProvider {
  /** By `__key`. */
  const plans = new Map<unknown, GeneratedPlan>();
  function planOf({ __key }: JsonObject): GeneratedPlan {
    const plan = plans.get(__key);
    if (plan) return plan;
    throw new KubeError("there is no plan for it in this run");
  }
  return {
    async check(_olds, { __plan, ...inputs }: JsonObject) {
      plans.set(inputs.__key, JSON.parse(__plan as string) as GeneratedPlan);
      return { inputs };
    },
    async diff(_id, olds: StoredValue, { __key }: JsonObject) {
      const { value, rotation } = readable(olds);
      const plan = plans.get(__key);
      const rotates = (plan?.rotation ?? rotation) !== rotation;
      return { changes: rotates || (plan?.adopted === true && plan.value !== value) };
    },
    async create(inputs: JsonObject) {
      const { refusal, value, from, rotation = "" } = planOf(inputs);
      if (refusal) throw new KubeError(refusal);
      return { id: newToken(), outs: outputs(value ?? generateValue(from), rotation) };
    },
    async update(_id, olds: StoredValue, news: JsonObject) {
      const { adopted, value, from, rotation = olds.rotation } = planOf(news);
      return { outs: outputs(adopted && value ? value : generateValue(from), rotation) };
    },
    read: async (id, olds: StoredValue) => ({ id, props: outputs(readable(olds).value, olds.rotation) }),
  };
}

/**
 * Lists the parameters that have such a resource. A preview that cannot read the template yet declares them again
 * from this list, or it would show them as deleted. It gives no `parameters` then.
 */
export const generatedIndexProvider: dynamic.ResourceProvider = {
  async diff(_id, olds: JsonObject, { parameters }: JsonObject) {
    return { changes: parameters !== undefined && JSON.stringify(parameters) !== readable(olds).__listed };
  },
  create: async (inputs: JsonObject) => ({ id: newToken(), outs: listing(inputs) }),
  update: async (_id, _olds, news: JsonObject) => ({ outs: listing(news) }),
};

function listing({ parameters = [] }: JsonObject): JsonObject {
  return { __format: FORMAT, __listed: JSON.stringify(parameters) };
}

function outputs(value: string, rotation: string): JsonObject {
  return { __format: FORMAT, value: asSecret(value), rotation };
}

function readable<T extends { __format?: unknown }>(stored: T): T {
  checkFormat(stored.__format);
  return stored;
}
