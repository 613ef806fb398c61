import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { findFiles } from "../../provider/sources/files";
import { loadManifests } from "../../provider/sources/manifests/manifests-source";
import { readByKubectl } from "../harness/fixtures/kubectl-reading";

describe("published bundles read as kubectl reads them", () => {
  assert.ok(process.env.CORPUS, "set CORPUS to the corpus folder");
  const root = join(process.env.CORPUS, "manifests");
  for (const bundle of readdirSync(root, { withFileTypes: true }).filter((entry) => entry.isDirectory())) {
    it(bundle.name, async () => {
      const glob = join(root, bundle.name, "**/*.{yaml,yml}");
      const texts = (await findFiles(glob, glob)).map((file) => readFileSync(file, "utf8"));
      const ours = (await loadManifests({ files: [glob] })).map(({ object }) => object);
      assert.deepEqual(ours, await readByKubectl(texts.join("\n---\n")));
    });
  }
});
