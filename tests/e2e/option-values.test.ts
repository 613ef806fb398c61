// Options whose value is a wildcard, is not known yet, or has the wrong type.
import assert from "node:assert/strict";
import { linkModules, run } from "../harness";
import { folderWith } from "../harness/fixtures/folder";
import { claim, configMap, declare, object, unique } from "../harness/fixtures/manifests";
import { shows, succeeds } from "../harness/pulumi/expect";
import { freshStack } from "../harness/pulumi/stack";

describe('ignoreChanges: ["*"] on a set', () => {
  it("covers every top-level field", async () => {
    const stack = await freshStack();
    const className = unique("class");
    const program = (value) => {
      const objects = [
        configMap("settings", { value }),
        object("v1", "ServiceAccount", "robot", { automountServiceAccountToken: value === "view" }),
        object("rbac.authorization.k8s.io/v1", "RoleBinding", "robot", {
          roleRef: { apiGroup: "rbac.authorization.k8s.io", kind: "ClusterRole", name: value },
        }),
        object("storage.k8s.io/v1", "StorageClass", className, { provisioner: "example.com/x", parameters: { value } }),
      ];
      return `new kube.Manifests("set", ${JSON.stringify({ objects })}, { ignoreChanges: ["*"] });`;
    };
    stack.setProgram(program("view"));
    await succeeds(stack.up());
    stack.setProgram(program("edit"));
    await succeeds(stack.preview("--expect-no-changes"));
  });
});

describe("a permission that is not known in the preview", () => {
  let preview;

  before(async () => {
    const stack = await freshStack();
    await stack.create(configMap("theirs"), claim("unwanted"));
    stack.setProgram(declare("data", claim("data"), "wait: false"));
    await succeeds(stack.up());
    stack.setProgram(`
      const unknown = new kube.Resource("new", { manifest: map("new") }).uid.apply(() => true);
      new kube.Resource("theirs", { manifest: map("theirs"), adopt: unknown });
      ${declare("data", claim("data", { accessModes: ["ReadWriteMany"] }), "wait: false, allowDataLoss: unknown")};
      new kube.Absent("unwanted", { ...at("unwanted", "PersistentVolumeClaim"), allowDataLoss: unknown });`);
    preview = await stack.preview();
  });

  for (const [what, verdict] of Object.entries({
    "an adoption": /ConfigMap \S+\/theirs \(unverified/,
    "the replacement of a claim": /PersistentVolumeClaim \S+\/data \(unverified/,
    "an Absent's deletion of a claim": /PersistentVolumeClaim \S+\/unwanted \(unverified/,
  })) {
    it(`leaves ${what} unverified`, () => {
      shows(preview.output, verdict);
      assert.equal(preview.code, 0, preview.output);
    });
  }
});

describe("an ill-typed argument of a Chart", () => {
  it("fails a unit test under mocks", async () => {
    const script = `
      const pulumi = require("@pulumi/pulumi"); const kube = require("pulumi-kube-dynamic");
      pulumi.runtime
        .setMocks({ newResource: ({ name, inputs }) => ({ id: name, state: inputs }), call: () => ({}) })
        .then(() => new kube.Chart("app", { chart: 5 }));`;
    const cwd = folderWith({ "test.js": script });
    linkModules(cwd);
    const { code, output } = await run(process.env.TEST_NODE ?? process.execPath, ["test.js"], { cwd });
    assert.notEqual(code, 0, "the argument was accepted");
    shows(output, /chart must be a string/);
  });
});
