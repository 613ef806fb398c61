// Writes objects as the provider does, and waits for them, for the tests of waiting.
import { connect } from "../../provider/client/client";
import { discoveryOf } from "../../provider/discovery/discovery";
import { resourcePath } from "../../provider/discovery/resource";
import { MANAGED_LABEL } from "../../provider/manifest/marks";
import { waitUntilGone } from "../../provider/readiness/gone";
import { waitUntilReady } from "../../provider/readiness/ready";
import type { ControlPlane } from "../harness";

export const OWNED = { [MANAGED_LABEL]: "true" };

export const clientFor = (kubeconfig: string) => connect({ kubeconfig }, { readOnly: false });

export function definitionOf(group: string, kind = "Widget", plural = "widgets") {
  const schema = { openAPIV3Schema: { type: "object", "x-kubernetes-preserve-unknown-fields": true } };
  const versions = [{ name: "v1", served: true, storage: true, schema, subresources: { status: {} } }];
  const spec = { group, scope: "Namespaced", names: { kind, plural }, versions };
  return {
    apiVersion: "apiextensions.k8s.io/v1",
    kind: "CustomResourceDefinition",
    metadata: { name: `${plural}.${group}` },
    spec,
  };
}

/** Applies a manifest as the admin, with our label unless it brings labels of its own. */
export async function write(cluster: ControlPlane, manifest: any, namespace?: string) {
  const admin = await clientFor(cluster.kubeconfig);
  const resource = await discoveryOf(admin).resolve(manifest);
  const { name } = manifest.metadata;
  const path = resourcePath(resource, { namespace, name });
  const object: any = await admin.send({
    method: "PATCH",
    path,
    query: { fieldManager: "test", force: "true" },
    contentType: "application/apply-patch+yaml",
    body: { ...manifest, metadata: { labels: OWNED, ...manifest.metadata } },
  });
  return {
    object,
    resource,
    path,
    setStatus: (status: object) => cluster.api.merge(`${path}/status`, { status }),
    ready: (wait: any = { timeout: "2m" }, more = {}): Promise<any> =>
      waitUntilReady({ client: admin, resource, object, wait, ...more }),
    async remove(more = {}) {
      const last = await cluster.api.send("DELETE", path, { propagationPolicy: "Background" });
      const uid = object.metadata.uid;
      return waitUntilGone({ client: admin, resource, namespace, name, uid, last, timeoutMs: 120_000, ...more });
    },
  };
}

/** The token of a fresh user who may do only this, to widgets in these namespaces. */
export async function rightsTo(cluster: ControlPlane, verbs: string, spaces: string[]) {
  const { name, token } = await cluster.user();
  const rbac = "/apis/rbac.authorization.k8s.io/v1";
  const rules = [{ apiGroups: ["example.com"], resources: ["widgets"], verbs: verbs.split(",") }];
  await cluster.api.send("POST", `${rbac}/clusterroles`, { metadata: { name }, rules });
  const binding = { metadata: { name }, roleRef: { kind: "ClusterRole", name }, subjects: [{ kind: "User", name }] };
  await Promise.all(
    spaces.map((space) => cluster.api.send("POST", `${rbac}/namespaces/${space}/rolebindings`, binding)),
  );
  return token;
}
