// What Manifests, Chart, Kustomization and ProcessedTemplate share.
import * as pulumi from "@pulumi/pulumi";
import { KubeError } from "../provider/errors";
import type { SetPayload } from "../provider/lifecycle/payload";
import { isAnything } from "../provider/plan/common-options";
import { pulumiTypeOf, stubOf } from "../provider/state/stub";
import { keysChangingHands } from "./declared-objects";
import { plannedSet, type SetDefinition } from "./object-set";
import type { CommonArgs } from "./options";
import { currentRun } from "./run";
import { memberOf } from "./set-member";
import { transformed } from "./transform";
import { afterTransformations } from "./transformations";
import type { ApiVersionOf, LiveObject } from "./types";

/** An object as a `transform` function gets it. Anything that the function puts in it may be an Input. */
export interface EditableObject {
  apiVersion: string;
  kind: string;
  metadata: {
    name?: string;
    namespace?: string;
    labels?: Record<string, pulumi.Input<string>>;
    annotations?: Record<string, pulumi.Input<string>>;
    [field: string]: unknown;
  };
  [field: string]: unknown;
}

export interface SetArgs extends Omit<CommonArgs, "appendHash"> {
  /** Called with each object. Change it in place, return another, or return `null` to drop it. */
  transform?: (object: EditableObject) => object | null | void;
}

const payloads = new WeakMap<SetResource, Promise<SetPayload | undefined>>();

/** Many objects: ordered, applied side by side, and pruned when they leave. */
export abstract class SetResource extends pulumi.CustomResource {
  /** @internal */
  protected constructor(definition: SetDefinition, opts: pulumi.CustomResourceOptions) {
    const { transform, ...args } = (definition.args ?? {}) as SetArgs;
    const load: SetDefinition["load"] = async (planning) => {
      const loaded = await definition.load(planning);
      return { ...loaded, objects: await transformed(loaded.objects, transform, planning.dependencies) };
    };
    const checks = { ...definition.checks, transform: isAnything, appendHash: refuseHashing };
    const registration = plannedSet({ ...definition, args, checks, load }, opts);
    super(registration.type, definition.name, registration.props, registration.opts);
    registration.registered(this);
    payloads.set(this, registration.payload);

    const run = currentRun();
    // By then every other resource has said what it declares, so an object that moves is not taken for one that goes.
    const set = registration.payload
      .then(() => run.allRegistered())
      .then(() => registration.props.__key as Promise<string>);
    const props = { __provider: stubOf("pruner"), __set: set, __moving: pulumi.secret(set.then(keysChangingHands)) };
    // What a transformation does to every resource must not keep this one from being replaced.
    const own = { parent: this, protect: false };
    const untransformed = afterTransformations(own, () => ({ props, opts: own }));
    void run.watch(new Pruner(pulumiTypeOf("Pruner"), definition.name, props, untransformed));
  }

  /**
   * One of the set's objects, live and after its wait. It is secret if it holds a secret, and unknown in a preview in
   * which the set changes. Where two groups have the kind, add the group: `"Service.serving.knative.dev"`.
   */
  get<K extends string>(
    kind: K,
    name: pulumi.Input<string>,
    namespace?: pulumi.Input<string>,
  ): pulumi.Output<LiveObject<ApiVersionOf<K>, K>> {
    const member = memberOf(this, Promise.resolve(payloads.get(this)), { kind, name, namespace });
    return member as pulumi.Output<LiveObject<ApiVersionOf<K>, K>>;
  }
}

function refuseHashing(): never {
  throw new KubeError(
    "appendHash would break the references within a set. Use it on a Resource, or use a Kustomization.",
  );
}

class Pruner extends pulumi.CustomResource {}

/** For sources that check their own arguments. */
export function named(args: object): SetDefinition["checks"] {
  return Object.fromEntries(Object.keys(args).map((name) => [name, isAnything]));
}
