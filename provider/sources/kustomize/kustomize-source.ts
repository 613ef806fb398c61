import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { KubeError, messageOf, unquoted } from "../../errors";
import { nonEmpty, UNKNOWN, unknownObjects } from "../../object/declared";
import { parseDeclared } from "../../object/yaml/parse";
import { TEXT } from "../../options/schema";
import type { Source } from "../../sets/source";
import { runProgram } from "../run-program";
import { blankFileIn } from "./blank-files";

/** A kustomization, built by `kustomize`, or by `kubectl kustomize` where that is not installed. */
export interface KustomizationOptions {
  /** The folder with `kustomization.yaml`, from the program's folder. */
  directory: string;
}

export const kustomizationSource: Source<KustomizationOptions> = {
  className: "Kustomization",
  options: { directory: TEXT },
  async load({ directory }) {
    if (directory === UNKNOWN) return { objects: unknownObjects("directory") };
    if (!existsSync(directory)) throw new KubeError(`the folder ${directory} does not exist (from ${process.cwd()})`);
    const text = await build(resolve(directory)).catch((error: unknown) => {
      throw new KubeError(`cannot build the kustomization ${directory}: ${withoutInput(unquoted(messageOf(error)))}`);
    });
    const objects = nonEmpty(parseDeclared(text, `${directory} (built)`), `the kustomization ${directory}`);
    return { objects, blankFile: await blankFileIn(directory) };
  },
};

async function build(path: string): Promise<string> {
  const text = (await runProgram("kustomize", ["build", path])) ?? (await runProgram("kubectl", ["kustomize", path]));
  if (text !== undefined) return text;
  throw new KubeError(
    "neither kustomize nor kubectl is on PATH; install one (https://kubectl.docs.kubernetes.io/installation/)",
  );
}

/** kustomize quotes a generator's literals, lines of env files and whole patches, any of which may be a Secret's. */
function withoutInput(message: string): string {
  return message
    .replace(/^# Warning.*\n| with config: `[^]*?\n`/gm, "")
    .replace(
      /(literal sources?|env source files: \[.*?\]|patch from|patch:|patch=|in object|(?=\n))[^]+/,
      "$1 … (run kustomize build to see the rest)",
    );
}
