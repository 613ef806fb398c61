import { code } from "./escape";
import { fit, type ReportEntry, type Section } from "./fit";
import type { Review } from "./model";
import { sectionsOf } from "./sections";

/** GitHub takes 65,536 characters. The rest is left for a job's own marker and link. */
export const COMMENT_LIMIT = 65_000;
/** Enough for a section's heading, its fold and its line on what was cut. */
const SECTION_FRAME = 240;
const CUT_NOTICE =
  "> This report was cut to fit a comment, the least risky parts first. `pulumi-kube review --full FILE` writes all of it.\n\n";

export function renderMarkdown(review: Review, limit = COMMENT_LIMIT): string {
  const incomplete = review.outcome === "failed" || review.outcome === "rejected";
  const head =
    `${verdictLine(review)}\n\n` +
    (incomplete ? "> The preview did not finish, so this list is incomplete: **deletions may be missing**.\n\n" : "");
  const sections = sectionsOf(review, limit === Infinity).filter(({ entries }) => entries.length > 0);
  const shown = fit(sections, limit - head.length - CUT_NOTICE.length - sections.length * SECTION_FRAME);
  const cut = sections.some(({ entries }) => entries.some((entry) => shown.get(entry) !== "whole"));
  const body = sections.map((section) => renderSection(section, shown)).join("");
  return `${(head + (cut ? CUT_NOTICE : "") + body).trimEnd()}\n`;
}

function verdictLine(review: Review): string {
  const { counts, outcome, clusters, project, stack } = review;
  const listed = (parts: [number, string][]): string =>
    parts.flatMap(([count, words]) => (count > 0 ? `${count} ${words}` : [])).join(", ");
  const actions = listed([
    [counts.rejected, "rejected"],
    [counts.delete, "to delete"],
    [counts.replace, "to replace"],
    [counts.update, "to update"],
    [counts.create, "to create"],
    [counts.run, "to run"],
    [counts.other, counts.other === 1 ? "other change" : "other changes"],
  ]);
  const risks = listed([
    [counts.drift, "drifted"],
    [review.objects.filter((object) => object.widensAccess.length > 0).length, "widening access"],
    [counts.unverified, "unverified"],
  ]);
  const destructive = counts.delete + counts.replace > 0;
  const verdict = {
    failed: `❌ **Preview failed${actions && `: ${actions}`}**`,
    rejected: `❌ **${actions}**`,
    changes: `${risks || destructive || counts.other > 0 ? "⚠️" : "✅"} **${actions || "Nothing to write"}**`,
    unchanged: "✅ **No changes**",
  }[outcome];
  const allVerified = outcome === "changes" && counts.unverified === 0 && review.objects.length > 0;
  const more = clusters.length > 3 ? ` and ${clusters.length - 3} more` : "";
  return [
    verdict,
    allVerified && "accepted by the server",
    risks,
    listed([[counts.unchanged, "unchanged"]]),
    stack && `stack ${code(project ? `${project}/${stack}` : stack)}`,
    clusters.length > 0 && `cluster ${clusters.slice(0, 3).map(code).join(", ")}${more}`,
  ]
    .filter(Boolean)
    .join(" · ");
}

function renderSection(
  { title, entries, inView = Infinity }: Section,
  shown: Map<ReportEntry, "line" | "whole">,
): string {
  const total = (some: ReportEntry[]): number => some.reduce((sum, { count }) => sum + count, 0);
  const omitted = total(entries.filter((entry) => !shown.has(entry)));
  const bare = total(entries.filter((entry) => shown.get(entry) === "line"));
  const cuts = [omitted && `${omitted} not listed`, bare && `${bare} listed without details`].filter(Boolean);
  const items = entries
    .filter((entry) => shown.has(entry))
    .map((entry) => entry.line + (shown.get(entry) === "whole" ? entry.detail : ""));
  const notice = cuts.length > 0 ? `_Cut to fit: ${cuts.join(", ")}._\n\n` : "";
  const heading = `${title} (${total(entries)})`;
  const list = (some: string[]): string => `${some.join("")}\n`;
  const fold = (summary: string, body: string): string =>
    `<details><summary>${summary}</summary>\n\n${body}</details>\n\n`;
  if (inView === 0) return fold(`<b>${heading}</b>`, list(items) + notice);
  const rest = items.slice(inView);
  return `#### ${heading}\n\n${list(items.slice(0, inView))}${rest.length > 0 ? fold(`${rest.length} more`, list(rest)) : ""}${notice}`;
}
