import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { messageOf, unquoted } from "../../../provider/errors";
import { REPORT_FILE_VARIABLE, type ResourceReport } from "../../../provider/report/resource-report";
import type { StoredOutputs } from "../../../provider/state/outputs";

interface ResourceState {
  type: string;
  custom?: boolean;
  retainOnDelete?: boolean;
  deletedWith?: string;
  outputs?: StoredOutputs;
}

/** The parts of `pulumi preview --json` that a review reads. */
export interface EngineStep {
  op: string;
  urn: string;
  oldState?: ResourceState;
  newState?: ResourceState;
}

export interface Diagnostic {
  urn?: string;
  severity: string;
  message: string;
}

export interface Preview {
  /** Whether the engine ran to the end. If not, it has listed no deletes. */
  succeeded: boolean;
  /** As the user named it. */
  stack?: string;
  steps: EngineStep[];
  diagnostics: Diagnostic[];
  reports: ResourceReport[];
}

/** A preview that could not run is a failed one, and gets a report like any other. */
export async function runPreview(cwd: string, stack: string | undefined): Promise<Preview> {
  const folder = await mkdtemp(join(tmpdir(), "pulumi-kube-"));
  try {
    const reportFile = join(folder, "reports.jsonl");
    await writeFile(reportFile, "");
    const { succeeded, stdout, stderr } = await runPulumi(cwd, stack, reportFile);
    // Without a stack or a project, the CLI stops before the engine starts, and prints no JSON.
    if (!stdout.startsWith("{")) throw new Error(stderr.trim() || "pulumi preview ended without a result");
    const { steps = [], diagnostics = [] } = JSON.parse(stdout) as Partial<Preview>;
    if (!succeeded && stderr.trim()) diagnostics.push({ severity: "error", message: stderr });
    const lines = (await readFile(reportFile, "utf8")).split("\n").filter(Boolean);
    return { succeeded, stack, steps, diagnostics, reports: lines.map((line) => JSON.parse(line) as ResourceReport) };
  } catch (error) {
    const missing = (error as NodeJS.ErrnoException).syscall === "spawn pulumi";
    const reason = unquoted(messageOf(error));
    const message = missing ? `Could not run pulumi. Is it on PATH? (${reason})` : reason;
    return { succeeded: false, stack, steps: [], diagnostics: [{ severity: "error", message }], reports: [] };
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

async function runPulumi(
  cwd: string,
  stack: string | undefined,
  reportFile: string,
): Promise<{ succeeded: boolean; stdout: string; stderr: string }> {
  const args = ["preview", "--json", "--show-sames", "--non-interactive", "--color=never", `--cwd=${cwd}`];
  const child = spawn("pulumi", stack === undefined ? args : [...args, `--stack=${stack}`], {
    // The second variable would turn the one JSON document into a stream of events.
    env: { ...process.env, [REPORT_FILE_VARIABLE]: reportFile, PULUMI_ENABLE_STREAMING_JSON_PREVIEW: undefined },
    stdio: ["ignore", "pipe", "pipe"],
  });
  // A cancelled job signals only this process. Pulumi stops its own children on an interrupt.
  const interrupt = (): boolean => child.kill("SIGINT");
  process.on("SIGINT", interrupt).on("SIGTERM", interrupt);
  try {
    const [[code], stdout, stderr] = await Promise.all([
      once(child, "close") as Promise<[number]>,
      text(child.stdout),
      text(child.stderr),
    ]);
    return { succeeded: code === 0, stdout, stderr };
  } finally {
    process.off("SIGINT", interrupt).off("SIGTERM", interrupt);
  }
}
