// What may not be deleted, in the cases in which the engine has no say.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { setLifecycle } from "../../provider/sets/set-lifecycle";
import { setPlanner } from "../../provider/sets/set-planner";
import { manifestsSource } from "../../provider/sources/manifests/manifests-source";
import { type ControlPlane, eventually, type Proxy, sharedCluster, startProxy } from "../harness";
import { folderWith } from "../harness/fixtures/folder";
import { claim, configMap, namespaceNamed, object, secret, unique, widgets } from "../harness/fixtures/manifests";
import { setting } from "../harness/fixtures/setting";
import { answer } from "../harness/openshift/http";
import { type OpenShift, startOpenShift } from "../harness/openshift/index";
import { shows } from "../harness/pulumi/expect";
import { resourceInProcess } from "../harness/pulumi/in-process";
import { setInProcess } from "../harness/pulumi/set-in-process";

/** Namespaces and CRDs take seconds to go, and the request is all that matters here. */
const unawaited = { deletion: { timeout: 0 } };
const withMetadata = (manifest, more) => ({ ...manifest, metadata: { ...manifest.metadata, ...more } });
const outcomes = ({ objects }) => objects.map(({ action, verdict }) => `${action} ${verdict.status}`);

let cluster: ControlPlane, proxy: Proxy;

function withProxy() {
  beforeEach(async () => (proxy = await startProxy((cluster = await sharedCluster()))));
  afterEach(() => proxy.stop());
}

/** Undefined for an object that is gone or on its way out. */
async function liveUid(kind: string, name: string, namespace?: string) {
  const live = await (await sharedCluster()).get(kind, name, namespace);
  return live?.metadata.deletionTimestamp ? undefined : live?.metadata.uid;
}

describe("a Namespace that is to be deleted", () => {
  withProxy();

  /** Its set also has the ConfigMap `own` in it. */
  async function namespaceWith(objects, options = {}) {
    const name = unique("space");
    const set = setInProcess(proxy, { namespace: name, wait: false, ...unawaited, ...options });
    await set.up([namespaceNamed(name), configMap("own"), ...objects]);
    return { name, set };
  }
  const addTenant = (namespace) => setInProcess(cluster, { namespace, wait: false }).up(claim("theirs"));

  it("stays for a retained object, with a warning that names it, and the rest goes", async () => {
    const kept = withMetadata(claim("keepsake"), { annotations: { "helm.sh/resource-policy": "keep" } });
    const { name, set } = await namespaceWith([kept]);
    shows((await set.destroy()).join("\n"), /keepsake/);
    assert.ok((await liveUid("namespace", name)) && (await liveUid("pvc", "keepsake", name)));
    assert.equal(await liveUid("configmap", "own", name), undefined);
  });

  it("stays for another stack's object, with a warning that names it, and the rest goes", async () => {
    const { name, set } = await namespaceWith([]);
    await addTenant(name);
    shows((await set.destroy()).join("\n"), /theirs/);
    assert.ok((await liveUid("namespace", name)) && (await liveUid("pvc", "theirs", name)));
    assert.equal(await liveUid("configmap", "own", name), undefined);
  });

  it("goes with another stack's object if allowDataLoss is stored", async () => {
    const { name, set } = await namespaceWith([], { allowDataLoss: true });
    await addTenant(name);
    await set.destroy();
    assert.equal(await liveUid("namespace", name), undefined);
  });

  it("goes though the user may not list a kind, with a warning that names the kind", async () => {
    const { name, set } = await namespaceWith([]);
    proxy.intercept((request, response, forward) => {
      if (!request.url!.split("?")[0].endsWith("/secrets")) return forward();
      const message = `secrets is forbidden: User "tenant" cannot list resource "secrets" in API group "" in the namespace "${name}"`;
      answer(response, 403, { kind: "Status", code: 403, reason: "Forbidden", message, details: { kind: "secrets" } });
    });
    shows((await set.destroy()).join("\n"), /secret/i);
    assert.equal(await liveUid("namespace", name), undefined);
  });
});

describe("a CRD with somebody else's instance", () => {
  async function destroyed(options) {
    const { set, namespace, kubectl } = await setting({ ...unawaited, ...options });
    const { crd, widget, plural } = widgets();
    await set.up([crd(), widget("ours"), configMap("own")]);
    await kubectl(["create", "-f-"], widget("theirs"));
    return { warnings: (await set.destroy()).join("\n"), namespace, plural };
  }

  it("stays, with a warning that names the instance, and the rest goes", async () => {
    const { warnings, namespace, plural } = await destroyed({});
    shows(warnings, /theirs/);
    assert.ok((await liveUid("crd", plural)) && (await liveUid(plural, "theirs", namespace)));
    assert.equal(await liveUid(plural, "ours", namespace), undefined);
    assert.equal(await liveUid("configmap", "own", namespace), undefined);
  });

  it("goes if allowDataLoss is stored", async () => {
    const { plural } = await destroyed({ allowDataLoss: true });
    assert.equal(await liveUid("crd", plural), undefined);
  });
});

