// A program with every kind of resource. It may use only what the released package has.
import {
  claim,
  configMap,
  declare,
  deployment,
  job,
  namespaceNamed,
  object,
  secret,
} from "../harness/fixtures/manifests";

const json = JSON.stringify;
const hook = (name, policy) => ({
  ...job(name, { env: [{ name: "KEY", value: "{{ .Values.key }}" }] }),
  metadata: {
    name,
    annotations: { "helm.sh/hook": "post-install,post-upgrade", "helm.sh/hook-delete-policy": policy },
  },
});
const target = (name, kind = "ConfigMap") => json({ apiVersion: kind === "Deployment" ? "apps/v1" : "v1", kind, name });

/** Other people's objects, which the program patches and scales. */
export const TARGETS = [
  configMap("for-apply"),
  configMap("for-rename"),
  secret("for-merge", { password: "old-password" }),
  ...["for-strategic", "for-json", "for-scale", "for-rescale"].map((name) => deployment(name, { args: ["serve"] })),
];
export const UNWANTED = configMap("unwanted");

export const FILES = {
  "chart/Chart.yaml": "apiVersion: v2\nname: demo\nversion: 1.0.0\n",
  "chart/templates/login.yaml": json(secret("chart-login", { password: "{{ randAlphaNum 20 }}" })),
  "chart/templates/web.yaml": json(deployment("chart-web", { env: [{ name: "SALT", value: "{{ randAlpha 16 }}" }] })),
  "chart/templates/hook.yaml": json(hook("hook", "before-hook-creation")),
  "chart/templates/passing-hook.yaml": json(hook("passing-hook", "hook-succeeded")),
  "site/kustomization.yaml": json({ configMapGenerator: [{ name: "site", literals: ["title=shop"] }] }),
};

const TEMPLATE = object("template.openshift.io/v1", "Template", "db", {
  parameters: ["PASSWORD", "SALT"].map((name) => ({ name, generate: "expression", from: "[a-z]{16}" })),
  objects: [
    secret("db", { password: "${PASSWORD}", salt: "${SALT}" }),
    deployment("db", { env: [{ name: "URL", value: "db://shop:${PASSWORD}@db" }] }),
  ],
});

/** Most objects go to the context's namespace, where a deleted Namespace cannot take along what `destroy` forgets. */
export function program(ownNamespace: string, { crd, widget }, suffix: string): string {
  const members = [
    crd(),
    widget("member"),
    secret("member", { password: "member-password" }),
    { apiVersion: "v1", kind: "ConfigMap", metadata: { generateName: "member-" } },
  ];
  return `
    const parent = new pulumi.ComponentResource("shop:index:Shop", "shop");
    const own = ${declare("own", namespaceNamed(ownNamespace))};
    ${declare("inside", configMap("inside"), "namespace: own.name")};
    ${declare("login", secret("login", { password: "login-password" }))};
    ${declare("auto", { apiVersion: "v1", kind: "ConfigMap", data: { a: "1" } }, "", "parent")};
    ${declare("made", { ...job("made"), metadata: { generateName: "made-" } })};
    ${declare("migrate", job("migrate"))};
    ${declare("expiring", job("expiring", {}, { ttlSecondsAfterFinished: 3600 }))};
    ${declare("data", claim("data", { storageClassName: "sim" }))};
    const hashed = ${declare("hashed", configMap("hashed"), "appendHash: true")};
    const web = ${json(deployment("web", {}, { replicas: 2 }))};
    Object.assign(web.spec.template.spec.containers[0], {
      env: [{ name: "TOKEN", value: pulumi.secret("web-token") }],
      envFrom: [{ configMapRef: { name: hashed.name } }],
    });
    new kube.Resource("web", { manifest: web, wait: { condition: "Available" } }, { parent });

    const set = new kube.Manifests("set", { objects: ${json(members)} }, { parent });
    ${declare("widget", widget("single"), "", "dependsOn: set")};
    new kube.Chart("chart", { chart: "./chart", values: { key: pulumi.secret("chart-key") } });
    new kube.Kustomization("site", { directory: "./site" });
    const db = new kube.ProcessedTemplate("db", { template: ${json(TEMPLATE)}, rotate: { PASSWORD: "first" } }, { parent });

    new kube.Patch("apply", { target: ${target("for-apply")}, apply: { data: { b: "2" } } });
    new kube.Patch("merge", { target: ${target("for-merge", "Secret")}, merge: { stringData: { password: "new-password" } } });
    new kube.Patch("strategic", {
      target: ${target("for-strategic", "Deployment")},
      strategic: { spec: { template: { spec: { containers: [{ name: "app", image: "app:2" }] } } } },
    });
    new kube.Patch("json", {
      target: ${target("for-json", "Deployment")},
      json: [{ op: "add", path: "/spec/template/spec/containers/0/args/-", value: "--verbose" }],
    });
    new kube.Scale("scale", { target: ${target("for-scale", "Deployment")}, replicas: 2 });
    new kube.Patch("renamed${suffix}", { target: ${target("for-rename")}, merge: { data: { a: "2" } } });
    new kube.Scale("renamed${suffix}", { target: ${target("for-rescale", "Deployment")}, replicas: 2 });
    new kube.Absent("unwanted", ${target("unwanted")});

    module.exports = { parameters: db.parameters, hashed: hashed.name, uid: own.uid };`;
}
