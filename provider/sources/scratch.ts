// A private folder for files that may hold secrets, which no ending of the program leaves behind.
import { spawn } from "node:child_process";
import { mkdtempSync } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Its input ends when the program does, even by `kill -9`. It is in a process group of its own, which Ctrl-C misses. */
const JANITOR =
  'process.stdin.resume().on("end", () => require("fs").rmSync(process.argv[1], { recursive: true, force: true, maxRetries: 9 }))';

/** All the work that goes on at one time shares one folder and one janitor. */
let shared: { root: string; users: number; dismiss(): void } | undefined;

function guardedRoot(): NonNullable<typeof shared> {
  const root = mkdtempSync(join(tmpdir(), "pulumi-kube-"));
  const janitor = spawn(process.execPath, ["-e", JANITOR, root], {
    detached: true,
    stdio: ["pipe", "ignore", "ignore"],
    env: { ...process.env, NODE_OPTIONS: undefined },
  });
  return { root, users: 0, dismiss: () => janitor.kill() };
}

export async function withScratch<T>(work: (folder: string) => Promise<T>): Promise<T> {
  const mine = (shared ??= guardedRoot());
  mine.users++;
  try {
    return await work(await mkdtemp(join(mine.root, "scratch-")));
  } finally {
    if (--mine.users === 0) {
      shared = undefined;
      await rm(mine.root, { recursive: true, force: true });
      mine.dismiss();
    }
  }
}
