// Resources that only serve one of ours. What a transformation does to every resource must not reach them.
import * as pulumi from "@pulumi/pulumi";
import { UNKNOWN } from "../../object/declared";
import type { Dependencies, HelperResource } from "../../run/resource-type";
import { parseUrn, pulumiTypeOf, stubOf } from "../../state/stub";
import { resolveInputs } from "./inputs";
import { afterTransformations } from "./program-internals";
import { currentRun, type ProgramRun } from "./program-run";
import type { Registration } from "./register";

class Helper extends pulumi.CustomResource {}

function create(className: string, name: string, props: pulumi.Inputs, more: pulumi.CustomResourceOptions): Helper {
  // It has to go when it is no longer needed, whatever protects the resource that it serves.
  const opts = { ...more, protect: false };
  return new Helper(
    pulumiTypeOf(className),
    name,
    props,
    afterTransformations(opts, () => ({ props, opts })),
  );
}

/** It stands beside its resource and not under it, since a child cannot register before its parent. */
export function declareHelper(
  { className, provider, suffix, inputs, plan, outputs }: HelperResource,
  name: string,
  { parent, aliases = [] }: pulumi.CustomResourceOptions,
  dependencies: Dependencies,
): () => Promise<Partial<Record<string, string>>> {
  const type = pulumiTypeOf(className);
  const props = {
    ...Object.fromEntries(outputs.filter((output) => output !== "id").map((output) => [output, undefined])),
    ...inputs,
    ...(plan && { __plan: pulumi.secret(JSON.stringify(plan)) }),
    __provider: stubOf(provider),
  };
  const beside = aliases.map((alias) => pulumi.output(alias).apply((it) => aliasBeside(it, type, suffix)));
  const helper = create(className, name + suffix, props, { parent, aliases: beside });
  dependencies.add(helper);
  const wanted = Object.fromEntries(Object.entries(helper).filter(([output]) => outputs.includes(output)));
  return async () => (await resolveInputs(wanted)).value as Record<string, string>;
}

/** In a preview of a stack that has no id yet. It is no other stack's. */
const ID_TO_COME = "new";

/** Undefined if `--target` has left the stack without one. Nothing depends on it, or that flag would have to name it. */
export function stackIdOf(run: ProgramRun): Promise<string | undefined> {
  return (run.stackId ??= resolveInputs(create("StackId", "stack-id", { __provider: stubOf("stackId") }, {}).id).then(
    ({ value }) =>
      value && value !== UNKNOWN ? (value as string) : pulumi.runtime.isDryRun() ? ID_TO_COME : undefined,
  ));
}

/** What a helper was called while its resource had this alias. */
function aliasBeside(alias: string | pulumi.Alias, type: string, suffix: string): string | pulumi.Alias {
  if (typeof alias !== "string") return { ...alias, type, name: alias.name && `${alias.name as string}${suffix}` };
  const { stack, project, parents, name } = parseUrn(alias);
  return `urn:pulumi:${stack}::${project}::${parents}${type}::${name}${suffix}`;
}

/** It registers after all else, so that an object which moves to another resource is not taken for one that goes. */
export function declarePruner(set: pulumi.Resource, { parameters: [, name], key }: Registration<unknown>): void {
  const run = currentRun();
  const __after = run.declarations.complete().then(() => true);
  const props = { __provider: stubOf("pruner"), __set: key, __after };
  void run.failIfRejected(create("Pruner", name, props, { parent: set }));
}
