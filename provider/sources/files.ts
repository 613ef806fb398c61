import { createReadStream } from "node:fs";
import { readdir, stat } from "node:fs/promises";
import { isAbsolute, join } from "node:path";
import { KubeError } from "../errors";
import { MAX_TEXT_BYTES, tooLarge } from "../object/yaml/parse";

const MANIFEST_FILE = /\.(?:ya?ml|json)$/;

/** The files that a path, a folder or a glob names, in a stable order. A name that exists is never read as a glob. */
export async function findFiles(pattern: string, shown: string): Promise<string[]> {
  const found = await stat(pattern).catch(() => undefined);
  if (found?.isDirectory()) {
    const entries = await readdir(pattern, { withFileTypes: true }).catch(unreadable(shown));
    const names = entries.filter((entry) => !entry.isDirectory() && MANIFEST_FILE.test(entry.name));
    if (names.length > 0) return names.map((entry) => join(pattern, entry.name)).sort();
    throw new KubeError(`the folder ${shown} has no .yaml, .yml or .json file; use a glob with ** to read subfolders`);
  }
  if (found) return [pattern];
  const { glob } = await import("tinyglobby");
  const matches = await glob(pattern, { expandDirectories: false, absolute: isAbsolute(pattern) });
  if (matches.length === 0) throw new KubeError(`no file matches ${shown} (from ${process.cwd()})`);
  return matches.sort();
}

export async function readText(file: string, shown: string): Promise<string> {
  const chunks = createReadStream(file, { highWaterMark: 2 ** 20 });
  return decode(await collect(chunks, shown).catch(unreadable(shown)), shown);
}

const unreadable =
  (shown: string) =>
  (error: NodeJS.ErrnoException): never => {
    throw error instanceof KubeError ? error : new KubeError(`cannot read ${shown}: ${error.code}`);
  };

/** Stops reading at the size limit. */
export async function collect(stream: AsyncIterable<Uint8Array>, shown: string): Promise<Buffer> {
  const chunks = [];
  let size = 0;
  for await (const chunk of stream) {
    if ((size += chunk.length) > MAX_TEXT_BYTES) throw tooLarge(shown);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** Like kubectl, honours the byte order mark of UTF-16, which is what PowerShell's `>` writes. */
export function decode(bytes: Buffer, shown: string): string {
  const encoding = { fffe: "utf-16le", feff: "utf-16be" }[bytes.toString("hex", 0, 2)] ?? "utf-8";
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw new KubeError(`${shown} is not valid ${encoding.toUpperCase()} text; save it as UTF-8`);
  }
}

export const isBlank = (text: string): boolean => text.trim() === "";
