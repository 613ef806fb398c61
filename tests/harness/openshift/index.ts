// Plays OpenShift in front of a real API server. Storage, apply, dry-run and RBAC are the server's own, and
// templates are processed by the real `oc`.
import { readFileSync } from "node:fs";
import { apiOf } from "../cluster/api";
import type { ControlPlane } from "../cluster/control-plane";
import { type Controller, pushImage, startControllers } from "./controllers";
import { discoveryDocuments, serveDiscovery } from "./discovery";
import { installKinds } from "./kinds";
import { serveAsRelease3 } from "./legacy";
import { serveProjects } from "./projects";
import { serveProcessedTemplates } from "./templates";
import { type Interceptor, type Proxy, startProxy } from "../cluster/proxy";

export interface OpenShiftOptions {
  /** Stand-ins for OpenShift's controllers: all of them, or those named. Default: none. */
  controllers?: boolean | Controller[];
  /** Play 3.11: no server-side apply, no managedFields, `/oapi`, and a `dryRun` that really writes. */
  legacy?: boolean;
  /** A folder of recorded discovery documents, whose OpenShift groups are served in place of the built-in ones. */
  recording?: string;
  latencyMs?: number;
}

export type OpenShift = Awaited<ReturnType<typeof startOpenShift>>;

/**
 * Gives a proxy like `startProxy`'s. The stored kinds are CRDs in `cluster` until `stop`, so `cluster.get` and
 * `cluster.kubectl` see them. A project is a Namespace there.
 */
export async function startOpenShift(cluster: ControlPlane, options: OpenShiftOptions = {}) {
  const uninstall = await installKinds(cluster);
  // Unlike the harness's own user, the admin appears in the audit log, so tests see what a request really wrote.
  const admin = apiOf(cluster.server, readFileSync(cluster.caFile, "utf8"), cluster.token);
  const documents = discoveryDocuments(options.recording);

  // Each layer is a proxy of its own, so the outermost records and intercepts just what its clients send.
  const layers: Proxy[] = [];
  async function addLayer(handlers: Interceptor[], latencyMs = 0) {
    const layer = await startProxy({ ...cluster, server: layers.at(-1)?.url ?? cluster.server }, { latencyMs });
    handlers.forEach(layer.intercept);
    layers.push(layer);
    return layer;
  }
  await addLayer([serveDiscovery(documents), serveProjects(cluster, admin), serveProcessedTemplates(cluster)]);
  if (options.legacy) await addLayer([serveAsRelease3(documents)]);
  const proxy = await addLayer([], options.latencyMs);
  const controllers = await startControllers(cluster, options.controllers ?? false);
  const stops = layers.map((layer) => layer.stop);

  return Object.assign(proxy, {
    /** A fresh ordinary user, who may request projects and nothing else. The kubeconfig points at this proxy. */
    async user(namespace?: string) {
      const { name, token } = await cluster.user();
      return { name, token, kubeconfig: cluster.kubeconfigFor({ server: proxy.url, token, namespace }) };
    },
    /** Points a tag, such as `app:latest`, of an existing ImageStream at an image, as a build's push would. */
    pushImage: (namespace: string, tag: string, image: string) => pushImage(cluster.api, namespace, tag, image),
    async stop() {
      await Promise.all(stops.map((stop) => stop()));
      admin.close();
      await controllers.stop().finally(uninstall);
    },
  });
}
