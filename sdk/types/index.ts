// A project with no TypeScript of its own is compiled by the 3.8 that Pulumi bundles, so nothing here may be newer.
import type { OutputInstance } from "@pulumi/pulumi";
import type * as api from "./builtin.generated";

export type { api };

// Global, because TypeScript 3.8 does not merge an addition to a module through its `export *`.
declare global {
  /** The kinds of your own cluster. The file that `pulumi-kube types` writes adds them, and they win over built-in ones. */
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type
  interface PulumiKubeKinds {}
}

type Scalar = string | number | boolean | null | undefined;

type InputsWithin<T> = T extends Scalar
  ? T
  : T extends readonly (infer Item)[]
    ? readonly DeepInput<Item>[]
    : T extends object
      ? InputFields<T>
      : T;

type InputFields<T> = { [Field in keyof T]: DeepInput<T[Field]> };

/** `T`, in which any part at any depth may be a promise or an `Output`. */
export type DeepInput<T> = InputsWithin<T> | Promise<InputsWithin<T>> | OutputInstance<InputsWithin<T>>;

// An Output lifts only the properties that are not optional, and `svc.object.status.loadBalancer` needs each lifted.
type Present<T> = T extends Scalar ? T : T extends object ? { [Field in keyof T]-?: Present<T[Field]> } : T;

type KindEntry = { apiVersion: string; kind: string; fields: unknown };

type InVersion<Entries, A> = Entries extends KindEntry ? (A extends Entries["apiVersion"] ? Entries : never) : never;

type FieldsIn<Entries extends KindEntry, K, Otherwise> = K extends Entries["kind"]
  ? Extract<Entries, { kind: K }>["fields"]
  : Otherwise;

/** A kind's top-level fields, apart from `apiVersion`, `kind` and `metadata`. */
type FieldsOf<A, K, Untyped> = FieldsIn<
  InVersion<PulumiKubeKinds[keyof PulumiKubeKinds], A>,
  K,
  FieldsIn<InVersion<api.BuiltInKinds[keyof api.BuiltInKinds], A>, K, Untyped>
>;

// eslint-disable-next-line @typescript-eslint/no-redundant-type-constituents -- a project adds to the first
type AnyEntry = PulumiKubeKinds[keyof PulumiKubeKinds] | api.BuiltInKinds[keyof api.BuiltInKinds];

/** The versions in which a kind has types, or `string` if it has none. */
export type ApiVersionOf<K> = K extends AnyEntry["kind"] ? Extract<AnyEntry, { kind: K }>["apiVersion"] : string;

/**
 * An object as a program declares it. A kind that has no types takes any fields.
 *
 * The built-in kinds' schemas and descriptions are copyright The Kubernetes Authors, under the Apache License 2.0.
 */
export type Manifest<A extends string = string, K extends string = string> = {
  /** The group and version, such as `apps/v1`. A plain string. */
  apiVersion: A;
  /** Such as `Deployment`. A plain string. */
  kind: K;
  /** The object's name, namespace, labels and annotations. */
  metadata?: DeepInput<api.MetaV1ObjectMeta>;
} & InputFields<FieldsOf<A, K, { [field: string]: unknown }>>;

// Not an index signature, with which an Output would lift `metadata` as `unknown` too.
type UsualFields = { spec: unknown; status: unknown };

/** An object as the server holds it. Every field is typed as present; one that the server left out is `undefined`. */
export type LiveObject<A extends string = string, K extends string = string> = {
  apiVersion: A;
  kind: K;
  metadata: Present<api.MetaV1ObjectMeta>;
} & Present<FieldsOf<A, K, UsualFields>>;
