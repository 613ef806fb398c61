import assert from "node:assert/strict";
import { join } from "node:path";
import { checkout, outputOf, pulumiProject } from "../harness";

const crd = `
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: { name: widgets.example.com }
spec:
  group: example.com
  names: { kind: Widget }
  versions: [{ name: v1, schema: { openAPIV3Schema: { properties: { spec: { properties: { size: { type: integer } } } } } } }]
`;

describe("generated types", () => {
  it("stop a preview at a misspelt field, once their file is imported", async () => {
    const program = `import type {} from "./kube-types";
      new kube.Resource("a", { manifest: { apiVersion: "example.com/v1", kind: "Widget", spec: {
        sise: 1 } } });`;
    const project = await pulumiProject({ language: "ts", program, files: { "crds/widget.yaml": crd } });
    const args = [join(checkout, "dist/cli.js"), "types", "--crd", "crds", "--out", "kube-types.ts"];
    await outputOf(process.execPath, args, { cwd: project.dir });
    const { code, output } = await project.preview();
    assert.match(output, /index\.ts\(4,9\): error .*'sise' does not exist/);
    assert.notEqual(code, 0);
  });
});
