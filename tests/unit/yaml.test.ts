import assert from "node:assert/strict";
import { parseDeclared, parseManifests, parseYamlDocuments } from "../../provider/object/yaml/parse";

const head = "apiVersion: v1\nkind: Thing\nmetadata: {name: a}\n";
const read = (text: string) => parseYamlDocuments(text, "f.yaml");
const failure = (text: string, secret = false) => {
  try {
    parseDeclared(text, "f.yaml", secret);
  } catch (error: any) {
    assert.equal(error.name, "KubeError");
    return error.message as string;
  }
  return assert.fail("the text was accepted");
};

describe("reading YAML", () => {
  it("gives each object the line on which it starts", () => {
    const text = `# about\n${head}---\n# nothing\n---# next\n\n${head}x: [\n1\n]\n---\nkind: List\nitems:\n- {apiVersion: v1, kind: B}\n`;
    for (const variant of [text, text.replaceAll("\n", "\r\n")]) {
      const origins = parseDeclared(variant, "f.yaml").map(({ origin }) => origin);
      assert.deepEqual(origins, ["f.yaml:2", "f.yaml:9", "f.yaml:16 items[0]"]);
    }
  });

  it("names the file and line of a mistake", () => {
    assert.match(failure(`${head}---\n${head}a: 1\n\tb: 2\n`), /^f\.yaml:9: /);
    assert.match(failure(`${head}a: [1,\nb: 2\nc: 3\n`), /^f\.yaml:5: a bracket or quote above is still open/);
    assert.match(failure(`${head}a: "x\nb: 2\n`), /^f\.yaml:5: a bracket or quote above is still open/);
    assert.match(failure(`${head}a: {{ .Values.a }}\n`), /^f\.yaml:4: .*render any \{\{ template \}\} first/);
    assert.match(failure(`${head}a:\n  b: .inf\n`), /^f\.yaml:5: a\.b is infinite/);
    assert.match(failure(`${head}---\njust words\n`), /^f\.yaml:5: expected a Kubernetes object, but found a string/);
    assert.match(failure('{"apiVersion": "v1", "kind": "A"}\n{"kind": "B"}'), /^f\.yaml:2: .*no apiVersion/);
  });

  it("recognises what pasting leaves behind", () => {
    assert.match(failure(`\`\`\`yaml\n${head}\`\`\`\n`), /^f\.yaml:1: a Markdown code fence/);
    assert.match(failure(`${head}a:\u00a0b\nc: d\n`), /^f\.yaml:4: a non-breaking space/);
    assert.match(failure('// note\n{\n  "kind": "A"\n}'), /^f\.yaml:1: JSON and YAML have no \/\/ or/);
  });

  it("never quotes the text in an error", () => {
    const values = [
      "*hunter2",
      "!hunter2^ x",
      "!hunter2!x y",
      "!!int hunter2",
      '"hunter2',
      "hunter2: a: b",
      "@hunter2",
    ];
    for (const value of values) assert.doesNotMatch(failure(`${head}stringData:\n  p: ${value}\n`), /hunter2/);
    assert.doesNotMatch(failure(`${head}pin: 9007199254740993\n`), /9007/);
    assert.doesNotMatch(failure(`${head}hunter2: 9007199254740993\n`, true), /hunter2/);
  });

  it("refuses by path an integer that would be rounded", () => {
    assert.match(failure(`${head}spec:\n  ids: [1, 9007199254740993]`), /^f\.yaml:5: spec\.ids\[1\] is an integer too/);
    assert.match(failure('{"spec": {"maximum": -9223372036854775807}}'), /spec\.maximum is an integer too large/);
    assert.match(failure(`${head}a: 4611686018427387904`), /a is an integer too large/);
  });

  it("accepts large integers that print exactly, or that the server reads as floats", () => {
    assert.equal(JSON.stringify(read("a: 1000000000000000000")), '[{"a":1000000000000000000}]');
    assert.deepEqual(read("openAPIV3Schema: {maximum: 9223372036854774807}"), [
      { openAPIV3Schema: { maximum: 2 ** 63 - 1024 } },
    ]);
    assert.deepEqual(read("9007199254740993: a"), [{ "9007199254740993": "a" }]);
  });

  it("keeps __proto__ as an ordinary key, also through a merge", () => {
    const [object] = parseManifests(`${head}a: &a {__proto__: {polluted: 1}}\nb: {<<: *a}\n__proto__: {kind: X}`);
    assert.equal(JSON.stringify(object.b), '{"__proto__":{"polluted":1}}');
    assert.equal((object.b as any).polluted, undefined);
    assert.ok(Object.hasOwn(object, "__proto__"));
  });

  it("gives each alias its own copy", () => {
    const [document] = read("a: &x {b: [1]}\nc: *x") as any[];
    document.c.b.push(2);
    assert.deepEqual(document.a, { b: [1] });
  });

  it("refuses alias bombs", () => {
    const levels = Array.from({ length: 12 }, (_, i) => `a${i + 1}: &a${i + 1} [${Array(9).fill(`*a${i}`)}]`);
    assert.match(failure(["a0: &a0 x", ...levels].join("\n")), /aliases expand to more than 1,000,000 values/);
    assert.match(failure(`a: &a ${"x".repeat(1e6)}\nb: [${Array(1000).fill("*a")}]`), /aliases expand/);
    assert.match(failure("a: &a [*a]"), /an alias contains itself/);
  });

  it("refuses input past the limits of depth and size", () => {
    const nested = (depth: number) => `a: ${"[".repeat(depth)}${"]".repeat(depth)}`;
    assert.equal(read(nested(200)).length, 1);
    for (const depth of [201, 100_000]) assert.match(failure(nested(depth)), /nested more than 200 levels/);
    assert.match(failure("#".repeat(64 * 2 ** 20 + 1)), /larger than the limit of 64 MiB/);
    assert.match(failure(`a: [\n${"1,\n".repeat(100_000)}]`), /indent this line further/);
  });
});
