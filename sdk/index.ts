export { Resource } from "./resource";
export type { ResourceArgs } from "./resource";
export { Manifests } from "./manifests";
export type { ManifestsArgs } from "./manifests";
export { Chart } from "./chart";
export type { ChartArgs } from "./chart";
export { Kustomization } from "./kustomization";
export type { KustomizationArgs } from "./kustomization";
export type { EditableObject, SetArgs } from "./set-resource";

export { parseManifests } from "../provider/manifest/parse";
export { processTemplate } from "../provider/openshift/process";

export type { CommonArgs } from "./options";
export type { DeletionOptions } from "../provider/apply/delete";
export type { ClusterOptions } from "../provider/client/options";
export type { KubeObject } from "../provider/manifest/object";
export type { Wait, WaitOptions } from "../provider/readiness/options";
export * from "./types";
