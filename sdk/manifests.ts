import type * as pulumi from "@pulumi/pulumi";
import {
  loadManifests,
  MANIFESTS_ARGUMENTS,
  type ManifestsSource,
} from "../provider/sources/manifests/manifests-source";
import type { Inputs } from "./options";
import { named, SetResource, type SetArgs } from "./set-resource";

export interface ManifestsArgs extends SetArgs, Inputs<Omit<ManifestsSource, "objects">> {
  /** Objects, or lists of them, with Inputs at any depth. */
  objects?: pulumi.Input<pulumi.Input<object>[]>;
}

/** The objects in YAML or JSON files, in text, or in the program. */
export class Manifests extends SetResource {
  constructor(name: string, args: ManifestsArgs, opts: pulumi.CustomResourceOptions = {}) {
    super(
      {
        className: "Manifests",
        name,
        args,
        checks: named(MANIFESTS_ARGUMENTS),
        loadsUnderMocks: true,
        load: async ({ args, secretPaths }) => ({ objects: await loadManifests(args, secretPaths) }),
      },
      opts,
    );
  }
}
