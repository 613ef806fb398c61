// What the providers of Patch and Scale share: one target that somebody else owns, a wait, and an undoing.
import type { Client } from "../cluster/client/client";
import { sameCluster } from "../cluster/identity";
import { readStored } from "../cluster/read";
import { waitDigestOf } from "../converge/judge";
import { reportOf, shownName } from "../converge/report";
import { KubeError } from "../errors";
import { deletedMeanwhile, onCurrent, settledContext, type Context, type LiveTarget } from "../foreign/target";
import { UNKNOWN } from "../object/declared";
import { describeName, keyOf, nameOf, type KubeObject } from "../object/kube-object";
import { withoutQuotedObject } from "../operations/patch/patch-attempt";
import type { ObjectPlan, SetRequest } from "../plan/object-plan";
import { awaitObjects, type Query } from "../read/objects";
import { Redactor, SECRET } from "../secrets/redaction";
import { secretPathsOfLive, secretValuesOf } from "../secrets/secret-paths";
import { nameAt, type Address } from "../state/inventory";
import type { State } from "../state/outputs";
import { urnOf } from "../state/stub";
import { waitUntilReady } from "../wait/until-ready";
import { waitTimeoutMs } from "../wait/wait-options";
import { clientOfPlan } from "./cluster";
import { knownSecrets, log, progressOf } from "./engine";
import { timedRequest, type Payload } from "./payload";
import type { Judgement, Lifecycle } from "./provider";

export interface TargetPayload extends Payload {
  request: SetRequest;
  target: Query;
  /** Present if the target was found. It is then the plan's object. */
  address?: Address;
  plan: ObjectPlan;
  /** Pulumi's `customTimeouts`, for the wait. */
  timeouts?: { create?: string; update?: string };
}

export interface TargetState<R> extends State {
  address: Address;
  secretName?: true;
  /** Secret: it holds the old values. */
  record: R;
  /** The last run failed, at the write or in the wait. */
  unfinished?: true;
  waitDigest?: string;
}

export interface Progress<R> {
  token: string;
  /** What the last run recorded. */
  stored?: R;
  /** Set as soon as a write may have happened. */
  record?: R;
  onWarning(text: string): void;
}

export interface Edit<P, R> {
  /** Weighs the program's plan against the record. Its action is `none` if there is nothing to write or store. */
  weigh(payload: P, seen: LiveTarget, record: R, context: () => Promise<Context>): Promise<ObjectPlan>;
  apply(payload: P, seen: LiveTarget, context: Context, progress: Progress<R>): Promise<KubeObject>;
  /** Runs before the wait that the target's kind has. */
  settle?(seen: LiveTarget, context: Context, onProgress: (text: string) => void): Promise<KubeObject>;
  /** `heirs` are what the running program declares on the same target. Gives what it leaves in place. */
  undo(client: Client, state: TargetState<R>, heirs: { payload: P; state: TargetState<R> }[]): Promise<string[]>;
}

const keyAt = (address: Address): string => keyOf(nameAt(address));

