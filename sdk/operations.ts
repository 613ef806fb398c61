import * as pulumi from "@pulumi/pulumi";
import { absentOperation } from "../provider/operations/absent";
import { patchOperation } from "../provider/operations/patch/patch-operation";
import { scaleOperation } from "../provider/operations/scale";
import { register } from "../provider/pulumi/program/register";
import type { CommonArgs } from "./args";
import type { DeepInput } from "./types";

/** An object that exists, whoever owns it. */
export interface Target {
  apiVersion: string;
  kind: string;
  name: string;
  /** The default is the context's. */
  namespace?: string;
}

export interface TargetArgs extends Pick<CommonArgs, "cluster" | "wait" | "resource" | "forceConflicts"> {
  target: DeepInput<Target>;
}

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

/** Changes some fields of an object that somebody else owns, and restores them when it is deleted. */
export class Patch extends pulumi.CustomResource {
  constructor(name: string, args: PatchArgs, opts: pulumi.CustomResourceOptions = {}) {
    super(...register(patchOperation, name, args, opts).parameters);
  }
}

export interface ScaleArgs extends TargetArgs {
  replicas: pulumi.Input<number>;
}

/** Sets the replica count of anything that has a scale subresource, and restores it when it is deleted. */
export class Scale extends pulumi.CustomResource {
  constructor(name: string, args: ScaleArgs, opts: pulumi.CustomResourceOptions = {}) {
    super(...register(scaleOperation, name, args, opts).parameters);
  }
}

/** Give a `name`, or a selector. */
export interface AbsentArgs extends Pick<CommonArgs, "cluster" | "namespace" | "resource" | "deletion"> {
  apiVersion: pulumi.Input<string>;
  kind: pulumi.Input<string>;
  name?: pulumi.Input<string>;
  /** Such as `"run=old,tier in (a,b)"`. */
  labelSelector?: pulumi.Input<string>;
  /** Such as `"status.phase=Failed"`. */
  fieldSelector?: pulumi.Input<string>;
  /** Permit deleting a kind that holds data, such as a PersistentVolumeClaim or a Namespace. */
  allowDataLoss?: pulumi.Input<boolean>;
}

/** Deletes what matches, on every `up`. Deleting this resource brings nothing back. */
export class Absent extends pulumi.CustomResource {
  constructor(name: string, args: AbsentArgs, opts: pulumi.CustomResourceOptions = {}) {
    super(...register(absentOperation, name, args, opts).parameters);
  }
}
