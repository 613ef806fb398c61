// The host's only way to the user. Whatever goes through it has its secrets hidden.
import { appendFileSync } from "node:fs";
import { about, KubeError } from "../errors";
import { formatReport } from "../report/preview-text";
import { givenUnknown, REPORT_FILE_VARIABLE, type ResourceReport, type Verdict } from "../report/resource-report";
import { asPlainText, type Secrets } from "../secrets/redaction";
import { signalFailure, type Envelope } from "./handoff";

const PROGRESS_INTERVAL_MS = 200;
const LONGEST_REASON = 2000;

export type EngineLog = (
  severity: "info" | "warning" | "error" | "progress",
  urn: string,
  text: string,
) => Promise<void>;

export type ReportContent = Partial<Omit<ResourceReport, "urn" | "cluster">>;

/** A resource's row while it is being applied. The subject is an object's name, or empty for the resource itself. */
export interface Row {
  /** An empty text says that the subject is done. */
  progress(subject: string, text: string): void;
  warn(subject: string, text: string): void;
}

export class Display {
  private hasLogged = false;

  constructor(
    private readonly secrets: Secrets,
    private readonly log: EngineLog,
  ) {}

  /** For the errors that are thrown to the engine. */
  text(message: string): string {
    return asPlainText(this.secrets.redact(message));
  }

  /** Shows a report in a preview, and says whether it is free of errors. In `up`, its errors are thrown. */
  async report(
    { urn, preview, failureFile, cluster, unknownOptions }: Envelope,
    content: ReportContent,
  ): Promise<boolean> {
    const redact = (text: string): string => this.secrets.redact(text);
    const shown = (verdict: Verdict): Verdict =>
      // Cut only after redaction: half of a secret would not be recognised.
      verdict.status === "verified"
        ? verdict
        : { status: verdict.status, reason: redact(verdict.reason).slice(0, LONGEST_REASON) };
    const { objects = [], unchanged = 0, errors = [], notes = [] } = content;
    const report: ResourceReport = {
      urn,
      cluster: cluster?.server,
      objects: objects.map((object) => ({
        ...object,
        verdict: shown(givenUnknown(object.verdict, unknownOptions)),
        forcedBy: object.forcedBy?.map(redact),
        notes: object.notes.map(redact),
        warnings: [...new Set(object.warnings)].map(redact),
      })),
      unchanged,
      stateless: content.stateless,
      errors: errors.map(redact),
      notes: notes.map(redact),
    };
    const lines = formatReport(report);
    if (!preview && lines.errors) throw new KubeError(lines.errors);
    if (!preview) return true;
    const file = process.env[REPORT_FILE_VARIABLE];
    if (file) appendFileSync(file, `${JSON.stringify(report)}\n`);
    if (lines.errors) signalFailure(failureFile);
    if (lines.plan) {
      const sent = this.log("info", urn, asPlainText(lines.plan));
      // `check` and `diff` run one at a time, so they wait only for the line that opens the connection.
      if (!this.hasLogged) await sent;
      this.hasLogged = true;
    }
    if (lines.warnings) await this.log("warning", urn, asPlainText(lines.warnings));
    if (lines.errors) await this.log("error", urn, asPlainText(lines.errors));
    return lines.errors === "";
  }

  /** Shows on a resource's row what `work` waits for, and its warnings once it has ended. */
  async onRow<T>(urn: string, work: (row: Row) => Promise<T>): Promise<T> {
    const waiting = new Map<string, string>();
    const warnings = new Set<string>();
    let timer: NodeJS.Timeout | undefined;
    let last = "";
    const flush = (): void => {
      timer = undefined;
      const [first] = waiting;
      const line = first && about(...first) + (waiting.size > 1 ? ` (and ${waiting.size - 1} more)` : "");
      if (line && line !== last) void this.log("progress", urn, this.text((last = line)));
    };
    const progress = (subject: string, text: string): void => {
      if (text === "") waiting.delete(subject);
      else waiting.set(subject, text);
      if (waiting.size > 0) timer ??= setTimeout(flush, PROGRESS_INTERVAL_MS);
    };
    try {
      return await work({ progress, warn: (subject, text) => void warnings.add(about(subject, text)) });
    } finally {
      clearTimeout(timer);
      // The row keeps its last line until it gets another.
      if (last) void this.log("progress", urn, " ");
      if (warnings.size > 0) await this.log("warning", urn, this.text([...warnings].join("\n")));
    }
  }
}
