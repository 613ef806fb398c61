import assert from "node:assert/strict";
import fc from "fast-check";
import ts from "typescript";
import { catalogOfCrds } from "../../sdk/cli/types/catalog";
import { emitTypes } from "../../sdk/cli/types/emit";
import { bundledCompiler, type CompileError, IMPORTS, resourceOf, typecheck } from "../harness/fixtures/typecheck";

const crd = (schema: any, more: any = {}): any => ({
  apiVersion: "apiextensions.k8s.io/v1",
  kind: "CustomResourceDefinition",
  metadata: { name: "widgets.example.com" },
  spec: {
    group: "example.com",
    names: { kind: "Widget" },
    versions: [{ name: "v1", served: true, schema: { openAPIV3Schema: schema } }],
    ...more,
  },
});
const typesOf = (...crds: any[]) => emitTypes(catalogOfCrds(crds), "A test.", "project");
const object = (properties: any, more: any = {}) => ({ type: "object", properties, ...more });
const string = { type: "string" };

const widgetTypes = typesOf(
  crd(
    object(
      {
        spec: object(
          {
            size: { type: "integer" },
            mode: { type: "string", enum: ["fast", "safe"], default: "safe" },
            port: { "x-kubernetes-int-or-string": true },
            note: { type: "string", nullable: true },
            extra: object({ known: string }, { "x-kubernetes-preserve-unknown-fields": true }),
            limits: { type: "object", additionalProperties: { type: "array", items: { type: "number" } } },
            ...Object.fromEntries(
              ["a-b.c/d", "0", "class", 'say "hi"', "", "new", "then"].map((name) => [name, string]),
            ),
          },
          { required: ["size", "mode"] },
        ),
        status: object({ phase: string }),
      },
      { required: ["spec", "status"] },
    ),
  ),
);

const deployment = (container: string) =>
  resourceOf(`{ apiVersion: "apps/v1", kind: "Deployment", metadata: { name: "web" },
    spec: { selector: {}, template: { spec: { containers: [${container}] } } } }`);
const widget = (spec: string) => resourceOf(`{ apiVersion: "example.com/v1", kind: "Widget", spec: ${spec} }`);

const accepted: Record<string, string> = {
  "Inputs at any depth": `
    const text = pulumi.output("a" as string), maybe = pulumi.output("a" as string | undefined);
    ${deployment(`{ name: text, image: Promise.resolve("nginx"), imagePullPolicy: text, workingDir: maybe,
      stdin: pulumi.output(true as boolean), args: pulumi.output(["a"]), command: ["a"] as const,
      env: [text.apply((name) => ({ name, value: pulumi.secret("b") }))],
      resources: { limits: { cpu: 1, memory: text } }, readinessProbe: { httpGet: { port: "http" } } }`)}`,
  "a kind that has no types": resourceOf(`{ apiVersion: "a.io/v1", kind: "B", spec: { c: [pulumi.output(1)] } }`),
  "a kind known only at run time": `for (const manifest of kube.parseManifests("")) ${resourceOf("manifest")}`,
  "a part typed on its own": `const app: kube.DeepInput<kube.api.CoreV1Container> = { name: pulumi.output("a") };
    ${deployment("app")}`,
  "reading the live object": `
    const svc = new kube.Resource("svc", { manifest: { apiVersion: "v1", kind: "Service", spec: { ports: [{ port: 80 }] } } });
    export const ip: pulumi.Output<string> = svc.object.status.loadBalancer.ingress[0].ip;
    export const uid: pulumi.Output<string> = svc.object.metadata.uid;`,
  "reading a member of a set": `const app = new kube.Manifests("app", { yaml: "" });
    export const ip: pulumi.Output<string> = app.get("Service", "web").spec.clusterIP;
    export const uid: pulumi.Output<string> = app.get("Untyped", "web").metadata.uid;`,
  "a generated kind": `const it = ${widget(`{ size: pulumi.output(1), port: 80, note: null, extra: { other: 1 },
      limits: { a: [1] }, "a-b.c/d": "", 0: "", class: "", 'say "hi"': "", "": "", new: "", then: "" }`)}
    export const phase: pulumi.Output<string> = it.object.status.phase;`,
};

/** Each with the text that its one error must underline. */
const refused: Record<string, [program: string, at: string]> = {
  "a misspelt nested field": [deployment(`{ name: "a", imagee: "nginx" }`), "imagee"],
  "a misspelt top-level field": [resourceOf(`{ apiVersion: "v1", kind: "ConfigMap", dta: {} }`), "dta"],
  "misspelt metadata of a kind that has no types": [
    resourceOf(`{ apiVersion: "a.io/v1", kind: "B", metadata: { name: "a", lables: {} } }`),
    "lables",
  ],
  "a wrong type": [deployment(`{ name: "a", ports: [{ containerPort: "80" }] }`), "containerPort"],
  "an Output of a wrong type": [deployment(`{ name: "a", image: pulumi.output(1) }`), "image"],
  "a missing required field": [deployment(`{ image: "a" }`), `{ image: "a" }`],
  "an Output as the kind": [resourceOf(`{ apiVersion: "v1", kind: pulumi.output("Pod") }`), "kind"],
  "a misspelt field of the live object": [
    `new kube.Resource("a", { manifest: { apiVersion: "v1", kind: "Service" } }).object.status.loadBalancr;`,
    "loadBalancr",
  ],
  "a misspelt field of a generated kind": [widget(`{ size: 1, moed: "fast" }`), "moed"],
};

