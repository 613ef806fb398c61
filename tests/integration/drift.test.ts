import assert from "node:assert/strict";
import { eventually, startProxy } from "../harness";
import * as make from "../harness/fixtures/manifests";
import { setInProcess } from "../harness/pulumi/set-in-process";
import { setting } from "../harness/fixtures/setting";

const container = (patch) => ({ spec: { template: { spec: { containers: [{ name: "app", ...patch }] } } } });

describe("the second preview", () => {
  it("is empty, whatever the server defaults or normalises", async () => {
    const { set, get } = await setting();
    const web = make.deployment("web", {
      resources: { limits: { cpu: "1000m", memory: "1.5Gi" } },
      args: [],
      tty: false,
    });
    Object.assign(web.spec.template.spec, { volumes: [], nodeSelector: {} });
    web.spec.template.metadata.creationTimestamp = web.metadata.creationTimestamp = null;
    const ports = [
      { name: "tcp", port: 53 },
      { name: "udp", port: 53, protocol: "UDP" },
    ];
    const role = make.object("rbac.authorization.k8s.io/v1", "ClusterRole", make.unique("sum"), {
      aggregationRule: {
        clusterRoleSelectors: [{ matchLabels: { "rbac.authorization.k8s.io/aggregate-to-view": "true" } }],
      },
      rules: [],
    });
    const claims = [{ metadata: { name: "data" }, spec: make.claim("").spec }];
    const stateful = {
      ...make.deployment("db", {}, { serviceName: "db", replicas: 0, volumeClaimTemplates: claims }),
      kind: "StatefulSet",
    };
    const objects = [
      { ...web, status: { replicas: 7 } },
      make.service("dns", ports, { type: "NodePort" }),
      make.secret("login", { user: "me" }),
      make.configMap("empty", {}),
      { ...make.deployment("agent"), kind: "DaemonSet" },
      role,
      stateful,
    ];
    await set.up(objects);
    const rules = await eventually("aggregation", async () => (await get("clusterrole", role.metadata.name)).rules);
    assert.equal((await set.preview(objects)).text, "");
    role.metadata.labels = { changed: "yes" };
    await set.up(objects);
    assert.deepEqual((await get("clusterrole", role.metadata.name)).rules, rules);
  });

  it("needs two requests for many objects that have not changed, and no dry-run", async () => {
    const { cluster, namespace } = await setting();
    const proxy = await startProxy(cluster);
    try {
      const set = setInProcess(proxy, { namespace, wait: false });
      const objects = Array.from({ length: 20 }, (_, i) => [make.configMap(`c${i}`), make.service(`s${i}`)]).flat();
      await set.up(objects);
      proxy.requests.length = 0;
      assert.equal((await set.preview(objects)).text, "");
      assert.equal(proxy.requests.filter(({ url }) => url.includes(namespace)).length, 2);
    } finally {
      await proxy.stop();
    }
  });

  it("follows `stringData`: it wins over `data`, and a dropped key goes", async () => {
    const { set, get } = await setting();
    await set.up(make.secret("s", { a: "1", b: "2" }, { data: { a: btoa("lost") } }));
    assert.deepEqual((await get("secret", "s")).data, { a: btoa("1"), b: btoa("2") });
    await set.up(make.secret("s", { a: "1" }));
    assert.deepEqual((await get("secret", "s")).data, { a: btoa("1") });
    assert.equal((await set.preview(make.secret("s", { a: "1" }))).text, "");
  });

  it("leaves alone what controllers fill in", async () => {
    const { set, edit, get, namespace } = await setting();
    const account = make.object("v1", "ServiceAccount", "app", { imagePullSecrets: [{ name: "mine" }] });
    const hook = {
      name: "check.example.com",
      admissionReviewVersions: ["v1"],
      sideEffects: "None",
      clientConfig: { caBundle: "", service: { name: "check", namespace } },
    };
    const webhooks = make.object("admissionregistration.k8s.io/v1", "ValidatingWebhookConfiguration", namespace, {
      webhooks: [hook],
    });
    await set.up([account, webhooks]);
    const injected = [{ name: "mine" }, { name: "app-dockercfg-x7k2p" }];
    await edit("serviceaccount/app", { imagePullSecrets: injected }, "openshift.io/image-registry-pull-secrets");
    await edit(`validatingwebhookconfiguration/${namespace}`, {
      webhooks: [{ name: hook.name, clientConfig: { caBundle: btoa("ca") } }],
    });
    assert.equal((await set.preview([account, webhooks])).text, "");
    account.metadata.labels = webhooks.metadata.labels = { changed: "yes" };
    await set.up([account, webhooks]);
    assert.deepEqual((await get("serviceaccount", "app")).imagePullSecrets, injected);
    assert.equal(
      (await get("validatingwebhookconfiguration", namespace)).webhooks[0].clientConfig.caBundle,
      btoa("ca"),
    );
  });
});

