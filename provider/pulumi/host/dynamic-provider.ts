// Makes a dynamic provider of a lifecycle: it takes the program's plan, shows it, and stores state.
import type { dynamic } from "@pulumi/pulumi";
import { explanationOf, KubeError } from "../../errors";
import { sameJson } from "../../object/json";
import type { JsonObject } from "../../object/kube-object";
import { isForgotten, isMoving } from "../../run/cluster-guard";
import { unpackHandoff, type Handoff } from "../../run/handoff";
import type { HostRun } from "../../run/host-run";
import type { Diff, Lifecycle } from "../../run/resource-type";
import { fromOutputs, newToken, toOutputs, type State } from "../../state/outputs";
import { errorWithoutStackTrace, partialFailure } from "./host-internals";

/** What `check` keeps for the calls that follow it. */
interface CheckedResource<Plan, S> {
  handoff: Handoff<Plan>;
  inputs: JsonObject;
  compared?: boolean;
  previous?: S;
}

export function providerOf<Plan, S extends State>(
  lifecycleIn: (run: HostRun) => Lifecycle<Plan, S>,
  run: HostRun,
): dynamic.ResourceProvider {
  const lifecycle = lifecycleIn(run);
  const checked = new Map<unknown, CheckedResource<Plan, S>>();
  const read = (outputs: JsonObject): S => lifecycle.unpack?.(fromOutputs(outputs)) ?? (fromOutputs(outputs) as S);
  const store = (state: S): JsonObject => {
    const { stored = state, secretPaths = [] } = lifecycle.pack?.(state) ?? {};
    return toOutputs(stored, secretPaths);
  };

  async function revise(handoff: Handoff<Plan>, olds: JsonObject, news: JsonObject): Promise<CheckedResource<Plan, S>> {
    if ("error" in handoff || !lifecycle.revise) return { handoff, inputs: news };
    try {
      const { plan, inputs } = await lifecycle.revise(handoff, olds, news);
      return { handoff: { ...handoff, plan }, inputs };
    } catch (error) {
      return { handoff: { ...handoff, error: explanationOf(error) }, inputs: news };
    }
  }

  async function diffOf(resource: CheckedResource<Plan, S>, stored: S | undefined): Promise<Diff> {
    const { handoff } = resource;
    if ("error" in handoff) throw new KubeError(handoff.error);
    if (!handoff.preview && handoff.unknownOptions?.length) {
      throw new KubeError(`${handoff.unknownOptions.join(", ")} needs a value from a resource that this run skips`);
    }
    const moving = stored !== undefined && isMoving(stored.cluster, handoff.cluster);
    resource.previous = moving ? undefined : stored;
    const diff = await lifecycle.diff(handoff, resource.previous);
    const noting = (note: string): Diff => {
      return { ...diff, changes: true, report: { ...diff.report, notes: [...(diff.report.notes ?? []), note] } };
    };
    if (moving) return noting(`moves from cluster ${stored.cluster.id}, where its objects are left as they are`);
    const reconnects = stored && handoff.cluster && !sameJson(stored.connection, handoff.connection);
    return reconnects ? noting("stores the new connection settings") : diff;
  }

  /** Throws in `up` if the plan cannot be carried out. */
  async function compare(resource: CheckedResource<Plan, S>, stored: S | undefined): Promise<Diff> {
    resource.compared = true;
    const diff = await diffOf(resource, stored).catch((error: unknown): Diff => {
      return { report: { errors: [explanationOf(error)] }, changes: true };
    });
    return (await run.display.report(resource.handoff, diff.report)) ? diff : { ...diff, replace: undefined };
  }

  async function apply(inputs: JsonObject, creating: boolean): Promise<{ id: string; outs: JsonObject }> {
    const { handoff, previous } = checked.get(inputs.__key) ?? {};
    if (!handoff?.cluster || "error" in handoff) throw new KubeError("there is no plan for it in this run");
    const { owner, cluster, connection } = handoff;
    const token = (creating ? undefined : previous?.token) ?? newToken();
    const { state, failure } = await lifecycle.apply(handoff, previous, { owner, token, cluster, connection });
    if (state && failure === undefined) return { id: token, outs: store(state) };
    const message = run.display.text(failure ?? "");
    throw state ? partialFailure(message, token, store(state), inputs) : new KubeError(message);
  }

  return withPlainErrors(run, {
    async check(olds: JsonObject, { __plan, ...news }: JsonObject) {
      // A replacement is checked a second time, without its old inputs.
      const resource = checked.get(news.__key) ?? (await revise(unpackHandoff(__plan as string), olds, news));
      checked.set(news.__key, resource);
      run.declarations.take(resource.handoff.declarationsFile);
      try {
        if (!resource.compared && Object.keys(olds).length === 0) await compare(resource, undefined);
        return { inputs: { ...resource.inputs } };
      } catch (error) {
        return { inputs: news, failures: [{ property: "", reason: run.display.text(explanationOf(error)) }] };
      }
    },
    async diff(_id, olds: JsonObject, news: JsonObject) {
      const resource = checked.get(news.__key);
      // The engine asks before `check` about the dependents of a replacement, and after a refresh.
      if (!resource) return { changes: false };
      const { changes, replace } = await compare(resource, read(olds));
      return { changes, replaces: replace ? ["manifest"] : [], deleteBeforeReplace: replace === "delete-first" };
    },
    create: (inputs: JsonObject) => apply(inputs, true),
    update: (_id, _olds, news: JsonObject) => apply(news, false),
    async read(id, outputs: JsonObject) {
      const stored = read(outputs);
      if (isForgotten(stored.cluster)) return {};
      const client = await run.clusters.forState(stored, { readOnly: true });
      const state = lifecycle.read ? await lifecycle.read(stored, client) : stored;
      return state ? { id, props: store(state) } : {};
    },
    async delete(_id, outputs: JsonObject) {
      const state = read(outputs);
      if (isForgotten(state.cluster)) return;
      const client = await run.clusters.forState(state, { readOnly: false });
      await lifecycle.remove?.(state, client);
    },
  });
}

/** The same provider, whose errors reach the engine with their secrets hidden and without a stack trace. */
export function withPlainErrors(run: HostRun, provider: dynamic.ResourceProvider): dynamic.ResourceProvider {
  const methods = Object.entries(provider) as [string, (...args: unknown[]) => unknown][];
  const wrapped = methods.map(([name, method]) => [
    name,
    async (...args: unknown[]) => {
      try {
        return await method(...args);
      } catch (error) {
        if (!(error instanceof KubeError) || "properties" in error) throw error;
        throw errorWithoutStackTrace(run.display.text(error.text));
      }
    },
  ]);
  return Object.fromEntries(wrapped) as dynamic.ResourceProvider;
}
