import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pulumiProject, sharedCluster } from "../harness";
import { succeeds } from "../harness/expect";

const folder = join(__dirname, "../../examples/shared-objects");

describe("the shared-objects example", () => {
  it("changes what another team owns", async () => {
    const cluster = await sharedCluster();
    await cluster.kubectl(["apply", "-f", join(folder, "platform.yaml")]);
    const names = ["Pulumi.yaml", "index.ts", "tsconfig.json"];
    const files = Object.fromEntries(names.map((name) => [name, readFileSync(join(folder, name), "utf8")]));
    const project = await pulumiProject({ cluster, language: "ts", files });
    assert.match(await succeeds(project.up()), /readyReplicas: 2/);
    const { data } = await cluster.get("ConfigMap", "gateway", "shared-objects");
    assert.deepEqual(Object.keys(data), ["route.shop", "timeout"]);
    assert.equal(await cluster.get("ConfigMap", "gateway-v1", "shared-objects"), undefined);
  });
});