describe("manifest types", () => {
  const programs = [...Object.entries(accepted), ...Object.entries(refused).map(([title, [text]]) => [title, text])];
  const files = {
    "kube-types.ts": widgetTypes,
    ...Object.fromEntries(
      programs.map(([title, text]) => [`${title}.ts`, `${IMPORTS}import "./kube-types";\n${text}`]),
    ),
  };

  describe("on today's TypeScript", () => {
    let errors: CompileError[];
    const errorsIn = (title: string) => errors.filter(({ file }) => file === `${title}.ts`);
    before(() => (errors = typecheck(files)));

    for (const title of ["kube-types", ...Object.keys(accepted)]) {
      it(`compiles ${title}`, () => assert.deepEqual(errorsIn(title), []));
    }
    for (const [title, [, at]] of Object.entries(refused)) {
      it(`points at ${title}`, () =>
        assert.deepEqual(
          errorsIn(title).map((error) => error.at),
          [at],
        ));
    }
  });

  it("accepts and refuses the same programs on the TypeScript that Pulumi bundles", () => {
    const failing = new Set(typecheck(files, bundledCompiler()).map(({ file }) => file));
    assert.deepEqual(
      [...failing],
      Object.keys(refused).map((title) => `${title}.ts`),
    );
  });
});

describe("the type generator", () => {
  const pieces = [
    "*/",
    "/*",
    "*",
    "/",
    "\n",
    "\r",
    "\u2028",
    '"',
    "\\",
    "`",
    "${",
    "};",
    "@ts-ignore",
    "process.exit()",
    " ",
  ];
  const hostile = fc.array(fc.constantFrom(...pieces), { maxLength: 8 }).map((parts) => parts.join(""));

  it("keeps descriptions in comments, and names and values in literals", () => {
    const property = fc.property(hostile, hostile, hostile, (description, name, kind) => {
      const schema = object({ spec: object({ [name]: { ...string, description, enum: [name] } }) }, { description });
      const source = typesOf(crd(schema, { names: { kind } }));
      const compilerOptions = { removeComments: true, module: ts.ModuleKind.ESNext };
      const { outputText, diagnostics } = ts.transpileModule(source, { compilerOptions, reportDiagnostics: true });
      assert.deepEqual(diagnostics, []);
      assert.equal(outputText.trim(), "export {};");

      const file: any = ts.createSourceFile("a.ts", source, ts.ScriptTarget.Latest);
      assert.equal(file.commentDirectives, undefined);
      const members = file.statements.at(-1).members[0].type.members;
      assert.deepEqual(
        members.map((member: any) => member.name.text),
        [name],
      );
    });
    fc.assert(property, { seed: 9, numRuns: 200 });
  });

  it("puts a description where an editor shows it", () => {
    assert.match(
      typesOf(crd(object({ size: { ...string, description: "How big." } }))),
      /\/\*\* How big\. \*\/\n {2}size\?: string;/,
    );
  });

  it("writes the served versions only, and reads apiextensions.k8s.io/v1beta1", () => {
    const versions = [
      { name: "v1", served: false },
      { name: "v2", served: true },
    ];
    const validation = { openAPIV3Schema: object({ old: string }) };
    const source = typesOf(crd({}, { versions }), crd({}, { versions: undefined, version: "v3", validation }));
    assert.deepEqual(source.match(/"example\.com\/\w+ Widget"/g), [
      '"example.com/v2 Widget"',
      '"example.com/v3 Widget"',
    ]);
    assert.match(source, /old\?: string/);
  });

  it("keeps kinds apart whose names differ only in the group's domain", () => {
    const source = typesOf(crd(object({ a: string })), crd(object({ b: string }), { group: "example.org" }));
    assert.deepEqual(source.match(/(?<=export interface )\w+/g), ["ExampleV1WidgetFields", "ExampleV1WidgetFields_2"]);
  });

  it("refuses bad input, naming the cause", () => {
    const deep = Array.from({ length: 101 }).reduce((inner) => object({ inner }), string);
    assert.throws(() => typesOf(crd(deep)), /nested more than 100 levels/);
    assert.throws(() => typesOf(crd({}, { names: {} })), /widgets\.example\.com needs spec\.group, spec\.names\.kind/);
    assert.throws(() => typesOf({ apiVersion: "v1", kind: "Pod", metadata: {} }), /hold no CustomResourceDefinition/);
  });
});
