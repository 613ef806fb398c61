// Small manifests for tests to start from.
import { randomBytes } from "node:crypto";

export const unique = (prefix: string) => `${prefix}-${randomBytes(3).toString("hex")}`;

export const object = (apiVersion: string, kind: string, name: string, rest: any = {}): any => ({
  apiVersion,
  kind,
  ...rest,
  metadata: { name, ...rest.metadata },
});

export const namespaceNamed = (name: string) => object("v1", "Namespace", name);
export const configMap = (name: string, data: any = { a: "1" }) => object("v1", "ConfigMap", name, { data });
export const secret = (name: string, stringData: any, rest = {}) =>
  object("v1", "Secret", name, { stringData, ...rest });

export const podTemplate = (app: string, container: any = {}, spec: any = {}) => ({
  metadata: { labels: { app } },
  spec: { containers: [{ name: "app", image: "app:1", ...container }], ...spec },
});

export const deployment = (name: string, container: any = {}, spec: any = {}) =>
  object("apps/v1", "Deployment", name, {
    spec: { selector: { matchLabels: { app: name } }, template: podTemplate(name, container), ...spec },
  });

export const job = (name: string, container: any = {}, spec: any = {}) =>
  object("batch/v1", "Job", name, {
    spec: { template: podTemplate(name, container, { restartPolicy: "Never" }), ...spec },
  });

export const service = (name: string, ports: any[] = [{ name: "http", port: 80 }], spec: any = {}) =>
  object("v1", "Service", name, { spec: { selector: { app: name }, ports, ...spec } });

/** It has no class, so apply it with `wait: false`. */
export const claim = (name: string, spec: any = {}) =>
  object("v1", "PersistentVolumeClaim", name, {
    spec: { accessModes: ["ReadWriteOnce"], resources: { requests: { storage: "1Gi" } }, ...spec },
  });

/** A kind `Widget` in a group of its own. */
export function widgets(group = `${unique("g")}.example.com`) {
  const version = (name: string, properties: any, more = {}) => ({
    name,
    served: true,
    storage: name === "v1",
    schema: { openAPIV3Schema: { type: "object", properties: { spec: { type: "object", properties } } } },
    ...more,
  });
  const crd = (properties: any = { size: { type: "integer" } }, versions = [version("v1", properties)]) =>
    object("apiextensions.k8s.io/v1", "CustomResourceDefinition", `widgets.${group}`, {
      spec: { group, scope: "Namespaced", names: { kind: "Widget", plural: "widgets" }, versions },
    });
  const widget = (name: string, spec: any = { size: 1 }, at = "v1") =>
    object(`${group}/${at}`, "Widget", name, { spec });
  return { group, plural: `widgets.${group}`, version, crd, widget };
}

/** Program text that declares a `kube.Resource`. `options` and `opts` are program text too. */
export const declare = (name: string, manifest: any, options = "", opts = "") =>
  `new kube.Resource(${JSON.stringify(name)}, { manifest: ${JSON.stringify(manifest)}, ${options} }, { ${opts} })`;

/** A policy, bound to one namespace, that refuses ConfigMaps for which `expression` is false. */
export function configMapPolicy(namespace: string, expression: string, message: string) {
  const group = "admissionregistration.k8s.io/v1";
  const resourceRules = [{ apiGroups: [""], apiVersions: ["v1"], operations: ["*"], resources: ["configmaps"] }];
  const matchResources = { namespaceSelector: { matchLabels: { "kubernetes.io/metadata.name": namespace } } };
  const items = [
    object(group, "ValidatingAdmissionPolicy", namespace, {
      spec: { matchConstraints: { resourceRules }, validations: [{ expression, messageExpression: message }] },
    }),
    object(group, "ValidatingAdmissionPolicyBinding", namespace, {
      spec: { policyName: namespace, validationActions: ["Deny"], matchResources },
    }),
  ];
  return { apiVersion: "v1", kind: "List", items };
}
