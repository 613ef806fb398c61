// Deletes objects that nobody declares.
import type { Client } from "../cluster/client/client";
import { isStale } from "../cluster/conflicts";
import { nameAt, type Address } from "../cluster/discovery/api-resource";
import { discoveryOf } from "../cluster/discovery/discovery";
import { findObjects, KIND_OPTIONS, SELECTOR_OPTIONS, type Query } from "../cluster/find";
import type { DeletionFacts } from "../deletion/delete-guards";
import { deleteObject, deletionTimeoutMs } from "../deletion/delete-object";
import { askGate } from "../deletion/gate";
import { about, explanationOf, KubeError } from "../errors";
import { holdsData, isBuiltInNamespace } from "../kinds/traits";
import { holdsUnknown } from "../object/declared";
import {
  describeName,
  isWithin,
  keyOf,
  nameOf,
  objectNamed,
  type Container,
  type KubeObject,
  type ObjectName,
} from "../object/kube-object";
import { describeResource, ownMarksOf, type Marks } from "../object/marks";
import { optional, TEXT, type Checked } from "../options/schema";
import { COMMON_OPTIONS, requestOf, type CommonOptions } from "../plan/common-options";
import { shownName } from "../plan/desired";
import { keyOfPlan, plannedChange, reportOfChange, type PlannedChange, type PlanRequest } from "../plan/object-plan";
import { verdictOnDeletion } from "../plan/verdicts";
import { VERIFIED } from "../report/resource-report";
import type { Claims } from "../run/claims";
import type { Foreseen } from "../run/declarations";
import type { Row } from "../run/display";
import type { Operation, Planning } from "../run/resource-type";
import { Redactor } from "../secrets/redaction";
import { secretsAmong, secretValuesOfLive } from "../secrets/secret-paths";
import { keyOfItem } from "../state/inventory";
import type { State } from "../state/outputs";
import { waitForDeletion } from "../wait/disappearance";
import { containerOf, foreseenFor } from "./absent-foresight";

type AbsentOptions = Omit<Query, "allNamespaces"> & Pick<CommonOptions, "cluster" | "deletion" | "allowDataLoss">;

interface PlannedDeletion extends PlannedChange {
  address: Address;
  uid: string;
  holdsData: boolean;
  facts: DeletionFacts;
  contents?: Container;
}

interface AbsentPlan {
  request: PlanRequest;
  deletions: PlannedDeletion[];
  /** Why the list may be incomplete. */
  doubt?: string;
  notes: string[];
}

const { cluster, resource, deletion, allowDataLoss } = COMMON_OPTIONS;
const QUERY_OPTIONS = { ...KIND_OPTIONS, ...SELECTOR_OPTIONS, ...optional({ name: TEXT }), resource };

export const absentOperation: Operation<AbsentOptions, AbsentPlan, State> = {
  className: "Absent",
  provider: "absent",
  needsStackId: true,
  options: { ...QUERY_OPTIONS, cluster, deletion, allowDataLoss },
  plan: planAbsent,
  // It owns nothing, so its state only holds it to its cluster.
  lifecycle: (run) => ({
    diff({ plan: { request, deletions, doubt, notes } }, state) {
      run.secrets.addNames(request.hidden);
      run.secrets.addValues(deletions.flatMap(({ secretValues }) => secretValues));
      const objects = deletions.map((it) => ({
        ...reportOfChange(shown(it, request), it),
        holdsData: it.holdsData || undefined,
      }));
      const report = { objects, notes: doubt ? [...notes, `unverified: ${doubt}`] : notes };
      return { report, changes: !state || deletions.length > 0 || doubt !== undefined };
    },
    async apply({ plan, urn }, _previous, state) {
      const client = await run.clusters.forPlan(state, { readOnly: false });
      const failures = await run.display.onRow(urn, (row) =>
        deleteInTurn(plan, client, run.claimsIn(state.cluster), row),
      );
      return { state, failure: failures.length > 0 ? failures.join("\n") : undefined };
    },
  }),
};

function shown({ address }: PlannedDeletion, { hidden }: PlanRequest): ObjectName {
  return shownName({ object: objectNamed(nameAt(address)) }, new Redactor(hidden));
}

