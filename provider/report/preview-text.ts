// A report as the lines that `pulumi preview` shows.
import { commonEnds } from "../object/differences";
import { describeName } from "../object/kube-object";
import type { Action, FieldChange, ObjectReport, ResourceReport } from "./resource-report";

const SIGNS: Record<Action, string> = { create: "+", update: "~", replace: "+-", delete: "-", run: ">", none: "=" };
const MOST_CHANGES = 40;
const MOST_LINES = 12;
const WIDEST = 240;

export interface FormattedReport {
  /** What will happen. */
  plan: string;
  warnings: string;
  errors: string;
}

export function formatReport({
  objects,
  errors,
  notes,
}: Pick<ResourceReport, "objects" | "errors" | "notes">): FormattedReport {
  const accepted = objects.filter(({ verdict }) => verdict.status !== "rejected");
  const refused = objects.filter(({ verdict }) => verdict.status === "rejected");
  return {
    plan: [...notes, ...accepted.flatMap(formatObject)].join("\n"),
    warnings: objects.flatMap((it) => it.warnings.map((warning) => `${describeName(it)}: ${warning}`)).join("\n"),
    errors: [...errors, ...refused.flatMap(formatObject)].join("\n"),
  };
}

function formatObject(object: ObjectReport): string[] {
  const { action, verdict, forcedBy, changes } = object;
  const status = verdict.status === "verified" ? "verified" : `${verdict.status}: ${verdict.reason}`;
  const subject = `${SIGNS[action]} ${action === "none" ? "keep" : action} ${describeName(object)}`;
  const headline = verdict.status === "rejected" ? `${describeName(object)} is ${status}` : `${subject} (${status})`;
  const listed = action === "create" || action === "run" ? [] : changes;
  const details = [
    ...(object.vanished ? ["drift: it was deleted, and will be made again"] : []),
    ...(forcedBy ? [`the server cannot change ${forcedBy.join(", ")} in place`] : []),
    ...(object.holdsData ? ["ITS DATA WILL BE LOST"] : []),
    ...listed.slice(0, MOST_CHANGES).flatMap(formatChange),
    ...(listed.length > MOST_CHANGES ? [`and ${listed.length - MOST_CHANGES} more fields`] : []),
    ...object.notes,
    ...(object.wait ? [`waits for ${object.wait}`] : []),
  ];
  return [headline, ...details.map((line) => `    ${line}`)];
}

function formatChange({ path, before, after, drift }: FieldChange): string[] {
  const cause = drift ? ` (drift${drift.manager ? `, set by ${JSON.stringify(drift.manager)}` : ""})` : "";
  if (before === undefined) return [`+ ${path}: ${clipped(after ?? "")}${cause}`];
  if (after === undefined) return [`- ${path}: ${clipped(before)}${cause}`];
  const [was, is] = [linesOf(before), linesOf(after)];
  if (was.length === 1 && is.length === 1) {
    // A long value is shown from just before where it starts to differ.
    const shared = Math.max(before.length, after.length) > WIDEST ? commonEnds([...before], [...after]).start : 0;
    const from = (text: string): string => clipped(shared > 40 ? `…${[...text].slice(shared - 40).join("")}` : text);
    return [`~ ${path}: ${from(before)} => ${from(after)}${cause}`];
  }
  const { start, end } = commonEnds(was, is);
  const part = (sign: string, lines: string[]): string[] => {
    const changed = lines.slice(start, lines.length - end);
    const rest = changed.length > MOST_LINES ? [`(${changed.length - MOST_LINES} more lines)`] : [];
    return [...changed.slice(0, MOST_LINES), ...rest].map((line) => `    ${sign} ${clipped(line)}`);
  };
  return [`~ ${path}, from line ${start + 1}:${cause}`, ...part("-", was), ...part("+", is)];
}

function linesOf(json: string): string[] {
  return json.startsWith('"') ? (JSON.parse(json) as string).split("\n") : [json];
}

function clipped(text: string): string {
  return text.length > WIDEST ? `${text.slice(0, WIDEST)}…` : text;
}
