// Needs `helm`, and `kustomize` or `kubectl`, on PATH.
import * as pulumi from "@pulumi/pulumi";
import * as kube from "pulumi-kube-dynamic";

const config = new pulumi.Config();
const namespace = config.get("namespace") ?? "shop";

// What is declared after a Namespace and goes into it waits for it, with no dependsOn.
new kube.Resource("namespace", { manifest: { apiVersion: "v1", kind: "Namespace", metadata: { name: namespace } } });

// The chart makes a random password. It is set once, kept from then on, and never shown.
const database = new kube.Chart("database", { chart: "./charts/database", namespace, values: { database: "shop" } });

function labelWithStack(object: kube.EditableObject): void {
  object.metadata.labels = { ...object.metadata.labels, stack: pulumi.getStack() };
}

// Delete a file from k8s/, and the next `pulumi up` prunes its objects.
new kube.Manifests("web", { files: ["k8s"], namespace, transform: labelWithStack }, { dependsOn: database });

new kube.Kustomization("worker", { directory: "./worker/production", namespace }, { dependsOn: database });

export const url = `http://web.${namespace}.svc`;
