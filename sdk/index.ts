export { Resource } from "./resource";
export type { ResourceArgs } from "./resource";
export { Chart, Kustomization, Manifests, ProcessedTemplate } from "./sets";
export type { ChartArgs, KustomizationArgs, ManifestsArgs, ProcessedTemplateArgs } from "./sets";
export type { EditableObject, SetArgs } from "./sets";
export { Absent, Patch, Scale } from "./operations";
export type { AbsentArgs, PatchArgs, PatchOperation, ScaleArgs, Target } from "./operations";
export { clusterInfo, get, list, logs } from "./reads";
export type { GetArgs, ListArgs, LogsArgs, ReadOptions } from "./reads";

export { parseManifests } from "../provider/object/yaml/parse";
export { processTemplate } from "../provider/sources/template/process-locally";

export type { CommonArgs } from "./args";
export type { ClusterOptions } from "../provider/cluster/client/cluster-options";
export type { DeletionOptions } from "../provider/deletion/delete-object";
export type { KubeObject } from "../provider/object/kube-object";
export type { ClusterInfo } from "../provider/reads/cluster-info";
export type { Wait, WaitOptions } from "../provider/wait/wait-options";
export * from "./types";
