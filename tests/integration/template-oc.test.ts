import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { generateValue } from "../../provider/sources/template/expression";
import { parseParameterFile } from "../../provider/sources/template/parameters";
import { processTemplate } from "../../provider/sources/template/process-locally";
import { scratchDir } from "../harness";
import { ocProcess } from "../harness/openshift/templates";

const header = { apiVersion: "template.openshift.io/v1", kind: "Template" };
const NAMES = ["A", "B", "c_1", "DATA", "MORE", "EMPTY"];
const pieces = (...parts: string[]) => fc.array(fc.constantFrom(...parts), { maxLength: 4 }).map((all) => all.join(""));

const references = [...NAMES, "UNDECLARED", "a", "NULL"].map((name) => `\${${name}}`);
const nearMisses = ["$", "${", "}", "$A", "$(A)", "${ A }", "${A:-z}", "${{A}}x", "{B}", "x", " ", "\n", "é<&>"];
const text = pieces(...references, ...references, ...nearMisses);
const data = fc.constantFrom(...[...NAMES, "UNDECLARED"].map((name) => `\${{${name}}}`));
const value = fc.oneof(
  pieces("${A}", "${B}", "${{B}}", "$&", "$1", "$$", "{B}", "B", "x", "'", '"q', "\\", "日本"),
  fc.constantFrom("3", " 5 ", "1.0", "1e3", "1e999", "[1e999]", "007", "-2.5", "9007199254740993", "true", "True"),
  fc.constantFrom('"q"', "[1]", '{"a":null,"b":"${A}"}', "a: b", "[", "{}"),
);

// Each key starts with its own number: which of two colliding keys wins in oc is left to chance.
const mapOf = <T>(values: fc.Arbitrary<T>, key = text) =>
  fc
    .array(fc.tuple(key, values), { maxLength: 4 })
    .map((entries) => Object.fromEntries(entries.map(([name, child], index) => [`${index}-${name}`, child])));
const { json } = fc.letrec((tie) => ({
  json: fc.oneof(
    { maxDepth: 3 },
    text,
    data,
    fc.constantFrom(null, true, 0, 1.5, -7),
    fc.array(tie("json"), { maxLength: 3 }),
    mapOf(fc.oneof(tie("json"), fc.constant("${{NULL}}"))),
  ),
}));

const metadata = fc.record(
  {
    name: text,
    namespace: fc.oneof(text, data, fc.constantFrom("fixed", null)),
    labels: mapOf(fc.oneof({ arbitrary: text, weight: 5 }, data, fc.constant(null))),
  },
  { requiredKeys: [] },
);
const object = fc.record(
  {
    apiVersion: fc.constantFrom("v1", "v1", "v2", "apps/v1", "rbac.authorization.k8s.io/v1"),
    kind: fc.constantFrom("Route", "DeploymentConfig", "RoleBinding", "Template", "TemplateInstance", "Service"),
    metadata,
    spec: json,
  },
  { requiredKeys: ["apiVersion", "kind", "spec"] },
);
// oc may fill in a top-level label twice, so their keys hold no parameter that can bring a reference in.
const labels = mapOf(fc.oneof(text, data), fc.constantFrom("app", "${NULL}x")).map((all) =>
  Object.fromEntries(Object.entries(all).map(([key, label]) => [key, key.includes("$") ? "plain" : label])),
);
const templates = fc.record(
  {
    objects: fc.array(object, { minLength: 1, maxLength: 100, size: "max" }),
    labels,
    parameters: fc
      .tuple(
        ...NAMES.map((name) => (name === "EMPTY" ? fc.constant({ name }) : value.map((value) => ({ name, value })))),
      )
      .map((parameters) => [...parameters, { name: "NULL", value: "null" }]),
  },
  { requiredKeys: ["objects", "parameters"] },
);

describe("processTemplate beside oc process --local", () => {
  it("gives the same objects for generated templates", async () => {
    const supplied = fc.dictionary(fc.constantFrom(...NAMES), value, { maxKeys: 3 });
    const agrees = fc.asyncProperty(templates, supplied, async (body, values) => {
      const template = { ...header, ...body };
      const expected = await ocProcess(
        template,
        Object.entries(values).map(([name, value]) => `--param=${name}=${value}`),
      );
      assert.deepEqual(processTemplate(template, values).objects, expected);
    });
    await fc.assert(agrees, { seed: 7, numRuns: 25, endOnFailure: true });
  });

  it("leaves a nested list's members as they are, but for their parameters", async () => {
    const items = [{ apiVersion: "v1", kind: "Route", metadata: { name: "${A}", namespace: "fixed" } }];
    const template = {
      ...header,
      parameters: [{ name: "A", value: "a" }],
      objects: [{ apiVersion: "v1", kind: "List", items }],
    };
    assert.deepEqual(processTemplate(template).objects, await ocProcess(template));
    await assert.rejects(ocProcess({ ...template, labels: { a: "b" } }));
    assert.throws(() => processTemplate({ ...template, labels: { a: "b" } }), /objects\[0\].*list cannot take/);
  });

  it("reads a parameter file the same way", async () => {
    const lines = ['A="a \\"b\\" c"', 'B={"a":1}', 'C="x # y" # z', "D: http://a/b?c", "  E = it's", "# note", ""];
    lines.push("F='one\\ntwo\\\\'", "export G=a=b  # c", "H=first", "H=$HOME", "I=", "J=Zürich");
    const file = join(scratchDir(), "parameters.env");
    writeFileSync(file, lines.join("\r\n"));
    const names = [..."ABCDEFGHIJ"];
    const values = Object.fromEntries(names.map((name) => [name, `\${${name}}`]));
    const template = { ...header, parameters: names.map((name) => ({ name })), objects: [{ kind: "Values", values }] };
    const [expected] = await ocProcess(template, [`--param-file=${file}`]);
    assert.deepEqual(parseParameterFile(lines.join("\r\n"), file), expected.values);
  });

  it("draws on the same characters for each shorthand class", async () => {
    const patterns = ["\\w", "\\d", "\\a", "\\A", "\\w\\A"].map((shorthand) => `[${shorthand}]{255}`.repeat(20));
    const parameters = patterns.map((from, index) => ({ name: `P${index}`, generate: "expression", from }));
    const [{ values }] = await ocProcess({
      ...header,
      parameters,
      objects: [{ kind: "Values", values: parameters.map(({ name }) => `\${${name}}`) }],
    });
    const alphabet = (value: string) => [...new Set(value)].sort().join("");
    assert.deepEqual(patterns.map(generateValue).map(alphabet), values.map(alphabet));
  });
});
