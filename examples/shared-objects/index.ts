// Run `kubectl apply -f platform.yaml` first. `pulumi destroy` gives those objects their old values back.
import * as kube from "pulumi-kube-dynamic";

const namespace = "shared-objects";
const gateway = { apiVersion: "apps/v1", kind: "Deployment", name: "gateway", namespace } as const;

// One key of a shared ConfigMap. Its other keys stay their owner's.
new kube.Patch("route", {
  target: { apiVersion: "v1", kind: "ConfigMap", name: "gateway", namespace },
  apply: { data: { "route.shop": "http://shop.shop.svc" } },
});

const zone = new kube.Patch("zone", {
  target: gateway,
  strategic: {
    spec: { template: { spec: { containers: [{ name: "gateway", env: [{ name: "TZ", value: "UTC" }] }] } } },
  },
});

const scale = new kube.Scale("gateway", { target: gateway, replicas: 2 }, { dependsOn: zone });

new kube.Absent("retired", { apiVersion: "v1", kind: "ConfigMap", namespace, labelSelector: "retired=true" });

export const readyReplicas = kube.get(gateway, { dependsOn: scale }).status.readyReplicas;
export const version = kube.clusterInfo().version.gitVersion;
