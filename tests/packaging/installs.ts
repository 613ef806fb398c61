// Builds the package in a copy of the checkout, and installs it into projects as a user would.
import { cpSync, existsSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { checkout, outputOf, scratchDir } from "../harness";
import { installerEnv } from "../harness/environment";

/** Runs a package manager, or git, on that Node. */
export function tool(cwd: string, [file, ...args]: string[], node = process.execPath): Promise<string> {
  return outputOf(file, args, { cwd, env: { ...installerEnv, PATH: dirname(node) + delimiter + installerEnv.PATH } });
}

/** A git repository with the checkout's files as they are now, and nothing built. */
export async function repositoryCopy(): Promise<string> {
  const copy = scratchDir("repository");
  const listed = await tool(checkout, ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]);
  for (const file of listed.split("\0"))
    if (file && existsSync(join(checkout, file))) cpSync(join(checkout, file), join(copy, file));
  await tool(copy, ["git", "init", "--quiet"]);
  await tool(copy, ["git", "add", "--all"]);
  const author = ["user.name=test", "user.email=test@example.com", "commit.gpgsign=false"].flatMap((it) => ["-c", it]);
  await tool(copy, ["git", ...author, "commit", "--quiet", "--message=Copy"]);
  return copy;
}

export async function pack(dir: string, ...flags: string[]): Promise<{ tarball: string; files: string[] }> {
  const destination = scratchDir("tarball");
  const printed = await tool(dir, ["npm", "pack", "--json", "--silent", `--pack-destination=${destination}`, ...flags]);
  const [{ filename, files }] = JSON.parse(printed);
  return { tarball: join(destination, filename), files: files.map(({ path }: any) => path).sort() };
}
