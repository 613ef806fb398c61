import { readFileSync } from "node:fs";
import { KubeError } from "../manifest/errors";

/** Reads a file that a connection setting names. */
export function readSettingFile(path: string, what: string): string {
  try {
    return readFileSync(path, "utf8");
  } catch (error) {
    // A long "path" is most likely an encoded credential given in the wrong form.
    const shown = path.length > 160 ? "(a long value: if it is base64, decode it first)" : path;
    const { code } = error as NodeJS.ErrnoException;
    throw new KubeError(`Cannot read the ${what} ${shown}: ${code === "ENOENT" ? "no such file" : code}.`);
  }
}
