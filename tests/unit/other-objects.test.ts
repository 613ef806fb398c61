import assert from "node:assert/strict";
import fc from "fast-check";
import { reversed, undoBetween } from "../../provider/operations/patch/reversal";
import { outputOf } from "../harness";

describe("undoing a patch", () => {
  it("gives back any object that nobody else has changed", () => {
    const { spec } = fc.letrec((tie) => ({
      spec: fc.dictionary(fc.constantFrom("a", "b", "c"), tie("value"), { noNullPrototype: true }),
      named: fc.uniqueArray(
        fc.record({ name: fc.constantFrom("x", "y", "z"), v: tie("value") }, { noNullPrototype: true }),
        {
          selector: ({ name }) => name,
          maxLength: 3,
        },
      ),
      value: fc.oneof({ maxDepth: 3 }, fc.nat(2), fc.array(fc.nat(2), { maxLength: 4 }), tie("named"), tie("spec")),
    }));
    const object = spec.map((it): any => ({ apiVersion: "v1", kind: "A", metadata: { name: "a" }, spec: it }));
    const restores = fc.property(object, object, (before, after) => {
      const { object: restored, intact } = reversed(after, JSON.parse(JSON.stringify(undoBetween(before, after))));
      assert.deepEqual([restored, intact], [before, true]);
    });
    fc.assert(restores, { seed: 1, numRuns: 1000 });
  });
});

describe("other people's objects under mocks", () => {
  it("need no cluster", async () => {
    const program = `
      const pulumi = require("@pulumi/pulumi");
      pulumi.runtime.setMocks({ newResource: ({ name, inputs }) => ({ id: name, state: inputs }), call: () => ({}) });
      const kube = require("./dist");
      const cluster = { kubeconfig: "/does/not/exist" };
      const target = { apiVersion: "v1", kind: "Pod", name: "a" };
      pulumi.all([
        new kube.Patch("p", { target, merge: { spec: {} }, cluster }).id,
        new kube.Scale("s", { target, replicas: 1, cluster }).id,
        new kube.Absent("a", { ...target, cluster }).id,
        new kube.Manifests("m", { objects: [{ apiVersion: "v1", kind: "Service", metadata: { name: "b" } }], cluster }).get("Service", "b").metadata.name,
        kube.get({ ...target, cluster }).metadata.name,
        kube.list({ apiVersion: "v1", kind: "Pod", cluster }),
        kube.logs({ target, cluster }),
        kube.clusterInfo({ cluster }).apiVersions,
      ]).apply((values) => console.log(JSON.stringify(values)));`;
    const output = await outputOf(process.execPath, ["-e", program], { cwd: `${__dirname}/../..` });
    assert.deepEqual(JSON.parse(output), ["p", "s", "a", "b", "a", [], "", []]);
  });
});
