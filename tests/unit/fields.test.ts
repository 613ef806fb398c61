import assert from "node:assert/strict";
import fc from "fast-check";
import { differences } from "../../provider/object/differences";
import { fieldSetOf } from "../../provider/object/field-set";
import { canonicalJson } from "../../provider/object/json";
import { mergeApplied } from "../../provider/object/local-apply";
import { forEachLeaf, formatPath, locate, parsePath, valueAt, withValue } from "../../provider/object/path";
import { asFirstCreated } from "../../provider/plan/ignored-fields";
import { formatReport } from "../../provider/report/preview-text";
import { Redactor } from "../../provider/secrets/redaction";

const seeded = { seed: 20270102, numRuns: 300 };
const { tree } = fc.letrec<any>((tie) => ({
  tree: fc.dictionary(fc.constantFrom("a", "b", "name", "x.y/z", "constructor"), tie("value"), { maxKeys: 3 }),
  value: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom("p", "q", 1, true),
    tie("tree"),
    fc.array(tie("value"), { maxLength: 3 }),
  ),
}));

describe("field paths", () => {
  it("read back as they are printed, whatever is in a key", () => {
    const path = fc.array(fc.oneof(fc.string({ minLength: 1, unit: "binary" }), fc.nat(99)), { minLength: 1 });
    fc.assert(
      fc.property(path, (it) => assert.deepEqual(parsePath(formatPath(it)), it)),
      seeded,
    );
  });

  it("find list items by key and by wildcard", () => {
    const pod = {
      env: [
        { name: "A", value: 1 },
        { name: "B.c", value: 2 },
      ],
    };
    assert.deepEqual(locate(pod, parsePath("env[name=B.c].value")), [["env", 1, "value"]]);
    assert.equal(locate(pod, parsePath("env[*].value")).length, 2);
    assert.deepEqual(parsePath("annotations[a.b/c]"), ["annotations", "a.b/c"]);
    for (const bad of ["", "a..b", "a[", "a[]"]) assert.throws(() => parsePath(bad), /is not a field path/);
  });

  it("set a value without touching the original", () => {
    fc.assert(
      fc.property(tree, (root) => {
        const before = canonicalJson(root);
        forEachLeaf(root, (_, path) => assert.equal(valueAt(withValue(root, path, "new"), path), "new"));
        assert.equal(canonicalJson(root), before);
      }),
      seeded,
    );
  });
});

describe("the field diff", () => {
  it("is empty exactly for equal objects, and places each old value where it stood", () => {
    fc.assert(
      fc.property(tree, tree, (before, after) => {
        const found = differences(before, after);
        assert.equal(found.length === 0, canonicalJson(before) === canonicalJson(after));
        assert.deepEqual(differences(before, structuredClone(before)), []);
        for (const it of found.filter(({ before }: any) => before !== undefined && !before.order)) {
          assert.deepEqual(valueAt(before, it.place), it.before);
        }
      }),
      seeded,
    );
  });

  it("prints only the lines of a text that differ", () => {
    const lines = Array.from({ length: 500 }, (_, index) => `line ${index}`);
    const [before, after] = [lines, lines.with(250, "changed")].map((it) => JSON.stringify(it.join("\n")));
    const object: any = {
      kind: "ConfigMap",
      name: "c",
      action: "update",
      verdict: { status: "verified" },
      notes: [],
      warnings: [],
    };
    const objects = [{ ...object, changes: [{ path: "data.text", before, after }] }];
    const { plan } = formatReport({ urn: "", objects, unchanged: 0, errors: [], notes: [] });
    assert.deepEqual(
      plan
        .split("\n")
        .map((line) => line.trim())
        .slice(1),
      ["~ data.text, from line 251:", "- line 250", "+ changed"],
    );
  });
});

describe("a local apply", () => {
  it("removes what was applied before, keeps what others added, and takes the server's spelling of a quantity", () => {
    const pod = (container): any => ({
      apiVersion: "v1",
      kind: "Pod",
      metadata: {},
      spec: { containers: [{ name: "app", ...container }] },
    });
    const env = (...names) => names.map((name) => ({ name }));
    const applied = pod({ env: env("OURS", "DROPPED"), args: ["x"], resources: { limits: { cpu: "1000m" } } });
    const live = pod({
      env: env("OURS", "DROPPED", "THEIRS"),
      args: ["x"],
      tty: true,
      resources: { limits: { cpu: "1" } },
    });
    const wanted = pod({ env: env("OURS"), resources: { limits: { cpu: "1000m" } } });
    assert.deepEqual(
      mergeApplied(live, wanted, fieldSetOf(applied), false),
      pod({ env: env("OURS", "THEIRS"), tty: true, resources: { limits: { cpu: "1" } } }),
    );
  });
});

describe("a generated value", () => {
  it("stays with its list item when the items are reordered", () => {
    const pod = (...env): any => ({ spec: { env: env.map(([name, value]) => ({ name, value })) } });
    const [live, wanted] = [pod(["A", "x"], ["TOKEN", "first"]), pod(["TOKEN", "fresh"], ["A", "x"])];
    assert.deepEqual(asFirstCreated(wanted, live, [["spec", "env", 0, "value"]]), pod(["TOKEN", "first"], ["A", "x"]));
  });
});

describe("redaction", () => {
  it("hides a value plain, quoted, in base64 and line by line", () => {
    const value = 'first "line" <a>\nsecond line';
    const text = [value, JSON.stringify(value), btoa(value), "  | second line"].join(" / ");
    assert.equal(new Redactor([value]).text(text), '[secret] / "[secret]" / [secret] /   | [secret]');
  });

  it("hides a short value only where it stands alone, and never eats its own marker", () => {
    assert.equal(new Redactor(["1", "secret", "hunter2"]).text("v1 is 1, not hunter2"), "v1 is [secret], not [secret]");
  });
});
