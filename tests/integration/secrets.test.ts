import assert from "node:assert/strict";
import { eventually } from "../harness";
import * as make from "../harness/fixtures/manifests";
import { setting } from "../harness/fixtures/setting";

const env = [0, "spec", "template", "spec", "containers", 0, "env"];
const withoutCanary = (text: string) => assert.doesNotMatch(text, new RegExp(`canary|${btoa("canary")}|8675309`));

describe("secrets in a preview", () => {
  it("lists the keys of a Secret that are added, changed and removed, and no value", async () => {
    const { set } = await setting();
    await set.up(make.secret("s", { same: "canary-0", changed: "canary-1", removed: "canary-2" }));
    const { text } = await set.preview(make.secret("s", { same: "canary-0", changed: "canary-3", added: "canary-4" }));
    assert.deepEqual(
      text
        .split("\n")
        .slice(1)
        .map((line) => line.trim())
        .sort(),
      ["+ data.added: [secret]", "- data.removed: [secret]", "~ data.changed: [secret] => [secret]"],
    );
  });

  it("dry-runs real values, so a typed Secret is verified", async () => {
    const { set } = await setting();
    const login = (auth) =>
      make.secret(
        "s",
        { ".dockerconfigjson": JSON.stringify({ auths: { r: { auth } } }) },
        { type: "kubernetes.io/dockerconfigjson" },
      );
    await set.up(login("canary-1"));
    assert.match(
      (await set.preview(login("canary-2"))).text,
      /\(verified\)\n\s+~ data\[".dockerconfigjson"\]: \[secret\] => \[secret\]$/,
    );
  });

  it("keeps an image change readable, and hides a secret that this run removes, wherever it has moved", async () => {
    const { set, kubectl, get } = await setting({ forceConflicts: true });
    const web = (image, ...vars) => make.deployment("web", { image, env: [{ name: "MODE", value: "plain" }, ...vars] });
    await set.up(web("app:1", { name: "KEY", value: "canary" }), { secretPaths: [[...env, 1, "value"]] });
    withoutCanary(JSON.stringify((await get("deployment", "web")).metadata));
    const insert = [
      { op: "add", path: "/spec/template/spec/containers/0/env/0", value: { name: "FIRST", value: "x" } },
    ];
    await kubectl(["patch", "deployment/web", "--type=json", `-p=${JSON.stringify(insert)}`]);
    const { text } = await set.preview(web("app:2"));
    assert.match(text, /image: "app:1" => "app:2"/);
    assert.match(text, /- \S+env\[name=KEY\]: {"name":"KEY","value":\[secret\]}/);
    withoutCanary(text);
  });

  it("goes on hiding a secret that the manifest drops and the object keeps", async () => {
    const { set, get } = await setting();
    await set.up(make.configMap("c", { a: "1", key: "canary" }), { secretPaths: [[0, "data", "key"]] });
    await set.up(make.configMap("c", { a: "2" }), { ignoreFields: ["data.key"] });
    assert.equal((await get("configmap", "c")).data.key, "canary");
    assert.equal(set.items[0].secret, true);
    assert.match((await set.preview(make.configMap("c", { a: "2" }))).text, /- data.key: \[secret\]/);
  });

  it("goes on hiding an ignored secret whose place in the manifest now holds a plain value", async () => {
    const { set } = await setting({ ignoreFields: ["data.key"] });
    await set.up(make.configMap("c", { a: "1", key: "canary" }), { secretPaths: [[0, "data", "key"]] });
    await set.up(make.configMap("c", { a: "2", key: "placeholder" }));
    assert.equal(set.items[0].secret, true);
    assert.match(
      (await set.preview(make.configMap("c", { a: "2" }), { ignoreFields: [] })).text,
      /- data.key: \[secret\]/,
    );
  });

  it("keeps the first value of an ignored `stringData` key", async () => {
    const { set, get } = await setting({ ignoreFields: ["stringData.password"] });
    await set.up(make.secret("s", { password: "first", user: "a" }));
    await set.up(make.secret("s", { password: "second", user: "b" }));
    assert.deepEqual((await get("secret", "s")).data, { password: btoa("first"), user: btoa("b") });
  });

  it("writes no digest that depends on a secret", async () => {
    const { set, get } = await setting();
    const marks = async (value) => {
      await set.up([make.configMap("c", { key: value }), make.secret("s", { key: value })], {
        secretPaths: [[0, "data", "key"]],
      });
      const live = [await get("configmap", "c"), await get("secret", "s")];
      assert.deepEqual(
        live.map(({ data }) => data.key),
        [value, btoa(value)],
      );
      return [live.map(({ metadata }) => metadata.annotations), set.items.map(({ digest }) => digest).sort()];
    };
    assert.deepEqual(await marks("1234"), await marks("5678"));
  });

  it("scrubs the server's errors of old and new values, and keeps the field, on a current server", async () => {
    const { set, cluster, namespace } = await setting();
    const secretPaths = [
      [0, "data"],
      [1, "spec", "replicas"],
      [2, "metadata", "labels", "l"],
    ];
    await set.up(make.configMap("c", { key: "canary-old" }), { secretPaths: [[0, "data"]] });
    const echo = "'saw ' + object.data.key + ' after ' + oldObject.data.key";
    await cluster.kubectl(
      ["apply", "-f-"],
      make.configMapPolicy(namespace, "oldObject == null || !has(object.data.key)", echo),
    );
    const objects = [
      make.configMap("c", { key: "canary-new" }),
      make.deployment("web", {}, { replicas: "canary-count" }),
      { ...make.configMap("l"), metadata: { name: "l", labels: { l: 'canary "label"' } } },
      make.secret("s", { text: "canary", number: 8675309 }),
      make.object("v1", "Secret", "raw", { data: { number: 8675309 } }),
    ];
    const errors = await eventually("the policy", async () => {
      const preview = await set.preview(objects, { secretPaths });
      return preview.errors.includes("saw") && preview.errors;
    });
    for (const expected of [
      "saw [secret] after [secret]",
      "spec.replicas",
      "metadata.labels",
      "stringData.number",
      "data.number",
    ]) {
      assert.ok(errors.includes(expected), `${expected} in ${errors}`);
    }
    withoutCanary(errors);
  });

  it("shows only the identity of an object that is secret as a whole", async () => {
    const { set, namespace } = await setting({ secretPaths: [[0]] });
    await set.up(make.deployment("web", { image: "canary:1" }));
    const { text } = await set.preview(make.deployment("web", { image: "canary:2" }));
    assert.match(
      text,
      new RegExp(`update Deployment ${namespace}/web \\(verified\\)\\n.*image: \\[secret\\] => \\[secret\\]$`),
    );
    await set.up(make.deployment("web", { image: "canary:2" }));
    assert.equal((await set.preview(make.deployment("web", { image: "canary:2" }))).text, "");
  });
});
