// What the types add to a `pulumi preview` of a small TypeScript program. Run: npx tsx tests/tools/bench/types.ts [rounds]
import { cpSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";
import { checkout, outputOf, pulumiProject, scratchDir, startControlPlane } from "../../harness";

// The program's CPU time includes its compilation, and depends little on what else the machine does.
const program = `
  process.on("exit", () => require("fs").writeFileSync("cpu", String((process.cpuUsage().user + process.cpuUsage().system) / 1e6)));
  const labels = { app: "web" };
  const config = new kube.Resource("config", { manifest: { apiVersion: "v1", kind: "ConfigMap", data: { a: "1" } } });
  new kube.Resource("web", { manifest: { apiVersion: "apps/v1", kind: "Deployment", metadata: { name: "web" },
    spec: { selector: { matchLabels: labels }, template: { metadata: { labels }, spec: { containers: [
      { name: "app", image: "nginx", envFrom: [{ configMapRef: { name: config.name } }] }] } } } } });
  export const service = new kube.Resource("service", { manifest: { apiVersion: "v1", kind: "Service",
    metadata: { name: "web" }, spec: { selector: labels, ports: [{ port: 80 }] } } }).object.apply((it) => it.status.loadBalancer);`;

/** The package as it is, but with `any` for every manifest and live object. */
function withoutTypes(): string {
  const dir = scratchDir("untyped");
  for (const name of ["dist", "package.json"]) cpSync(join(checkout, name), join(dir, name), { recursive: true });
  symlinkSync(join(checkout, "node_modules"), join(dir, "node_modules"));
  const file = join(dir, "dist/index.d.ts");
  const { statements } = ts.createSourceFile(file, readFileSync(file, "utf8"), ts.ScriptTarget.Latest, true);
  const builtIn = new Set(
    readFileSync(join(checkout, "sdk/types/builtin.generated.ts"), "utf8").match(/(?<=^export interface )\w+/gm),
  );
  const kept = statements.map((statement: any) => {
    const name = statement.name?.text;
    if (name === "Manifest" || name === "LiveObject") return `export type ${name}<A = string, K = string> = any;`;
    return builtIn.has(name) || name === "api" ? "" : statement.getFullText();
  });
  writeFileSync(file, kept.join(""));
  return dir;
}

async function main(rounds: number) {
  const cluster = await startControlPlane({ controllers: false, audit: false });
  try {
    const generated = await outputOf(process.execPath, [
      join(checkout, "dist/cli.js"),
      "types",
      "--kubeconfig",
      cluster.kubeconfig,
    ]);
    const compilerOptions = { strict: true, target: "es2022", module: "commonjs", moduleResolution: "node" };
    const variants = {
      "no types": { modules: { "pulumi-kube-dynamic": withoutTypes() } },
      "built-in types": {},
      "built-in types, skipLibCheck off": { files: { "tsconfig.json": JSON.stringify({ compilerOptions }) } },
      "a cluster's types too, by import": {
        files: { "kube-types.ts": generated },
        program: `import "./kube-types";${program}`,
      },
      "a cluster's types too, by import type": {
        files: { "kube-types.ts": generated },
        program: `import type {} from "./kube-types";${program}`,
      },
    };
    const runs = [];
    for (const [name, options] of Object.entries(variants)) {
      const project = await pulumiProject({ cluster, language: "ts", program, ...options });
      runs.push({ name, project, wall: [] as number[], cpu: [] as number[] });
    }
    // Interleaved, so that a change in the machine's load falls on all alike.
    for (let round = 0; round < rounds; round++) {
      for (const { project, wall, cpu } of runs) {
        const start = performance.now();
        const { code, output } = await project.preview();
        if (code !== 0) throw new Error(output);
        wall.push((performance.now() - start) / 1000);
        cpu.push(Number(readFileSync(join(project.dir, "cpu"), "utf8")));
      }
    }
    const median = (values: number[]) => values.toSorted((a, b) => a - b)[rounds >> 1].toFixed(2);
    for (const { name, wall, cpu } of runs) {
      console.log(
        `${name}: ${median(wall)} s (fastest ${Math.min(...wall).toFixed(2)} s), program's CPU ${median(cpu)} s`,
      );
    }
  } finally {
    await cluster.stop();
  }
}

void main(Number(process.argv[2] ?? 9));