export function targeted<P extends TargetPayload, R>(edit: Edit<P, R>): Lifecycle<P, TargetState<R>> {
  const declared = new Map<string, { payload: P; state: TargetState<R> }>();

  async function judge(payload: P, stored: TargetState<R> | undefined): Promise<Judgement> {
    const { request, address, owner } = payload;
    const moves = stored !== undefined && aimsElsewhere(payload, stored.address);
    const state = moves ? undefined : stored;
    let { plan } = payload;
    knownSecrets.add([...request.hidden, ...plan.secretValues]);
    if (state) declared.set(owner.resource, { payload, state });
    if (state && address) {
      const context = async (): Promise<Context> =>
        settledContext(await clientOfPlan({ ...state, connection: payload.connection }, true), request);
      plan = await edit.weigh(payload, { address, live: plan.desired.object }, state.record, context);
    }
    const waitsAnew = ![undefined, state?.waitDigest].includes(waitDigestOf(request));
    const changes = !state || plan.action !== "none" || state.unfinished === true || waitsAnew;
    const notes = [...plan.notes, ...(state?.unfinished ? ["its last run failed, so `up` tries again"] : [])];
    const objects = changes ? [reportOf({ ...plan, notes }, request, new Redactor(request.hidden), false)] : [];
    return {
      report: { objects, unchanged: changes ? 0 : 1, notes: moves ? [`undoes its work on ${labelOf(stored)}`] : [] },
      changes,
      replace: moves ? "create-first" : undefined,
    };
  }

  async function apply(
    payload: P,
    previous: TargetState<R> | undefined,
    base: State,
  ): Promise<{ state?: TargetState<R>; failure?: string }> {
    const { urn, plan } = payload;
    const earlier = previous?.token === base.token ? previous : undefined;
    const request = timedRequest(payload, !earlier);
    const { wait } = request.options;
    const client = await clientOfPlan(base, false);
    const context = settledContext(client, request);
    const label = describeName(shownName(plan, context.hidden));
    const row = progressOf(urn);
    const onProgress = (text: string): void => row.show("", text);
    const warnings = new Set<string>();
    const onWarning = (text: string): void => void warnings.add(text);
    const progress: Progress<R> = { token: base.token, stored: earlier?.record, onWarning };
    let address = payload.address;
    let failure: string | undefined;
    try {
      if (!address) {
        const { resource, namespace } = await awaitObjects(client, payload.target, waitTimeoutMs(wait), onProgress);
        address = { resource, namespace, name: payload.target.name ?? "" };
      }
      const write = (seen: LiveTarget): Promise<KubeObject> => {
        knownSecrets.add(secretValuesOf(seen.live, [...secretPathsOfLive(seen.live), ...plan.desired.secrets]));
        return edit.apply(payload, seen, context, progress);
      };
      const live = (await onCurrent(client, { address }, write)) ?? deletedMeanwhile();
      const object = (wait !== false && (await edit.settle?.({ address, live }, context, onProgress))) || live;
      await waitUntilReady({ client, resource: address.resource, object, wait, onProgress, onWarning });
    } catch (error) {
      if (!(error instanceof KubeError)) throw error;
      failure = `${label}: ${knownSecrets.text(withoutQuotedObject(error.message))}`;
    } finally {
      row.stop();
    }
    if (warnings.size > 0) await log("warning", urn, knownSecrets.text(`${label}: ${[...warnings].join("\n")}`));
    if (!address || !progress.record) return { state: earlier && { ...earlier, unfinished: true }, failure };
    const { name, namespace = "" } = address;
    const state: TargetState<R> = {
      ...base,
      address,
      record: progress.record,
      waitDigest: waitDigestOf(request),
      secretName: [name, namespace].some((text) => context.hidden.text(text) !== text) || undefined,
      unfinished: failure === undefined ? undefined : true,
    };
    declared.set(base.owner.resource, { payload, state });
    return { state, failure };
  }

  async function remove(state: TargetState<R>, client: Client): Promise<void> {
    const { address, token, cluster } = state;
    const heirs = [...declared.values()].filter(
      ({ state: it }) => it.token !== token && keyAt(it.address) === keyAt(address) && sameCluster(it.cluster, cluster),
    );
    if (state.secretName) knownSecrets.add([address.name, address.namespace ?? ""]);
    const describe = (text: string): string => knownSecrets.text(`${labelOf(state)}: ${text}`);
    const left = await edit.undo(client, state, heirs).catch((error: unknown) => {
      throw error instanceof KubeError ? new KubeError(describe(withoutQuotedObject(error.message))) : error;
    });
    if (left.length > 0) await log("warning", urnOf(state.owner), left.map(describe).join("\n"));
  }

  return {
    judge,
    apply,
    remove,
    read: async (state, client) => ((await readStored(client, state.address)) ? state : undefined),
    pack: (state) => ({ state, secretPaths: state.secretName ? [["record"], ["address"]] : [["record"]] }),
    unpack: (stored) => stored as TargetState<R>,
  };
}

function aimsElsewhere({ plan, address }: TargetPayload, recorded: Address): boolean {
  if (address) return keyAt(address) !== keyAt(recorded);
  const name = nameOf(plan.desired.object);
  // The scope of a kind that is not served is a guess.
  const namespace = recorded.namespace && name.namespace;
  return !Object.values(name).includes(UNKNOWN) && keyOf({ ...name, namespace }) !== keyAt(recorded);
}

function labelOf({ address, secretName }: TargetState<unknown>): string {
  return describeName(secretName ? { kind: address.resource.kind, name: SECRET } : nameAt(address));
}
