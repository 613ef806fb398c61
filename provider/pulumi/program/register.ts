// Registers a dynamic resource that is planned first, in the program. The engine calls `check` and `diff` one resource
// at a time; here all plans run side by side.
import * as pulumi from "@pulumi/pulumi";
import { ApiError } from "../../cluster/client/api-errors";
import type { Client } from "../../cluster/client/client";
import { identify } from "../../cluster/identity";
import { explanationOf, KubeError } from "../../errors";
import { holdsUnknown } from "../../object/declared";
import { childOf, type ExactPath } from "../../object/path";
import { checkOptions } from "../../options/schema";
import type { Declaration, DeclarationFacts } from "../../run/declarations";
import { packHandoff, type Envelope, type Handoff, type Payload } from "../../run/handoff";
import type { Planner, Planning } from "../../run/resource-type";
import { ownerOf, pulumiTypeOf, stubOf } from "../../state/stub";
import { DependencySet, NO_DEPENDENCIES } from "./dependencies";
import { declareHelper, stackIdOf } from "./helper-resources";
import { knownSourcesOf, resolveInputs } from "./inputs";
import { afterTransformations, isMocked, isProtectedResource, isRetainedResource } from "./program-internals";
import { currentRun, type ProgramRun } from "./program-run";

/** How a resource that applies objects shows them to Pulumi and to the other resources. */
export interface Exposure {
  /** The inputs that Pulumi's own diff, transforms and policies see. */
  inputs?: pulumi.Inputs;
  /** Marks what is secret in them by its nature, once transformations have had their say. */
  conceal?: (inputs: pulumi.Inputs) => pulumi.Inputs;
  objects?: (args: Record<string, unknown>) => DeclarationFacts["objects"];
  /** Its plan calls a function of the program, which may wait for anything. */
  callsProgram?: boolean;
}

export interface Registration<Plan> {
  /** For `CustomResource`'s constructor. `pulumi.dynamic.Resource` would store serialised code in place of our stub. */
  parameters: [type: string, name: string, props: pulumi.Inputs, opts: pulumi.CustomResourceOptions];
  /** Undefined if there is no plan: under mocks, or after an error, which the host reports. */
  payload: Promise<Payload<Plan> | undefined>;
  /** `Owner.resource` */
  key: Promise<string>;
}

