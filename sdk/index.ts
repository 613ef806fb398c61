export { Resource } from "./resource";
export type { ResourceArgs } from "./resource";
export { Manifests } from "./manifests";
export type { ManifestsArgs } from "./manifests";
export { Chart } from "./chart";
export type { ChartArgs } from "./chart";
export { Kustomization } from "./kustomization";
export type { KustomizationArgs } from "./kustomization";
export { ProcessedTemplate } from "./processed-template";
export type { ProcessedTemplateArgs } from "./processed-template";
export type { EditableObject, SetArgs } from "./set-resource";

export { Patch } from "./patch";
export type { PatchArgs, PatchOperation } from "./patch";
export { Scale } from "./scale";
export type { ScaleArgs } from "./scale";
export { Absent } from "./absent";
export type { AbsentArgs } from "./absent";
export type { Target } from "./target";
export { clusterInfo, get, list, logs } from "./reads";
export type { ClusterInfo, GetArgs, ListArgs, LogsArgs, ReadOptions } from "./reads";

export { parseManifests } from "../provider/object/yaml/parse";
export { processTemplate } from "../provider/sources/template/process-locally";

export type { CommonArgs } from "./options";
export type { DeletionOptions } from "../provider/deletion/delete-object";
export type { ClusterOptions } from "../provider/cluster/client/cluster-options";
export type { KubeObject } from "../provider/object/kube-object";
export type { Wait, WaitOptions } from "../provider/wait/wait-options";
export * from "./types";
