import { execFile } from "node:child_process";
import { KubeError, quoted } from "../errors";
import { MAX_TEXT_BYTES, tooLarge } from "../object/yaml/parse";

const TIMEOUT_MINUTES = 5;

/** A program ran and failed. The message is what it said, which may quote its input. */
export class ProgramError extends KubeError {
  constructor(
    stderr: string,
    readonly stdout: string,
  ) {
    super(quoted(stderr.trim().replace(/^error: /im, "")));
  }
}

/** Runs a program from `PATH`, without a shell. Gives its output, or undefined if it is not installed. */
export function runProgram(
  program: string,
  args: string[],
  { input, env, cwd }: { input?: string; cwd?: string; env?: NodeJS.ProcessEnv } = {},
): Promise<string | undefined> {
  const limits = { maxBuffer: MAX_TEXT_BYTES, timeout: TIMEOUT_MINUTES * 60_000, killSignal: "SIGKILL" as const };
  return new Promise((resolve, reject) => {
    const child = execFile(program, args, { env, cwd, ...limits }, (error, stdout, stderr) => {
      if (!error) resolve(stdout);
      else if (error.code === "ENOENT") resolve(undefined);
      else if (error.code === "ERR_CHILD_PROCESS_STDIO_MAXBUFFER") reject(tooLarge(`the output of ${program}`));
      else if (error.killed) reject(new KubeError(`${program} did not finish in ${TIMEOUT_MINUTES} minutes`));
      else reject(new ProgramError(stderr || `${program} ended with ${error.signal ?? error.code}`, stdout));
    });
    // A program that fails early closes its input, and its own message says more than the broken pipe.
    child.stdin?.on("error", () => {}).end(input);
  });
}