export function register<Args, Plan>(
  planner: Planner<Args, Plan>,
  name: string,
  args: unknown,
  options: pulumi.CustomResourceOptions,
  { inputs = {}, conceal, objects, callsProgram }: Exposure = {},
): Registration<Plan> {
  const { className } = planner;
  const type = pulumiTypeOf(className);
  const run = currentRun();
  const preview = pulumi.runtime.isDryRun();
  const dependencies = new DependencySet(run, options.parent);
  const envelope = resolveInputs(pulumi.createUrn(name, type, options.parent)).then(({ value }): Envelope => {
    return {
      urn: value as string,
      owner: ownerOf(run.stack, value as string),
      preview,
      failureFile: run.failureFile,
      declarationsFile: run.record.file,
    };
  });

  /** Undefined under mocks, where the options are checked and no more. */
  async function plan(
    given: unknown,
    pulumiOptions: pulumi.CustomResourceOptions,
    declaration: Declaration,
  ): Promise<Payload<Plan> | undefined> {
    const { owner } = await envelope;
    if (objects) run.record.named(declaration, owner);
    const { value = {}, secretPaths } = await dependencies.begin(given, pulumiOptions.dependsOn);
    if (pulumiOptions.import !== undefined || pulumiOptions.id !== undefined) {
      throw new KubeError("Pulumi cannot import a dynamic resource. To take over a live object, use adopt: true.");
    }
    if (secretPaths.some(([option]) => option === "wait")) {
      throw new KubeError("wait holds a secret, but what is waited for is shown in previews and errors");
    }
    const checked = checkOptions(planner.options, value);
    if (isMocked()) return undefined;
    const planningWith = (client: Client | undefined): Planning => ({
      ...{ name, owner, stackId, preview, client, secretPaths, pulumiOptions, dependencies, declaration },
      secrets: run.secrets,
      declarations: run.declarations,
      resolve: (more) => resolveInputs(more, dependencies.resources),
      declareHelper: (helper) => declareHelper(helper, name, pulumiOptions, dependencies),
    });
    declaration.foresee = async (server) => {
      const { client } = run.connect(childOf(value, "cluster"), secretPaths);
      const aside = { ...planningWith(client), dependencies: NO_DEPENDENCIES, declareHelper: () => async () => ({}) };
      return client?.server === server ? planner.foresee?.(checked, aside) : [];
    };
    if (!preview) await dependencies.registered();
    const { connection, client } = await connect(childOf(value, "cluster"), secretPaths);
    const planning = planningWith(client);
    const identified = client && identify(client);
    // A failure of either is the plan's to report.
    Promise.all([identified, declaration.planned.reached]).then(
      ([cluster, planned]) => cluster && planned && run.record.planned(declaration, cluster, planned.plans),
      () => undefined,
    );
    const [cluster, planned] = await Promise.all([identified, planner.plan(checked, planning)]);
    const unknownOptions = Object.keys(checked).filter((option) => holdsUnknown(childOf(value, option)));
    return {
      ...(await envelope),
      owner: { ...owner, stackId: await stackId },
      unknownOptions,
      cluster,
      connection,
      plan: planned,
    };
  }

  /** In a preview, a dependency may be what makes the cluster, or writes its kubeconfig. */
  async function connect(cluster: unknown, secretPaths: ExactPath[]): Promise<ReturnType<ProgramRun["connect"]>> {
    try {
      const reached = run.connect(cluster, secretPaths);
      if (reached.client && preview && dependencies.anyGiven) await identify(reached.client);
      return reached;
    } catch (error) {
      // A server that answers does exist.
      const absent = preview && error instanceof KubeError && !(error instanceof ApiError);
      if (absent && (await dependencies.pending())) return { connection: {} };
      throw error;
    }
  }

  const hostStart = isMocked() ? undefined : run.startHost();
  const stackId = planner.needsStackId && !isMocked() ? stackIdOf(run) : Promise.resolve(undefined);

  let start: (planning: Promise<Payload<Plan> | undefined>) => void;
  const planning = new Promise<Payload<Plan> | undefined>((resolve) => (start = resolve));
  const handoff = planning.catch(async (error: unknown): Promise<Handoff<Plan>> => {
    if (isMocked()) run.secrets.rethrow(error);
    return { ...(await envelope), error: run.secrets.redact(explanationOf(error)) };
  });
  // A failure reaches Pulumi through `__plan`, once.
  const payload = planning.catch(() => undefined);
  const dependsOn = payload.then(() => [...dependencies.resources]);
  const key = envelope.then(({ owner }) => owner.resource);
  const own = {
    __provider: stubOf(planner.provider),
    __key: key,
    __plan: pulumi.secret(handoff.finally(() => hostStart).then(packHandoff)),
    __state: undefined,
    __object: undefined,
  };
  const finalOptions = afterTransformations(options, ({ resource, props, opts }) => {
    // An input that a transformation has replaced stands for the argument of that name.
    const replaced = Object.entries(props).filter(
      ([it, now]) => it in inputs && now !== inputs[it] && it in Object(args),
    );
    const given = replaced.length > 0 ? { ...(args as object), ...Object.fromEntries(replaced) } : args;
    const plain = Object(given) as Record<string, unknown>;
    const waitsFor = (): pulumi.Resource[] | undefined =>
      knownSourcesOf([given, opts.dependsOn]) ?? (opts.parent || callsProgram ? [] : undefined);
    const adopts = (plain.adopt ?? false) !== false;
    const declaration = run.declarations.add({
      resource,
      className,
      name,
      objects: objects?.(plain),
      adopts,
      waitsFor,
    });
    const retainOnDelete = opts.retainOnDelete ?? (isRetainedResource(opts.parent) || undefined);
    const protect = opts.protect ?? isProtectedResource(opts.parent);
    const allowDataLoss = typeof plain.allowDataLoss === "object" ? undefined : plain.allowDataLoss === true;
    const guards = { protect, retain: retainOnDelete, allowDataLoss };
    if (objects) run.record.declared(declaration, (opts.replaceWith?.length ?? 0) > 0, guards);
    run.dependenciesOf.set(resource, dependsOn);
    start(plan(given, { ...opts, retainOnDelete, protect }, declaration));
    void payload.then(() => {
      declaration.loaded.settle();
      declaration.planned.settle();
      return run.failIfRejected(resource);
    });
    // The engine would apply a lone `*` to `__plan` too, and so drop it.
    const ignoreChanges = opts.ignoreChanges?.map((path) => (/^\[?"?\*"?]?$/.test(path) ? "manifest" : path));
    return {
      props: { ...props, ...conceal?.(props), ...own },
      opts: { ...opts, retainOnDelete, ignoreChanges, import: undefined, id: undefined, dependsOn },
    };
  });
  return { parameters: [type, name, { ...inputs, ...own }, finalOptions], payload, key };
}
