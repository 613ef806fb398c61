import assert from "node:assert/strict";
import { eventually } from "../harness";
import * as make from "../harness/fixtures/manifests";
import { setting } from "../harness/fixtures/setting";

const statefulSet = (name, storage, more = {}) => ({
  ...make.deployment(
    name,
    {},
    {
      serviceName: name,
      replicas: 0,
      volumeClaimTemplates: [
        { metadata: { name: "data" }, spec: make.claim("", { resources: { requests: { storage } } }).spec },
      ],
      ...more,
    },
  ),
  kind: "StatefulSet",
});

describe("replacement", () => {
  it("is learnt from the server for any kind, and names the field", async () => {
    const { set, namespace } = await setting();
    const objects = (n) => [
      make.job("job", { image: `app:${n}` }),
      statefulSet("db", `${n}Gi`),
      make.object("storage.k8s.io/v1", "StorageClass", namespace, {
        provisioner: "example.com/disk",
        parameters: { tier: `${n}` },
      }),
      make.secret("sealed", { key: `value-${n}` }, { immutable: true }),

      make.service("pinned", [{ port: 80, nodePort: 31999 }], { type: "NodePort", clusterIP: `10.96.0.${200 + n}` }),
    ];
    await set.up(objects(1));
    const before = new Set(set.items.map(({ uid }) => uid));
    const preview = await set.preview(objects(2));
    assert.deepEqual(
      preview.objects.map(({ action, verdict, forcedBy }) => `${action} ${verdict.status} ${forcedBy}`),
      ["spec.template", "spec", "parameters", "data", "spec.clusterIPs[0]"].map((it) => `replace verified ${it}`),
    );
    assert.match(preview.text, /spec.volumeClaimTemplates\[0\].spec.resources.requests.storage: "1Gi" => "2Gi"/);
    await set.up(objects(2));
    assert.equal(set.items.filter(({ uid }) => before.has(uid)).length, 0);

    assert.equal((await set.preview(objects(2))).text, "");
  });

  it("follows a CEL rule that freezes a field, and not one that only limits it, on a current server", async () => {
    const { set, get } = await setting({ allowDataLoss: true });
    const { crd, widget, plural } = make.widgets();
    const ruled = (rule, message?) => ({ type: "integer", "x-kubernetes-validations": [{ rule, message }] });
    const definition = crd({
      plain: ruled("self == oldSelf"),
      worded: ruled("self == oldSelf", "chosen once and for all"),
      growing: ruled("self >= oldSelf", "may only grow"),
    });
    const objects = (n, ...fields) => [definition, ...fields.map((field) => widget(field, { [field]: n }))];
    await set.up(objects(2, "plain", "worded", "growing"));
    const preview = await set.preview(objects(1, "plain", "worded", "growing"));
    assert.deepEqual(
      preview.objects.map(({ action, verdict, forcedBy = "" }) => `${action} ${verdict.status} ${forcedBy}`.trim()),
      ["replace verified spec.plain", "replace verified spec.worded", "update rejected"],
    );
    await set.up(objects(1, "plain", "worded"));
    assert.equal((await get(plural, "worded")).spec.worded, 1);
  });

  it("never follows from an edit that is merely invalid, nor deletes for a new object that is", async () => {
    const { set, get } = await setting();
    await set.up([make.job("job"), make.deployment("web")]);
    const { uid } = (await get("job", "job")).metadata;
    const bad = [
      make.job("job", { image: "app:2", imagePullPolicy: "immutable" }),
      make.deployment("web", {}, { replicas: -1 }),
    ];
    const { objects } = await set.preview(bad);
    assert.deepEqual(
      objects.map(({ action, verdict }) => `${action} ${verdict.status}`),
      Array(2).fill("update rejected"),
    );
    assert.match(objects[0].verdict.reason, /imagePullPolicy: Unsupported value/);
    await assert.rejects(set.up(bad), /imagePullPolicy/);
    assert.equal((await get("job", "job")).metadata.uid, uid);
  });

  it("deletes nothing where a quota or the user's rights would refuse the new object", async () => {
    const { set, cluster, kubectl } = await setting({ allowDataLoss: true });
    const frozen = (a) => ({ ...make.configMap("frozen", { a }), immutable: true });
    await set.up([make.claim("data"), frozen("1")]);
    await kubectl(["create", "quota", "small", "--hard=requests.storage=2Gi,configmaps=2"]);
    const larger = make.claim("data", {
      accessModes: ["ReadWriteMany"],
      resources: { requests: { storage: "100Gi" } },
    });
    await eventually("the quota", async () => /exceeded quota/.test((await set.preview(larger)).errors));
    await assert.rejects(set.up(larger), /exceeded quota/);
    assert.match((await set.preview(frozen("2"))).text, /replace ConfigMap \S+ \(verified\)/);

    const user = await cluster.user();
    await kubectl(["create", "role", "edit", "--verb=get,patch,delete", "--resource=configmaps"]);
    await kubectl(["create", "rolebinding", "edit", "--role=edit", `--user=${user.name}`]);
    await assert.rejects(set.up(frozen("2"), { cluster: { kubeconfig: user.kubeconfig } }), /cannot create/);
    assert.equal(
      await kubectl(["get", "pvc/data", "configmap/frozen", "-o=jsonpath={.items[*].metadata.deletionTimestamp}"]),
      "",
    );
  });

  it("needs allowDataLoss for a kind that holds data, which destroy does not, on a current server", async () => {
    const { set, get } = await setting();
    const retention = { persistentVolumeClaimRetentionPolicy: { whenDeleted: "Delete" } };
    await set.up([make.claim("data"), statefulSet("db", "1Gi", retention)]);
    const { uid } = (await get("pvc", "data")).metadata;
    const next = [make.claim("data", { accessModes: ["ReadWriteMany"] }), statefulSet("db", "2Gi", retention)];
    assert.equal((await set.preview(next)).errors.match(/loses its data. allowDataLoss/g)?.length, 2);
    await assert.rejects(set.up(next), /allowDataLoss/);
    assert.equal((await get("pvc", "data")).metadata.uid, uid);
    assert.match((await set.preview(next, { allowDataLoss: true })).text, /ITS DATA WILL BE LOST/);
    await set.up(next, { allowDataLoss: true });
    assert.deepEqual((await get("pvc", "data")).spec.accessModes, ["ReadWriteMany"]);
    await set.destroy();
    assert.equal(await get("pvc", "data"), undefined);
  });

  it("does not follow from a new apiVersion, even once the old one is no longer served", async () => {
    const { set, kubectl, get } = await setting();
    const { crd, widget, version, plural } = make.widgets();
    const size = { size: { type: "integer" } };
    const serving = (old) => crd(size, [version("v1beta1", size, { served: old }), version("v1", size)]);
    await kubectl(["apply", "-f-"], serving(true));
    await set.up([widget("bumped", { size: 1 }, "v1beta1"), widget("stale", { size: 1 }, "v1beta1")], {
      pending: true,
    });
    const { uid } = (await get(plural, "bumped")).metadata;
    await kubectl(["apply", "-f-"], serving(false));
    await eventually("the version to go", () =>
      kubectl(["get", "--raw", `/apis/${widget("", {}, "v1beta1").apiVersion}`]).then(
        () => false,
        () => true,
      ),
    );
    const { objects } = await set.preview(widget("bumped", { size: 2 }));
    assert.deepEqual(
      objects.map(({ action, changes }) => [action, changes.map(({ path }) => path)]),
      [
        ["update", ["spec.size"]],
        ["delete", []],
      ],
    );
    await set.up(widget("bumped", { size: 2 }));
    assert.equal((await get(plural, "bumped")).metadata.uid, uid);
    await set.destroy();
    assert.equal(await kubectl(["get", plural, "-o=name"]), "");
  });
});
