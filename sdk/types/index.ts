import type { Output } from "@pulumi/pulumi";
import type { BuiltInKinds } from "./builtin.generated";

/**
 * The kinds of your own cluster, keyed like `"cert-manager.io/v1 Certificate"`. The file that `pulumi-kube types`
 * writes fills it in. An entry here wins over the built-in one.
 */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface Kinds {}

type Deferred<T> = Promise<T> | Output<T>;

export type DeepInput<T> = unknown extends T
  ? unknown
  : T extends (infer Item)[]
    ? DeepInput<Item>[] | Deferred<T>
    : T extends object
      ? { [Field in keyof T]: DeepInput<T[Field]> } | Deferred<T>
      : T | Deferred<T>;

type Schema<Key extends string> = Key extends keyof Kinds ? Kinds[Key] : Key extends keyof BuiltInKinds ? BuiltInKinds[Key] : { [field: string]: unknown };

export type Manifest<A extends string, K extends string> = { apiVersion: A; kind: K } & { [F in keyof Schema<`${A} ${K}`>]: DeepInput<Schema<`${A} ${K}`>[F]> };
export type LiveObject<A extends string, K extends string> = { apiVersion: A; kind: K } & Schema<`${A} ${K}`>;
