// Stands in for a load balancer and a volume provisioner, but only on request, so that other objects stay pending:
//
//   a LoadBalancer Service   with spec.loadBalancerClass: sim/load-balancer
//   an Ingress               with spec.ingressClassName: sim
//   a PersistentVolumeClaim  with spec.storageClassName: sim
//   any of the three         made in a namespace that has the label sim/cloud=true
import type { Api } from "./api";
import { control, pathOf } from "./controller";

const address = { status: { loadBalancer: { ingress: [{ ip: "192.0.2.1" }] } } };

export function simulateCloud(api: Api, signal: AbortSignal): void {
  async function inCloud({ metadata }: any): Promise<boolean> {
    const namespace = await api.send("GET", `/api/v1/namespaces/${metadata.namespace}`);
    return namespace.metadata.labels?.["sim/cloud"] === "true";
  }
  const lacksAddress = (object: any) => !object.status.loadBalancer?.ingress && !object.metadata.deletionTimestamp;

  void control(api, "/api/v1/services", signal, async (service) => {
    if (service.spec.type !== "LoadBalancer" || !lacksAddress(service)) return;
    if (service.spec.loadBalancerClass !== "sim/load-balancer" && !(await inCloud(service))) return;
    await api.merge(`${pathOf("/api/v1", "services", service)}/status`, address);
  });

  void control(api, "/apis/networking.k8s.io/v1/ingresses", signal, async (ingress) => {
    if (!lacksAddress(ingress) || (ingress.spec.ingressClassName !== "sim" && !(await inCloud(ingress)))) return;
    await api.merge(`${pathOf("/apis/networking.k8s.io/v1", "ingresses", ingress)}/status`, address);
  });

  // The real controller binds the claim once a volume is reserved for it.
  void control(api, "/api/v1/persistentvolumeclaims", signal, async (claim) => {
    const { storageClassName, accessModes, volumeMode, volumeName, resources } = claim.spec;
    if (volumeName || (storageClassName !== "sim" && !(await inCloud(claim)))) return;
    const { name, namespace, uid } = claim.metadata;
    await api.send("POST", "/api/v1/persistentvolumes", {
      metadata: { name: `pvc-${uid}` },
      spec: {
        storageClassName,
        accessModes,
        volumeMode,
        capacity: resources.requests,
        claimRef: { name, namespace, uid },
        csi: { driver: "sim", volumeHandle: uid },
      },
    });
  });
}
