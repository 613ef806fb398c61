import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { formatPath, withValue } from "../../../provider/object/path";
import { generateValue } from "../../../provider/sources/template/expression";
import { parseParameterFile } from "../../../provider/sources/template/parameters";
import { processTemplate } from "../../../provider/sources/template/process-locally";
import { loadTemplate, renderTemplate, resolveParameters } from "../../../provider/sources/template/render";
import { checkTemplate } from "../../../provider/sources/template/template";
import { templateSource } from "../../../provider/sources/template/template-source";
import { scratchDir } from "../../harness/environment";
import { loadSource } from "../../harness/pulumi/in-process";

const offline = { client: undefined, namespace: "shop" };
const map = (body: object) => ({ apiVersion: "v1", kind: "ConfigMap", metadata: { name: "settings" }, ...body });
const templateOf = (body: object) => checkTemplate({ kind: "Template", objects: [map({})], ...body }, "test");
const generated = (name: string, from = "[a-z]{16}") => ({ name, generate: "expression", from });

function fileWith(content: string | Buffer): string {
  const file = join(scratchDir(), "input");
  writeFileSync(file, content);
  return file;
}

describe("generateValue", () => {
  it("fills each token and keeps the rest", () => {
    assert.match(generateValue("user[A-F0-9]{4}-[\\d]{3}[a-z]+"), /^user[A-F0-9]{4}-\d{3}\[a-z\]\+$/);
    assert.notEqual(generateValue("[\\w]{32}"), generateValue("[\\w]{32}"));
  });

  it("uses both ends of a range", () => {
    assert.deepEqual(new Set(generateValue("[0-1x-z]{255}")), new Set("01xyz"));
  });

  it("refuses a pattern that generates nothing random", () => {
    for (const from of ["", "secret", "[a-z]+", "[a-z]{2,4}", "[a-zA-Z0-9_!]{16}", "\\w{8}", "[a-a]{8}"]) {
      assert.throws(() => generateValue(from), /generates nothing random.*Supply a value/, from);
    }
  });

  it("names the bad part of a pattern", () => {
    assert.throws(() => generateValue("[a-z]{256}"), /\[a-z\]\{256\} must be a number from 1 to 255/);
    assert.throws(() => generateValue("[a-z]{0}"), /from 1 to 255/);
    assert.throws(() => generateValue("[A-z]{4}"), /A-z is neither a range/);
    assert.throws(() => generateValue("[\\s]{4}"), /\\s is neither/);
    assert.throws(() => generateValue("[a-z]{4}[-]{4}"), /holds no character/);
  });
});

describe("processTemplate", () => {
  it("prefers a supplied value, even an empty one, then the default, then the generator", () => {
    const declared = [
      generated("A"),
      generated("B"),
      { ...generated("C"), value: "default" },
      generated("D"),
      { name: "E" },
    ];
    const template = templateOf({ parameters: declared, message: "${A}/${D}" });
    const { parameters, message } = processTemplate(template, { A: "given", B: "", D: undefined });
    assert.deepEqual(parameters, { A: "given", B: "", C: "default", D: parameters.D, E: "" });
    assert.match(parameters.D, /^[a-z]{16}$/);
    assert.equal(message, `given/${parameters.D}`);
  });

  it("takes numbers and booleans, and leaves its input unchanged", () => {
    const template = templateOf({
      parameters: [
        { name: "N", required: true },
        { name: "B", required: true },
      ],
      objects: [map({ data: ["${N}", "${{N}}", "${{B}}"] })],
    });
    const before = structuredClone(template);
    assert.deepEqual(processTemplate(template, { N: 0, B: false }).objects[0].data, ["0", 0, false]);
    assert.deepEqual(template, before);
  });

  it("reports every problem with the parameters at once", () => {
    const required = ["USER", "HOST"].map((name) => ({ name, required: true }));
    const parameters = [...required, { name: "PORT" }, generated("KEY", "[a-z!]{8}"), { name: "ID", generate: "uuid" }];
    const problems =
      /unknown: USR, toString\. The template declares USER, .*PORT must be a string.*but is a list.*USER is required, but has no value.*HOST is required, but is empty.*KEY cannot be generated.*ID has the generator "uuid"/s;
    assert.throws(
      () => processTemplate(templateOf({ parameters }), { USR: "a", toString: "b", HOST: "", PORT: [1] } as any),
      problems,
    );
  });

  it("names the field of a malformed template", () => {
    const cases: [object, RegExp][] = [
      [{ kind: "List" }, /expected an OpenShift Template, but found the kind "List"/],
      [{ objects: "${{ALL}}" }, /objects must be a list, but is a string/],
      [{ objects: [{}] }, /objects\[0\].kind must be a string, but is nothing/],
      [
        { parameters: [{ name: "V", value: 1.1 }] },
        /parameters\[0\].value must be a string, but is a number; put it in quotes/,
      ],
      [{ parameters: [{ name: "V", required: "false" }] }, /parameters\[0\].required must be a boolean/],
      [
        { parameters: [{ name: "N", value: "1" }], objects: [map({ "${{N}}": 1 })] },
        /does not give a string; write \$\{N\}$/,
      ],
      [{ objects: [map({ data: JSON.parse("[".repeat(5000) + "]".repeat(5000)) })] }, /nested more than 200 levels/],
    ];
    for (const [body, message] of cases) assert.throws(() => processTemplate({ kind: "Template", ...body }), message);
  });
});

