// Marks can be copied or damaged, so they alone do not say whose an object is.
import assert from "node:assert/strict";
import { declare, deployment } from "../harness/fixtures/manifests";
import { shows, succeeds } from "../harness/pulumi/expect";
import { freshStack } from "../harness/pulumi/stack";

describe("an object that somebody has made again from a copy", () => {
  const commands = { plain: [], refreshed: ["--refresh"] };
  const declared = new Set(["stays", ...Object.keys(commands).flatMap((name) => [name, `beside-${name}`])]);
  let stack;

  function up(...flags) {
    stack.setProgram(`new kube.Manifests("set", { objects: ${JSON.stringify([...declared])}.map((it) => map(it)) });`);
    return succeeds(stack.up(...flags));
  }

  before(async () => {
    stack = await freshStack();
    await up();
  });

  for (const [name, flags] of Object.entries(commands)) {
    it(`stays when ${["up", ...flags].join(" ")} prunes its set`, async () => {
      const { metadata, ...content } = await stack.get("configmap", name);
      await stack.kubectl(["delete", "configmap", name]);
      await stack.create({
        ...content,
        metadata: { name, labels: metadata.labels, annotations: metadata.annotations },
      });
      const { [`beside-${name}`]: pruned, ...kept } = await stack.uids();

      declared.delete(name);
      declared.delete(`beside-${name}`);
      await up(...flags);
      assert.deepEqual(await stack.uids(), kept);
    });
  }
});

describe("the old ReplicaSets of the stack's own Deployment", () => {
  it("are deleted by an Absent, though they carry the Deployment's marks", async () => {
    const stack = await freshStack();
    const web = (release) => {
      const manifest = deployment("web");
      manifest.spec.template.metadata.labels.release = release;
      return declare("web", manifest);
    };
    stack.setProgram(web("old"));
    await succeeds(stack.up());
    stack.setProgram(`
      const old = { apiVersion: "apps/v1", kind: "ReplicaSet", labelSelector: "release=old" };
      new kube.Absent("old", old, { dependsOn: ${web("new")} });`);
    await succeeds(stack.up());
    const { items } = JSON.parse(await stack.kubectl(["get", "replicasets", "-ojson"]));
    const left = items.map(({ metadata }) => metadata.labels.release);
    assert.deepEqual(left, ["new"]);
  });
});

describe("a damaged annotation of ours", () => {
  it("does not end the preview, with fields that are not JSON or secret paths that are not a list", async () => {
    const stack = await freshStack();
    const damaged = `
      new kube.Resource("fields", { manifest: map("fields") });
      new kube.Resource("marks", { manifest: map("marks") });`;
    stack.setProgram(damaged);
    await succeeds(stack.up());

    const damage = (name, metadata) =>
      stack.cluster.api.merge(`/api/v1/namespaces/${stack.namespace}/configmaps/${name}`, { metadata });
    // This annotation is read only where the server has no record of our fields.
    await damage("fields", { managedFields: [{}], annotations: { "pulumi-kube-dynamic/fields": "{" } });
    const key = "pulumi-kube-dynamic/marks";
    const marks = JSON.parse((await stack.get("configmap", "marks")).metadata.annotations[key]);
    await damage("marks", { annotations: { [key]: JSON.stringify({ ...marks, secrets: 5 }) } });

    stack.setProgram(`${damaged} new kube.Resource("other", { manifest: map("other") });`);
    shows(await succeeds(stack.preview()), /create ConfigMap \S+\/other \(verified\)/);
  });
});
