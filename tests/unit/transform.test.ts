import assert from "node:assert/strict";
import { explanationOf } from "../../provider/errors";
import type { Declared } from "../../provider/object/declared";
import { formatPath } from "../../provider/object/path";
import { resolveInputs } from "../../provider/pulumi/program/inputs";
import { Secrets } from "../../provider/secrets/redaction";
import { transformed } from "../../provider/sets/transform";
import { configMap, object, secret } from "../harness/fixtures/manifests";

async function run(objects: Declared[], transform: unknown) {
  const secrets = new Secrets();
  return transformed(objects, transform, { resolve: resolveInputs, secrets }).catch((error) => {
    throw new Error(secrets.redact(explanationOf(error)));
  });
}
const shown = (paths: Declared["secretPaths"]) => [...new Set(paths!.map(formatPath))].sort();
const plain = (...names: string[]) => names.map((name) => ({ object: configMap(name), origin: `${name}.yaml:1` }));

describe("transform", () => {
  it("edits in place, replaces and drops, and leaves the source as it was", async () => {
    const source = plain("edited", "replaced", "dropped");
    const result = await run(source, (it) => {
      if (it.metadata.name === "edited") it.data.a = Promise.resolve("later");
      return { replaced: configMap("other"), dropped: null }[it.metadata.name];
    });
    assert.deepEqual(
      result.map(({ object }) => object),
      [configMap("edited", { a: "later" }), configMap("other")],
    );
    assert.deepEqual(source, plain("edited", "replaced", "dropped"));
  });

  it("keeps a secret secret where it is changed, moved, or copied into another object", async () => {
    const source = [
      { object: secret("login", { password: "long-password", user: "admin" }) },
      { object: configMap("settings", { pin: "4711", code: "abc" }), secretPaths: [["data"]] },
    ];
    let password: string;
    const [, settings] = await run(source, (it) => {
      if (it.kind === "Secret") return void (password = it.stringData.password);
      it.data.code = it.data.code.toUpperCase();
      it.metadata.annotations = { pin: `pin=${it.data.pin}`, url: `db://:${password}@db`, team: "admin-tools" };
    });
    assert.deepEqual(shown(settings.secretPaths), ["data", "metadata.annotations.pin", "metadata.annotations.url"]);
  });

  it("follows a generated value that moves in a list, and frees the place that it left", async () => {
    const source = { object: object("v1", "Thing", "a", { args: ["r4nd0m"] }), volatilePaths: [["args", 0]] };
    const [result] = await run([source], (it) => void it.args.unshift("--verbose"));
    assert.deepEqual(shown(result.volatilePaths), ["args[1]"]);
  });

  it("names the object for which it fails, without its secrets", async () => {
    const source = { object: secret("login", { password: "hunter2" }), origin: "login.yaml:3" };
    const failing = (it) => JSON.parse(it.stringData.password);
    await assert.rejects(run([source], failing), /: login\.yaml:3: transform failed: .*"\[secret]" is not valid JSON/);
  });

  it("refuses what is no function, a result that is no object, and dropping everything", async () => {
    await assert.rejects(run(plain("a"), "edit"), /transform must be a function/);
    await assert.rejects(
      run(plain("a"), (it) => (it.data.a = "2")),
      /a\.yaml:1, after transform/,
    );
    await assert.rejects(
      run(plain("a"), () => null),
      /drops every object/,
    );
  });
});
