import { type Phase, phases } from "./contender";
import type { Rival } from "./rows";
import type { Trial } from "./trial";

/** Every run of one contender. If one fails, the rest are not tried and its cells stay empty. */
export interface Series {
  contender: string;
  trials: Trial[];
  failure?: string;
}

export interface Result {
  id: string;
  title: string;
  roundTripMs: number;
  ours: Series;
  rivals: (Omit<Rival, "contenders" | "workload"> & { parts: Series[] })[];
}

function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1]! + sorted[sorted.length >> 1]!) / 2;
}

/** The sum of the parts' medians; NaN if any is missing. */
function total(parts: Series[], read: (trial: Trial) => number | undefined): number {
  const medians = parts.map(({ trials, failure }) => (failure ? NaN : median(trials.map((t) => read(t) ?? NaN))));
  return medians.reduce((sum, value) => sum + value);
}

const seconds = (parts: Series[], phase: Phase) => total(parts, (trial) => trial.phases[phase].seconds);
const shown = (value: number, digits = 0) => (Number.isNaN(value) ? "" : value.toFixed(digits));
const peak = (series: Series, which: "largest" | "node") =>
  total([series], (trial) => Math.max(...phases.map((phase) => trial.phases[phase].memory?.[which] ?? 0)) || undefined);

const MEMORY_TARGET_MB = 600;
const shownMemory = (megabytes: number, ours: boolean) =>
  shown(megabytes) + (ours && megabytes >= MEMORY_TARGET_MB ? `, **over ${MEMORY_TARGET_MB}**` : "");

function comparison({ ours, roundTripMs }: Result, rival: Result["rivals"][number], phase: Phase): string {
  const [theirs, own] = [seconds(rival.parts, phase), seconds([ours], phase)];
  if (Number.isNaN(theirs + own)) return shown(theirs, 2);
  const least = (rival.targetAtMs ?? roundTripMs) === roundTripMs ? rival.faster?.[phase] : undefined;
  const verdict = rival.within
    ? `ours takes ${shown(own / theirs, 2)}x${own / theirs > rival.within ? `, **over ${rival.within}x**` : ""}`
    : `${shown(theirs / own, 2)}x${least && theirs / own < least ? `, **under ${least}x**` : ""}`;
  return `${shown(theirs, 2)} (${verdict})`;
}

function table(header: string[], rows: string[][]): string {
  return [header, header.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

export function markdown(results: Result[]): string {
  const lead = ["work", "added round trip", "tool"];
  const leadOf = (result: Result, tool: string) => [result.title, `${result.roundTripMs} ms`, tool];
  const runsOf = (series: Series) => String(series.trials.length);
  const seriesOf = (result: Result) => [result.ours, ...result.rivals.flatMap((rival) => rival.parts)];

  const times = results.flatMap((result) => [
    [
      ...leadOf(result, `**${result.ours.contender}**`),
      runsOf(result.ours),
      ...phases.map((phase) => shown(seconds([result.ours], phase), 2)),
    ],
    ...result.rivals.map((rival) => [
      "",
      "",
      rival.name,
      runsOf(rival.parts[0]!),
      ...phases.map((phase) => comparison(result, rival, phase)),
    ]),
  ]);
  const costs = results.flatMap((result) =>
    seriesOf(result).map((series) => [
      ...leadOf(result, series.contender),
      ...phases.map((phase) => shown(total([series], (trial) => trial.phases[phase].requests))),
      shown(peak(series, "largest")),
      shownMemory(peak(series, "node"), series === result.ours),
      shown(total([series], (trial) => trial.stateBytes) / 1024),
    ]),
  );
  const failures = results.flatMap((result) =>
    seriesOf(result)
      .filter((series) => series.failure)
      .map((series) => `Not measured: ${series.contender} on ${result.title}, ${result.roundTripMs} ms.`),
  );

  return [
    "Median seconds. In brackets, how many times faster we are, or how many times as long we take; a missed target is bold.",
    table([...lead, "runs", ...phases], times),
    "Requests in each phase, peak memory of any one process, and state after the update.",
    table([...lead, ...phases, "largest process, MB", "largest Node process, MB", "state, KB"], costs),
    ...failures,
  ].join("\n\n");
}
