import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { globSync } from "tinyglobby";
import { checkout, pulumiProject, sharedCluster } from "../harness";
import { succeeds } from "../harness/expect";

describe("examples/application", () => {
  it("type-checks and brings up its chart, its YAML and its kustomization", async () => {
    const cluster = await sharedCluster();
    const cwd = join(checkout, "examples/application");
    const paths = globSync("**", { cwd, ignore: ["node_modules"] });
    const files = Object.fromEntries(paths.map((path) => [path, readFileSync(join(cwd, path), "utf8")]));
    const project = await pulumiProject({ cluster, files, language: "ts", tools: ["helm", "kustomize"] });
    await succeeds(project.up());

    const { items } = JSON.parse(await cluster.kubectl(["-n=shop", "get", "deployments", "-ojson"]));
    assert.deepEqual(
      items.map(({ metadata, status }) => [metadata.name, metadata.labels.stack, status.readyReplicas]),
      [
        ["database", undefined, 1],
        ["web", "test", 2],
        ["worker", undefined, 1],
      ],
    );
    const { name } = items[2].spec.template.spec.containers[0].envFrom[0].configMapRef;
    assert.equal((await cluster.get("configmap", name, "shop")).data.INTERVAL, "60");
  });
});
