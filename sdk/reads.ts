// Reads of the cluster, each an Output.
import type * as pulumi from "@pulumi/pulumi";
import { discoveryOf } from "../provider/cluster/discovery/discovery";
import { serverVersion } from "../provider/cluster/identity";
import { KubeError } from "../provider/errors";
import type { JsonObject, KubeObject } from "../provider/object/kube-object";
import { arePaths, checkOptions, COMMON_CHECKS, isCount, isFlag, isMap, isText } from "../provider/plan/common-options";
import type { Query } from "../provider/read/objects";
import { readObjects, type ReadRequest } from "../provider/reads/get-and-list";
import { readLogs, type LogRequest } from "../provider/reads/logs";
import { checkWait } from "../provider/wait/wait-options";
import type { CommonArgs } from "./options";
import { isLabelSelector, NAME_CHECKS, requireOptions, SELECTOR_CHECKS } from "./query";
import { reading } from "./reading";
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

export interface ClusterInfo {
  server: string;
  /** The context's. */
  namespace: string;
  version: { major: number; minor: number; gitVersion: string };
  /** Such as `"apps/v1"`. */
  apiVersions: string[];
  resources: { apiVersion: string; kind: string; plural: string; namespaced: boolean; verbs: string[] }[];
  /** The API versions that are registered and do not answer. */
  unavailable: string[];
}

const { name: isName, ...KIND_CHECKS } = NAME_CHECKS;
const READ_CHECKS = { ...KIND_CHECKS, resource: isText, wait: COMMON_CHECKS.wait, hiddenFields: arePaths };

function requestIn(args: JsonObject, ...required: string[]): ReadRequest {
  requireOptions(args, ["apiVersion", "kind", ...required]);
  return { ...(args as unknown as ReadRequest), wait: checkWait(args.wait) };
}

/** One live object. It is secret if it holds a secret. */
export function get<A extends string, K extends string>(
  args: GetArgs<A, K>,
  { dependsOn }: ReadOptions = {},
): pulumi.Output<LiveObject<A, K>> {
  const object = reading<KubeObject | undefined>({
    title: "kube.get",
    args,
    dependsOn,
    checks: { ...READ_CHECKS, name: isName },
    subject: (known) => requestIn(known, "name"),
    mocked: ({ apiVersion, kind, name, namespace }) =>
      ({ apiVersion, kind, metadata: { name, namespace } }) as KubeObject,
    async read(client, known, preview) {
      const { value, secret } = await readObjects(client, requestIn(known), preview);
      return { value: value[0], secret };
    },
  });
  return object as unknown as pulumi.Output<LiveObject<A, K>>;
}

/** All the live objects that match. It is secret if any of them holds a secret. */
export function list<A extends string, K extends string>(
  args: ListArgs<A, K>,
  { dependsOn }: ReadOptions = {},
): pulumi.Output<LiveObject<A, K>[]> {
  const objects = reading<KubeObject[]>({
    title: "kube.list",
    args,
    dependsOn,
    checks: { ...READ_CHECKS, ...SELECTOR_CHECKS, allNamespaces: isFlag },
    subject: (known) => requestIn(known),
    mocked: () => [],
    read: (client, known, preview) => readObjects(client, requestIn(known), preview),
  });
  return objects as unknown as pulumi.Output<LiveObject<A, K>[]>;
}

const LOG_CHECKS = {
  container: isText,
  allContainers: isFlag,
  tailLines: isCount,
  sinceSeconds: isCount,
  previous: isFlag,
};

function logTargetIn(args: JsonObject): Query {
  requireOptions(args, ["target"]);
  const target = checkOptions(args.target ?? null, { ...NAME_CHECKS, labelSelector: isLabelSelector }, "target");
  requireOptions(target, ["apiVersion", "kind"], "target");
  if ((target.name === undefined) !== (target.labelSelector === undefined)) return target as unknown as Query;
  throw new KubeError("give either target.name or target.labelSelector");
}

/** A container's log. It is always secret, since a log may hold anything. */
export function logs(args: LogsArgs, { dependsOn }: ReadOptions = {}): pulumi.Output<string> {
  return reading({
    title: "kube.logs",
    args,
    dependsOn,
    checks: { ...LOG_CHECKS, target: isMap },
    subject: logTargetIn,
    mocked: () => "",
    read: async (client, known) => ({ value: await readLogs(client, known as unknown as LogRequest), secret: true }),
  });
}

/** The cluster's version and what it serves. */
export function clusterInfo(
  args: Pick<CommonArgs, "cluster"> = {},
  { dependsOn }: ReadOptions = {},
): pulumi.Output<ClusterInfo> {
  return reading<ClusterInfo>({
    title: "kube.clusterInfo",
    args,
    dependsOn,
    checks: {},
    mocked: () => ({
      server: "",
      namespace: "default",
      version: { major: 0, minor: 0, gitVersion: "" },
      apiVersions: [],
      resources: [],
      unavailable: [],
    }),
    async read(client) {
      const [version, { resources, unavailable }] = await Promise.all([
        serverVersion(client),
        discoveryOf(client).all(),
      ]);
      const apiVersions = [...new Set(resources.map(({ apiVersion }) => apiVersion))].sort();
      const { server, defaultNamespace: namespace } = client;
      return { value: { server, namespace, version, apiVersions, resources, unavailable }, secret: false };
    },
  });
}
