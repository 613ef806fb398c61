import { traitsOf } from "../../../provider/kinds/traits";
import { groupKindOf } from "../../../provider/object/kube-object";
import type { ObjectReport, ResourceReport } from "../../../provider/report/resource-report";
import { SECRET } from "../../../provider/secrets/redaction";
import { parseUrn, pulumiTypeOf } from "../../../provider/state/stub";
import { widenedAccess } from "./access";
import type { EngineStep, Preview } from "./preview";
import { isRetained, ownsObjects, reportOfRemoval, type GateAnswers } from "./removals";

export interface ReviewedObject extends ObjectReport {
  urn: string;
  cluster?: string;
  /** Absent for a kind that runs no pods, and for a creation or deletion. */
  restartsPods?: boolean;
  widensAccess: string[];
}

/** A step of the engine that no object accounts for, such as another provider's. */
export interface OtherChange {
  urn: string;
  type: string;
  /** The engine's word for it, or `retain` where a resource only leaves the stack. */
  action: string;
}

export interface Message {
  urn?: string;
  text: string;
}

/** The JSON report. docs/review.md describes it, and a change that breaks its readers raises `version`. */
export interface Review {
  version: 1;
  outcome: "unchanged" | "changes" | "rejected" | "failed";
  project?: string;
  stack?: string;
  clusters: string[];
  counts: Record<
    "create" | "update" | "replace" | "delete" | "run" | "rejected" | "unchanged" | "drift" | "unverified" | "other",
    number
  >;
  objects: ReviewedObject[];
  otherChanges: OtherChange[];
  errors: Message[];
  notes: Message[];
}

/** The engine's and the library's last words, which add nothing to the errors before them. */
const ONLY_A_SUMMARY = /^(preview failed$|`pulumi up` would fail)/;
const NO_CHANGE = ["same", "read", "refresh", "discard", "read-replacement"];

export const hasDrift = (object: ObjectReport): boolean =>
  object.vanished === true || object.changes.some((change) => change.drift);

export function buildReview(preview: Preview, answers: GateAnswers = new Map()): Review {
  const steps = preview.steps.filter(isChange);
  const found = [...preview.reports, ...steps.map((step) => reportOfRemoval(step, preview, answers))].flatMap(
    ({ urn, cluster, objects }) =>
      objects.map((object) => ({
        urn,
        cluster,
        ...object,
        restartsPods: restartsPods(object),
        widensAccess: widenedAccess(object),
      })),
  );
  const objects = withoutMoves(found);
  const accountedFor = new Set(found.map(({ urn }) => urn));
  const otherChanges = steps
    .filter(({ urn }) => !accountedFor.has(urn))
    .map((step) => ({ urn: step.urn, type: parseUrn(step.urn).type, action: isRetained(step) ? "retain" : step.op }));
  const counts = countsOf(objects, preview.reports, otherChanges);
  const errors = errorsOf(preview);
  if (!preview.succeeded && errors.length + counts.rejected === 0) {
    errors.push({
      text: "pulumi preview failed and gave no reason here. A policy may have stopped it. Run it to see.",
    });
  }
  const changed = objects.length + otherChanges.length > 0;
  const urn = preview.steps[0]?.urn;
  return {
    version: 1,
    outcome: errors.length > 0 ? "failed" : counts.rejected > 0 ? "rejected" : changed ? "changes" : "unchanged",
    project: urn && parseUrn(urn).project,
    stack: urn ? parseUrn(urn).stack : preview.stack,
    clusters: [...new Set([...preview.reports, ...objects].flatMap(({ cluster }) => cluster ?? []))].sort(),
    counts,
    objects,
    otherChanges,
    errors,
    notes: notesOf(preview),
  };
}

/** Undefined for a kind that runs no pods, and for a creation or deletion. */
export function restartsPods(object: ObjectReport): boolean | undefined {
  const fields = traitsOf(object).restartsPods;
  if (fields === undefined || (object.action !== "update" && object.action !== "replace")) return undefined;
  return object.action === "replace" || object.changes.some(({ path }) => fields && fields.test(path));
}

