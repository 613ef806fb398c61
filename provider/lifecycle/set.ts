// The provider of Resource, Manifests, Chart, Kustomization and ProcessedTemplate.
import { isRemovable } from "../apply/remove";
import { converge, type Outcome } from "../converge/converge";
import { reportDepartures, type Settings } from "../converge/departure";
import {
  isActive,
  judgeSet,
  keyOfEntry,
  keyOfPlan,
  liveKeyOfPlan,
  waitDigestOf,
  type Inventory,
  type Step,
} from "../converge/judge";
import { reportOf, shownName } from "../converge/report";
import { stillStanding, survey } from "../converge/survey";
import { KubeError } from "../errors";
import { canonicalJson } from "../object/json";
import { describeName, type JsonObject, type KubeObject } from "../object/kube-object";
import { describeResource, LAST_APPLIED_ANNOTATION, MARKS_ANNOTATION } from "../object/marks";
import { withValue } from "../object/path";
import { hasUnknownIdentity } from "../plan/desired";
import { rejected } from "../plan/verdicts";
import { REPORT_FILE_VARIABLE } from "../report/resource-report";
import { Redactor } from "../secrets/redaction";
import type { InventoryItem } from "../state/inventory";
import { packEntries, unpackEntries, type PackedEntries, type State } from "../state/outputs";
import { clientOfPlan } from "./cluster";
import { knownSecrets, log, progressOf } from "./engine";
import { claimsIn, declaredAs, declaredSets } from "./ledger";
import { timedRequest, type SetPayload } from "./payload";
import { providerOf, type Judgement } from "./provider";
import { remove, settingsOf, unclaimed } from "./removal";
import { asksForReplacement, reviseSet } from "./revise";

interface SetState extends State, Inventory {
  single: boolean;
  settings: Settings;
}

const recreating = new WeakSet<SetPayload>();

export const set = providerOf<SetPayload, SetState>({
  async revise(payload, olds, news) {
    const inputs = await reviseSet(payload, olds, news);
    if (asksForReplacement(payload.replaceOnChanges, olds, inputs)) recreating.add(payload);
    declaredSets.set(payload.owner.resource, { payload });
    knownSecrets.add([...payload.request.hidden, ...payload.objects.flatMap(({ secretValues }) => secretValues)]);
    claim(payload);
    return inputs;
  },
  judge,
  apply,
  async read(state, client) {
    const [found, departed] = await Promise.all([
      survey(client, state.objects, state.token),
      stillStanding(client, state.departed, state.token),
    ]);
    if (state.single && found.length === 0) return undefined;
    const objects = found.map(({ entry }) => entry);
    return { ...state, objects, departed, object: state.single ? outputOf(found[0]?.live, objects, state) : undefined };
  },
  remove: (state, client) => remove([...state.objects, ...state.departed], state, client),
  pack({ objects, departed, ...rest }) {
    const { packed, secretPaths } = packEntries(objects, departed);
    return { state: { ...rest, ...packed }, secretPaths };
  },
  unpack(stored) {
    const { resources, ...rest } = stored as State & PackedEntries & Pick<SetState, "single" | "settings">;
    return { ...rest, ...unpackEntries({ ...rest, resources }) };
  },
});

/** Two resources aimed at one object are an error. */
function claim({ cluster, objects, owner }: SetPayload): void {
  if (!cluster) return;
  const claims = claimsIn(cluster);
  for (const plan of objects) {
    if (hasUnknownIdentity(plan.desired.object) || plan.action === "run") continue;
    const liveKey = liveKeyOfPlan(plan);
    if (liveKey) declaredAs.set(liveKey, keyOfPlan(plan));
    const other = claims.get(keyOfPlan(plan))?.owner ?? owner;
    if (other.resource === owner.resource) claims.set(keyOfPlan(plan), { owner });
    else plan.verdict = rejected(`${describeResource(other)} declares the same object. Keep one of the two.`);
  }
}

async function judge(payload: SetPayload, state: SetState | undefined): Promise<Judgement> {
  const request = timedRequest(payload, state === undefined);
  const recreate = recreating.has(payload);
  const circumstances = { request, inventory: state, token: state?.token, recreate };
  const { steps, departed, shrinks } = judgeSet(payload.objects, circumstances);
  const hidden = new Redactor(request.hidden);
  const shown = steps.filter((step) => (payload.preview && isActive(step)) || step.verdict.status === "rejected");
  const objects = shown.map((step) => reportOf(step, request, hidden, REPORT_FILE_VARIABLE in process.env));
  const leaving = request.retain ? [] : departed.filter(isRemovable);
  const { cluster, connection } = payload;
  const renamed = request.single && departed.length > 0;
  if (renamed && state && cluster) {
    const reader = await clientOfPlan({ cluster, connection }, true);
    const standing = await stillStanding(reader, unclaimed(leaving, payload), state.token);
    objects.push(
      ...(await reportDepartures(
        standing,
        { ...settingsOf(payload), declared: claimsIn(cluster) },
        payload.preview ? reader : undefined,
      )),
    );
  } else if (state) noteDeparture(payload, leaving, state.token);

  const stored = (settings: Settings): string => canonicalJson(settings as JsonObject);
  const resettled = state !== undefined && stored(state.settings) !== stored(settingsOf(payload));
  const retains = steps.some(({ entry, desired }) => entry && !entry.retain !== !desired.retain);
  const inPlace = recreate || (request.single && steps.some(({ action }) => action === "replace"));
  return {
    report: {
      objects,
      unchanged: steps.length - shown.length,
      notes: [...(payload.notes ?? []), ...(resettled ? ["stores the new deletion options"] : [])],
    },
    changes: steps.some(isActive) || shrinks || resettled || retains || recreate,
    replace: renamed ? "create-first" : inPlace ? "delete-first" : undefined,
  };
}