async function planAbsent(args: Checked<AbsentOptions>, planning: Planning): Promise<AbsentPlan> {
  const { client, owner, declarations } = planning;
  const { cluster, deletion, allowDataLoss, ...query } = args;
  if ((query.name === undefined) === ((query.labelSelector ?? query.fieldSelector) === undefined)) {
    throw new KubeError("give either a name, or a labelSelector or fieldSelector");
  }
  const hidden = secretsAmong(args, planning.secretPaths, Object.keys(QUERY_OPTIONS));
  planning.secrets.addNames(hidden);
  const request = {
    ...requestOf({ deletion, allowDataLoss }, owner, planning.pulumiOptions.customTimeouts),
    hidden,
  };
  const plan: AbsentPlan = { request, deletions: [], notes: [] };
  if (!client || holdsUnknown(query)) return { ...plan, doubt: "what it deletes is not known yet" };
  if (planning.preview && (await planning.dependencies.pending())) {
    plan.doubt = "a dependency changes in this run, and `up` deletes what matches after that";
  }
  // Its own resource deletes an object of this stack when it leaves the program, unless it is marked as kept.
  const stackId = await planning.stackId;
  const mayBeOurs = (marks?: Marks): boolean =>
    marks?.stack === owner.stack && (!marks.kept || (marks.stackId ?? stackId) === stackId);
  const ownMarks = (live: KubeObject): Marks | undefined => [ownMarksOf(live)].find(mayBeOurs);
  let toCome: Foreseen[] = [];
  let matches = await findObjects(client, query);
  // Any resource may turn out to declare a match, however long its inputs take. By then other objects may match.
  if (matches.objects.some((live) => !ownMarks(live) || ownMarks(live)?.kept)) {
    await declarations.complete(planning.declaration);
    if (!planning.preview) toCome = await declarations.stillToCome(client.server);
    matches = await findObjects(client, query);
  }
  const { resource, objects } = matches;
  if (!resource) return { ...plan, notes: [`nothing to delete: ${await discoveryOf(client).whyNotServed(query)}`] };

  const declared = new Map(declarations.plansOn(client.server).map((it) => [keyOfPlan(it.plan), it]));
  const deletions = objects.map(async (live): Promise<PlannedDeletion[]> => {
    const declarer = declared.get(keyOf(nameOf(live)));
    const foreseen = foreseenFor(live, toCome);
    const declaredBy = declarer?.declaration.title ?? foreseen.declaredBy;
    // An adoption counts the same whether it is still to come or has just happened.
    const adopted = declarer?.plan.live && declarer.plan.live.marks?.stack !== owner.stack;
    const marks = adopted ? undefined : ownMarks(live);
    const spared = marks && reasonToSpare(marks, declaredBy, declarations.allKnown());
    if (spared) plan.notes.push(`spares ${describeName(nameOf(live))}, which ${spared}`);
    const { name = "", namespace, uid = "", deletionTimestamp } = live.metadata;
    if (spared || (deletionTimestamp && request.options.deletion?.timeout === 0)) return [];
    const address = { resource, namespace, name };
    const contents = containerOf(live);
    const inside = contents && [...declared].find(([key]) => isWithin(key, contents));
    const theirs = marks || adopted ? undefined : ownMarksOf(live);
    const facts: DeletionFacts = {
      cause: "absent",
      retained: theirs?.kept,
      protected: theirs?.protected,
      builtInNamespace: isBuiltInNamespace(nameOf(live)),
      declaredBy,
      mayBeDeclaredBy: foreseen.mayBeDeclaredBy,
      contentsDeclaredBy: inside?.[1].declaration.title ?? foreseen.contentsDeclaredBy,
      holdsData: holdsData(live) && !deletionTimestamp,
      allowDataLoss: request.options.allowDataLoss,
    };
    const dryRun = { ...address, client, uid, facts, options: request.options.deletion };
    const { refusal } = await askGate(dryRun);
    const change = plannedChange("delete", {
      verdict: refusal ?? (deletionTimestamp ? VERIFIED : await verdictOnDeletion(dryRun)),
      notes: deletionTimestamp ? ["it is being deleted already, and `up` waits for it to go"] : [],
      secretValues: secretValuesOfLive(live),
    });
    return [{ ...change, address, uid, facts, holdsData: holdsData(live), contents }];
  });
  return { ...plan, deletions: (await Promise.all(deletions)).flat() };
}

/** For an object of this stack. The first row that fits decides. */
export function reasonToSpare(marks: Marks, declaredBy: string | undefined, allKnown: boolean): string | undefined {
  if (!marks.kept) return `belongs to ${describeResource(marks)}`;
  if (declaredBy) return `belongs to ${declaredBy}`;
  return allKnown ? undefined : "this stack has retained, since a resource that is not planned yet may declare it";
}

/** One at a time, up to the first failure, and waited for side by side. Gives the failures. */
async function deleteInTurn(
  { request, deletions }: AbsentPlan,
  client: Client,
  claims: Claims,
  row: Row,
): Promise<string[]> {
  const options = request.options.deletion;
  const failures: string[] = [];
  const waits: Promise<unknown>[] = [];
  for (const planned of deletions) {
    const { address, uid, contents } = planned;
    const label = describeName(shown(planned, request));
    const fail = (error: unknown): unknown => failures.push(about(label, explanationOf(error)));
    // A transform in the engine may have given a resource an object that the program knew nothing of.
    const [declaredBy, contentsDeclaredBy] = [
      claims.byKey.get(keyOfItem(address)),
      contents && claims.within(contents),
    ].map((claim) => claim && describeResource(claim.owner));
    const facts = { ...planned.facts, ownsClaim: false as const, declaredBy, contentsDeclaredBy };
    // An object that has taken the name since it was listed is left alone.
    await deleteObject({ ...address, client, uid, facts, options: { ...options, timeout: 0 } }).catch(
      (error: unknown) => isStale(error) || fail(error),
    );
    if (failures.length > 0) break;
    const wait = {
      ...address,
      client,
      uid,
      timeoutMs: deletionTimeoutMs(options),
      onProgress: (text: string) => row.progress(label, text),
    };
    if (wait.timeoutMs > 0)
      waits.push(
        waitForDeletion(wait)
          .catch(fail)
          .finally(() => row.progress(label, "")),
      );
  }
  await Promise.all(waits);
  return failures;
}
