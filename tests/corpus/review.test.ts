// The report in docs/review.md comes from here. Set REVIEW_OUT to keep it.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parseManifests } from "../../provider/object/yaml/parse";
import { checkout, pulumiProject, run, scratchDir, startControlPlane } from "../harness";

/** The corpus has one release of each bundle, so an earlier one is made up from it. */
function earlierRelease(text: string): any[] {
  const objects: any[] = parseManifests(text.replaceAll("1.15.1", "1.14.0").replace(/@sha256:\w+/g, ""));
  const find = (kind: string) => objects.find((object) => object.kind === kind);
  find("ClusterRole").rules.pop();
  find("IngressClass").spec.controller = "k8s.io/nginx";
  const claim = { accessModes: ["ReadWriteOnce"], resources: { requests: { storage: "1Gi" } } };
  const metadata = { name: "cache", namespace: "ingress-nginx" };
  return [
    ...objects.filter(({ kind }) => kind !== "Job"),
    { apiVersion: "v1", kind: "PersistentVolumeClaim", metadata, spec: claim },
  ];
}

describe("a review of an upgrade of ingress-nginx", () => {
  it("is short, and has each risk in it", async () => {
    assert.ok(process.env.CORPUS, "Set CORPUS to the corpus folder.");
    const text = readFileSync(join(process.env.CORPUS, "manifests/ingress-nginx/deploy.yaml"), "utf8");
    const program = (args: object) =>
      `new kube.Manifests("ingress", ${JSON.stringify({ allowDataLoss: true, forceConflicts: true, ...args })});`;
    // The bundle's webhook would stand in the way of other tests.
    const cluster = await startControlPlane();
    try {
      const before = program({ objects: earlierRelease(text), wait: false });
      const project = await pulumiProject({ cluster, name: "platform", stack: "prod", program: before });
      const up = await project.up();
      assert.equal(up.code, 0, up.output);
      const patch = JSON.stringify({ spec: { externalTrafficPolicy: "Cluster" } });
      await cluster.kubectl(["patch", "service", "ingress-nginx-controller", "-n", "ingress-nginx", "-p", patch]);

      project.setProgram(program({ yaml: text.replace(/@sha256:\w+/g, "") }));
      const out = process.env.REVIEW_OUT ?? join(scratchDir(), "review.md");
      const args = [join(checkout, "dist/cli.js"), "review", "--out", out];
      const { code } = await run(process.execPath, args, { cwd: project.dir, env: project.env });
      const report = readFileSync(out, "utf8");
      assert.equal(code, 0, report);
      assert.match(report, /1 to delete, 1 to replace, 15 to update, 2 to create/);
      assert.match(report, /data may be lost.*forced by `spec.controller`.*changed by `kubectl-patch`/s);
      assert.match(report, /Wider access.*allows list, watch, get on endpointslices.*pods restart/s);
      assert.ok(report.length < 6000, report);
    } finally {
      await cluster.stop();
    }
  });
});
