import assert from "node:assert/strict";
import fc from "fast-check";
import { dump } from "js-yaml";
import { parseManifests } from "../../provider/object/yaml/parse";
import { readByKubectl } from "../harness/fixtures/kubectl-reading";

const head = "apiVersion: v1\nkind: Thing\nmetadata: {name: a}\n";
const json = '{"apiVersion": "v1", "kind": "Thing", "metadata": {"name": "a"}';

const bodies: Record<string, string> = {
  "file modes and other bases": "a: [0644, 0400, 0o17, 08, 09.5, 0x1F, 0X1f, 0b11, -0b11, 0b-1, -010, +1, 00, 0x, -0]",
  floats: "a: [1e3, 1E+3, 1., .5, -.5, ._5, .5_0, 1_000, 1__0, _1, 1e999, 1.10, 1.2.3, 18446744073709551616]",
  "booleans and nulls": 'a: [yes, No, y, n, on, OFF, tRue, "no", ~, null, Null, nULL]\nb:',
  "dates, times and =": "a: 2024-01-02\nb: 2024-01-02T03:04:05Z\nc: 1:30\nd: =\ne: <<",
  "keys that are not strings": "a: {y: 1, off: 2, 1.50: 3, 0x10: 4, 010: 5, 3.14159265358979: 6, .inf: 7}",
  tags: 'a: [!own 12, !!str 1, !!int "12", !!float 1, !!binary aGk=, ! 12, !!timestamp 2024-01-02, !!set {a}]',
  "repeated keys": "a: {x: 1}\na: {z: 2}",
  "merges before and after a key": "b: &b {x: 1, z: 1}\nc: {<<: *b, x: 2}\nd: {x: 2, <<: *b}\ne: {'<<': *b}",
  "several merges": "a: {<<: [{x: 1}, {x: 2, z: 2}]}\nb:\n  <<: {x: 1}\n  <<: {x: 2}",
  "a reused anchor name": "a: &x 1\nb: &list [*x]\nc: &x 2\nd: *list\ne: *x",
  "dashes in a block string": "a: |\n  ---\n  x\n  --- y\nb: >-\n  p\n  q\n\n  r\nc: |+\n  x\n\nd: |\n  last",
  "brackets and quotes that go on unindented": "a:\n  b: [\n  1,\n2\n  ]\n  c: \"x\ny\"\n  d: {\n  e: 'p\n\n q'\n}",
  "a comment with no space before it": 'a: "x"# c\nb: [1]# c',
  "text beyond ASCII": 'a: "é\\u00e9\\U0001F600\\x41\\_"\n日本: 語😀',
};

const texts: Record<string, string> = {
  ...Object.fromEntries(Object.entries(bodies).map(([title, body]) => [title, head + body])),
  "empty documents": `---\n---\n# only this\n--- # note\n${head}---#tight\nnull\n---\n${head}...\n---\n`,
  "a BOM and CRLF": `\uFEFF${head}a: |\n  x\n  y\n---\n${head}`.replaceAll("\n", "\r\n"),
  lists: `{"apiVersion": "v1", "kind": "List", "items": [${json}}, ${json}, "a": 1}]}`,
  "a kind that ends in List": "apiVersion: a.io/v1\nkind: IPAllowList\nmetadata: {name: a}\nspec: {items: [1]}",
  "JSON with tabs and escapes": `${json},\n\t"a":\t["\\/", "\\ud83d\\ude00", "}#'\\\\", 1e3, "yes"], "<<": {"b":1}}`,
  "JSON objects one after another": `${json}}${json}}\n${json},\n"a": 1}\n`,
};

describe("YAML and JSON mean what they mean to kubectl", () => {
  const agree = async (text: string) => assert.deepEqual(parseManifests(text), await readByKubectl(text));
  for (const [title, text] of Object.entries(texts)) it(title, () => agree(text));

  it("random unquoted scalars", async () => {
    const pieces = [..."0001789_.+-eExXob:", "0x", "0o", "0b", "f", "y", "no", "On", "null", "~", "2024-01-02"];
    const scalar = fc
      .string({ unit: fc.constantFrom(...pieces), minLength: 1, maxLength: 6 })
      .filter((text) => text !== "-" && !text.endsWith(":"));
    const scalars = fc.sample(scalar, { seed: 39, numRuns: 20_000 });
    await agree(head + scalars.map((text, index) => `k${index}: ${text}\n`).join(""));
  });

  it("random documents in each style", async () => {
    const string = fc.string({ unit: fc.constantFrom(..."ab1 \n\t:#-'\"\\{[,&*!|>é😀"), maxLength: 12 });
    const { value } = fc.letrec((tie) => ({
      value: fc.oneof(
        { maxDepth: 4 },
        string,
        fc.integer(),
        fc.constantFrom(true, null, 0.25),
        fc.array(tie("value"), { maxLength: 4 }),
        fc.dictionary(string, tie("value"), { maxKeys: 4, noNullPrototype: true }),
      ),
    }));
    const documents = fc
      .sample(value, { seed: 41, numRuns: 1500 })
      .map((spec, index) => head + dump({ spec }, { indent: 2 + (index % 3), lineWidth: index % 2 ? 8 : 80 }));
    await agree(documents.join("---\n"));
  });
});