describe("parameter files", () => {
  it("are overridden by parameters, and a later file by an earlier one", async () => {
    const template = templateOf({ parameters: [{ name: "A" }, { name: "B" }, generated("C"), generated("D")] });
    const parameterFiles = [fileWith("\ufeffA=first\nB=first"), fileWith("B=second\nC=second\n")];
    assert.deepEqual(await resolveParameters(template, { parameters: { A: 1 }, parameterFiles }), {
      supplied: { A: "1", B: "first", C: "second" },
      toGenerate: [{ name: "D", from: "[a-z]{16}" }],
    });
  });

  it("give the line of a mistake, but not its text", () => {
    for (const line of ["PASSWORD=hunter#2", 'PASSWORD="hunter2', "PASSWORD='hunter'2", "hunter2"]) {
      assert.throws(
        () => parseParameterFile(`A=1\n${line}`, "db.env"),
        ({ message }) => message.startsWith("db.env:2: ") && !message.includes("hunter"),
      );
    }
  });
});

describe("loadTemplate", () => {
  it("reads a group-less Template from a file", async () => {
    const file = fileWith("apiVersion: v1\nkind: Template\nobjects:\n- {kind: Secret, mode: 0644}\n");
    assert.deepEqual((await loadTemplate({ file })).objects, [{ kind: "Secret", mode: 420 }]);
  });

  it("wants exactly one source, holding exactly one Template", async () => {
    const cases: [any, RegExp][] = [
      [{}, /exactly one of file, template, from, not none/],
      [{ file: "a", template: {} }, /not file and template/],
      [{ template: "kind: Template" }, /template must be a map/],
      [{ file: "missing.yaml" }, /cannot read missing.yaml/],
      [{ file: fileWith("kind: Template\n---\nkind: Template") }, /found 2 documents/],
      [{ from: { name: "db", project: "openshift" } }, /from.project is an unknown option/],
    ];
    for (const [source, message] of cases) await assert.rejects(loadSource(templateSource, source), message);
  });
});

describe("renderTemplate", () => {
  const parameters = [{ name: "SECRET" }, { name: "PLAIN" }];
  async function reached(body: object, secretPaths: any[] = [], secretNames = ["SECRET"]) {
    const rendered = await renderTemplate(
      templateOf({ parameters, ...body }),
      { SECRET: "1", PLAIN: "1" },
      secretNames,
      { ...offline, secretPaths },
    );
    return { ...rendered, paths: rendered.objects.map(({ secretPaths = [] }) => secretPaths.map(formatPath)) };
  }

  it("marks where a secret's references stood, and not where its value merely appears", async () => {
    const first = map({
      metadata: { name: "db-${SECRET}" },
      data: { a: "${PLAIN}", "k${PLAIN}": "${{SECRET}}" },
      list: ["1", "${SECRET}"],
    });
    const { paths } = await reached({ labels: { token: "${SECRET}", app: "${PLAIN}" }, objects: [first, map({})] });
    assert.deepEqual(paths, [
      ["metadata.name", "data.k1", "list[1]", "metadata.labels.token"],
      ["metadata.labels.token"],
    ]);
  });

  it("marks the whole map for a secret key", async () => {
    const { paths } = await reached({
      labels: { "${SECRET}": "x" },
      objects: [map({ data: { "${SECRET}": "${SECRET}" } })],
    });
    assert.deepEqual(paths, [["data", "metadata.labels"]]);
  });

  it("carries marks into the members of a list", async () => {
    const list = { apiVersion: "v1", kind: "List", items: [map({}), map({ data: { a: "${SECRET}" } })] };
    assert.deepEqual((await reached({ objects: [list] })).paths, [[], ["data.a"]]);
  });

  it("says whether the message holds a secret", async () => {
    assert.equal((await reached({ message: "Log in with ${SECRET}" })).messageIsSecret, true);
    assert.equal((await reached({ message: "Log in with ${PLAIN}" })).messageIsSecret, false);
  });

  it("follows what is secret in the template itself", async () => {
    const objects = [map({ metadata: { name: "${SECRET}" }, data: { "k${PLAIN}": "written" } })];
    assert.deepEqual((await reached({ objects }, [["objects", 0, "data", "k${PLAIN}"]], [])).paths, [["data.k1"]]);
    assert.deepEqual((await reached({ objects }, [["parameters", 0, "value"]], [])).paths, [["metadata.name"]]);
    assert.deepEqual((await reached({ objects }, [["objects"]])).paths, [["", "metadata.name"]]);
  });

  it("refuses a template without objects, which would prune everything", async () => {
    await assert.rejects(reached({ objects: [] }), /holds no objects/);
  });

  it("leaves no trace of a secret outside the marked places, nor in their paths", async () => {
    const text = fc.constantFrom("a", "${PLAIN}", "${SECRET}", "x${PLAIN}${SECRET}", "${{SECRET}}", "${{PLAIN}}");
    const { json } = fc.letrec((tie) => ({
      json: fc.oneof(
        { maxDepth: 4 },
        text,
        fc.array(tie("json"), { maxLength: 3 }),
        fc.dictionary(text, tie("json"), { maxKeys: 3 }),
      ),
    }));
    const hides = fc.asyncProperty(json, fc.dictionary(text, text), async (data, labels) => {
      const template = templateOf({ parameters, labels, objects: [map({ data })] });
      const { objects } = await renderTemplate(
        template,
        { SECRET: "hunter2", PLAIN: "<${SECRET}>" },
        ["SECRET"],
        offline,
      );
      const { object, secretPaths = [] } = objects[0];
      const masked = secretPaths.reduce((rest, path) => withValue(rest, path, "masked"), object);
      assert.doesNotMatch(JSON.stringify([masked, secretPaths]), /hunter2/);
    });
    await fc.assert(hides, { seed: 7, numRuns: 300 });
  });
});
