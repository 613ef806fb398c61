#!/usr/bin/env node
import { KubeError } from "../../provider/errors";
import { EXIT, USAGE, UsageError } from "./usage";

async function main([command, ...args]: string[]): Promise<number> {
  if (command === "help" || [command, ...args].some((arg) => arg === "--help" || arg === "-h")) {
    process.stdout.write(USAGE);
    return EXIT.ok;
  }
  if (command === "review") return (await import("./review/review-command")).review(args);
  if (command === "types") return (await import("./types/types-command")).types(args);
  process.stderr.write(
    command === undefined ? USAGE : `error: there is no command ${JSON.stringify(command)}\n\n${USAGE}`,
  );
  return EXIT.usage;
}

main(process.argv.slice(2)).then(
  (code) => (process.exitCode = code),
  (error: NodeJS.ErrnoException) => {
    const misused = error instanceof UsageError || String(error.code).startsWith("ERR_PARSE_ARGS");
    const expected = misused || error instanceof KubeError || error.syscall !== undefined;
    process.stderr.write(`error: ${expected ? error.message : error.stack}\n`);
    if (misused) process.stderr.write("See pulumi-kube --help.\n");
    process.exitCode = misused ? EXIT.usage : EXIT.failed;
  },
);
