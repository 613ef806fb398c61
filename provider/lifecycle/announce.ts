import { appendFileSync, writeFileSync } from "node:fs";
import { KubeError } from "../errors";
import { formatReport } from "../report/preview-text";
import { REPORT_FILE_VARIABLE, type ResourceReport } from "../report/resource-report";
import { log, logInPassing } from "./engine";
import type { Envelope, Payload } from "./payload";

export type Report = Partial<Omit<ResourceReport, "urn" | "cluster">>;

/** Shows a report in a preview, and says whether it is free of errors. In `up`, its errors are thrown. */
export async function announce(payload: Envelope & Pick<Payload, "cluster">, partial: Report): Promise<boolean> {
  const { urn, preview, failureFile, cluster } = payload;
  const report: ResourceReport = {
    urn,
    cluster: cluster?.server,
    objects: [],
    unchanged: 0,
    errors: [],
    notes: [],
    ...partial,
  };
  const { plan, warnings, errors } = formatReport(report);
  if (!preview && errors) throw new KubeError(errors);
  if (!preview) return true;
  const file = process.env[REPORT_FILE_VARIABLE];
  if (file) appendFileSync(file, `${JSON.stringify(report)}\n`);
  if (errors) writeFileSync(failureFile, "");
  if (plan) await logInPassing(urn, plan);
  if (warnings) await log("warning", urn, warnings);
  if (errors) await log("error", urn, errors);
  return errors === "";
}
