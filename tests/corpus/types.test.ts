import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parseManifests } from "../../provider/object/yaml/parse";
import { catalogOfCrds } from "../../sdk/cli/types/catalog";
import { emitTypes } from "../../sdk/cli/types/emit";
import { IMPORTS, resourceOf, typecheck } from "../harness/fixtures/typecheck";

describe("types, on the corpus", () => {
  let objects: any[];
  let kinds: { apiVersion: string; kind: string }[];
  let types: string;
  const check = (program: string) =>
    typecheck({ "kube-types.ts": types, "index.ts": `${IMPORTS}import "./kube-types";\n${program}` });

  before(() => {
    assert.ok(process.env.CORPUS, "Set CORPUS to the corpus folder.");
    objects = ["crds", "manifests"]
      .flatMap((name) => readdirSync(join(process.env.CORPUS!, name), { recursive: true, withFileTypes: true }))
      .filter(({ name }) => /\.ya?ml$/.test(name))
      .flatMap(({ parentPath, name }) => parseManifests(readFileSync(join(parentPath, name), "utf8")));
    const catalog = catalogOfCrds(objects);
    kinds = catalog.kinds;
    types = emitTypes(catalog, "The corpus.", "project");
  });

  it("types every CRD, so that a wrong field is an error in each", () => {
    const crds = objects.filter(({ kind }) => kind === "CustomResourceDefinition");
    assert.ok(crds.length > 50);
    assert.deepEqual(new Set(kinds.map(({ kind }) => kind)), new Set(crds.map(({ spec }) => spec.names.kind)));
    const errors = check(kinds.map(({ apiVersion, kind }) => resourceOf({ apiVersion, kind, wrong: 1 })).join(""));
    assert.deepEqual(
      errors.map(({ at }) => at),
      kinds.map(() => '"wrong"'),
    );
  });

  it("compiles every object as a manifest", () => {
    // Generators of YAML write `null` for what is not set. A program leaves the field out.
    const withoutNulls = (object: unknown) => JSON.stringify(object, (_key, value) => value ?? undefined);
    assert.deepEqual(check(objects.map((object) => resourceOf(withoutNulls(object))).join("")), []);
  });
});
