import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { isWebhookUnreachable } from "../../../provider/cluster/client/api-errors";
import { discoveryOf } from "../../../provider/cluster/discovery/discovery";
import { ApiUnavailableError } from "../../../provider/cluster/discovery/lookup-errors";
import { identify, sameCluster, serverVersion } from "../../../provider/cluster/identity";
import { type ControlPlane, eventually, type Proxy, sharedCluster, startControlPlane, startProxy } from "../../harness";
import { times } from "../../harness/cluster/scripted";
import { connect } from "../../harness/pulumi/in-process";

// These break and restart their cluster, so they have one of their own.
describe("a cluster's identity, kinds and outages", () => {
  let cluster: ControlPlane;
  let proxy: Proxy;
  before(async () => {
    cluster = await startControlPlane({ controllers: false, audit: false });
    proxy = await startProxy(cluster);
  });
  after(async () => {
    await proxy?.stop();
    await cluster?.stop();
  });

  const open = (kubeconfig: string, readOnly = false) => connect({ kubeconfig }, { readOnly });
  const identityOf = async (kubeconfig: string) => identify(await open(kubeconfig));
  const tenantAt = async (server: string) => cluster.kubeconfigFor({ server, token: (await cluster.user()).token });

  it("is the same cluster for any user at any address, and no other is", async () => {
    const other = await sharedCluster();
    const views = [cluster.kubeconfig, proxy.kubeconfig, await tenantAt(cluster.server), await tenantAt(proxy.url)];
    const ours = await Promise.all(views.map(identityOf));
    const theirs = await Promise.all([other.kubeconfig, (await other.user()).kubeconfig].map(identityOf));
    assert.equal(ours[0].uid, (await cluster.get("namespace", "kube-system")).metadata.uid);
    assert.equal(ours[2].uid, undefined);
    assert.equal(proxy.requests.length, 2);
    for (const one of ours) {
      for (const another of ours) assert.equal(sameCluster(one, another), true);
      for (const foreign of theirs) {
        assert.equal(sameCluster(one, foreign), false);
        assert.equal(sameCluster(one, { ...foreign, server: one.server }), false, "a fresh cluster at the address");
        assert.equal(sameCluster(one, { ...foreign, ca: one.ca }), false, "another cluster under the authority");
      }
    }
    const [tenant, { level }] = [ours[2], theirs[1]];
    assert.equal(sameCluster(tenant, { ...tenant, level }), false, "a fresh cluster with the old certificates");
    assert.equal(sameCluster(tenant, { ...ours[3], ca: "gateway", key: undefined }), true, "a gateway's certificate");
  });

  it("finds a new CRD for a user with no rights, and sees it go", async () => {
    const client = await open(await tenantAt(cluster.server));
    const discovery = discoveryOf(client);
    const query = { apiVersion: "example.com/v1", kind: "wd" };
    assert.equal((await serverVersion(client)).major, 1);
    assert.equal((await discovery.resolve({ apiVersion: "v1", kind: "statefulset" })).apiVersion, "apps/v1");
    await assert.rejects(
      discovery.resolve({ apiVersion: "v1", kind: "Confgmap" }),
      /apiVersion: "v1", kind: "ConfigMap"/,
    );
    assert.equal(await discovery.find(query), undefined);
    await cluster.kubectl(["create", "-f-"], {
      apiVersion: "apiextensions.k8s.io/v1",
      kind: "CustomResourceDefinition",
      metadata: { name: "widgets.example.com" },
      spec: {
        group: "example.com",
        scope: "Cluster",
        names: { kind: "Widget", plural: "widgets", shortNames: ["wd"] },
        versions: [{ name: "v1", served: true, storage: true, schema: { openAPIV3Schema: { type: "object" } } }],
      },
    });
    const widgets = await eventually("the kind", () => discovery.find(query));
    assert.deepEqual([widgets.kind, widgets.namespaced], ["Widget", false]);
    assert.deepEqual(await discovery.anyVersion("example.com", "Widget", "widgets"), widgets);
    await cluster.kubectl(["delete", "crd", "widgets.example.com"]);
    await eventually("the kind to go", async () => {
      discovery.invalidate("example.com/v1");
      return !(await discovery.anyVersion("example.com", "Widget"));
    });
  });

  it("carries a tenant's requests through a restart of the API server", async () => {
    const user = await cluster.user();
    await cluster.kubectl(["create", "role", "maker", "--verb=create,patch,list", "--resource=configmaps"]);
    await cluster.kubectl(["create", "rolebinding", "maker", "--role=maker", `--user=${user.name}`]);
    const client = await open(user.kubeconfig);
    const path = "/api/v1/namespaces/default/configmaps";
    await eventually("the role", () => client.send({ method: "GET", path }).catch(() => false));
    await cluster.stopApiServer();
    const created = Promise.all(
      times(100, (i) =>
        client.send({
          method: "PATCH",
          path: `${path}/c${i}`,
          query: { fieldManager: "test" },
          contentType: "application/apply-patch+yaml",
          body: { apiVersion: "v1", kind: "ConfigMap", metadata: { name: `c${i}` } },
        }),
      ),
    );
    // Longer than a first contact is given.
    await Promise.all([created, sleep(3500).then(cluster.startApiServer)]);
    assert.equal((await cluster.kubectl(["get", "configmaps", "-oname"])).match(/\/c\d+/g)?.length, 100);
  });

  it("tells an aggregated API that is down from a missing kind", async () => {
    await cluster.kubectl(["create", "-f-"], {
      apiVersion: "apiregistration.k8s.io/v1",
      kind: "APIService",
      metadata: { name: "v1.down.example.com" },
      spec: {
        group: "down.example.com",
        version: "v1",
        groupPriorityMinimum: 1,
        versionPriority: 1,
        service: { name: "none", namespace: "default" },
      },
    });
    const discovery = discoveryOf(await open(cluster.kubeconfig, true));
    await eventually("the API to be listed", async () =>
      (await discovery.all()).unavailable.includes("down.example.com/v1"),
    );
    await assert.rejects(discovery.resolve({ apiVersion: "down.example.com/v1", kind: "Meter" }), ApiUnavailableError);
    assert.equal((await discovery.resolve({ apiVersion: "v1", kind: "Deployment" })).apiVersion, "apps/v1");
  });

  it("holds a write, but not a dry-run, until a webhook stops failing", async () => {
    await cluster.kubectl(["create", "-f-"], {
      apiVersion: "admissionregistration.k8s.io/v1",
      kind: "ValidatingWebhookConfiguration",
      metadata: { name: "late" },
      webhooks: [
        {
          name: "late.example.com",
          clientConfig: { service: { name: "none", namespace: "default" } },
          rules: [{ apiGroups: [""], apiVersions: ["v1"], operations: ["CREATE"], resources: ["secrets"] }],
          sideEffects: "None",
          admissionReviewVersions: ["v1"],
        },
      ],
    });
    const client = await open(cluster.kubeconfig);
    const create = (dryRun?: string) =>
      client.send({
        method: "POST",
        path: "/api/v1/namespaces/default/secrets",
        query: { dryRun },
        body: { metadata: { name: "s" } },
      });
    await eventually("the webhook", () => create("All").then(() => false, isWebhookUnreachable));
    await Promise.all([create(), cluster.kubectl(["delete", "validatingwebhookconfiguration", "late"])]);
    assert.ok(await cluster.get("secret", "s", "default"));
  });
});
