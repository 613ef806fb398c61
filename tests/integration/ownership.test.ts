import assert from "node:assert/strict";
import { startProxy } from "../harness";
import * as make from "../harness/fixtures/manifests";
import { setInProcess } from "../harness/pulumi/set-in-process";
import { setting } from "../harness/fixtures/setting";

describe("ownership", () => {
  it("refuses an object that is not this stack's, naming its owner and `adopt`", async () => {
    const { set, cluster, namespace, kubectl, get } = await setting();
    await kubectl(["apply", "-f-"], make.configMap("manual"));
    await setInProcess(cluster, { namespace }).up(make.configMap("stacked"));
    const objects = ["manual", "stacked"].map((name) => make.configMap(name, { a: "mine" }));
    const { errors } = await set.preview(objects);
    assert.match(errors, /manual is rejected: it exists already and belongs to kubectl\..*adopt: true/);
    assert.match(
      errors,
      /stacked is rejected: .*Manifests "it" of the stack organization\/project\/\w+\..*adopt: true/,
    );
    await assert.rejects(set.up(objects), /adopt/);
    assert.equal((await get("configmap", "manual")).data.a, "1");
  });

  it("does not take an object that appears between the plan and the write", async () => {
    const { cluster, namespace, kubectl, get } = await setting();
    const proxy = await startProxy(cluster);
    const undo = proxy.intercept((req, _res, forward) => {
      if (req.method !== "PATCH") return forward();
      undo();
      void kubectl(["create", "-f-"], make.configMap("raced")).then(() => forward());
    });
    try {
      const set = setInProcess(proxy, { namespace });
      await assert.rejects(set.up(make.configMap("raced", { a: "1", b: "mine" })), /exists already/);
      await set.destroy();
    } finally {
      await proxy.stop();
    }
    assert.deepEqual((await get("configmap", "raced")).data, { a: "1" });
  });

  const earlier = {
    "kubectl apply": ["apply"],
    "kubectl apply --server-side": ["apply", "--server-side"],
    Helm: ["create", "--field-manager=helm"],
    "pulumi-kubernetes": ["apply", "--server-side", "--field-manager=pulumi-kubernetes-0a1b2c3d"],
  };
  for (const [tool, command] of Object.entries(earlier)) {
    it(`adopts from ${tool}, keeping the UID and what it does not declare, so that fields can be removed`, async () => {
      const { set, kubectl, get } = await setting({ adopt: true });
      await kubectl([...command, "-f-"], make.configMap("c", { a: "1", b: "2", other: "3" }));
      const { uid } = (await get("configmap", "c")).metadata;
      const { text } = await set.preview(make.configMap("c", { a: "new", b: "2" }));
      assert.match(text, /update ConfigMap \S+ \(verified\)\n.*data.a: "1" => "new".*\n\s+adopts it from/);
      await set.up(make.configMap("c", { a: "new", b: "2" }));
      await set.up(make.configMap("c", { a: "new" }));
      const { data, metadata } = await get("configmap", "c");
      assert.deepEqual([metadata.uid, data], [uid, { a: "new", other: "3" }]);
      assert.deepEqual(Object.keys(metadata.annotations), ["pulumi-kube-dynamic/marks"]);
    });
  }

  it("takes no field from a controller by adopting, and replaces nothing", async () => {
    const { set, kubectl, edit } = await setting({ adopt: true });
    await kubectl(["apply", "-f-"], { apiVersion: "v1", kind: "List", items: [make.configMap("c"), make.job("job")] });
    await edit("configmap/c", { data: { a: "2" } }, "operator");
    const { errors } = await set.preview([make.configMap("c"), make.job("job", { image: "app:2" })]);
    assert.match(errors, /data.a is held by "operator"/);
    assert.match(errors, /job is rejected: .*adoption keeps the object/);
  });

  it("deletes only what it still owns, and never a built-in namespace", async () => {
    const { set, cluster, namespace, kubectl, get } = await setting();
    const names = ["ours", "taken", "remade"];
    await set.up([...names.map((name) => make.configMap(name)), make.namespaceNamed("kube-public")], { adopt: true });
    await setInProcess(cluster, { namespace, adopt: true }).up(make.configMap("taken"));
    await kubectl(["delete", "configmap", "remade"]);
    await kubectl(["create", "-f-"], make.configMap("remade"));
    await set.destroy();
    assert.deepEqual(await Promise.all(names.map(async (name) => !!(await get("configmap", name)))), [
      false,
      true,
      true,
    ]);
    assert.equal((await get("namespace", "kube-public")).status.phase, "Active");
  });
});
