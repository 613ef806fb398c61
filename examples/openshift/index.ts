import * as pulumi from "@pulumi/pulumi";
import * as kube from "pulumi-kube-dynamic";

const config = new pulumi.Config();

// Project names are unique across a cluster, so this one gets a suffix that is made once and kept.
const project = new kube.Resource("project", {
  manifest: {
    apiVersion: "project.openshift.io/v1",
    kind: "Project",
    metadata: { generateName: "greeter-", annotations: { "openshift.io/display-name": "Greeter" } },
  },
});

const app = new kube.ProcessedTemplate("greeter", {
  file: "template.yaml",
  namespace: project.name,
  parameters: { REPLICAS: 2 },
  // `pulumi config set rotation 2` makes a new password.
  rotate: { PASSWORD: config.get("rotation") ?? "1" },
});

export const namespace = project.name;
export const password = app.parameters.PASSWORD;
export const message = app.message;
