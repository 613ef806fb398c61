import type * as pulumi from "@pulumi/pulumi";
import {
  KUSTOMIZATION_ARGUMENTS,
  renderKustomization,
  type KustomizationSource,
} from "../provider/sources/kustomize/kustomize-source";
import type { Inputs } from "./options";
import { named, SetResource, type SetArgs } from "./set-resource";

export interface KustomizationArgs extends SetArgs, Inputs<KustomizationSource> {}

/** The objects that `kustomize` builds from a folder. */
export class Kustomization extends SetResource {
  constructor(name: string, args: KustomizationArgs, opts: pulumi.CustomResourceOptions = {}) {
    super(
      {
        className: "Kustomization",
        name,
        args,
        checks: named(KUSTOMIZATION_ARGUMENTS),
        load: async ({ args }) => ({ objects: await renderKustomization(args as unknown as KustomizationSource) }),
      },
      opts,
    );
  }
}
