import { traitsOf } from "../../../provider/kinds/traits";
import type { FieldChange } from "../../../provider/report/resource-report";
import { parseUrn } from "../../../provider/state/stub";
import { gravityOf } from "./access";
import { diffLines } from "./diff";
import { code, fenced, prose } from "./escape";
import type { ReportEntry, Section } from "./fit";
import { hasDrift, type Message, type OtherChange, type Review, type ReviewedObject } from "./model";

/** They follow a reason in brackets, and under read-only rights would fill the comment with one denial per object. */
const SERVER_WORDS = /^([\w ]+) \(.*\)$/s;

const BLOCK_LINES = 30;
const BLOCK_WIDTH = 200;
/** A longer list of objects with one and the same change is split, so that a part of it can be cut. */
const GROUP_SIZE = 50;

/** The report's sections, in reading order. With `whole`, long blocks are not shortened. */
export function sectionsOf(review: Review, whole: boolean): Section[] {
  const writer = new EntryWriter(review.clusters.length > 1, whole);
  const placed = (place: Place): ReviewedObject[] => review.objects.filter((object) => placeOf(object) === place);
  const entries = (place: Place): ReportEntry[] =>
    placed(place)
      .sort((a, b) => concernOf(b) - concernOf(a))
      .map((object) => writer.object(object));
  const destroys = ({ action }: OtherChange): number => Number(action === "delete" || action === "replace");
  const widening = review.objects
    .filter((object) => object.widensAccess.length > 0)
    .sort((a, b) => gravityOf(b.widensAccess[0]) - gravityOf(a.widensAccess[0]));
  return [
    { title: "Errors", tier: 0, entries: writer.errors(review.errors) },
    { title: "Rejected", tier: 0, entries: entries("rejected") },
    { title: "Delete", tier: 0, entries: entries("delete") },
    { title: "Replace", tier: 0, entries: entries("replace") },
    { title: "Drift, to be reverted", tier: 1, entries: entries("drift") },
    { title: "Wider access", tier: 1, inView: 6, entries: widening.map((object) => writer.access(object)) },
    {
      title: placed("drift").length > 0 ? "Further updates" : "Update",
      tier: 2,
      entries: writer.updates(placed("update")),
    },
    { title: "Create", tier: 4, inView: 0, entries: entries("create") },
    { title: "Run", tier: 2, entries: entries("run") },
    {
      title: "Other changes",
      tier: review.otherChanges.some(destroys) ? 1 : 3,
      entries: review.otherChanges.toSorted((a, b) => destroys(b) - destroys(a)).map(otherEntry),
    },
    { title: "Notes", tier: 3, entries: [...entries("none"), ...review.notes.map(noteEntry)] },
  ];
}

type Place = ReviewedObject["action"] | "rejected" | "drift";

function placeOf(object: ReviewedObject): Place {
  if (object.verdict.status === "rejected") return "rejected";
  return object.action !== "delete" && object.action !== "replace" && hasDrift(object) ? "drift" : object.action;
}

function lossOf(object: ReviewedObject): string | undefined {
  if (object.action !== "delete" && object.action !== "replace") return undefined;
  const { holdsData: loss } = traitsOf(object);
  return typeof loss === "string" ? loss : object.holdsData ? "its data is lost" : undefined;
}

const concernOf = (object: ReviewedObject): number =>
  lossOf(object) ? 2 : Number(object.verdict.status !== "verified");

/** Drift leads a diff, and labels and annotations end it. */
const dullness = ({ path, drift }: FieldChange): number => (drift ? 0 : /\bmetadata\./.test(path) ? 2 : 1);

const item = (parts: unknown[]): string => `- ${parts.filter(Boolean).join(" · ")}\n`;
const some = (texts: string[], most: number, separator = ", "): string =>
  texts.slice(0, most).join(separator) + (texts.length > most ? `${separator}and ${texts.length - most} more` : "");

function resourceName(urn: string | undefined): string {
  const { type, name } = parseUrn(urn ?? "");
  return urn === undefined || type === "pulumi:pulumi:Stack" ? "Pulumi" : `Resource ${code(name)}`;
}

function otherEntry({ urn, type, action }: OtherChange): ReportEntry {
  const what = action === "retain" ? "leaves the stack, and is not deleted" : prose(action);
  return { line: item([`${code(type)} ${code(parseUrn(urn).name)}`, what]), detail: "", count: 1 };
}

function noteEntry({ urn, text }: Message): ReportEntry {
  return { line: item([`${resourceName(urn)}: ${prose(text)}`]), detail: "", count: 1 };
}

