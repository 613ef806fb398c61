// Reads of the cluster, each an Output.
import type * as pulumi from "@pulumi/pulumi";
import { readOutput } from "../provider/pulumi/program/read-output";
import { clusterInfoRead, type ClusterInfo } from "../provider/reads/cluster-info";
import { getRead, listRead } from "../provider/reads/get-and-list";
import { logsRead } from "../provider/reads/logs";
import type { CommonArgs } from "./args";
import type { DeepInput, LiveObject } from "./types";

export interface ReadOptions {
  /** The read comes after these. In a preview in which one of them is about to change, its value is unknown. */
  dependsOn?: pulumi.ResourceOptions["dependsOn"];
}

export interface ReadArgs<A extends string, K extends string> extends Pick<CommonArgs, "cluster" | "resource"> {
  apiVersion: pulumi.Input<A>;
  kind: pulumi.Input<K>;
  /** The default is the context's. */
  namespace?: pulumi.Input<string>;
  /** Wait until it exists and is ready. `{}` goes by the kind's own rule. The default is not to wait. */
  wait?: CommonArgs["wait"];
  /** Paths to leave out, such as `"data"` or `"metadata.annotations[example.com/key]"`. */
  hiddenFields?: DeepInput<string[]>;
}

export interface GetArgs<A extends string = string, K extends string = string> extends ReadArgs<A, K> {
  name: pulumi.Input<string>;
}

export interface ListArgs<A extends string = string, K extends string = string> extends ReadArgs<A, K> {
  allNamespaces?: pulumi.Input<boolean>;
  /** Such as `"app=web,tier in (a,b)"`. */
  labelSelector?: pulumi.Input<string>;
  /** Such as `"status.phase=Running"`. */
  fieldSelector?: pulumi.Input<string>;
}

export interface LogsArgs extends Pick<CommonArgs, "cluster"> {
  /** By `name` or `labelSelector`. Of a workload or a Service, or of several pods, the newest pod is read. */
  target: DeepInput<{ apiVersion: string; kind: string; name?: string; namespace?: string; labelSelector?: string }>;
  /** The default is the pod's default container, or else its first. */
  container?: pulumi.Input<string>;
  /** One after another, init containers first. */
  allContainers?: pulumi.Input<boolean>;
  tailLines?: pulumi.Input<number>;
  sinceSeconds?: pulumi.Input<number>;
  /** The log from before the container's last restart. */
  previous?: pulumi.Input<boolean>;
}

/** One live object. It is secret if it holds a secret. */
export function get<A extends string, K extends string>(
  args: GetArgs<A, K>,
  { dependsOn }: ReadOptions = {},
): pulumi.Output<LiveObject<A, K>> {
  return readOutput(getRead, args, dependsOn) as unknown as pulumi.Output<LiveObject<A, K>>;
}

/** All the live objects that match. It is secret if any of them holds a secret. */
export function list<A extends string, K extends string>(
  args: ListArgs<A, K>,
  { dependsOn }: ReadOptions = {},
): pulumi.Output<LiveObject<A, K>[]> {
  return readOutput(listRead, args, dependsOn) as unknown as pulumi.Output<LiveObject<A, K>[]>;
}

/** A container's log. It is always secret, since a log may hold anything. */
export function logs(args: LogsArgs, { dependsOn }: ReadOptions = {}): pulumi.Output<string> {
  return readOutput(logsRead, args, dependsOn);
}

/** The cluster's version and what it serves. */
export function clusterInfo(
  args: Pick<CommonArgs, "cluster"> = {},
  { dependsOn }: ReadOptions = {},
): pulumi.Output<ClusterInfo> {
  return readOutput(clusterInfoRead, args, dependsOn);
}