describe("an object that may stand for data", () => {
  it("is replaced only with allowDataLoss if its kind is a custom one, on a current server", async () => {
    const { set, namespace } = await setting();
    const { crd, widget, plural } = widgets();
    const definition = crd({ size: { type: "integer", "x-kubernetes-validations": [{ rule: "self == oldSelf" }] } });
    await set.up([definition, widget("database", { size: 1 })]);
    const uid = await liveUid(plural, "database", namespace);

    const next = [definition, widget("database", { size: 2 })];
    shows((await set.preview(next)).errors, /database.*allowDataLoss/);
    await assert.rejects(set.up(next), /allowDataLoss/);
    assert.equal(await liveUid(plural, "database", namespace), uid);

    await set.up(next, { allowDataLoss: true });
    assert.ok(![uid, undefined].includes(await liveUid(plural, "database", namespace)));
  });

  for (const [how, links] of Object.entries({ directly: [], "through other objects": ["first", "second"] })) {
    it(`is pruned only with allowDataLoss if it owns a claim ${how}`, async () => {
      const { set, namespace, kubectl } = await setting();
      await set.up([configMap("stays"), configMap("database"), configMap("bystander")]);
      const uid = await liveUid("configmap", "database", namespace);
      let owner = { apiVersion: "v1", kind: "ConfigMap", name: "database", uid };
      for (const manifest of [...links.map((name) => configMap(name)), claim("data")]) {
        const made = await kubectl(["create", "-f-", "-ojson"], withMetadata(manifest, { ownerReferences: [owner] }));
        const { name, uid } = JSON.parse(made).metadata;
        owner = { ...owner, name, uid };
      }

      const { errors } = await set.preview(configMap("stays"));
      assert.doesNotMatch(shows(errors, /database.*allowDataLoss/), /bystander/);
      await assert.rejects(set.up(configMap("stays")), /allowDataLoss/);
      assert.equal(await liveUid("configmap", "database", namespace), uid);
      assert.equal(await liveUid("pvc", "data", namespace), owner.uid);

      await set.up(configMap("stays"), { allowDataLoss: true });
      assert.equal(await liveUid("configmap", "database", namespace), undefined);
    });
  }
});

describe("a reason to replace", () => {
  withProxy();

  it("is not a webhook's refusal to modify a field for now", async () => {
    const namespace = await cluster.namespace();
    const set = setInProcess(proxy, { namespace, allowDataLoss: true });
    await set.up(configMap("busy"));
    const uid = await liveUid("configmap", "busy", namespace);
    proxy.intercept((request, response, forward) => {
      if (request.method !== "PATCH") return forward();
      const reason = "Forbidden: cannot modify the field while there is an ongoing operation";
      answer(response, 422, {
        kind: "Status",
        code: 422,
        reason: "Invalid",
        message: `admission webhook "x" denied the request: ConfigMap "busy" is invalid: data.a: ${reason}`,
        details: { causes: [{ reason: "FieldValueForbidden", field: "data.a", message: reason }] },
      });
    });

    const next = configMap("busy", { a: "2" });
    assert.deepEqual(outcomes(await set.preview(next)), ["update rejected"]);
    await assert.rejects(set.up(next), /ongoing operation/);
    assert.equal(await liveUid("configmap", "busy", namespace), uid);
  });

  it("is not the class that the server has filled in for a null", async () => {
    const { set, get, kubectl } = await setting();
    const name = unique("standard");
    const unclassed = claim("data", { storageClassName: null });
    const filledIn = async () =>
      (await kubectl(["create", "-f-", "--dry-run=server", "-ojson"], claim("probe"))).includes(name);
    const metadata = { annotations: { "storageclass.kubernetes.io/is-default-class": "true" } };
    const provisioner = "example.com/disk";
    await kubectl(["create", "-f-"], object("storage.k8s.io/v1", "StorageClass", name, { metadata, provisioner }));
    try {
      await eventually("the default class", filledIn);
      await set.up(unclassed);
    } finally {
      await kubectl(["delete", "storageclass", name]);
      await eventually("the default class to go", async () => !(await filledIn()));
    }
    const { uid } = (await get("pvc", "data")).metadata;

    for (const options of [{}, { allowDataLoss: true }]) {
      assert.deepEqual(outcomes(await set.preview(unclassed, options)), []);
      await set.up(unclassed, options);
    }
    const labelled = withMetadata(unclassed, { labels: { team: "shop" } });
    const preview = await set.preview(labelled);
    assert.deepEqual(outcomes(preview), ["update verified"]);
    assert.doesNotMatch(preview.text, /storageClassName/);
    await set.up(labelled);
    const live = await get("pvc", "data");
    assert.deepEqual([live.metadata.uid, live.metadata.labels.team, live.spec.storageClassName], [uid, "shop", name]);
  });

  it("is a new value in an immutable Secret, though the digest leaves secret values out", async () => {
    const { set, get } = await setting({ secretPaths: [[0, "stringData", "key"]] });
    const sealed = (key) => secret("sealed", { key }, { immutable: true });
    await set.up(sealed("first-value"));
    assert.deepEqual(outcomes(await set.preview(sealed("second-value"))), ["replace verified"]);
    await set.up(sealed("second-value"));
    assert.equal(atob((await get("secret", "sealed")).data.key), "second-value");
  });
});