function noteDeparture(payload: SetPayload, entries: InventoryItem[], token: string): void {
  declaredSets.set(payload.owner.resource, { payload, departure: { entries, token } });
}

async function apply(
  payload: SetPayload,
  previous: SetState | undefined,
  base: State,
): Promise<{ state?: SetState; failure?: string }> {
  const { hasDependencies, urn } = payload;
  const { token } = base;
  const continues = previous?.token === token;
  const request = timedRequest(payload, !continues);
  const [client, reader] = await Promise.all([clientOfPlan(base, false), clientOfPlan(base, true)]);
  const circumstances = { request, inventory: previous, token, recreate: recreating.has(payload) };
  const { steps, departed, occasion } = judgeSet(payload.objects, circumstances);
  const hidden = new Redactor(request.hidden);
  const label = (step: Step): string => describeName(shownName(step, hidden));
  const progress = progressOf(urn);
  const warnings = new Set<string>();
  const outcome = await converge(continues ? steps : steps.map(startingAfresh), occasion, {
    ...circumstances,
    client,
    reader,
    hidden,
    hasDependencies,
    onProgress: (step, text) => progress.show(request.single ? "" : label(step), text),
    onWarning: (step, text) => void warnings.add(`${label(step)}: ${knownSecrets.text(text)}`),
  }).finally(progress.stop);
  if (warnings.size > 0) await log("warning", urn, [...warnings].join("\n"));

  const claims = claimsIn(base.cluster);
  const applied = new Set(outcome.entries.map(keyOfEntry));
  for (const key of applied) claims.set(key, { owner: base.owner, token });
  const left =
    continues && !request.retain ? departed.filter((it) => isRemovable(it) && !applied.has(keyOfEntry(it))) : [];
  // What cannot be read now stays on the list.
  const remaining = await stillStanding(reader, left, token).catch(() => left);
  noteDeparture(payload, remaining, token);
  const failed = outcome.failures.length > 0;
  const state: SetState = {
    ...base,
    single: request.single,
    settings: settingsOf(payload),
    objects: outcome.entries,
    departed: remaining,
    waitDigest: waitDigestOf(request),
    unfinished: failed && steps.some(({ desired }) => desired.hook) ? occasion : undefined,
    object: request.single ? outputOf(outcome.live, outcome.entries, previous) : undefined,
  };
  if (!failed) return { state };
  return { state: continues || applied.size > 0 ? state : undefined, failure: describeFailures(outcome, label) };
}

/** A replacement inherits no record, unless that is all there is of a Job that has run. */
function startingAfresh(step: Step): Step {
  return step.action === "none" && !step.live
    ? step
    : { ...step, entry: step.live?.marks ? undefined : step.entry, revisit: true };
}

function describeFailures({ failures }: Outcome, label: (step: Step) => string): string {
  const lines = failures.map(({ step, error }) => {
    knownSecrets.add(step.secretValues);
    return `${label(step)}: ${knownSecrets.text(error instanceof KubeError ? error.message : String(error.stack))}`;
  });
  return lines.join("\n");
}

function outputOf(
  live: KubeObject | undefined,
  [entry]: InventoryItem[],
  previous: SetState | undefined,
): State["object"] {
  const isSecret = (it: InventoryItem | undefined): boolean => it?.secret === true || it?.secretName === true;
  if (live) return { value: asOutput(live), secret: isSecret(entry) };
  // Where the old object has to stand in, only its own entry says whether it may be shown.
  const old = previous?.objects[0];
  return previous?.object && { value: previous.object.value, secret: isSecret(old) || old?.version === undefined };
}

/** Without what only makes state large, and without kubectl's copy, which may hold secrets. */
function asOutput(live: KubeObject): KubeObject {
  const paths = [["managedFields"], ["annotations", MARKS_ANNOTATION], ["annotations", LAST_APPLIED_ANNOTATION]];
  return paths.reduce((rest, path) => withValue(rest, ["metadata", ...path], undefined), live);
}
