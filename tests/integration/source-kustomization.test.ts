import assert from "node:assert/strict";
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { kustomizationSource } from "../../provider/sources/kustomize/kustomize-source";
import { scratchDir, toolPath } from "../harness";
import { folderWith, withEnv } from "../harness/fixtures/folder";
import { loadSource } from "../harness/pulumi/in-process";

async function buildWith(program: "kustomize" | "kubectl" | undefined, directory: string) {
  const PATH = scratchDir("bin");
  if (program) symlinkSync(await toolPath(program), join(PATH, program));
  return withEnv({ PATH }, async () => (await loadSource(kustomizationSource, { directory })).objects);
}

describe("a kustomization", () => {
  const site = folderWith({
    "base/kustomization.yaml": "resources: [service.yaml]\nconfigMapGenerator: [{name: settings, literals: [a=no]}]",
    "base/service.yaml": "apiVersion: v1\nkind: Service\nmetadata: {name: web}",
    "prod/kustomization.yaml": "resources: [../base]\nnamespace: shop\nnamePrefix: prod-",
  });

  for (const program of ["kustomize", "kubectl"] as const) {
    it(`builds an overlay with only ${program} installed`, async () => {
      const [settings, service] = (await buildWith(program, `${site}/prod`)).map(({ object }) => object);
      assert.match(settings.metadata.name!, /^prod-settings-\w{10}$/);
      assert.deepEqual(settings.data, { a: "no" });
      assert.deepEqual(service.metadata, { name: "prod-web", namespace: "shop" });
    });
  }

  it("says what to install", () =>
    assert.rejects(buildWith(undefined, site), /neither kustomize nor kubectl .*install/));

  it("explains a folder that is missing, broken or empty", async () => {
    const build = (text: string) => buildWith("kustomize", folderWith({ "kustomization.yaml": text }));
    await assert.rejects(buildWith("kustomize", `${site}/none`), /does not exist/);
    await assert.rejects(buildWith("kustomize", site), /unable to find one of 'kustomization.yaml'/);
    await assert.rejects(build("resources: [gone.yaml]"), /gone\.yaml/);
    await assert.rejects(build("resources: []"), /holds no objects|is empty/);
  });

  it("keeps a Secret's text out of kustomize's errors", async () => {
    const secret = "apiVersion: v1\nkind: Secret\nstringData: {a: hunter2}\n";
    const kustomizations = [
      "secretGenerator: [{name: s, literals: [a=hunter2, oops]}]",
      "secretGenerator: [{name: s, envs: [latin1.env]}]",
      "resources: [nameless.yaml]",
      "patches: [{path: nameless.yaml}]",
      `patches: [{patch: ${JSON.stringify(`${secret}b: [`)}}]`,
      `patchesStrategicMerge: [${JSON.stringify(`${secret}b: [`)}]`,
    ];
    for (const text of kustomizations) {
      const files = { "nameless.yaml": secret, "latin1.env": Buffer.from("a=hunter2é", "latin1") };
      const folder = folderWith({ "kustomization.yaml": text, ...files });
      const message = await buildWith("kustomize", folder).catch((error) => error.message);
      assert.match(message, /^cannot build the kustomization/);
      assert.doesNotMatch(message, /hunter2|104 117 110/);
    }
  });
});