function isChange({ op, urn, oldState, newState }: EngineStep): boolean {
  const { type, name } = parseUrn(urn);
  const bookkeeping =
    ["Pruner", "StackId"].map(pulumiTypeOf).includes(type) ||
    (type.startsWith("pulumi:providers:") && /^default(_|$)/.test(name));
  // A component, like the stack itself, is only a group of other resources.
  return (newState ?? oldState)?.custom === true && !bookkeeping && !NO_CHANGE.includes(op);
}

/** An object that one resource gives up and another declares stays in the cluster. Sorted, as reports come in any order. */
function withoutMoves(objects: ReviewedObject[]): ReviewedObject[] {
  const keyOf = (object: ReviewedObject): string =>
    [object.cluster, groupKindOf(object), object.namespace, object.name].join(" ");
  const kept = objects.filter(({ action, urn }) => action !== "delete" && ownsObjects(urn));
  // Two masked names need not be the same name.
  const declared = new Set(kept.map(keyOf).filter((key) => !key.includes(SECRET)));
  return objects
    .filter((object) => object.action !== "delete" || !ownsObjects(object.urn) || !declared.has(keyOf(object)))
    .sort((a, b) => keyOf(a).localeCompare(keyOf(b), "en"));
}

function countsOf(objects: ReviewedObject[], reports: ResourceReport[], others: OtherChange[]): Review["counts"] {
  const accepted = objects.filter(({ verdict }) => verdict.status !== "rejected");
  const doing = (action: string): number => accepted.filter((object) => object.action === action).length;
  return {
    create: doing("create"),
    update: doing("update"),
    replace: doing("replace"),
    delete: doing("delete"),
    run: doing("run"),
    rejected: objects.length - accepted.length,
    unchanged: reports.reduce((sum, report) => sum + report.unchanged, doing("none")),
    drift: objects.filter(hasDrift).length,
    // A resource whose objects are not known yet has only a note to say so.
    unverified:
      objects.filter(({ verdict }) => verdict.status === "unverified").length +
      reports.filter(({ notes }) => notes.some((note) => note.startsWith("unverified"))).length,
    other: others.length,
  };
}

function errorsOf({ reports, diagnostics, succeeded }: Preview): Message[] {
  const failing = reports.filter(
    ({ errors, objects }) => errors.length > 0 || objects.some(({ verdict }) => verdict.status === "rejected"),
  );
  return distinct([
    ...failing.flatMap(({ urn, errors }) => errors.map((text) => ({ urn, text }))),
    ...(succeeded ? [] : messagesOf(diagnostics, "error", failing)),
  ]);
}

function notesOf({ reports, diagnostics }: Preview): Message[] {
  return distinct([
    ...reports.flatMap(({ urn, notes }) => notes.map((text) => ({ urn, text }))),
    ...messagesOf(diagnostics, "warning", reports),
  ]);
}

/** Those that `reports` do not already cover. What a program prints is left out, since it may hold anything. */
function messagesOf(diagnostics: Preview["diagnostics"], severity: string, reports: ResourceReport[]): Message[] {
  const covered = new Set<string | undefined>(reports.map(({ urn }) => urn));
  return diagnostics
    .filter((diagnostic) => diagnostic.severity === severity && !covered.has(diagnostic.urn))
    .map(({ urn, message }) => ({
      urn,
      text: message
        .replace(/^(error|warning): /, "")
        .replace(/\n {4}at .*/g, "")
        .trim(),
    }))
    .filter(({ text }) => !ONLY_A_SUMMARY.test(text));
}

function distinct(messages: Message[]): Message[] {
  return [...new Map(messages.map((message) => [`${message.urn} ${message.text}`, message])).values()];
}

export const GATES = ["delete", "replace", "drift", "unverified"] as const;
export type Gate = (typeof GATES)[number];

/** Another provider's deletion or replacement counts too: a gate that let a database go would be no gate. */
export function gatesHit(review: Review, gates: Gate[]): Gate[] {
  return gates.filter((gate) => review.counts[gate] > 0 || review.otherChanges.some(({ action }) => action === gate));
}
