import * as pulumi from "@pulumi/pulumi";
import { UNKNOWN } from "../provider/object/declared";
import { isRecord, type KubeObject } from "../provider/object/kube-object";
import { secretNameParts } from "../provider/plan/desired";
import { resolveInputs } from "../provider/pulumi/program/inputs";
import { isMocked } from "../provider/pulumi/program/program-internals";
import { register } from "../provider/pulumi/program/register";
import { Redactor } from "../provider/secrets/redaction";
import { secretPathsOfKind } from "../provider/secrets/secret-paths";
import { setPlanner, type SetPlan } from "../provider/sets/set-planner";
import { isTyped, manifestSource, plainIdentityOf } from "../provider/sources/single-manifest";
import type { CommonArgs } from "./args";
import type { LiveObject, Manifest } from "./types";

export interface ResourceArgs<A extends string = string, K extends string = string> extends CommonArgs {
  /** The object. Without a name, or with `generateName`, it gets one that is made once and kept. */
  manifest: Manifest<A, K>;
}

/** One object of any kind that the cluster serves. */
export class Resource<A extends string = string, K extends string = string> extends pulumi.CustomResource {
  /** The object's name. Where the program gives it, it is known in previews too. */
  readonly name: pulumi.Output<string>;
  /** Empty for a kind that has no namespaces. */
  readonly namespace: pulumi.Output<string>;
  readonly uid: pulumi.Output<string>;
  /** The live object, after its wait. It is secret if any value in it is. */
  readonly object: pulumi.Output<LiveObject<A, K>>;

  constructor(name: string, args: ResourceArgs<A, K>, opts: pulumi.CustomResourceOptions = {}) {
    const manifest: unknown = (args as Partial<ResourceArgs> | undefined)?.manifest;
    const { parameters, payload } = register(setPlanner(manifestSource(manifest), { single: true }), name, args, opts, {
      inputs: { manifest },
      conceal: (inputs) => ({ manifest: withSecretData(inputs.manifest) }),
      objects: plainIdentityOf,
    });
    super(...parameters);

    const outputs = this as unknown as { __object: pulumi.Output<string>; manifest: pulumi.Output<KubeObject> };
    const stored = isMocked() ? mocked(name, args, outputs.manifest) : outputs.__object;
    // One that `--target` has left uncreated has none.
    const object = stored.apply((text) => (text ? (JSON.parse(text) as unknown) : { metadata: {} }));
    this.object = object as pulumi.Output<LiveObject<A, K>>;
    const live = this.urn.apply(async () => {
      const text = (await resolveInputs(stored)).value as string | undefined;
      return text === undefined || text === UNKNOWN ? undefined : (JSON.parse(text) as KubeObject).metadata;
    });
    const fromObject = (field: "name" | "namespace" | "uid"): pulumi.Output<string> =>
      pulumi.unsecret(object.apply((it) => (it as KubeObject).metadata[field] ?? ""));
    const identity = (field: "name" | "namespace"): pulumi.Output<string> =>
      live.apply(async (metadata) => {
        const plan = (await payload)?.plan;
        const value = metadata ? (metadata[field] ?? "") : (givenIn(plan, field) ?? fromObject(field));
        return isSecretName(plan) ? pulumi.secret(value) : value;
      }) as pulumi.Output<string>;
    this.name = identity("name");
    this.namespace = identity("namespace");
    this.uid = fromObject("uid");
  }
}

/** A Secret's values, for one, are secret even if the program does not say so. */
function withSecretData(manifest: unknown): unknown {
  if (!isTyped(manifest)) return manifest;
  // The item of a list may be a Secret. Our own diff still shows what is not.
  const paths = manifest.kind.endsWith("List") ? [["items"]] : secretPathsOfKind(manifest);
  return paths.reduce(concealed, manifest);
}

function concealed(value: unknown, [key, ...rest]: string[]): unknown {
  if (value === undefined || value === null) return value;
  if (key === undefined) return pulumi.secret(value);
  if (value instanceof Promise || pulumi.Output.isInstance(value)) {
    return pulumi.output(value).apply((inner) => concealed(inner, [key, ...rest]));
  }
  return isRecord(value) && key in value ? { ...value, [key]: concealed(value[key], rest) } : value;
}

/** A name that was made for the object may differ from the one in state, so that does not count as given. */
function givenIn(plan: SetPlan | undefined, field: "name" | "namespace"): string | undefined {
  const metadata = plan?.objects[0]?.desired.object.metadata;
  const made = field === "name" && Object.keys(plan?.names ?? {}).length > 0;
  return !metadata || made || metadata[field] === UNKNOWN ? undefined : (metadata[field] ?? "");
}

function isSecretName(plan: SetPlan | undefined): boolean {
  const desired = plan?.objects[0]?.desired;
  return desired !== undefined && secretNameParts(desired, new Redactor(plan?.request.hidden)).length > 0;
}

/** Under mocks, the manifest that the mock returns stands in for the live object. */
function mocked(name: string, args: CommonArgs, returned: pulumi.Output<KubeObject>): pulumi.Output<string> {
  return pulumi.all([returned, args.namespace ?? "default"]).apply(([object, namespace]) => {
    return JSON.stringify({ ...object, metadata: { name, namespace, uid: `${name}-uid`, ...object.metadata } });
  });
}
