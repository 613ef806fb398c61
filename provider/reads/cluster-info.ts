import { discoveryOf } from "../cluster/discovery/discovery";
import { serverVersion } from "../cluster/identity";
import type { Read } from "./read-definition";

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

export const clusterInfoRead: Read<object, ClusterInfo> = {
  title: "kube.clusterInfo",
  options: {},
  mocked() {
    const version = { major: 0, minor: 0, gitVersion: "" };
    return { server: "", namespace: "default", version, apiVersions: [], resources: [], unavailable: [] };
  },
  async perform(_args, { client }) {
    const [version, { resources, unavailable }] = await Promise.all([serverVersion(client), discoveryOf(client).all()]);
    const apiVersions = [...new Set(resources.map(({ apiVersion }) => apiVersion))].sort();
    const { server, defaultNamespace: namespace } = client;
    return { value: { server, namespace, version, apiVersions, resources, unavailable }, secret: false };
  },
};
