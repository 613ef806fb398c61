import * as pulumi from "@pulumi/pulumi";
import { UNKNOWN } from "../provider/object/declared";
import { declarePruner } from "../provider/pulumi/program/helper-resources";
import { unknownOutput, withOwnProperties } from "../provider/pulumi/program/program-internals";
import { registerSet, type RegisteredSet } from "../provider/pulumi/program/register-set";
import { chartSource, type ChartOptions } from "../provider/sources/helm/chart-source";
import { kustomizationSource, type KustomizationOptions } from "../provider/sources/kustomize/kustomize-source";
import { manifestsSource, type ManifestsOptions } from "../provider/sources/manifests/manifests-source";
import type { TemplateOptions } from "../provider/sources/template/render";
import { templateSource } from "../provider/sources/template/template-source";
import type { CommonArgs, Inputs } from "./args";
import type { ApiVersionOf, LiveObject } from "./types";

/** An object as a `transform` function gets it. Anything that the function puts in it may be an Input. */
export interface EditableObject {
  apiVersion: string;
  kind: string;
  metadata: {
    name?: string;
    namespace?: string;
    labels?: Record<string, pulumi.Input<string>>;
    annotations?: Record<string, pulumi.Input<string>>;
    [field: string]: unknown;
  };
  [field: string]: unknown;
}

export interface SetArgs extends Omit<CommonArgs, "appendHash"> {
  /** Called with each object. Change it in place, return another, or return `null` to drop it. */
  transform?: (object: EditableObject) => object | null | void;
}

const registrations = new WeakMap<SetResource, RegisteredSet<unknown>>();

/** Many objects: ordered, applied side by side, and pruned when they leave. */
export abstract class SetResource extends pulumi.CustomResource {
  /** @internal */
  protected constructor(registration: RegisteredSet<unknown>) {
    super(...registration.parameters);
    registrations.set(this, registration);
    declarePruner(this, registration);
  }

  /**
   * One of the set's objects, live and after its wait. It is secret if it holds a secret, and unknown in a preview in
   * which the set changes. Where two groups have the kind, add the group: `"Service.serving.knative.dev"`.
   */
  get<K extends string>(
    kind: K,
    name: pulumi.Input<string>,
    namespace?: pulumi.Input<string>,
  ): pulumi.Output<LiveObject<ApiVersionOf<K>, K>> {
    const member: unknown = registrations.get(this)?.member(this, { kind, name, namespace });
    return member as pulumi.Output<LiveObject<ApiVersionOf<K>, K>>;
  }
}

export interface ManifestsArgs extends SetArgs, Inputs<Omit<ManifestsOptions, "objects">> {
  /** Objects, or lists of them, with Inputs at any depth. */
  objects?: pulumi.Input<pulumi.Input<object>[]>;
}

/** The objects in YAML or JSON files, in text, or in the program. */
export class Manifests extends SetResource {
  constructor(name: string, args: ManifestsArgs, opts: pulumi.CustomResourceOptions = {}) {
    super(registerSet(manifestsSource, name, args, opts));
  }
}

export interface ChartArgs extends SetArgs, Inputs<Omit<ChartOptions, "values">> {
  /** They win over `valueFiles`. Whatever a secret value changes in the objects is secret too. */
  values?: pulumi.Input<object>;
}

/** The objects of a Helm chart, rendered by `helm`. No Helm release is recorded. */
export class Chart extends SetResource {
  constructor(name: string, args: ChartArgs, opts: pulumi.CustomResourceOptions = {}) {
    super(registerSet(chartSource, name, args, opts));
  }
}

export interface KustomizationArgs extends SetArgs, Inputs<KustomizationOptions> {}

/** The objects that `kustomize` builds from a folder. */
export class Kustomization extends SetResource {
  constructor(name: string, args: KustomizationArgs, opts: pulumi.CustomResourceOptions = {}) {
    super(registerSet(kustomizationSource, name, args, opts));
  }
}

export interface ProcessedTemplateArgs extends SetArgs, Inputs<Omit<TemplateOptions, "template">> {
  /** The Template itself, as an object. */
  template?: pulumi.Input<object>;
  /** By generated parameter: any text. Whenever that text changes, the parameter gets a new value. */
  rotate?: pulumi.Input<Record<string, pulumi.Input<string>>>;
}

/** The objects of an OpenShift Template, on OpenShift or on plain Kubernetes. Generated values are made once and kept. */
export class ProcessedTemplate extends SetResource {
  /**
   * The final value of every parameter. As a whole it is secret if any value is generated or secret, and unknown if any
   * is. One that is picked by name, as in `parameters.DATABASE`, is so only if it must be.
   */
  readonly parameters: pulumi.Output<Record<string, string>>;
  /** The template's note to its user, filled in. It is secret if it quotes a secret or generated value. */
  readonly message: pulumi.Output<string>;

  constructor(name: string, args: ProcessedTemplateArgs, opts: pulumi.CustomResourceOptions = {}) {
    const registration = registerSet(templateSource, name, args, opts);
    super(registration);
    // The URN comes after the plan, is known in previews, and carries the dependency.
    const result = this.urn.apply(registration.result);
    const parameter = (key: string): pulumi.Output<string> =>
      result.apply((it) => textOutput(it ? it.parameters[key] : UNKNOWN, it?.secretNames.includes(key)));
    const all = result.apply((it): unknown => {
      const entries = Object.keys(it?.parameters ?? {}).map((key) => [key, parameter(key)] as const);
      return it ? pulumi.all(Object.fromEntries(entries)) : textOutput(UNKNOWN);
    });
    this.parameters = withOwnProperties(all as pulumi.Output<Record<string, string>>, parameter);
    this.message = result.apply((it) => textOutput(it ? it.message : UNKNOWN, it?.messageIsSecret));
  }
}

function textOutput(text: string | undefined, secret = false): pulumi.Output<string> {
  // Outside a preview, only a resource that `--target` leaves out can lack a value.
  const value = text !== UNKNOWN ? text : pulumi.runtime.isDryRun() ? unknownOutput() : undefined;
  return (secret ? pulumi.secret(value) : pulumi.output(value)) as pulumi.Output<string>;
}
