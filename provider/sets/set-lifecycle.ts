// The host's half of Resource, Manifests, Chart, Kustomization and ProcessedTemplate.
import { inspect } from "node:util";
import { StoppedError } from "../cluster/client/api-errors";
import { about, KubeError, quoted } from "../errors";
import { holdsUnknown } from "../object/declared";
import { sameJson } from "../object/json";
import { describeName, type JsonObject, type KubeObject } from "../object/kube-object";
import { describeResource, isSameStack, LAST_APPLIED_ANNOTATION, MARKS_ANNOTATION } from "../object/marks";
import { withValue } from "../object/path";
import { bodyOf, hasUnknownIdentity, secretNameParts, shownName } from "../plan/desired";
import { creationOf } from "../plan/field-changes";
import { keyOfPlan, reportOfChange, withTimeout, type ObjectPlan } from "../plan/object-plan";
import { doubtAboutCreation } from "../plan/replacement";
import { rejected, REPORT_FILE_VARIABLE, type ObjectReport } from "../report/resource-report";
import type { Envelope, Payload } from "../run/handoff";
import type { CheckedSet, HostRun } from "../run/host-run";
import type { Applied, Diff, Lifecycle, Revision } from "../run/resource-type";
import { Redactor } from "../secrets/redaction";
import {
  isRemovable,
  keyOfItem,
  packInventory,
  secretNamesOf,
  unpackInventory,
  type DeletionSettings,
  type Inventory,
  type InventoryItem,
  type PackedInventory,
} from "../state/inventory";
import type { State } from "../state/outputs";
import { describeWait, waitDigestOf } from "../wait/wait-options";
import { applySet } from "./apply-set";
import { compareWithState, isActive, type SetRequest, type SetStep } from "./compare";
import { refreshInventory, stillExisting } from "./refresh";
import { planPruning, removeItems } from "./removal";
import { reviseSet } from "./revise";
import type { SetPlan } from "./set-planner";

interface SetState extends State, Inventory {
  single: boolean;
  settings: DeletionSettings;
}

