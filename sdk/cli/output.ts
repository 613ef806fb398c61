import { mkdir, writeFile } from "node:fs/promises";
import { dirname } from "node:path";

/** Writes to the file, or to standard output if there is none. */
export async function writeOutput(file: string | undefined, text: string): Promise<void> {
  if (file === undefined) return void process.stdout.write(text);
  await mkdir(dirname(file), { recursive: true });
  await writeFile(file, text);
}
