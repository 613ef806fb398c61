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

export { parseManifests } from "../provider/manifest/parse";
export { processTemplate } from "../provider/openshift/process";

export type { CommonArgs } from "./options";
export type { DeletionOptions } from "../provider/apply/delete";
export type { ClusterOptions } from "../provider/client/options";
export type { KubeObject } from "../provider/manifest/object";
export type { Wait, WaitOptions } from "../provider/readiness/options";
export * from "./types";
