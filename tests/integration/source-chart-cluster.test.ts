import assert from "node:assert/strict";
import { dirname } from "node:path";
import { json } from "node:stream/consumers";
import { chartSource } from "../../provider/sources/helm/chart-source";
import { startRelay } from "../../provider/sources/helm/relay";
import { eventually, sharedCluster, toolPath, type ControlPlane } from "../harness";
import { chartWith } from "../harness/fixtures/charts";
import { withEnv } from "../harness/fixtures/folder";
import { startProxy, type Proxy } from "../harness/cluster/proxy";
import { connect } from "../harness/pulumi/in-process";
import { loadSource } from "../harness/pulumi/in-process";

const clientFor = (kubeconfig: string) => connect({ kubeconfig }, { readOnly: true });

describe("a chart's view of the cluster", () => {
  let cluster: ControlPlane, namespace: string;
  before(async () => {
    cluster = await sharedCluster();
    namespace = await cluster.namespace();
    await cluster.kubectl(["create", "secret", "generic", "db", "-n", namespace, "--from-literal=password=hunter2"]);
    await cluster.kubectl(["apply", "-f-"], {
      apiVersion: "apiextensions.k8s.io/v1",
      kind: "CustomResourceDefinition",
      metadata: { name: "probes.charts.test" },
      spec: {
        ...{ group: "charts.test", scope: "Cluster", names: { kind: "Probe", plural: "probes" } },
        versions: [{ name: "v1", served: true, storage: true, schema: { openAPIV3Schema: { type: "object" } } }],
      },
    });
    await eventually("the CRD", async () => (await cluster.kubectl(["api-versions"])).includes("charts.test"));
  });
  after(() => cluster.kubectl(["delete", "crd", "probes.charts.test"]));

  const chart = chartWith({
    "templates/all.yaml": `
{{- $found := lookup "v1" "Secret" .Release.Namespace .Release.Name }}
{{- $password := dig "data" "password" (randAlphaNum 20 | b64enc) $found }}
apiVersion: v1
kind: Secret
metadata: {name: {{ .Release.Name }} }
data: {password: {{ $password }} }
---
apiVersion: not-installed.test/v1
kind: Report
metadata: {name: report}
spec:
  url: db://me:{{ b64dec $password }}@db
  version: {{ .Capabilities.KubeVersion.Version }}
  served: {{ .Capabilities.APIVersions.Has "charts.test/v1/Probe" }}
  removed: {{ .Capabilities.APIVersions.Has "extensions/v1beta1" }}
  listed: {{ len (lookup "v1" "Secret" .Release.Namespace "").items }}
`,
  });

  for (const version of ["3.19.0", "4.2.0"]) {
    describe(`with Helm ${version}`, () => {
      const render = async (release: string, kubeconfig = cluster.kubeconfig): Promise<any[]> => {
        const target = { client: await clientFor(kubeconfig), name: release, namespace };
        const env = { PATH: dirname(await toolPath("helm", version)), HELM_KUBEAPISERVER: "http://127.0.0.1:1" };
        return (await withEnv(env, () => loadSource(chartSource, { chart }, target))).objects;
      };

      it("sees the real version and APIs, and an object that exists and is not Helm's", async () => {
        const [secret, report] = await render("db");
        assert.deepEqual([secret.object.data, secret.volatilePaths], [{ password: btoa("hunter2") }, undefined]);
        const version = JSON.parse(await cluster.kubectl(["get", "--raw", "/version"])).gitVersion;
        const url = "db://me:hunter2@db";
        // Old servers add a token Secret for each ServiceAccount.
        const listed = (await cluster.kubectl(["get", "secrets", "-n", namespace, "-o=name"]))
          .trim()
          .split("\n").length;
        assert.deepEqual(report.object.spec, { url, version, served: true, removed: false, listed });
        assert.deepEqual(report.secretPaths, [["spec", "url"]]);
      });

      it("generates what a lookup does not find", async () => {
        assert.deepEqual((await render("fresh"))[0].volatilePaths, [["data", "password"]]);
      });

      it("looks up as the client's user, and fails if that is forbidden", async () => {
        const user = await cluster.user();
        await assert.rejects(
          render("db", user.kubeconfig),
          RegExp(`User "${user.name}" cannot get resource "secrets"`),
        );
      });

      describe("while an API is down", () => {
        let proxy: Proxy;
        beforeEach(async () => (proxy = await startProxy(cluster)));
        afterEach(() => proxy.stop());
        const answer = (path: string, code: number) =>
          proxy.intercept((req, res, forward) =>
            req.url!.split("?")[0] === path ? res.writeHead(code).end() : forward(),
          );
        const ask = async (expression: string) => {
          const text = `{apiVersion: v1, kind: ConfigMap, metadata: {name: a}, data: {a: "{{ ${expression} }}"} }`;
          const source = { chart: chartWith({ "templates/a.yaml": text }) };
          const client = await connect({ kubeconfig: proxy.kubeconfig, retrySeconds: 0 }, { readOnly: true });
          const target = { client, name: "a", namespace };
          const env = { PATH: dirname(await toolPath("helm", version)) };
          return (await withEnv(env, () => loadSource(chartSource, source, target))).objects[0].object.data;
        };
        const has = (name: string) => ask(`.Capabilities.APIVersions.Has "${name}"`);

        for (const form of ["aggregated", "older"]) {
          it(`never takes it for absent, in the ${form} form of discovery`, async () => {
            answer("/apis/charts.test/v1", 503);
            proxy.intercept((req, res, forward) => {
              if (!/^\/apis?(\?|$)/.test(req.url!)) return forward();
              delete req.headers["accept-encoding"];
              if (form === "older") req.headers.accept = "application/json";
              forward({
                async onReply(reply) {
                  const list: any = await json(reply);
                  const group = list.items?.find((it: any) => it.metadata.name === "charts.test");
                  if (group) group.versions = [{ version: "v1", freshness: "Stale" }];
                  res.writeHead(200, { "content-type": reply.headers["content-type"] }).end(JSON.stringify(list));
                },
              });
            });
            assert.deepEqual(await has("charts.test/v1"), { a: "true" });
            await assert.rejects(has("charts.test/v1/Probe"), /Probe in charts.test\/v1, and that API is unavailable/);
          });
        }

        it("reports a failed lookup as the server's failure", async () => {
          answer("/api/v1/namespaces/a/secrets/b", 500);
          await assert.rejects(ask('lookup "v1" "Secret" "a" "b"'), { name: "ApiError", code: 500 });
        });
      });

      it("fails while the cluster is unreachable", async () => {
        const kubeconfig = cluster.kubeconfigFor({ server: "https://127.0.0.1:1" });
        await assert.rejects(render("db", kubeconfig), { name: "ConnectionError" });
      });
    });
  }

  it("is through a relay that needs its key and only reads objects", async () => {
    const relay = await startRelay(await connect({ kubeconfig: cluster.kubeconfig }, { readOnly: false }));
    const path = `/api/v1/namespaces/${namespace}/secrets/db`;
    const status = async (url: string, method = "GET") => (await fetch(url, { method })).status;
    try {
      assert.equal(await status(relay.url + path), 200);
      assert.equal(await status(new URL(relay.url).origin + path), 401);
      assert.equal(await status(relay.url + path, "DELETE"), 403);
      assert.equal(await status(`${relay.url}/api/v1/namespaces/${namespace}/pods/web/exec`), 403);
      assert.ok(await cluster.get("secret", "db", namespace));
    } finally {
      relay.close();
    }
    await assert.rejects(fetch(relay.url + path));
  });
});
