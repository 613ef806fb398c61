import assert from "node:assert/strict";
import { MARKS_ANNOTATION } from "../../provider/object/marks";
import { absentOperation } from "../../provider/operations/absent";
import { scaleOperation } from "../../provider/operations/scale";
import { readObjects } from "../../provider/reads/get-and-list";
import { readLogs } from "../../provider/reads/logs";
import { NotYetError } from "../../provider/reads/read-definition";
import { Secrets } from "../../provider/secrets/redaction";
import { eventually, sharedCluster, startProxy } from "../harness";
import { configMap, deployment, object, secret, service, widgets } from "../harness/fixtures/manifests";
import { connect, resourceInProcess } from "../harness/pulumi/in-process";

describe("objects that others own", () => {
  let cluster, namespace, client, options;
  const readAs = (reader, query, preview = false) =>
    readObjects(query, { client: reader, preview, secrets: new Secrets() });
  const create = (manifest) => cluster.kubectl(["apply", "-n", namespace, "-f-"], manifest);
  const read = (kind, more, preview = false) => readAs(client, { apiVersion: "v1", kind, ...more }, preview);
  const pod = (name, containers, metadata = {}) => object("v1", "Pod", name, { metadata, spec: { containers } });

  before(async () => {
    cluster = await sharedCluster();
    namespace = await cluster.namespace();
    client = await connect({ kubeconfig: cluster.kubeconfigFor({ namespace }) }, { readOnly: false });
    options = { cluster: { kubeconfig: cluster.kubeconfigFor({ namespace }) } };
  });

  it("are listed page by page", async () => {
    const proxy = await startProxy(cluster);
    proxy.intercept((req, _res, forward) => forward({ url: req.url!.replace("limit=500", "limit=2") }));
    const items = [1, 2, 3, 4, 5].map((n) =>
      object("v1", "ConfigMap", `p${n}`, { metadata: { labels: { namespace } } }),
    );
    await create({ apiVersion: "v1", kind: "List", items });
    const query = { apiVersion: "v1", kind: "ConfigMap", allNamespaces: true, labelSelector: `namespace=${namespace}` };
    const paged = await connect({ kubeconfig: proxy.kubeconfig }, { readOnly: true });
    const { value } = await readAs(paged, { ...query, fieldSelector: "metadata.name!=p2" }, false).finally(proxy.stop);
    assert.equal(value.map(({ metadata }) => metadata.name).join(), "p1,p3,p4,p5");
  });

  it("come without hidden fields, and are secret while a secret shows", async () => {
    await create(secret("login", { user: "u", password: "p" }));
    assert.equal((await read("Secret", { name: "login", hiddenFields: ["data.password"] })).secret, true);
    assert.equal((await read("Secret", { name: "login", hiddenFields: ["data"] })).secret, false);
    await create(pod("args", [{ name: "app", image: "app:1", args: [..."abcdefghijk"], env: [{ name: "A" }] }]));
    const hiddenFields = ["args[9]", "args[10]", "args[0]", "env[0].name"].map((path) => `spec.containers[0].${path}`);
    const { value, secret: isSecret } = await read("Pod", { name: "args", hiddenFields });
    const { args, env } = (value[0] as any).spec.containers[0];
    assert.deepEqual(
      [args.join(""), env, value[0].metadata.managedFields, isSecret],
      ["bcdefghi", undefined, undefined, false],
    );
  });

  it("are waited for in `up`, at least one and then each, and never in a preview", async () => {
    const query = { labelSelector: "wave=1", wait: { timeout: "2m" } };
    await assert.rejects(read("Pod", query, true), NotYetError);
    const waiting = read("Pod", query);
    await create(pod("slow", [{ name: "app", image: "sim/ready:500ms" }], { labels: { wave: "1" } }));
    const [ready] = (await waiting).value as any;
    assert.equal(ready.status.containerStatuses[0].ready, true);
    await create(pod("never", [{ name: "app", image: "sim/never-ready" }], { labels: { wave: "1" } }));
    await assert.rejects(read("Pod", query, true), NotYetError);
    await assert.rejects(read("Pod", { ...query, wait: { timeout: "300ms" } }), /Pod \S+never: not ready after 300ms/);
    await assert.rejects(read("Pod", { name: "none", wait: { timeout: "100ms" } }), /not found after 100ms/);
  });

  it("give the log of the default container, or of all", async () => {
    const containers = ["first", "second"].map((name) => ({ name, image: "app:1" }));
    const annotations = { "kubectl.kubernetes.io/default-container": "second" };
    await Promise.all([
      create(pod("two", containers, { annotations, labels: { app: "two" } })),
      create(service("two")),
    ]);
    await read("Pod", { name: "two", wait: {} });
    const target = { apiVersion: "v1", kind: "Service", name: "two" };
    assert.equal(await readLogs(client, { target, tailLines: 1 }), "second line 3\n");
    assert.equal(await readLogs(client, { target, tailLines: 0 }), "");
    assert.equal(
      await readLogs(client, { target, tailLines: 1, allContainers: true }),
      "first line 3\nsecond line 3\n",
    );
  });

  it("are scaled through the subresource, wherever a custom kind keeps its count", async () => {
    const { crd, version, widget, plural } = widgets();
    const subresources = { scale: { specReplicasPath: ".spec.size", statusReplicasPath: ".status.size" } };
    const schema = { openAPIV3Schema: { type: "object", "x-kubernetes-preserve-unknown-fields": true } };
    await create(crd(undefined, [version("v1", {}, { subresources, schema })]));
    await eventually("the kind", () => create(widget("w")));
    const scale = resourceInProcess(scaleOperation, scaleOperation.lifecycle);
    const target = { apiVersion: widget("w").apiVersion, kind: "Widget", name: "w" };
    const args = { ...options, target, replicas: 3, wait: { timeout: "100ms" } };
    await assert.rejects(scale.up(args), /it reports 0 of 3 replicas/);
    assert.equal((await cluster.get(plural, "w", namespace)).spec.size, 3);
    await cluster.kubectl(["patch", plural, "w", "-n", namespace, "--type=merge", "-p", '{"status":{"size":3}}']);
    await scale.up(args);
  });

  it("keep their record when the server refuses a new count", async () => {
    const user = await cluster.user();
    await create(deployment("fixed", {}, { replicas: 0 }));
    const rights = ["--verb=get", "--resource=deployments,deployments/scale"];
    await cluster.kubectl(["create", "role", "viewer", "-n", namespace, ...rights]);
    await cluster.kubectl(["create", "rolebinding", "viewer", "-n", namespace, "--role=viewer", "--user", user.name]);
    const scale = resourceInProcess(scaleOperation, scaleOperation.lifecycle);
    const target = { apiVersion: "apps/v1", kind: "Deployment", name: "fixed", namespace };
    await scale.up({ ...options, target, replicas: 1, wait: false });
    const { __sealed: record } = scale.outputs;
    const scaling = scale.up({ cluster: { kubeconfig: user.kubeconfig }, target, replicas: 5 });
    await assert.rejects(scaling, /cannot patch resource "deployments\/scale"/);
    assert.equal(scale.outputs.__sealed, record);
    await scale.destroy();
    assert.equal((await cluster.get("Deployment", "fixed", namespace)).spec.replicas, 0);
  });

  it("are secret if a controller above them holds a secret, or cannot be read", async () => {
    const ownedBy = ({ apiVersion, kind, metadata: { name, uid } }) => ({
      ownerReferences: [{ apiVersion, kind, name, uid, controller: true }],
    });
    const made = async (manifest) => (
      await create(manifest),
      cluster.get(manifest.kind, manifest.metadata.name, namespace)
    );
    const top = await made(configMap("top"));
    const middle = await made(object("v1", "ConfigMap", "middle", { metadata: ownedBy(top) }));
    await create(
      pod("child", [{ name: "app", image: "app:1", env: [{ name: "PIN", value: "4711" }] }], ownedBy(middle)),
    );
    const isSecret = async (more = {}) => (await read("Pod", { name: "child", ...more })).secret;
    assert.equal(await isSecret(), false);

    const proxy = await startProxy(cluster);
    proxy.intercept((req, res, forward) => (req.url!.includes("/configmaps") ? res.writeHead(403).end() : forward()));
    const limited = await connect({ kubeconfig: proxy.kubeconfig }, { readOnly: true });
    const query = { apiVersion: "v1", kind: "Pod", name: "child", namespace };
    assert.equal((await readAs(limited, query, false).finally(proxy.stop)).secret, true);

    const marks = JSON.stringify({ stack: "s", resource: "r", token: "t", secrets: [["data", "a"]] });
    await cluster.kubectl(["annotate", "configmap/top", "-n", namespace, `${MARKS_ANNOTATION}=${marks}`]);
    assert.deepEqual([await isSecret(), await isSecret({ hiddenFields: ["spec"] })], [true, false]);
  });

  it("are not deleted once another object has taken the victim's name", async () => {
    await create(configMap("victim"));
    const absent = resourceInProcess(absentOperation, absentOperation.lifecycle);
    const takeName = () => cluster.kubectl(["replace", "--force", "-n", namespace, "-f-"], configMap("victim"));
    await absent.up({ ...options, apiVersion: "v1", kind: "ConfigMap", name: "victim" }, {}, takeName);
    assert.ok(await cluster.get("ConfigMap", "victim", namespace));
  });
});
