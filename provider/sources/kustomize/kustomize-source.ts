import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { KubeError, messageOf } from "../../errors";
import { holdsUnknown, type Declared } from "../../object/declared";
import { parseDeclared } from "../../object/yaml/parse";
import { checkTypes, nonEmpty, unknownObjects, type ArgumentTypes } from "../../source/arguments";
import { runProgram } from "../run-program";

/** A kustomization, built by `kustomize`, or by `kubectl kustomize` where that is not installed. */
export interface KustomizationSource {
  /** The folder with `kustomization.yaml`, from the program's folder. */
  directory: string;
}

export const KUSTOMIZATION_ARGUMENTS: ArgumentTypes<KustomizationSource> = { directory: "a string" };

export async function renderKustomization(source: KustomizationSource): Promise<Declared[]> {
  checkTypes(source, KUSTOMIZATION_ARGUMENTS);
  const { directory } = source;
  if (directory === undefined) throw new KubeError("directory is required");
  if (holdsUnknown(directory)) return unknownObjects("directory");
  if (!existsSync(directory)) throw new KubeError(`the folder ${directory} does not exist (from ${process.cwd()})`);

  const text = await build(resolve(directory)).catch((error) => {
    throw new KubeError(`cannot build the kustomization ${directory}: ${withoutInput(messageOf(error))}`);
  });
  return nonEmpty(parseDeclared(text, `${directory} (built)`), `the kustomization ${directory}`);
}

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
