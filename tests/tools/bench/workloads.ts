// The objects that every contender is given. Each revision differs from the last in every object.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { loadAll } from "js-yaml";
import { checkout } from "../../harness";

export type Workload = (namespace: string, revision: number) => any[];

/** By this label the results of each phase are checked. */
const revisionLabel = (namespace: string, revision: number) => ({ bench: `${namespace}-${revision}` });

const rbac = "rbac.authorization.k8s.io";
const shapes: ((name: string, value: string) => object)[] = [
  (_, value) => ({ apiVersion: "v1", kind: "ConfigMap", data: { value } }),
  (_, value) => ({ apiVersion: "v1", kind: "Secret", data: { value: btoa(value) } }),
  () => ({ apiVersion: "v1", kind: "ServiceAccount" }),
  (app) => ({ apiVersion: "v1", kind: "Service", spec: { selector: { app }, ports: [{ port: 80 }] } }),
  () => ({ apiVersion: `${rbac}/v1`, kind: "Role", rules: [{ apiGroups: [""], resources: ["pods"], verbs: ["get"] }] }),
  (name) => ({
    apiVersion: `${rbac}/v1`,
    kind: "RoleBinding",
    roleRef: { apiGroup: rbac, kind: "Role", name },
    subjects: [{ kind: "ServiceAccount", name }],
  }),
  (app) => ({
    apiVersion: "networking.k8s.io/v1",
    kind: "NetworkPolicy",
    spec: { podSelector: { matchLabels: { app } } },
  }),
  (app) => ({
    apiVersion: "apps/v1",
    kind: "Deployment",
    spec: {
      // Pods would make the controllers compete for the processor with the command being timed.
      replicas: 0,
      selector: { matchLabels: { app } },
      template: { metadata: { labels: { app } }, spec: { containers: [{ name: "app", image: "nginx" }] } },
    },
  }),
];

function generated(count: number, kinds: number): Workload {
  return (namespace, revision) =>
    Array.from({ length: count }, (_, index) => {
      const name = `app-${Math.floor(index / kinds)}`;
      const metadata = { name, namespace, labels: revisionLabel(namespace, revision) };
      return { ...shapes[index % kinds]!(name, `revision ${revision} of ${name}`), metadata };
    });
}

export const configMaps = (count: number) => generated(count, 1);
export const mixed = (count: number) => generated(count, shapes.length);

/** An install bundle from the corpus. A new revision rolls out every workload. */
export function bundle(file: string): Workload {
  return (namespace, revision) => {
    const corpus = process.env.CORPUS ?? join(checkout, "../shared/corpus");
    const objects = loadAll(readFileSync(join(corpus, "manifests", file), "utf8")).filter(Boolean) as any[];
    for (const { kind, metadata, spec } of objects) {
      const pod = spec?.template?.metadata;
      if (pod) pod.annotations = { ...pod.annotations, revision: String(revision) };
      metadata.labels = { ...metadata.labels, ...revisionLabel(namespace, revision) };
      if (!/^(Cluster|CustomResourceDefinition)/.test(kind)) metadata.namespace = namespace;
    }
    return objects;
  };
}