function factsOf(object: ReviewedObject, whole: boolean): unknown[] {
  const { verdict, forcedBy = [], restartsPods, wait } = object;
  const loss = lossOf(object);
  const drifted = object.changes.flatMap(({ drift }) =>
    drift ? (drift.manager ? code(drift.manager) : "somebody") : [],
  );
  return [
    loss && `⚠️ **${loss}**`,
    forcedBy.length > 0 && `forced by ${some(forcedBy.map(code), 5)}`,
    object.vanished && "deleted outside Pulumi, and will be created again",
    drifted.length > 0 && `changed by ${some([...new Set(drifted)], 5)}`,
    restartsPods !== undefined && (restartsPods ? "**pods restart**" : "no pod restarts"),
    verdict.status === "unverified"
      ? `**unverified**: ${prose(whole ? verdict.reason : verdict.reason.replace(SERVER_WORDS, "$1"))}`
      : verdict.status === "verified" && "verified",
    wait && `waits for ${prose(wait)}`,
  ];
}

class EntryWriter {
  constructor(
    private readonly severalClusters: boolean,
    private readonly whole: boolean,
  ) {}

  object(object: ReviewedObject): ReportEntry {
    const rejected = object.verdict.status === "rejected";
    return {
      line: item([this.name(object), ...(rejected ? [] : factsOf(object, this.whole))]),
      detail: this.detail(object),
      count: 1,
    };
  }

  /** An upgrade often makes the same change, such as a version label, to dozens of objects. It is shown once. */
  updates(objects: ReviewedObject[]): ReportEntry[] {
    const groups = new Map<string, ReviewedObject[]>();
    for (const object of objects.toSorted((a, b) => Number(!a.restartsPods) - Number(!b.restartsPods))) {
      const key = JSON.stringify([factsOf(object, this.whole), object.changes, object.notes, object.warnings]);
      (groups.get(key) ?? groups.set(key, []).get(key)!).push(object);
    }
    return [...groups.values()].flatMap((group) =>
      Array.from({ length: Math.ceil(group.length / GROUP_SIZE) }, (_, index) =>
        this.group(group.slice(index * GROUP_SIZE, (index + 1) * GROUP_SIZE)),
      ),
    );
  }

  access(object: ReviewedObject): ReportEntry {
    const reasons = some(object.widensAccess.map(prose), this.whole ? Infinity : 2, "; ");
    return { line: item([this.name(object), reasons]), detail: "", count: 1 };
  }

  /** An unreachable cluster fails every resource in the same words. */
  errors(errors: Message[]): ReportEntry[] {
    const byText = new Map<string, string[]>();
    for (const { urn, text } of errors) (byText.get(text) ?? byText.set(text, []).get(text)!).push(resourceName(urn));
    return [...byText].map(([text, names]) => ({
      line: item([some(names, 5)]),
      detail: this.text(text),
      count: names.length,
    }));
  }

  private group(objects: ReviewedObject[]): ReportEntry {
    const first = objects[0]!;
    if (objects.length === 1) return this.object(first);
    const names = objects.map((object) => this.name(object));
    const list = `  <details><summary>Which objects</summary>\n\n${names.map((name) => `  - ${name}\n`).join("")}\n  </details>\n\n`;
    const few = objects.length <= 3;
    return {
      line: item([
        few ? names.join(", ") : `${objects.length} objects with the same change`,
        ...factsOf(first, this.whole),
      ]),
      detail: this.detail(first) + (few ? "" : list),
      count: objects.length,
    };
  }

  private name({ kind, namespace, name, cluster, urn }: ReviewedObject): string {
    if (kind === "[unknown]") return resourceName(urn);
    const where = this.severalClusters && cluster ? ` on ${code(cluster)}` : "";
    return `${/^[A-Za-z0-9]{1,63}$/.test(kind) ? kind : code(kind)} ${code(namespace ? `${namespace}/${name}` : name)}${where}`;
  }

  private detail({ action, verdict, changes, notes, warnings }: ReviewedObject): string {
    const remarks = [
      ...notes.map((note) => `Note: ${prose(note)}`),
      ...warnings.map((text) => `Warning: ${prose(text)}`),
    ];
    const listed = remarks.map((remark) => `  - ${remark}\n`).join("");
    if (verdict.status === "rejected") return this.text(verdict.reason) + listed;
    const diffed = (action === "update" || action === "replace" || action === "none") && changes.length > 0;
    return (
      (diffed ? this.block("diff", changes.toSorted((a, b) => dullness(a) - dullness(b)).flatMap(diffLines)) : "") +
      listed
    );
  }

  /** Wrapped, since a code block does not wrap and a server's message is one long line. */
  private text(message: string): string {
    return this.block(
      "text",
      message.split("\n").flatMap((line) => line.match(/.{1,100}(?: |$)|.{100}/gs) ?? ""),
    );
  }

  private block(language: "diff" | "text", lines: string[]): string {
    if (this.whole) return fenced(language, lines, Infinity);
    const hidden = lines.length - BLOCK_LINES;
    return fenced(
      language,
      hidden > 1 ? [...lines.slice(0, BLOCK_LINES), `… ${hidden} more lines`] : lines,
      BLOCK_WIDTH,
    );
  }
}