describe("a blank file that a glob matches", () => {
  async function deployed(files) {
    const { cluster, namespace } = await setting();
    const folder = folderWith({ "full.yaml": JSON.stringify(configMap("stays")), ...files });
    const set = resourceInProcess(setPlanner(manifestsSource), setLifecycle);
    const args = { cluster: { kubeconfig: cluster.kubeconfig }, namespace, files: [join(folder, "*.yaml")] };
    await set.up(args);
    return { set, args, folder, namespace };
  }

  it("stops the pruning, and is named", async () => {
    const { set, args, folder, namespace } = await deployed({ "emptied.yaml": JSON.stringify(configMap("lost")) });
    for (const blank of ["", " \n\n"]) {
      writeFileSync(join(folder, "emptied.yaml"), blank);
      shows((await set.preview(args)).errors, /emptied\.yaml/);
      await assert.rejects(set.up(args), /emptied\.yaml/);
      assert.ok(await liveUid("configmap", "lost", namespace));
    }
  });

  it("passes while there is nothing to prune", async () => {
    const { set, args, namespace } = await deployed({ "placeholder.yaml": "" });
    assert.equal((await set.preview(args)).errors, "");
    assert.ok(await liveUid("configmap", "stays", namespace));
  });
});

describe("OpenShift's own kinds", () => {
  withProxy();
  let openshift: OpenShift;
  before(async () => (openshift = await startOpenShift(await sharedCluster())));
  after(() => openshift.stop());

  const project = (name, metadata = {}) => object("project.openshift.io/v1", "Project", name, { metadata });
  const dryRuns = ({ requests }) => requests.map(({ url }) => url).filter((url) => url.includes("dryRun"));
  const playRelease17 = (server) =>
    server.intercept((request, response, forward) =>
      request.url.split("?")[0] === "/version"
        ? answer(response, 200, { major: "1", minor: "17+", gitVersion: "v1.17.1" })
        : forward(),
    );

  it("have a label on a Project rejected in the plan, even with allowDataLoss", async () => {
    for (const user of [openshift, await openshift.user()]) {
      const name = unique("shop");
      const set = setInProcess(user, { allowDataLoss: true, ...unawaited });
      await set.up(project(name));
      const uid = await liveUid("namespace", name);
      const labelled = project(name, { labels: { team: "a" } });
      shows((await set.preview(labelled)).errors, /label/);
      await assert.rejects(set.up(labelled), /label/);
      assert.equal(await liveUid("namespace", name), uid);
    }
  });

  /** Creates, changes and prunes an object, each after a preview. */
  async function expectNoDryRun(server, manifest, pattern) {
    const set = setInProcess(server, { namespace: await cluster.namespace(), allowDataLoss: true, ...unawaited });
    const changed = withMetadata(manifest, { annotations: { "openshift.io/description": "changed" } });
    server.requests.length = 0;
    for (const objects of [[manifest], [changed], []]) {
      const preview = await set.preview([configMap("plain"), ...objects]);
      assert.equal(preview.errors, "");
      shows(preview.text, new RegExp(manifest.metadata.name));
      await set.up([configMap("plain"), ...objects]);
    }
    assert.deepEqual(
      dryRuns(server).filter((url) => pattern.test(url)),
      [],
    );
    assert.ok(dryRuns(server).some((url) => url.includes("/configmaps")));
  }

  it("get no dry-run of a Project below Kubernetes 1.18, where that would really write", async () => {
    const undo = playRelease17(openshift);
    await expectNoDryRun(openshift, project(unique("shop")), /project\.openshift\.io/).finally(undo);
  });

  it("get no dry-run in authorization.openshift.io below Kubernetes 1.18", async () => {
    // The stand-in lacks this group, so a CRD plays it.
    const group = "authorization.openshift.io";
    const { spec, ...definition } = withMetadata(widgets(group).crd(), { name: `roles.${group}` });
    const names = { kind: "Role", plural: "roles" };
    const kinds = setInProcess(cluster, { allowDataLoss: true });
    await kinds.up({ ...definition, spec: { ...spec, names } });
    playRelease17(proxy);
    const role = object(`${group}/v1`, "Role", "reader");
    await expectNoDryRun(proxy, role, /authorization\.openshift\.io/).finally(() => kinds.destroy());
  });
});
