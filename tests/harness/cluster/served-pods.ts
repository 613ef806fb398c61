// No container runs here, so this answers the API server in place of the pods behind webhooks and aggregated APIs.
import { createServer } from "node:https";
import { json } from "node:stream/consumers";
import { certificateAuthority, servingCertificate } from "./certificates";
import type { ControlPlane } from "./control-plane";
import { control } from "./controller";
import { listen } from "../loopback";

/**
 * Each Service in `namespace` answers on port 443 once it has a ready pod, and refuses connections until then. It
 * admits every object, and serves any API as one without kinds. Its certificate authority is put into the webhook
 * configurations that point there, as an operator or a CA injector would do.
 */
export async function servePods({ api, serviceRoutes }: ControlPlane, namespace: string) {
  const ca = await certificateAuthority();
  const { cert, key } = await servingCertificate(ca, `DNS:*.${namespace}.svc`);
  const admitted: string[] = [];
  const server = createServer({ cert, key }, async (request, response) => {
    const answer = (body: object) => response.setHeader("content-type", "application/json").end(JSON.stringify(body));
    if (request.method === "POST") {
      const { apiVersion, kind, request: review }: any = await json(request).catch(() => ({ request: {} }));
      if (!review.dryRun) admitted.push(`${review.operation} ${review.kind?.kind} ${review.name}`);
      return answer({ apiVersion, kind, response: { uid: review.uid, allowed: true } });
    }
    const groupVersion = /^\/apis\/([^/]+\/[^/?]+)/.exec(request.url!)?.[1];
    if (!groupVersion) return response.writeHead(404).end();
    answer({ apiVersion: "v1", kind: "APIResourceList", groupVersion, resources: [] });
  });
  const listener = await listen(server);
  const ended = new AbortController();
  const each = (path: string, reconcile: (object: any) => Promise<unknown>) =>
    void control(api, path, ended.signal, async (object) => ended.signal.aborted || reconcile(object));

  each(`/api/v1/namespaces/${namespace}/endpoints`, async ({ metadata, subsets = [] }) => {
    if (!subsets.some(({ addresses }) => addresses)) return;
    const { spec } = await api.send("GET", `/api/v1/namespaces/${namespace}/services/${metadata.name}`);
    serviceRoutes.set(`${spec.clusterIP}:443`, listener.port);
  });
  for (const type of ["mutating", "validating"]) {
    const path = `/apis/admissionregistration.k8s.io/v1/${type}webhookconfigurations`;
    each(path, async ({ metadata, webhooks = [] }) => {
      const patch = webhooks.flatMap(({ clientConfig: { service, caBundle } }, index) =>
        service?.namespace === namespace && !caBundle
          ? [{ op: "add", path: `/webhooks/${index}/clientConfig/caBundle`, value: btoa(ca.cert) }]
          : [],
      );
      if (patch.length > 0) await api.send("PATCH", `${path}/${metadata.name}`, patch, "application/json-patch+json");
    });
  }

  return {
    /** The writes that its webhooks have let through, as in "CREATE Widget a". */
    admitted,
    async stop() {
      ended.abort();
      await listener.stop();
    },
  };
}
