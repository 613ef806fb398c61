import assert from "node:assert/strict";
import { appendFileSync, readFileSync, renameSync, symlinkSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import ts from "typescript";
import { checkout, outputOf, pulumiProject, scratchDir, sharedCluster, toolPath } from "../harness";
import { shows, succeeds } from "../harness/pulumi/expect";
import { folderWith } from "../harness/fixtures/folder";
import { configMap, deployment } from "../harness/fixtures/manifests";
import { bundledCompiler } from "../harness/fixtures/typecheck";
import { pack, repositoryCopy, tool } from "./installs";

const SDK = `@pulumi/pulumi@${require("../../package.json").devDependencies["@pulumi/pulumi"]}`;
const NPM = ["npm", "install", "--no-audit", "--prefer-offline"];
// Pulumi's own dependencies have install scripts that nothing here needs.
const PNPM = ["npx", "--yes", "pnpm@10", "add", "--ignore-scripts"];

const imports = (names: string) =>
  `import * as pulumi from "@pulumi/pulumi"; import ${names} from "pulumi-kube-dynamic";`;
const programs = {
  commonjs: { main: "index.js", head: 'const { Manifests, Resource } = require("pulumi-kube-dynamic");' },
  module: { main: "index.js", head: imports("{ Manifests, Resource }") },
  // With no TypeScript in the project, Pulumi compiles it with its own 3.8.
  typescript: { main: "index.ts", head: imports("{ Manifests, Resource }") },
};

describe("the installed package", function () {
  this.timeout(600_000);
  let repository: string;
  let packed: Awaited<ReturnType<typeof pack>>;

  before(async () => {
    repository = await repositoryCopy();
    symlinkSync(join(checkout, "node_modules"), join(repository, "node_modules"));
    packed = await pack(repository);
  });

  /** Installs it, and applies a Deployment and a file of YAML. */
  async function deployed(install: string[], style: keyof typeof programs, node: string) {
    const cluster = await sharedCluster();
    const namespace = await cluster.namespace();
    const { main, head } = programs[style];
    const dir = folderWith({
      "Pulumi.yaml": `name: installed\nruntime:\n  name: nodejs\n  options:\n    typescript: ${style === "typescript"}\n`,
      "package.json": JSON.stringify({ main, type: style === "module" ? style : undefined }),
      "settings.yaml": JSON.stringify(configMap("settings")),
      [main]: `${head}
        new Resource("web", { namespace: "${namespace}", manifest: ${JSON.stringify(deployment("web"))} });
        new Manifests("set", { namespace: "${namespace}", files: ["*ings.yaml"] });`,
    });
    await tool(dir, [...install, SDK], node);
    const project = await pulumiProject({ cluster, dir });
    project.env.PATH = dirname(node) + delimiter + project.env.PATH;
    const objects = async () =>
      cluster.kubectl(["get", "-n", namespace, "deploy,cm", "-l=pulumi-kube-dynamic/managed", "-o=name"]);

    shows(await succeeds(project.run(["up", "--yes"])), /create Deployment \S+web \(verified\)/);
    assert.equal(await objects(), "deployment.apps/web\nconfigmap/settings\n");
    assert.equal((await cluster.get("deployment", "web", namespace)).status.readyReplicas, 1);
    shows(await tool(dir, [join(dir, "node_modules/.bin/pulumi-kube"), "--help"], node), /review/);

    async function carriesOn(cwd: string) {
      // The CLI remembers the selected stack by the folder's path.
      const pulumi = (...args: string[]) => succeeds(project.run([...args, "--stack=test"], { cwd }));
      await pulumi("preview", "--expect-no-changes");
      await pulumi("refresh", "--yes", "--skip-preview");
      await pulumi("destroy", "--yes", "--skip-preview");
      assert.equal(await objects(), "");
    }
    return { dir, carriesOn };
  }

  it("holds only what users need", () => {
    assert.deepEqual(packed.files, [
      ...["CHANGELOG.md", "LICENSE", "README.md", "dist/THIRD-PARTY-LICENSES.txt", "dist/cli.js", "dist/index.d.ts"],
      ...["dist/index.js", "dist/oidc.js", "dist/provider.js", "package.json"],
    ]);
  });

  it("runs a CommonJS program from a tarball, under npm on Node 20.19, and after the folder moves", async () => {
    const { dir, carriesOn } = await deployed([...NPM, packed.tarball], "commonjs", await toolPath("node", "20.19"));
    const moved = join(scratchDir("elsewhere"), "a new name");
    renameSync(dir, moved);
    await carriesOn(moved);
  });

  it("runs an ES module from a tarball, under pnpm on Node 24, and after an upgrade", async () => {
    const node = await toolPath("node", "24");
    const { dir, carriesOn } = await deployed([...PNPM, packed.tarball], "module", node);

    // pnpm keeps each version at a path of its own, which state must not hold.
    const next = scratchDir("next");
    await outputOf("tar", ["-xzf", packed.tarball, "--strip-components=1", "-C", next]);
    await tool(next, ["npm", "pkg", "set", "version=99.0.0"]);
    await tool(next, ["npm", "pkg", "delete", "scripts"]);
    appendFileSync(join(next, "dist/provider.js"), "\n// changed\n");
    await tool(dir, [...PNPM, (await pack(next)).tarball], node);
    shows(readFileSync(join(dir, "node_modules/pulumi-kube-dynamic/package.json"), "utf8"), /"99\.0\.0"/);
    await carriesOn(dir);
  });

  it("runs a TypeScript program from a git URL", async () => {
    const { dir, carriesOn } = await deployed([...NPM, `git+file://${repository}`], "typescript", process.execPath);
    await carriesOn(dir);
  });

  describe("its declarations", () => {
    const declarations = () => join(repository, "dist/index.d.ts");

    for (const [name, compiler, module] of [
      ["TypeScript 5", () => ts, "node16"],
      ["the TypeScript 3.8 that Pulumi bundles", bundledCompiler, "commonjs"],
    ] as const) {
      it(`compile strictly in ${name}`, () => {
        const { convertCompilerOptionsFromJson, createProgram, flattenDiagnosticMessageText } = compiler();
        const { options } = convertCompilerOptionsFromJson({ strict: true, target: "es2020", types: [], module }, ".");
        const program = createProgram([declarations()], options);
        const source = program.getSourceFile(declarations());
        const errors = [...program.getSyntacticDiagnostics(source), ...program.getSemanticDiagnostics(source)];
        assert.deepEqual(
          errors.map(({ messageText }) => flattenDiagnosticMessageText(messageText, "\n")),
          [],
        );
      });
    }

    it("use no `any`, and no package but Pulumi's", () => {
      const text = readFileSync(declarations(), "utf8");
      const found: string[] = [];
      (function visit(node: ts.Node) {
        if (node.kind === ts.SyntaxKind.AnyKeyword) found.push(node.parent.getText());
        node.forEachChild(visit);
      })(ts.createSourceFile("index.d.ts", text, ts.ScriptTarget.Latest, true));
      assert.deepEqual(found, []);
      const { importedFiles, typeReferenceDirectives } = ts.preProcessFile(text);
      const used = new Set([...importedFiles, ...typeReferenceDirectives].map(({ fileName }) => fileName));
      assert.deepEqual([...used], ["@pulumi/pulumi"]);
    });
  });
});
