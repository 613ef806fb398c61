import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, openSync, readFileSync } from "node:fs";
import { basename } from "node:path";

export interface RunOptions {
  cwd?: string;
  env?: NodeJS.ProcessEnv;
  input?: string;
  onSpawn?(child: ChildProcess): void;
}

export interface RunResult {
  /** -1 if a signal ended the program. */
  code: number;
  /** Both streams, in the order they arrived. */
  output: string;
  stdout: string;
  stderr: string;
}

// The program gets a process group of its own, and a watcher that kills the group when pipe 3 closes.
// The kernel closes that pipe however this process ends, so not even SIGKILL leaves a server behind.
const tether = '(read _ <&3; kill -9 0) </dev/null >/dev/null 2>&1 & exec "$@" 3<&-';

function spawnTethered(file: string, args: string[], { cwd, env }: RunOptions, log?: number): ChildProcess {
  const child = spawn("/bin/sh", ["-c", tether, "sh", file, ...args], {
    cwd,
    env,
    detached: true,
    stdio: ["pipe", log ?? "pipe", log ?? "pipe", "pipe"],
  });
  child.on("exit", () => child.stdio[3]!.destroy());
  return child;
}

/** Runs a program to its end, whatever its exit code. */
export async function run(file: string, args: string[], options: RunOptions = {}): Promise<RunResult> {
  const child = spawnTethered(file, args, options);
  const text = { output: "", stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"] as const) {
    child[stream]!.setEncoding("utf8").on("data", (chunk) => {
      text[stream] += chunk;
      text.output += chunk;
    });
  }
  // A program may exit without reading its input; its exit code tells the rest.
  child.stdin!.on("error", () => {}).end(options.input);
  options.onSpawn?.(child);
  const [code] = await once(child, "close");
  return { code: code ?? -1, ...text };
}

/** Gives a program's standard output, and rejects with its error output if it fails. */
export async function outputOf(file: string, args: string[], options?: RunOptions): Promise<string> {
  const { code, stdout, stderr } = await run(file, args, options);
  if (code === 0) return stdout;
  throw new Error(`${basename(file)} ${args.join(" ")} exited with ${code}:\n${stderr || stdout}`);
}

export interface Daemon {
  /** Throws, with the end of the log, if the program has exited. */
  assertRunning(): void;
  stop(): Promise<void>;
}

export function startDaemon(file: string, args: string[], logFile: string): Daemon {
  const log = openSync(logFile, "a");
  const child = spawnTethered(file, args, {}, log);
  closeSync(log);
  const exited = once(child, "exit");
  return {
    assertRunning() {
      if (child.exitCode === null && child.signalCode === null) return;
      throw new Error(`${basename(file)} exited:\n${readFileSync(logFile, "utf8").slice(-3000)}`);
    },
    async stop() {
      child.kill("SIGKILL");
      await exited;
    },
  };
}

/** Runs the body of a command-line script, then exits, which ends whatever it started. */
export function runScript(main: () => Promise<number | void>): void {
  main().then(
    (code) => process.exit(code ?? 0),
    (error) => {
      console.error(error.message);
      process.exit(1);
    },
  );
}
