// Turns differences into what may be shown: secrets masked, and drift told from intent.
import { UNKNOWN } from "../object/declared";
import { comparable, differences } from "../object/differences";
import { holdersOf, type Holder } from "../object/field-set";
import type { Json, JsonObject, KubeObject } from "../object/kube-object";
import { FIELD_MANAGER, marksOf } from "../object/marks";
import { formatPath, locate, type Path } from "../object/path";
import { rejected, type FieldChange, type Verdict } from "../report/resource-report";
import { redactorOfCopies, SECRET, type Redactor } from "../secrets/redaction";
import { masked, secretPathsOfLive, secretValuesOf } from "../secrets/secret-paths";
import type { Desired } from "./object-plan";

/** A private-use character brackets each stand-in. Its number tells values apart and is never shown. */
const STAND_IN = /"\ue000\d+\ue000"|\ue000\d+\ue000/g;

export interface HeldChange extends FieldChange {
  fieldPath: Path;
  /** The other managers that hold the field, or what is around it. */
  holders: Holder[];
  /** An apply would conflict with them, as far as can be told without the server. */
  contested: boolean;
}

/** The old and the new secret paths together: a secret that this run removes stays hidden. */
function secretPathsOf(desired: Desired, live: KubeObject | undefined): Path[] {
  return [...desired.secrets, ...(live ? secretPathsOfLive(live) : [])];
}

export function secretValuesIn(desired: Desired, live: KubeObject | undefined): string[] {
  const paths = secretPathsOf(desired, live);
  return [...new Set([desired.object, ...(live ? [live] : [])].flatMap((it) => secretValuesOf(it, paths)))];
}

/** `hidden` holds the values that are secret wherever they stand, even as keys. */
export function changesBetween(
  desired: Desired,
  live: KubeObject,
  result: KubeObject,
  {
    sameManifest,
    hidden,
    manager: ours = FIELD_MANAGER,
  }: { sameManifest: boolean; hidden: Redactor; manager?: string },
): HeldChange[] {
  const { view, show } = masking(desired, live, hidden);
  return differences(view(live), view(result)).map(({ path, place, before, after }) => {
    const all = holdersOf(live, place);
    const holders = all.filter(({ manager }) => manager !== ours);
    const author = holders.find(({ through }) => before !== undefined || through === "list");
    // What we still hold, or never held, has not drifted.
    const lost = all.length === holders.length && marksOf(live) !== undefined;
    // A secret's value is no part of the digest, so its change cannot be called drift on the digest's word.
    const untraced =
      sameManifest && after !== undefined && (before === undefined || !show(after).match(/\[(secret|unknown)]/));
    return {
      path: hidden.text(formatPath(path).replace(STAND_IN, SECRET)),
      before: before === undefined ? undefined : show(before),
      after: after === undefined ? undefined : show(after),
      drift: author && lost ? { manager: author.manager } : untraced ? {} : undefined,
      contested: author !== undefined,
      fieldPath: path,
      holders,
    };
  });
}

/** The top-level fields of an object that is to be created. */
export function creationOf(desired: Desired, hidden: Redactor): FieldChange[] {
  const { view, show } = masking(desired, undefined, hidden);
  return Object.entries(view(desired.object))
    .map(([key, value]) => ({ path: formatPath([key]), after: show(value ?? null) }))
    .filter(({ after }) => after !== "{}");
}

function masking(
  desired: Desired,
  live: KubeObject | undefined,
  hidden: Redactor,
): { view: (object: KubeObject) => JsonObject; show: (value: Json) => string } {
  const paths = [...secretPathsOf(desired, live), ...(desired.unshown ?? [])];
  const numbers = new Map<Json, number>();
  const standIn = (value: Json): Json =>
    `\ue000${numbers.get(value) ?? numbers.set(value, numbers.size).get(value)}\ue000`;
  // A webhook, for one, may have copied a secret elsewhere.
  const copies = redactorOfCopies(secretValuesIn(desired, live));
  return {
    view: (object) => comparable(masked(object, paths, standIn)),
    show: (value) =>
      hidden
        .text(copies.text(JSON.stringify(value)))
        .replace(STAND_IN, SECRET)
        .replaceAll(`"${UNKNOWN}"`, "[unknown]"),
  };
}

/** Whether the change is at or under one of the paths of the live object. */
export function isUnder(change: HeldChange, live: KubeObject, paths: Path[]): boolean {
  const places = new Set(paths.flatMap((path) => locate(live, path)).map(formatPath));
  return change.fieldPath.some((_, depth) =>
    locate(live, change.fieldPath.slice(0, depth + 1)).some((place) => places.has(formatPath(place))),
  );
}

export function shownChange({ path, before, after, drift }: HeldChange): FieldChange {
  return { path, before, after, drift };
}

export interface OverwriteFacts {
  /** Absent if no server-side apply was tried, so that only `managedFields` can tell. */
  serverSaid?: "conflict" | "no conflict";
  forceConflicts?: boolean;
  /** Whether the field is ours to take, whoever holds it. */
  mayTake(change: HeldChange): boolean;
}

/** The changes that take a field from another manager, and those that would and may not. The first row that fits decides. */
export function overwritesAmong(
  changes: HeldChange[],
  facts: OverwriteFacts,
): Record<"taken" | "refused", HeldChange[]> {
  const outcomeOf = (change: HeldChange): "free" | "taken" | "refused" => {
    if (facts.serverSaid === "no conflict" || change.holders.length === 0) return "free";
    if (facts.serverSaid === undefined && !change.contested) return "free";
    if (facts.forceConflicts || facts.mayTake(change)) return "taken";
    return "refused";
  };
  const having = (outcome: string): HeldChange[] => changes.filter((change) => outcomeOf(change) === outcome);
  return { taken: having("taken"), refused: having("refused") };
}

export function conflictOver(changes: Pick<HeldChange, "path" | "holders">[], otherWay = ""): Verdict {
  const held = changes.map(({ path, holders }) => `${path} is held by ${JSON.stringify(holders[0]?.manager)}`);
  return rejected(`${held.join(", ")}. Take over with forceConflicts: true${otherWay}.`, "forceConflicts");
}
