import * as pulumi from "@pulumi/pulumi";
import { KubeError } from "../provider/errors";
import type { PatchPayload } from "../provider/lifecycle/patch";
import { pathsUnder } from "../provider/object/declared";
import { planPatch } from "../provider/operations/patch/patch-attempt";
import {
  checkFields,
  checkOperations,
  PATCH_TYPES,
  patchBodyOf,
  type GivenPatch,
} from "../provider/operations/patch/patch-body";
import { nameAt } from "../provider/state/inventory";
import { planned, type Planning } from "./planned-resource";
import { perRun } from "./run";
import type { TargetArgs } from "./target";
import { TARGET_CHECKS, targetPlanner } from "./targeted";
import type { DeepInput } from "./types";

/** One step of a JSON patch (RFC 6902). */
export interface PatchOperation {
  op: "add" | "remove" | "replace" | "move" | "copy" | "test";
  /** A JSON pointer, such as `/spec/template/spec/containers/0/args/-`. */
  path: string;
  from?: string;
  value?: unknown;
}

/** Give exactly one of `apply`, `merge`, `strategic` and `json`. */
export interface PatchArgs extends TargetArgs {
  /** Fields for a server-side apply. A field that another manager holds needs `forceConflicts`. */
  apply?: pulumi.Input<object>;
  /** A JSON merge patch: `null` removes a key, and a list replaces the whole list. */
  merge?: pulumi.Input<object>;
  /** A strategic merge patch, which merges lists by their keys. Custom resources take none. */
  strategic?: pulumi.Input<object>;
  /** A JSON patch. It is run once, not on every `up`. */
  json?: DeepInput<PatchOperation[]>;
}

const CHECKS = {
  ...TARGET_CHECKS,
  apply: checkFields,
  merge: checkFields,
  strategic: checkFields,
  json: checkOperations,
};

/** Each Patch as `Owner.resource`. */
const patchesOfRun = perRun((): Promise<string>[] => []);

/** Changes some fields of an object that somebody else owns, and restores them when it is deleted. */
export class Patch extends pulumi.CustomResource {
  constructor(name: string, args: PatchArgs, opts: pulumi.CustomResourceOptions = {}) {
    const patches = patchesOfRun();
    const planTarget = targetPlanner();
    const registration = planned<PatchPayload>(
      {
        provider: "patch",
        className: "Patch",
        name,
        args,
        checks: CHECKS,
        async plan(planning) {
          const patch = patchIn(planning);
          const declared = await Promise.all(patches);
          const rest = await planTarget(planning, (seen, context) =>
            planPatch(patchBodyOf(patch, nameAt(seen.address), seen.address.resource, context), seen, context, {
              declared,
            }),
          );
          return { ...rest, patch };
        },
      },
      opts,
    );
    super(registration.type, name, registration.props, registration.opts);
    registration.registered(this);
    patches.push(registration.props.__key as Promise<string>);
  }
}

function patchIn({ args, secretPaths }: Planning): GivenPatch {
  const [type, ...more] = PATCH_TYPES.filter((it) => args[it] !== undefined);
  if (!type || more.length > 0) throw new KubeError(`give exactly one of ${PATCH_TYPES.join(", ")}`);
  return { type, body: args[type] ?? null, secretPaths: pathsUnder(secretPaths, type) };
}