export function setLifecycle(run: HostRun): Lifecycle<SetPlan, SetState> {
  const checked = ({ owner }: Envelope): CheckedSet => run.sets.get(owner.resource)!;

  async function revise(payload: Payload<SetPlan>, olds: JsonObject, news: JsonObject): Promise<Revision<SetPlan>> {
    const { plan, inputs } = await reviseSet(payload, olds, news, run);
    const { owner, options, hidden, protect, retain, single } = plan.request;
    const settings = { deletion: options.deletion, allowDataLoss: options.allowDataLoss || undefined };
    const checkCreations = (): Promise<Map<string, string>> => uncreatableIn({ ...payload, plan }, run);
    run.sets.set(owner.resource, {
      payload,
      settings,
      guards: { protect, retain },
      hasPruner: !single,
      blankFile: plan.blankFile,
      checkCreations,
    });
    const redactor = new Redactor(hidden);
    run.secrets.addNames([...hidden, ...plan.objects.flatMap(({ desired }) => secretNameParts(desired, redactor))]);
    run.secrets.addValues(plan.objects.flatMap(({ secretValues }) => secretValues));
    const claims = payload.cluster && run.claimsIn(payload.cluster);
    const objects = plan.objects.map((it) => {
      const other = !hasUnknownIdentity(it.desired.object) && it.action !== "run" && claims?.claim(it, owner);
      return other
        ? { ...it, verdict: rejected(`${describeResource(other)} declares the same object. Keep one of the two.`) }
        : it;
    });
    return { plan: { ...plan, objects }, inputs };
  }

  async function diff(payload: Payload<SetPlan>, state: SetState | undefined): Promise<Diff> {
    const { plan, preview, cluster, connection } = payload;
    // The engine presents a resource that it replaces by itself as a new one. In a preview its objects still stand.
    const isOwn = ({ live }: ObjectPlan): boolean =>
      live?.marks?.resource === payload.owner.resource && isSameStack(live.marks, payload.owner);
    const recreate =
      plan.recreate === true || (preview && !state && plan.mayGoFirst === true && plan.objects.some(isOwn));
    const uncreatable = recreate ? await checked(payload).checkCreations() : undefined;
    const plans = plan.objects.map((it) => {
      const uncheckedCreation = uncreatable?.get(keyOfPlan(it));
      return uncheckedCreation ? { ...it, replacement: { uncheckedCreation } } : it;
    });
    const request = withTimeout(plan.request, state ? "update" : "create");
    const { steps, departed, shrinks } = compareWithState(plans, {
      request,
      inventory: state,
      token: state?.token,
      recreate,
    });
    const asRecreated = (step: SetStep): SetStep =>
      recreate && step.live && !step.desired.retain && !step.desired.hook
        ? { ...step, action: "replace", notes: [] }
        : step;
    const shown = steps
      .map(asRecreated)
      .filter((step) => (preview && isActive(step)) || step.verdict.status === "rejected");
    const hidden = new Redactor(request.hidden);
    const objects = shown.map((step) => reportOfStep(step, request, hidden));
    const { settings } = checked(payload);
    // A `Resource` has no pruner. The engine replaces it, and so deletes its old object at the end.
    const renamed = request.single && departed.length > 0;
    if (state && cluster) {
      const items = request.retain ? [] : departed.filter(isRemovable);
      Object.assign(checked(payload), { previousToken: state.token, departed: { items, token: state.token } });
      for (const step of steps.filter(({ ownership }) => ownership === "ours")) {
        run.claimsIn(cluster).written(keyOfPlan(step), payload.owner, state.token);
      }
      if (renamed)
        objects.push(...(await planPruning(items, { ...state, connection, settings }, run, preview)).objects);
    }
    const newSettings = state !== undefined && !sameJson(state.settings, settings);
    const retains = steps.some(({ item, desired }) => item && !item.retain !== !desired.retain);
    const inPlace = recreate || (request.single && steps.some(({ action }) => action === "replace"));
    const newId = state !== undefined && state.owner.stackId !== (payload.owner.stackId ?? state.owner.stackId);
    const restamps = newId || steps.some(({ restamp }) => restamp);
    const notes = [
      ...(plan.notes ?? []),
      ...(newSettings ? ["stores the new deletion options"] : []),
      ...(restamps ? ["brings the marks on its objects up to date"] : []),
    ];
    return {
      report: { objects, unchanged: steps.length - shown.length, stateless: !state, notes },
      changes: steps.some(isActive) || shrinks || newSettings || retains || restamps || recreate,
      replace: renamed ? "create-first" : inPlace ? "delete-first" : undefined,
    };
  }

  async function apply(
    payload: Payload<SetPlan>,
    previous: SetState | undefined,
    base: State,
  ): Promise<Applied<SetState>> {
    const { plan } = payload;
    const { token } = base;
    checked(payload).applying = true;
    const continues = previous?.token === token;
    const request = withTimeout(plan.request, continues ? "update" : "create");
    const client = await run.clusters.forPlan(base, { readOnly: false });
    const reader = await run.clusters.forPlan(base, { readOnly: true });
    const context = { request, inventory: previous, token, recreate: plan.recreate };
    const { steps, departed, phase } = compareWithState(plan.objects, context);
    const hidden = new Redactor(request.hidden);
    const label = (step: SetStep): string => describeName(shownName(step.desired, hidden));
    const { items, live, failures } = await run.display.onRow(payload.urn, (row) =>
      applySet(continues ? steps : steps.map(startingAfresh), phase, {
        ...{ ...context, client, reader, hidden, secrets: run.secrets, hasDependencies: plan.hasDependencies },
        onProgress: (step, text) => row.progress(request.single ? "" : label(step), text),
        onWarning: (step, text) => row.warn(label(step), text),
      }),
    );

    const applied = new Set(items.map(keyOfItem));
    for (const key of applied) run.claimsIn(base.cluster).written(key, base.owner, token);
    const leaving = request.retain ? [] : continues ? departed : (checked(payload).inherited ?? []);
    const left = leaving.filter((it) => isRemovable(it) && !applied.has(keyOfItem(it)));
    // What cannot be read now stays on the list.
    const remaining = await stillExisting(reader, left, base).catch(() => left);
    checked(payload).departed = { items: remaining, token };
    const failed = failures.length > 0;
    const state: SetState = {
      ...base,
      single: request.single,
      settings: checked(payload).settings,
      objects: items,
      departed: remaining,
      // A failure skips objects, which have then not had the new wait.
      waitDigest: failed && continues ? previous.waitDigest : waitDigestOf(request.options.wait),
      unfinished: failed && steps.some(({ desired }) => desired.hook) ? phase : undefined,
      object: request.single ? objectOutputOf(live, items, previous) : undefined,
    };
    if (!failed) return { state };
    const textOf = (error: unknown): string => (error instanceof KubeError ? error.text : quoted(inspect(error)));
    const lines = failures.map(({ step, error }) =>
      about(error instanceof StoppedError ? "" : label(step), textOf(error)),
    );
    const failure = [...new Set(lines)].join("\n");
    return { state: continues || applied.size + remaining.length > 0 ? state : undefined, failure };
  }

  return {
    revise,
    diff,
    apply,
    async read(state, client) {
      run.secrets.addValues([...state.objects, ...state.departed].flatMap(secretNamesOf));
      const [found, departed] = await Promise.all([
        refreshInventory(client, state.objects, state),
        stillExisting(client, state.departed, state),
      ]);
      const objects = found.map(({ item }) => item);
      if (!state.single) return { ...state, objects, departed };
      return found[0] && { ...state, objects, departed, object: objectOutputOf(found[0].live, objects, state) };
    },
    remove: (state, client) => removeItems([...state.objects, ...state.departed], state, client, run, "deleted"),
    pack({ objects, departed, ...rest }) {
      const { packed, secretPaths } = packInventory(objects, departed);
      return { stored: { ...rest, ...packed }, secretPaths };
    },
    unpack(stored) {
      const { resources, ...rest } = stored as State & PackedInventory & Pick<SetState, "single" | "settings">;
      return { ...rest, ...unpackInventory({ ...rest, resources }) };
    },
  };
}

