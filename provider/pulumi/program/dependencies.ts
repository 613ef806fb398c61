// The resources that one of ours comes after, and whether they are still to be applied.
import * as pulumi from "@pulumi/pulumi";
import { UNKNOWN } from "../../object/declared";
import type { Json } from "../../object/kube-object";
import type { Dependencies } from "../../run/resource-type";
import { resolveInputs, type ResolvedInputs } from "./inputs";
import { childrenOf, isRemote, parentOf, valueOfOutput } from "./program-internals";
import type { ProgramRun } from "./program-run";

/** For a look at a resource before its turn has come. */
export const NO_DEPENDENCIES: Dependencies = {
  has: () => false,
  add: () => undefined,
  comeAfter: async () => false,
  pending: async () => false,
};

export class DependencySet implements Dependencies {
  readonly resources = new Set<pulumi.Resource>();
  private readonly preview = pulumi.runtime.isDryRun();
  private given: pulumi.Resource[] = [];
  private anyGivenChanges?: Promise<boolean>;

  constructor(
    private readonly run: ProgramRun,
    private readonly parent?: pulumi.Resource,
  ) {}

  /** Takes the dependencies that the program gives: through its arguments, in `dependsOn`, and as a parent. */
  async begin(args: unknown, dependsOn: unknown): Promise<ResolvedInputs> {
    for (const resource of await resourcesIn(dependsOn)) this.add(resource);
    const resolved = await resolveInputs(args, this.resources);
    this.given = [...this.resources, ...(pulumi.CustomResource.isInstance(this.parent) ? [this.parent] : [])];
    return resolved;
  }

  get anyGiven(): boolean {
    return this.given.length > 0;
  }

  has(resource: pulumi.Resource): boolean {
    return this.resources.has(resource);
  }

  add(resource: pulumi.Resource): void {
    this.resources.add(resource);
  }

  async comeAfter(resource: pulumi.Resource): Promise<boolean> {
    this.add(resource);
    await this.registered([resource]);
    return this.preview && this.anyChanges([resource]);
  }

  async pending(): Promise<boolean> {
    return this.preview ? (this.anyGivenChanges ??= this.anyChanges(this.given)) : this.anyGiven;
  }

  async registered(resources = this.given): Promise<void> {
    await resolveInputs((await this.members(resources)).map(({ urn }) => urn));
  }

  /** In `up`: whether one of them does not exist, since a flag such as `--target` has left it out. */
  async anyUncreated(): Promise<boolean> {
    const ids = (await this.members(this.resources))
      .filter((it) => pulumi.CustomResource.isInstance(it))
      .map(({ id }) => id);
    return ((await resolveInputs(ids)).value as Json[]).some((id) => !id || id === UNKNOWN);
  }

  /** A component stands for its children, unless it is an ancestor of the resource that asks. */
  private async members(resources: Iterable<pulumi.Resource>): Promise<pulumi.Resource[]> {
    const ancestors = new Set<pulumi.Resource>();
    for (let it = this.parent; it; it = parentOf(it)) ancestors.add(it);
    const groups = [...resources].map(async (resource) => {
      const opens = pulumi.ComponentResource.isInstance(resource) && !ancestors.has(resource);
      return opens ? [resource, ...(await this.members(await childrenOf(resource)))] : [resource];
    });
    return (await Promise.all(groups)).flat();
  }

  /** In a preview: whether any of them, or anything that they depend on in turn, is about to change. */
  private async anyChanges(resources: pulumi.Resource[], seen = new Set<pulumi.Resource>()): Promise<boolean> {
    for (const resource of await this.members(resources)) {
      if (seen.has(resource)) continue;
      seen.add(resource);
      if (await isChanging(resource)) return true;
      if (await this.anyChanges((await this.run.dependenciesOf.get(resource)) ?? [], seen)) return true;
    }
    return false;
  }
}

/** The resources in a `dependsOn` option. */
async function resourcesIn(input: unknown): Promise<pulumi.Resource[]> {
  if (input === undefined) return [];
  if (input instanceof Promise) return resourcesIn(await input);
  if (Array.isArray(input)) return (await Promise.all(input.map(resourcesIn))).flat();
  if (!pulumi.Output.isInstance(input)) return [input as pulumi.Resource];
  const resources = new Set<pulumi.Resource>();
  await resolveInputs(
    input.apply(() => null),
    resources,
  );
  return [...resources, ...(await resourcesIn(valueOfOutput(input)))];
}

async function isChanging(resource: pulumi.Resource): Promise<boolean> {
  if (!pulumi.CustomResource.isInstance(resource)) return isRemote(resource);
  // Our state is unknown exactly when it changes. Any other resource may be changing if one of its outputs is unknown.
  const { __state } = resource as { __state?: pulumi.Output<string> };
  const outputs = __state ? [__state] : Object.values(resource).filter((it) => pulumi.Output.isInstance(it));
  return ((await resolveInputs(outputs)).value as unknown[]).includes(UNKNOWN);
}
