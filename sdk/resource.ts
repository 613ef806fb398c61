import * as pulumi from "@pulumi/pulumi";
import { KubeError } from "../provider/errors";
import type { SetPayload } from "../provider/lifecycle/payload";
import { declaredFrom, pathsUnder, typeOf, UNKNOWN, type Declared } from "../provider/object/declared";
import { isRecord, type JsonObject, type KubeObject } from "../provider/object/kube-object";
import type { ExactPath } from "../provider/object/path";
import { isAnything } from "../provider/plan/common-options";
import { hasSecretName } from "../provider/plan/desired";
import { mayBePrerequisite } from "../provider/plan/prerequisites";
import { Redactor } from "../provider/secrets/redaction";
import { secretPathsOfKind } from "../provider/secrets/secret-paths";
import { resolveInputs } from "./inputs";
import { plannedSet } from "./object-set";
import type { CommonArgs } from "./options";
import { isMocked } from "./run";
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
    const manifest = (args as Partial<ResourceArgs> | undefined)?.manifest as JsonObject | undefined;
    const registration = plannedSet(
      {
        className: "Resource",
        name,
        args,
        checks: { manifest: isAnything },
        manifest: {
          input: manifest,
          conceal: withSecretData,
          mayBePrerequisite: mayBePrerequisite(String(manifest?.kind)),
        },
        load: async ({ args, secretPaths }) => ({ objects: declaredIn(manifest, args, secretPaths) }),
      },
      opts,
    );
    super(registration.type, name, registration.props, registration.opts);
    registration.registered(this);

    const outputs = this as unknown as { __object: pulumi.Output<string>; manifest: pulumi.Output<KubeObject> };
    const stored = isMocked() ? mocked(name, args, outputs.manifest) : outputs.__object;
    const { payload } = registration;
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
        const plan = await payload;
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
  if (!isRecord(manifest) || typeof manifest.apiVersion !== "string" || typeof manifest.kind !== "string")
    return manifest;
  // The item of a list may be a Secret. Our own diff still shows what is not.
  const paths = manifest.kind.endsWith("List") ? [["items"]] : secretPathsOfKind(manifest as KubeObject);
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

function declaredIn(raw: JsonObject | undefined, { manifest }: JsonObject, secretPaths: ExactPath[]): Declared[] {
  if (!isRecord(manifest)) throw new KubeError(`manifest must be an object, but is ${typeOf(manifest)}`);
  const declared = declaredFrom(manifest, "manifest", pathsUnder(secretPaths, "manifest"));
  if (typeof raw?.apiVersion !== "string" || typeof raw.kind !== "string") {
    throw new KubeError(
      "manifest.apiVersion and manifest.kind must be plain strings. kube.Manifests takes Outputs there.",
    );
  }
  if (declared.length === 1) return declared;
  throw new KubeError(
    `manifest is a list of ${declared.length} objects. Give it to kube.Manifests as one of its objects.`,
  );
}

/** A name that was made for the object may differ from the one in state, so that does not count as given. */
function givenIn(payload: SetPayload | undefined, field: "name" | "namespace"): string | undefined {
  const metadata = payload?.objects[0]?.desired.object.metadata;
  const made = field === "name" && Object.keys(payload?.names ?? {}).length > 0;
  return !metadata || made || metadata[field] === UNKNOWN ? undefined : (metadata[field] ?? "");
}

function isSecretName(payload: SetPayload | undefined): boolean {
  const desired = payload?.objects[0]?.desired;
  return desired !== undefined && hasSecretName(desired, new Redactor(payload?.request.hidden));
}

/** Under mocks, the manifest that the mock returns stands in for the live object. */
function mocked(name: string, args: CommonArgs, returned: pulumi.Output<KubeObject>): pulumi.Output<string> {
  return pulumi.all([returned, args.namespace ?? "default"]).apply(([object, namespace]) => {
    return JSON.stringify({ ...object, metadata: { name, namespace, uid: `${name}-uid`, ...object.metadata } });
  });
}
