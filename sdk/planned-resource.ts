// A dynamic resource that is planned in the program's process, before it registers. The engine calls `check` and
// `diff` one resource at a time; here all plans run side by side.
import * as pulumi from "@pulumi/pulumi";
import type { Client } from "../provider/cluster/client/client";
import type { DeletionOptions } from "../provider/deletion/delete-object";
import { KubeError } from "../provider/errors";
import { packPayload, type Envelope, type Payload } from "../provider/lifecycle/payload";
import type { JsonObject } from "../provider/object/kube-object";
import type { Owner } from "../provider/object/marks";
import type { ExactPath } from "../provider/object/path";
import { checkOptions, type OptionCheck } from "../provider/plan/common-options";
import { ownerOf, pulumiTypeOf, stubOf, type ProviderName } from "../provider/state/stub";
import { connectionOf, connectionOnceMade } from "./connection";
import { anyPending, dependenciesOf, finished, resourcesIn } from "./dependencies";
import { resolveInputs } from "./inputs";
import { currentRun, isMocked } from "./run";
import { afterTransformations } from "./transformations";

export interface Planning {
  /** Checked, and plain but for `UNKNOWN`. */
  args: JsonObject;
  secretPaths: ExactPath[];
  /** Pulumi's own, after any transformations. */
  options: pulumi.CustomResourceOptions;
  owner: Owner;
  preview: boolean;
  /** Cannot write. Absent while the cluster does not exist. */
  client?: Client;
  /** In `up` these have finished. Add to it whatever the resource turns out to need. */
  dependencies: Set<pulumi.Resource>;
  /** Whether a dependency is still to be applied. In `up`, whether there is one, since it may take time to act. */
  dependenciesPending(): Promise<boolean>;
}

export interface Definition<P extends Payload> {
  provider: ProviderName;
  className: string;
  name: string;
  args: unknown;
  checks: Record<string, OptionCheck>;
  /** The inputs that Pulumi's own diff, transforms and policies see. */
  inputs?: pulumi.Inputs;
  /** Marks what is secret in them by its nature, once transformations have had their say. */
  conceal?(inputs: pulumi.Inputs): pulumi.Inputs;
  plan(planning: Planning): Promise<Omit<P, keyof Envelope | "connection">>;
}

export interface Registration<P> {
  type: string;
  props: pulumi.Inputs;
  opts: pulumi.CustomResourceOptions;
  /** Undefined if there is no plan: under mocks, or after an error, which the provider reports. */
  payload: Promise<P | undefined>;
  /** Call it with the new resource. */
  registered(resource: pulumi.Resource): void;
}

/**
 * Starts the plan, and gives the arguments for `CustomResource`'s constructor. `pulumi.dynamic.Resource` would store
 * serialised code in place of our stub.
 */
export function planned<P extends Payload>(
  definition: Definition<P>,
  options: pulumi.CustomResourceOptions,
): Registration<P> {
  const type = pulumiTypeOf(definition.className);
  const run = currentRun();
  const dependencies = new Set<pulumi.Resource>();
  const envelope = envelopeOf(definition.name, type, options.parent, run.failureFile);
  let start: (transformed: pulumi.ResourceTransformationResult) => void;
  const outcome = new Promise<pulumi.ResourceTransformationResult>((resolve) => (start = resolve)).then(
    async ({ props, opts }): Promise<P | Envelope> => {
      for (const resource of await resourcesIn(opts.dependsOn)) dependencies.add(resource);
      try {
        return await plan({ ...definition, args: argsAfter(props, definition) }, opts, await envelope, dependencies);
      } catch (error) {
        // Under mocks there is no provider to report it.
        if (!(error instanceof KubeError) || isMocked()) throw error;
        return { ...(await envelope), error: error.message };
      }
    },
  );
  // A failure reaches Pulumi through `__plan`, once.
  const settled = outcome.catch(() => undefined);
  const dependsOn = settled.then(() => [...dependencies]);
  const own = {
    __provider: stubOf(definition.provider),
    __key: envelope.then(({ owner }) => owner.resource),
    __plan: pulumi.secret(outcome.then(packPayload)),
    __state: undefined,
    __object: undefined,
  };
  return {
    type,
    props: { ...definition.inputs, ...own },
    opts: afterTransformations(options, ({ props, opts }) => {
      start({ props, opts });
      return {
        props: { ...props, ...definition.conceal?.(props), ...own },
        opts: { ...opts, import: undefined, id: undefined, dependsOn },
      };
    }),
    payload: settled.then((payload) => (payload && "connection" in payload ? payload : undefined)),
    registered(resource) {
      dependenciesOf.set(resource, dependsOn);
      run.track(resource);
    },
  };
}

/** The host does not pass `customTimeouts.delete` on, so it is folded into our own option. */
export function deletionWith(
  deletion: DeletionOptions | undefined,
  customTimeouts: pulumi.CustomTimeouts | undefined,
): DeletionOptions | undefined {
  return customTimeouts?.delete ? { timeout: customTimeouts.delete, ...deletion } : deletion;
}

/** An input that a transformation has replaced stands for the argument of that name. */
function argsAfter(props: pulumi.Inputs, { args, inputs = {} }: Pick<Definition<Payload>, "args" | "inputs">): unknown {
  const replaced = Object.keys(inputs).filter((key) => props[key] !== inputs[key] && key in Object(args));
  return replaced.reduce((rest, key) => ({ ...(rest as object), [key]: props[key] as unknown }), args);
}

async function envelopeOf(
  name: string,
  type: string,
  parent: pulumi.Resource | undefined,
  failureFile: string,
): Promise<Envelope> {
  const preview = pulumi.runtime.isDryRun();
  // Mocks need not name an organization.
  const stack = `${isMocked() ? "" : pulumi.getOrganization()}/${pulumi.getProject()}/${pulumi.getStack()}`;
  const urn = String((await resolveInputs(pulumi.createUrn(name, type, parent))).value);
  return { urn, owner: ownerOf(stack, urn), preview, failureFile };
}

async function plan<P extends Payload>(
  definition: Definition<P>,
  options: pulumi.CustomResourceOptions,
  envelope: Envelope,
  dependencies: Set<pulumi.Resource>,
): Promise<P | Envelope> {
  const { parent, id, import: imported } = options;
  const { value = {}, secretPaths, resources } = await resolveInputs(definition.args);
  for (const resource of resources) dependencies.add(resource);
  if (imported !== undefined || id !== undefined) {
    throw new KubeError("Pulumi cannot import a dynamic resource. To take over a live object, use adopt: true.");
  }
  if (secretPaths.some(([option]) => option === "wait")) {
    throw new KubeError("wait holds a secret, but what is waited for is shown in previews and errors");
  }
  const args = checkOptions(value, definition.checks);
  if (isMocked()) return envelope;
  const { preview, owner } = envelope;
  const before = [...dependencies, ...(pulumi.CustomResource.isInstance(parent) ? [parent] : [])];
  if (!preview) await finished(before, parent);
  let pending: Promise<boolean> | undefined;
  const dependenciesPending = async (): Promise<boolean> =>
    preview ? (pending ??= anyPending(before, parent)) : before.length > 0;
  const reach = preview && before.length > 0 ? connectionOnceMade(dependenciesPending) : connectionOf;
  const { connection, client } = await reach(args, secretPaths);
  const planning = { args, secretPaths, options, owner, preview, client, dependencies, dependenciesPending };
  return { ...envelope, connection, ...(await definition.plan(planning)) } as P;
}
