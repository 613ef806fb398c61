// Steps as they may be shown.
import { UNKNOWN } from "../object/declared";
import { describeName, nameOf, type ObjectName } from "../object/kube-object";
import { creationOf } from "../plan/field-changes";
import type { ObjectPlan, SetRequest } from "../plan/object-plan";
import type { ObjectReport, Verdict } from "../report/resource-report";
import { Redactor, SECRET } from "../secrets/redaction";
import { nameAt, type InventoryItem } from "../state/inventory";
import { describeWait } from "../wait/wait-options";
import type { Step } from "./judge";

const LONGEST_REASON = 2000;

export function shownName({ desired }: ObjectPlan, hidden: Redactor): ObjectName {
  const show = (field: "name" | "namespace"): string | undefined => {
    const text = desired.object.metadata[field];
    if (text === UNKNOWN) return "[unknown]";
    const secret = desired.secretPaths?.some((path) => path.join(".") === `metadata.${field}`);
    return text && (secret ? SECRET : hidden.text(text));
  };
  const { apiVersion, kind } = nameOf(desired.object);
  const type = kind === UNKNOWN ? { apiVersion: "[unknown]", kind: "[unknown]" } : { apiVersion, kind };
  return { ...type, namespace: show("namespace"), name: show("name") ?? "" };
}

export function shownEntryName(entry: InventoryItem): ObjectName {
  return entry.secretName ? { ...nameAt(entry), name: SECRET, namespace: entry.namespace && SECRET } : nameAt(entry);
}

export const describeEntry = (entry: InventoryItem): string => describeName(shownEntryName(entry));

/** `withContent` adds the fields of objects to be created, which only a review shows. */
export function reportOf(step: Step, request: SetRequest, hidden: Redactor, withContent: boolean): ObjectReport {
  const { desired, live, verdict } = step;
  const redactor = new Redactor([...step.secretValues, ...request.hidden]);
  const action = desired.hook ? "run" : step.action;
  const creates = action === "create" || action === "run";
  // Cut only after redaction: half a secret would no longer be recognised.
  const shownVerdict: Verdict =
    verdict.status === "verified"
      ? verdict
      : { ...verdict, reason: redactor.text(verdict.reason).slice(0, LONGEST_REASON) };
  const accepted = verdict.status !== "rejected";
  return {
    ...shownName(step, hidden),
    action,
    verdict: shownVerdict,
    changes: creates && accepted && withContent ? creationOf(desired, hidden) : step.changes,
    forcedBy: step.forcedBy?.map((field) => hidden.text(field)),
    vanished: step.vanished || undefined,
    holdsData: (action === "replace" && live?.holdsData) || undefined,
    wait: accepted && step.action !== "run" ? describeWait(desired.object, request.options.wait) : undefined,
    notes: desired.hook ? [`a ${desired.hook.events.join(" and ")} hook`, ...step.notes] : step.notes,
    warnings: [...new Set(step.warnings)].map((warning) => redactor.text(warning)),
  };
}
