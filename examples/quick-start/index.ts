import * as pulumi from "@pulumi/pulumi";
import * as kube from "pulumi-kube-dynamic";

const config = new pulumi.Config();
const greeting = config.get("greeting") ?? "Hello";
const image = config.get("image") ?? "nginx:1.29";

// Using a resource's name, as the objects below do, makes them wait for it.
const { name: namespace } = new kube.Resource("namespace", {
  manifest: { apiVersion: "v1", kind: "Namespace", metadata: { name: "quick-start" } },
});

const greetings = new kube.Resource("greetings", {
  manifest: {
    apiVersion: "apiextensions.k8s.io/v1",
    kind: "CustomResourceDefinition",
    metadata: { name: "greetings.example.com" },
    spec: {
      group: "example.com",
      scope: "Namespaced",
      names: { kind: "Greeting", plural: "greetings" },
      versions: [
        {
          name: "v1",
          served: true,
          storage: true,
          schema: {
            openAPIV3Schema: {
              type: "object",
              properties: { spec: { type: "object", properties: { text: { type: "string" } } } },
            },
          },
        },
      ],
    },
  },
});

// A kind that the cluster learns only in this run needs no generated code.
new kube.Resource(
  "hello",
  {
    manifest: {
      apiVersion: "example.com/v1",
      kind: "Greeting",
      metadata: { name: "hello", namespace },
      spec: { text: greeting },
    },
  },
  { dependsOn: greetings },
);

const page = new kube.Resource("page", {
  manifest: {
    apiVersion: "v1",
    kind: "ConfigMap",
    metadata: { name: "page", namespace },
    data: { "index.html": `<h1>${greeting}</h1>` },
  },
});

// `pulumi up` waits for the rollout.
const labels = { app: "web" };
const web = new kube.Resource("web", {
  manifest: {
    apiVersion: "apps/v1",
    kind: "Deployment",
    metadata: { name: "web", namespace },
    spec: {
      replicas: 2,
      selector: { matchLabels: labels },
      template: {
        metadata: { labels },
        spec: {
          containers: [{ name: "web", image, volumeMounts: [{ name: "page", mountPath: "/usr/share/nginx/html" }] }],
          volumes: [{ name: "page", configMap: { name: page.name } }],
        },
      },
    },
  },
  wait: { timeout: "5m" },
});

const service = new kube.Resource("service", {
  manifest: {
    apiVersion: "v1",
    kind: "Service",
    metadata: { name: "web", namespace },
    spec: { selector: labels, ports: [{ port: 80 }] },
  },
});

export const readyReplicas = web.object.apply((deployment) => deployment.status?.readyReplicas);
export const url = pulumi.interpolate`http://${service.name}.${namespace}.svc`;
