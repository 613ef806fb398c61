// kustomize takes a blank file for one without objects, and says nothing.
import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import { valueAt } from "../../object/path";
import { readDocuments } from "../../object/yaml/parse";
import { isBlank, readText } from "../files";

const NAMES = ["kustomization.yaml", "kustomization.yml", "Kustomization"];

/** The first blank file among the resources of a kustomization that has been built, and of its bases on disk. */
export async function blankFileIn(directory: string): Promise<string | undefined> {
  const file = NAMES.map((name) => join(directory, name)).find(existsSync);
  const recipe = file && readDocuments(await readText(file, file), file, false)[0]?.value;
  const entries = ["resources", "bases", "components"].flatMap((field) => valueAt(recipe, [field]) ?? []);
  for (const path of entries.map((entry) => join(directory, String(entry))).filter(existsSync)) {
    const blank = statSync(path).isDirectory() ? await blankFileIn(path) : isBlank(await readText(path, path)) && path;
    if (blank) return blank;
  }
  return undefined;
}