describe("drift", () => {
  it("shows the path, both values and the manager, and stops `up` until it is forced", async () => {
    const { set, edit, get } = await setting();
    const web = make.deployment("web");
    await set.up(web);
    await edit("deployment/web", container({ image: "app:hotfix", env: [{ name: "THEIRS", value: "1" }] }));
    const { objects, errors } = await set.preview(web);
    const path = "spec.template.spec.containers[name=app].image";
    assert.deepEqual(objects[0].changes, [
      { path, before: '"app:hotfix"', after: '"app:1"', drift: { manager: "editor" } },
    ]);
    assert.ok(errors.includes(`${path} is held by "editor"`) && errors.includes(`ignoreFields: ["${path}"]`), errors);
    await assert.rejects(set.up(web), /forceConflicts/);
    await set.up(web, { forceConflicts: true });
    const [{ image, env }] = (await get("deployment", "web")).spec.template.spec.containers;
    assert.deepEqual([image, env], ["app:1", [{ name: "THEIRS", value: "1" }]]);
    assert.equal((await set.preview(web)).text, "");
  });

  it("stops `up` for a conflict even where the manifest has changed too", async () => {
    const { set, edit, get } = await setting();
    await set.up(make.configMap("c", { a: "1", b: "1" }));
    await edit("configmap/c", { data: { a: "theirs" } });
    await assert.rejects(set.up(make.configMap("c", { a: "1", b: "2" })), /data.a is held by "editor"/);
    assert.deepEqual((await get("configmap", "c")).data, { a: "theirs", b: "1" });
  });

  it("sees a removed field, an addition to what is held as a whole, and a deleted object", async () => {
    const { set, edit, kubectl, get } = await setting({ forceConflicts: true });
    const objects = [make.configMap("less", { a: "1", b: "2" }), make.service("wider"), make.configMap("gone")];
    await set.up(objects);
    await edit("configmap/less", { data: { b: null } });
    await edit("service/wider", { spec: { selector: { extra: "x" } } });
    await kubectl(["delete", "configmap", "gone"]);
    const { text } = await set.preview(objects);
    assert.match(text, /\+ data.b: "2" \(drift\)/);
    assert.match(text, /- spec.selector.extra: "x" \(drift, set by "editor"\)/);
    assert.match(text, /create ConfigMap \S+gone \(verified\)\n\s+drift: it was deleted/);
    await set.up(objects);
    assert.deepEqual((await get("service", "wider")).spec.selector, { app: "wider" });
    assert.equal((await set.preview(objects)).text, "");
  });

  it("yields replicas to an autoscaler, and keeps an ignored field that nobody else holds", async () => {
    const { set, kubectl, get } = await setting();
    const apps = (image) => ["scaled", "alone"].map((name) => make.deployment(name, { image }, { replicas: 2 }));
    await set.up(apps("app:1"));
    await kubectl(["scale", "deployment/scaled", "--replicas=3"]);
    assert.match((await set.preview(apps("app:2"))).errors, /spec.replicas is held by "kubectl"/);
    const later = apps("app:2").map((it) => ({ ...it, spec: { ...it.spec, replicas: 9 } }));
    await set.up(later, { ignoreFields: ["spec.replicas"] });
    const [scaled, alone] = [await get("deployment", "scaled"), await get("deployment", "alone")];
    assert.deepEqual(
      [scaled.spec.replicas, alone.spec.replicas, scaled.spec.template.spec.containers[0].image],
      [3, 2, "app:2"],
    );
    await kubectl(["scale", "deployment/alone", "--replicas=1"]);
    assert.equal((await set.preview(apps("app:2"), { ignoreFields: ["spec.replicas"] })).text, "");
  });

  it("shows one inserted env var as one line, and a new order as a change", async () => {
    const { set } = await setting();
    const web = (...names) => make.deployment("web", { env: names.map((name) => ({ name, value: "1" })), args: names });
    await set.up(web("B", "C"));
    const lines = async (next) =>
      (await set.preview(next)).text
        .split("\n")
        .slice(1)
        .map((line) => line.replace(/spec.*app\]\./, "").trim());
    assert.deepEqual(await lines(web("A", "B", "C")), ['+ args[0]: "A"', '+ env[name=A]: {"name":"A","value":"1"}']);
    assert.ok((await lines(web("C", "B"))).includes('~ env: {"order":["B","C"]} => {"order":["C","B"]}'));
  });

  it("names a leftover and its owner, or clears it, and never replaces for it", async () => {
    const { set, kubectl, get } = await setting();
    await set.up([make.service("web"), make.deployment("web")]);
    const uids = set.items.map(({ uid }) => uid).sort();
    await kubectl([
      "patch",
      "service/web",
      "--type=json",
      "--field-manager=editor",
      '-p=[{"op":"replace","path":"/spec/ports/0/port","value":83}]',
    ]);
    const next = [make.service("web"), make.deployment("web", {}, { strategy: { type: "Recreate" } })];
    assert.match((await set.preview(next)).errors, /In the way: spec.ports\[port=83\], set by editor/);
    await set.up(next, { forceConflicts: true });
    assert.deepEqual(
      (await get("service", "web")).spec.ports.map(({ port }) => port),
      [80],
    );
    assert.deepEqual((await get("deployment", "web")).spec.strategy, { type: "Recreate" });
    assert.deepEqual(set.items.map(({ uid }) => uid).sort(), uids);
    assert.equal((await set.preview(next)).text, "");
    await set.up([make.service("web"), make.deployment("web")]);
    assert.equal((await get("deployment", "web")).spec.strategy.type, "RollingUpdate");
  });
});
