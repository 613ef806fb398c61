export interface ReportEntry {
  /** One list item, which names the object. */
  line: string;
  /** What goes under it, such as a diff. */
  detail: string;
  /** How many objects it stands for. */
  count: number;
}

export interface Section {
  title: string;
  /** The riskiest first. */
  entries: ReportEntry[];
  /** Sections of a higher tier are cut first. Within a tier, details go before lines. */
  tier: number;
  /** How many entries stay in view. The rest are folded. */
  inView?: number;
}

/** Each section keeps this many lines if it can, so that a flood of rejections does not hide the one deletion. */
const FIRST_FEW = 5;

/** How much of each entry fits in `room` characters. An entry that is not in the map is left out. */
export function fit(sections: Section[], room: number): Map<ReportEntry, "line" | "whole"> {
  const shown = new Map<ReportEntry, "line" | "whole">();
  const take = (entry: ReportEntry, part: "line" | "whole", text: string): void => {
    if (text.length > room) return;
    room -= text.length;
    shown.set(entry, part);
  };
  const takeLine = (entry: ReportEntry): void => {
    if (!shown.has(entry)) take(entry, entry.detail === "" ? "whole" : "line", entry.line);
  };
  const byTier = sections.toSorted((a, b) => a.tier - b.tier);
  byTier.forEach(({ entries }) => entries.slice(0, FIRST_FEW).forEach(takeLine));
  for (const tier of new Set(byTier.map((section) => section.tier))) {
    const entries = byTier.filter((section) => section.tier === tier).flatMap((section) => section.entries);
    entries.forEach(takeLine);
    for (const entry of entries) if (shown.get(entry) === "line") take(entry, "whole", entry.detail);
    if (entries.some((entry) => shown.get(entry) !== "whole")) break;
  }
  return shown;
}
