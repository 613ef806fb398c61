// All that the program's half relies on and Pulumi does not promise.
import type { AsyncLocalStorage } from "node:async_hooks";
import { createRequire } from "node:module";
import * as pulumi from "@pulumi/pulumi";
import { pulumiTypeOf } from "../../state/stub";
import { requireInternal } from "../require-internal";

/** The exit code with which the language host prints no error of its own. */
export const FAILURE_ALREADY_REPORTED = 32;

function member<T>(holder: object, name: string): T {
  return requireInternal((holder as Record<string, T>)[name], `the private member ${name}`);
}

/** What makes the Output that holds it unknown. */
export const unknownOutput = (): unknown => member(pulumi, "unknown");

/** An Output's value in Pulumi's wire form, which keeps what is secret and unknown in it. Adds its resources. */
export function serializeOutput(output: pulumi.Output<unknown>, resources: Set<pulumi.Resource>): Promise<unknown> {
  return member<typeof pulumi.runtime.serializeProperty>(pulumi.runtime, "serializeProperty")("", output, resources);
}

export const valueOfOutput = (output: pulumi.Output<unknown>): Promise<unknown> =>
  member<() => Promise<unknown>>(output, "promise")();

/** The resources that an Output is known to come from before it resolves. */
export const resourcesOfOutput = (output: pulumi.Output<unknown>): Set<pulumi.Resource> =>
  member<() => Set<pulumi.Resource>>(output, "resources")();

/** Like Pulumi, waits for the component's `initialize`, which may declare children. */
export async function childrenOf(component: pulumi.ComponentResource): Promise<pulumi.Resource[]> {
  await member<Promise<unknown>>(component, "__data");
  return [...((component as { __childResources?: Set<pulumi.Resource> }).__childResources ?? [])];
}

export const parentOf = (resource: pulumi.Resource): pulumi.Resource | undefined =>
  (resource as { __parentResource?: pulumi.Resource }).__parentResource;

/** A component in another language, whose children cannot be seen from here. */
export const isRemote = (resource: pulumi.Resource): boolean => (resource as { __remote?: boolean }).__remote === true;

/** In a unit test, which has no engine and no cluster. `hasEngine()` would say the same of an inline program. */
export const isMocked = (): boolean => pulumi.runtime.getEngine() === undefined;

/** In a program that the Automation API runs inside its own process. */
export const isInlineProgram = (): boolean =>
  (globalThis as { asyncLocalStorage?: AsyncLocalStorage<unknown> }).asyncLocalStorage?.getStore() !== undefined;

/** The engine starts the host at its first use. Any call will do, so that it starts while the plans are being made. */
export async function startProviderHost(): Promise<void> {
  await pulumi.runtime.invoke(pulumiTypeOf("start"), {}, { async: true }).catch(() => undefined);
}

/** Empty under mocks. */
export function engineAddress(): string {
  const engine = pulumi.runtime.getEngine();
  return engine ? member<() => { getTarget(): string }>(engine, "getChannel").call(engine).getTarget() : "";
}

/** A resource keeps its `protect`, which its children inherit. */
export const isProtectedResource = (resource: pulumi.Resource | undefined): boolean =>
  (resource as { __protect?: boolean } | undefined)?.__protect === true;

/** No resource keeps its `retainOnDelete`, which children inherit in the engine. So it is noted as each registers. */
const retained = new WeakSet<pulumi.Resource>();
export const isRetainedResource = (resource: pulumi.Resource | undefined): boolean =>
  !!resource && retained.has(resource);
{
  type Register = (resource: pulumi.Resource, parent: pulumi.Resource | undefined, ...rest: unknown[]) => void;
  const runtime = createRequire(require.resolve("@pulumi/pulumi"))("./runtime/resource") as {
    registerResource: Register;
  };
  const registerResource = member<Register>(runtime, "registerResource");
  runtime.registerResource = (resource, parent, ...rest) => {
    // After the type, name, two flags, a callback and the inputs.
    const { retainOnDelete } = rest[6] as pulumi.ResourceOptions;
    if (retainOnDelete ?? isRetainedResource(parent)) retained.add(resource);
    registerResource(resource, parent, ...rest);
  };
}

/**
 * Calls `resume` whenever nothing is in flight. If that gives true, the program goes on and nobody else hears of it:
 * Pulumi takes `beforeExit` for the end of the program, and would start to delete what has not registered yet.
 */
export function whenIdle(resume: () => boolean): void {
  const emit = process.emit.bind(process) as (event: string, ...args: unknown[]) => boolean;
  process.emit = ((event: string, ...args: unknown[]): boolean => {
    if (event !== "beforeExit" || !resume()) return emit(event, ...args);
    // Node emits the event again only if there has been more work.
    setImmediate(() => undefined);
    return true;
  }) as typeof process.emit;
}

/**
 * Options under which `last` runs after the transformations of the resource, its parents and the stack. Pulumi runs
 * them inside the resource's constructor, and keeps their result to itself.
 */
export function afterTransformations(
  options: pulumi.CustomResourceOptions,
  last: (transformed: pulumi.ResourceTransformationArgs) => pulumi.ResourceTransformationResult,
): pulumi.CustomResourceOptions {
  const first: pulumi.ResourceTransformation = ({ resource }) => {
    // The list that the constructor is going through, and that children inherit.
    const list = member<pulumi.ResourceTransformation[]>(resource, "__transformations");
    const appended: pulumi.ResourceTransformation = (transformed) => {
      list.pop();
      list.shift();
      return last(transformed);
    };
    list.push(appended);
    queueMicrotask(() => requireInternal(!list.includes(appended) || undefined, "a live list of transformations"));
    return undefined;
  };
  return { ...options, transformations: [first, ...(options.transformations ?? [])] };
}

/** Pulumi would pick a property from the whole Output, and so make it as secret and as unknown as the whole. */
export function withOwnProperties<T extends object>(
  whole: pulumi.Output<T>,
  pick: (key: string) => unknown,
): pulumi.Output<T> {
  // The Output answers undefined for names such as `then`, which must stay that way.
  return new Proxy(whole, {
    get: (target, key: string): unknown =>
      key in target || !Reflect.get(target, key) ? Reflect.get(target, key) : pick(key),
  });
}
