// Compiles small programs against the built package, as a user's project does.
import { writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import ts from "typescript";
import { checkout, linkModules, scratchDir } from "../harness";

/** The compiler that Pulumi uses in a project that has none. */
export const bundledCompiler = (): typeof ts =>
  require(join(checkout, "node_modules/@pulumi/pulumi/vendor/typescript@3.8.3/typescript.js"));

export const IMPORTS = 'import * as pulumi from "@pulumi/pulumi"; import * as kube from "pulumi-kube-dynamic";\n';

export interface CompileError {
  file: string;
  /** The source text that the error underlines. */
  at: string;
  message: string;
}

/** The errors in `files` themselves, which are all that `pulumi preview` looks at. */
export function typecheck(files: Record<string, string>, compiler = ts): CompileError[] {
  const dir = scratchDir("types");
  linkModules(dir);
  const paths = Object.entries(files).map(([name, text]) => {
    writeFileSync(join(dir, name), text);
    return join(dir, name);
  });
  const modules = compiler === ts ? { module: "node16" } : { module: "commonjs" };
  const { options } = compiler.convertCompilerOptionsFromJson(
    { strict: true, target: "es2020", types: [], ...modules },
    dir,
  );
  const program = compiler.createProgram(paths, options);
  return paths.flatMap((path) => {
    const source = program.getSourceFile(path)!;
    return [...program.getSyntacticDiagnostics(source), ...program.getSemanticDiagnostics(source)].map((error) => ({
      file: basename(path),
      at: source.text.slice(error.start, error.start! + error.length!),
      message: compiler.flattenDiagnosticMessageText(error.messageText, "\n"),
    }));
  });
}

export const resourceOf = (manifest: unknown) =>
  `new kube.Resource("it", { manifest: ${typeof manifest === "string" ? manifest : JSON.stringify(manifest)} });\n`;
