// The resources that one of ours comes after, and whether they are still to be applied.
import * as pulumi from "@pulumi/pulumi";
import { UNKNOWN } from "../provider/object/declared";
import { resolveInputs } from "./inputs";

/** What Pulumi's runtime keeps on resources and outputs, and uses across its own versions. */
interface Internals {
  __childResources?: Set<pulumi.Resource>;
  __parentResource?: pulumi.Resource;
  /** On our own resources only. */
  __state?: pulumi.Output<string>;
  __remote?: boolean;
}

const internals = (resource: pulumi.Resource): Internals => resource as Internals;

/** For our own resources. Those of other providers do not tell. */
export const dependenciesOf = new WeakMap<pulumi.Resource, Promise<pulumi.Resource[]>>();

/** The resources in a `dependsOn` option. */
export async function resourcesIn(input: unknown): Promise<pulumi.Resource[]> {
  if (input === undefined) return [];
  if (input instanceof Promise) return resourcesIn(await input);
  if (Array.isArray(input)) return (await Promise.all(input.map(resourcesIn))).flat();
  if (!pulumi.Output.isInstance(input)) return [input as pulumi.Resource];
  const { resources } = await resolveInputs(input.apply(() => null));
  return [...resources, ...(await resourcesIn((input as unknown as { promise(): Promise<unknown> }).promise()))];
}

/** A component stands for its children, unless it is the parent of the resource that asks. */
function members(resources: Iterable<pulumi.Resource>, parent: pulumi.Resource | undefined): pulumi.Resource[] {
  const ancestors = new Set<pulumi.Resource>();
  for (let it = parent; it; it = internals(it).__parentResource) ancestors.add(it);
  return [...resources].flatMap((resource) => {
    const opens = pulumi.ComponentResource.isInstance(resource) && !ancestors.has(resource);
    return opens ? [resource, ...members(internals(resource).__childResources ?? [], parent)] : [resource];
  });
}

export async function finished(resources: pulumi.Resource[], parent: pulumi.Resource | undefined): Promise<void> {
  await resolveInputs(members(resources, parent).map(({ urn }) => urn));
}

/** In a preview: whether any of them, or anything that they depend on in turn, is about to change. */
export async function anyPending(
  resources: pulumi.Resource[],
  parent: pulumi.Resource | undefined,
  seen = new Set<pulumi.Resource>(),
): Promise<boolean> {
  for (const resource of members(resources, parent)) {
    if (seen.has(resource)) continue;
    seen.add(resource);
    if (await isPending(resource)) return true;
    if (await anyPending((await dependenciesOf.get(resource)) ?? [], parent, seen)) return true;
  }
  return false;
}

async function isPending(resource: pulumi.Resource): Promise<boolean> {
  const { __state, __remote } = internals(resource);
  // The children of a component in another language cannot be seen from here.
  if (!pulumi.CustomResource.isInstance(resource)) return __remote === true;
  // Our state is unknown exactly when it changes. Any other resource may be changing if one of its outputs is unknown.
  const outputs = __state ? [__state] : Object.values(resource).filter(pulumi.Output.isInstance);
  return ((await resolveInputs(outputs)).value as unknown[]).includes(UNKNOWN);
}
