// What all our dynamic providers share: taking the program's plan, showing it, and storing state.
import { randomBytes } from "node:crypto";
import type { dynamic } from "@pulumi/pulumi";
import type { Client } from "../cluster/client/client";
import { KubeError } from "../errors";
import { canonicalJson } from "../object/json";
import type { JsonObject } from "../object/kube-object";
import type { ExactPath } from "../object/path";
import { fromOutputs, toOutputs, type State } from "../state/outputs";
import { announce, type Report } from "./announce";
import { clientOfState, isForgotten, isMoving } from "./cluster";
import { asPlainText, quietly } from "./engine";
import { unpackPayload, type Payload } from "./payload";

export interface Judgement {
  report: Report;
  changes: boolean;
  replace?: "create-first" | "delete-first";
}

export interface Lifecycle<P extends Payload, S extends State> {
  /** Brings the plan in line with the inputs that the engine really has, and gives the inputs to store. */
  revise?(payload: P, olds: JsonObject, news: JsonObject): Promise<JsonObject>;
  /** Without state, the resource is new. */
  judge(payload: P, state: S | undefined): Judgement | Promise<Judgement>;
  /**
   * `base` has the token to use: a new one on creation, when `previous` is the state being replaced, if any.
   * With a `failure`, the state is stored all the same.
   */
  apply(payload: P, previous: S | undefined, base: State): Promise<{ state?: S; failure?: string }>;
  /** Undefined drops the resource from state. */
  read(state: S, client: Client): Promise<S | undefined>;
  remove(state: S, client: Client): Promise<void>;
  pack(state: S): { state: State; secretPaths: ExactPath[] };
  unpack(stored: State): S;
}

interface Held<P, S> {
  payload: P;
  judged?: boolean;
  previous?: S;
}

export const newToken = (): string => randomBytes(8).toString("hex");

export function providerOf<P extends Payload, S extends State>(lifecycle: Lifecycle<P, S>): dynamic.ResourceProvider {
  // `check`, `diff` and `create` or `update` of one run share this process.
  const held = new Map<unknown, Held<P, S>>();
  const read = (outputs: JsonObject): S => lifecycle.unpack(fromOutputs(outputs));
  const store = (state: S): JsonObject => {
    const { state: packed, secretPaths } = lifecycle.pack(state);
    return toOutputs(packed, secretPaths);
  };

  /** Throws in `up` if the plan cannot be carried out. */
  async function judge(plan: Held<P, S>, stored: S | undefined): Promise<Judgement> {
    const { payload } = plan;
    plan.judged = true;
    let judgement: Judgement;
    try {
      if (payload.error !== undefined) throw new KubeError(payload.error);
      const moving = stored !== undefined && isMoving(stored, payload.cluster);
      plan.previous = moving ? undefined : stored;
      judgement = await lifecycle.judge(payload, plan.previous);
      if (moving) note(judgement, `moves from cluster ${stored.cluster.id}, where its objects are left as they are`);
      else if (stored && payload.cluster && !sameConnection(stored, payload))
        note(judgement, "stores the new connection settings");
    } catch (error) {
      if (!(error instanceof KubeError)) throw error;
      judgement = { report: { errors: [error.message] }, changes: true };
    }
    const accepted = await announce(payload, judgement.report);
    return accepted ? judgement : { ...judgement, replace: undefined };
  }

  async function apply(inputs: JsonObject, creating: boolean): Promise<{ id: string; outs: JsonObject }> {
    const plan = held.get(inputs.__key);
    if (!plan?.payload.cluster) throw new KubeError("there is no plan for it in this run");
    const { owner, cluster, connection } = plan.payload;
    const token = (creating ? undefined : plan.previous?.token) ?? newToken();
    const base = { owner, token, cluster, connection };
    const { state, failure } = await lifecycle.apply(plan.payload, plan.previous, base);
    if (state && failure === undefined) return { id: token, outs: store(state) };
    const message = asPlainText(failure ?? "");
    // With these the engine records the resource. Without `__provider` it could never be deleted.
    const partial = state && {
      id: token,
      properties: { ...store(state), __provider: inputs.__provider },
      reasons: [message],
    };
    throw Object.assign(new KubeError(message), partial);
  }

  return {
    async check(olds: JsonObject, { __plan, ...news }: JsonObject): Promise<dynamic.CheckResult> {
      const payload = unpackPayload<P>(String(__plan));
      // A replacement is checked a second time, without its old inputs.
      const earlier = held.get(news.__key);
      const plan: Held<P, S> & { inputs?: JsonObject } = earlier ?? { payload };
      held.set(news.__key, plan);
      try {
        plan.inputs ??= await revised(lifecycle, payload, olds, news);
        if (!plan.judged && Object.keys(olds).length === 0) await judge(plan, undefined);
        return { inputs: { ...plan.inputs } };
      } catch (error) {
        if (!(error instanceof KubeError)) throw error;
        return { inputs: news, failures: [{ property: "", reason: asPlainText(error.message) }] };
      }
    },

    diff: quietly(async (_id: string, olds: JsonObject, news: JsonObject): Promise<dynamic.DiffResult> => {
      const plan = held.get(news.__key);
      // Asked before `check` about the dependents of a replacement, and after a refresh.
      if (!plan) return { changes: false };
      const { changes, replace } = await judge(plan, read(olds));
      return { changes, replaces: replace ? ["manifest"] : [], deleteBeforeReplace: replace === "delete-first" };
    }),

    create: (inputs: JsonObject) => apply(inputs, true),
    update: (_id: string, _olds: JsonObject, news: JsonObject) => apply(news, false),

    read: quietly(async (id: string, outputs: JsonObject): Promise<dynamic.ReadResult> => {
      const stored = read(outputs);
      const state = isForgotten(stored) ? undefined : await lifecycle.read(stored, await clientOfState(stored, true));
      return state ? { id, props: store(state) } : {};
    }),

    delete: quietly(async (_id: string, outputs: JsonObject): Promise<void> => {
      const state = read(outputs);
      if (!isForgotten(state)) await lifecycle.remove(state, await clientOfState(state, false));
    }),
  };
}

async function revised<P extends Payload, S extends State>(
  lifecycle: Lifecycle<P, S>,
  payload: P,
  olds: JsonObject,
  news: JsonObject,
): Promise<JsonObject> {
  try {
    return payload.error === undefined && lifecycle.revise ? await lifecycle.revise(payload, olds, news) : news;
  } catch (error) {
    if (!(error instanceof KubeError)) throw error;
    payload.error = error.message;
    return news;
  }
}

function sameConnection(state: State, payload: Payload): boolean {
  return canonicalJson(state.connection as JsonObject) === canonicalJson(payload.connection as JsonObject);
}

function note(judgement: Judgement, text: string): void {
  judgement.changes = true;
  judgement.report.notes = [...(judgement.report.notes ?? []), text];
}