/** By key, why the server has not confirmed that it would make an object anew. */
async function uncreatableIn(
  { plan, cluster, connection }: Payload<SetPlan>,
  run: HostRun,
): Promise<Map<string, string>> {
  const client = cluster && (await run.clusters.forPlan({ cluster, connection }, { readOnly: true }));
  const entries = plan.objects.map(async (it) => {
    const { resource, object, hook } = it.desired;
    if (!client || !resource || !it.live || hook || holdsUnknown(object)) return [];
    const doubt = await doubtAboutCreation({
      client,
      resource,
      object: bodyOf({ ...it, body: undefined }, plan.request, ""),
    });
    return doubt ? [[keyOfPlan(it), doubt] as const] : [];
  });
  return new Map((await Promise.all(entries)).flat());
}

function reportOfStep(step: SetStep, request: SetRequest, hidden: Redactor): ObjectReport {
  const { desired, live, verdict } = step;
  const action = desired.hook ? "run" : step.action;
  const accepted = verdict.status !== "rejected";
  // Only a review shows the fields of an object that is to be created.
  const withContent = (action === "create" || action === "run") && accepted && REPORT_FILE_VARIABLE in process.env;
  return {
    ...reportOfChange(shownName(desired, hidden), { ...step, action }),
    changes: withContent ? creationOf(desired, hidden) : step.changes,
    vanished: step.vanished || undefined,
    holdsData: (action === "replace" && live?.holdsData) || undefined,
    wait: accepted && step.action !== "run" ? describeWait(desired.object, request.options.wait) : undefined,
    notes: desired.hook ? [`a ${desired.hook.events.join(" and ")} hook`, ...step.notes] : step.notes,
  };
}

/** A replacement inherits no record, unless that is all there is of a Job that has run. */
function startingAfresh(step: SetStep): SetStep {
  if (step.action === "none" && !step.live) return step;
  return { ...step, item: step.live?.marks ? undefined : step.item, revisit: true };
}

/** A `Resource`'s live object, without what only makes state large and without kubectl's copy, which may hold secrets. */
function objectOutputOf(live: KubeObject | undefined, [item]: InventoryItem[], previous?: SetState): State["object"] {
  const isSecret = (it: InventoryItem | undefined): boolean => it?.secret === true || it?.secretName === true;
  const paths = [["managedFields"], ["annotations", MARKS_ANNOTATION], ["annotations", LAST_APPLIED_ANNOTATION]];
  const value = live && paths.reduce((rest, path) => withValue(rest, ["metadata", ...path], undefined), live);
  if (value) return { value, secret: isSecret(item) };
  // Where the old object has to stand in, only its own item says whether it may be shown.
  const old = previous?.objects[0];
  return previous?.object && { value: previous.object.value, secret: isSecret(old) || old?.version === undefined };
}
