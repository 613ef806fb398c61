import * as pulumi from "@pulumi/pulumi";
import { identify } from "../provider/cluster/identity";
import { KubeError } from "../provider/errors";
import { settledContext } from "../provider/foreign/target";
import type { AbsentPayload } from "../provider/lifecycle/absent";
import { holdsUnknown } from "../provider/object/declared";
import { describeName, keyOf, nameOf, type JsonObject, type KubeObject } from "../provider/object/kube-object";
import { describeResource, marksOf, type Marks } from "../provider/object/marks";
import { declaredBy, planDeletion, takesAlong, type Victim } from "../provider/operations/absence";
import { COMMON_CHECKS } from "../provider/plan/common-options";
import { rejected, whyNotServed } from "../provider/plan/verdicts";
import { findObjects, type Query } from "../provider/read/objects";
import { Redactor } from "../provider/secrets/redaction";
import { allDeclarationsKnown, declarersSoFar } from "./declared-objects";
import type { CommonArgs } from "./options";
import { deletionWith, planned, type Planning } from "./planned-resource";
import { NAME_CHECKS, requireOptions, SELECTOR_CHECKS } from "./query";
import { requestOf } from "./targeted";

/** Give a `name`, or a selector. */
export interface AbsentArgs extends Pick<CommonArgs, "cluster" | "namespace" | "resource" | "deletion"> {
  apiVersion: pulumi.Input<string>;
  kind: pulumi.Input<string>;
  name?: pulumi.Input<string>;
  /** Such as `"run=old,tier in (a,b)"`. */
  labelSelector?: pulumi.Input<string>;
  /** Such as `"status.phase=Failed"`. */
  fieldSelector?: pulumi.Input<string>;
  /** Permit deleting a kind that holds data, such as a PersistentVolumeClaim or a Namespace. */
  allowDataLoss?: pulumi.Input<boolean>;
}

const { cluster, resource, deletion, allowDataLoss } = COMMON_CHECKS;
const CHECKS = { ...NAME_CHECKS, ...SELECTOR_CHECKS, cluster, resource, deletion, allowDataLoss };
const QUERY = [...Object.keys({ ...NAME_CHECKS, ...SELECTOR_CHECKS }), "resource"];

/** Deletes what matches, on every `up`. Deleting this resource brings nothing back. */
export class Absent extends pulumi.CustomResource {
  constructor(name: string, args: AbsentArgs, opts: pulumi.CustomResourceOptions = {}) {
    const definition = { provider: "absent", className: "Absent", name, args, checks: CHECKS, plan } as const;
    const registration = planned<AbsentPayload>(definition, opts);
    super(registration.type, name, registration.props, registration.opts);
    registration.registered(this);
  }
}

function queryIn(args: JsonObject): Query {
  requireOptions(args, ["apiVersion", "kind"]);
  if ((args.name === undefined) === ((args.labelSelector ?? args.fieldSelector) === undefined)) {
    throw new KubeError("give either a name, or a labelSelector or fieldSelector");
  }
  return Object.fromEntries(QUERY.map((option) => [option, args[option]])) as unknown as Query;
}

async function plan(
  planning: Planning,
): Promise<Pick<AbsentPayload, "cluster" | "request" | "victims" | "doubt" | "notes">> {
  const { args, client, owner, preview, dependenciesPending } = planning;
  const query = queryIn(args);
  const given = requestOf(planning, QUERY);
  const deletion = deletionWith(given.options.deletion, planning.options.customTimeouts);
  const request = { ...given, options: { ...given.options, deletion, wait: false as const } };
  const nothing = { cluster: client && (await identify(client)), request, victims: [], notes: [] };
  if (!client || holdsUnknown(query)) return { ...nothing, doubt: "what it deletes is not known yet" };
  const { resource, objects } = await findObjects(client, query).catch((error: unknown) => {
    throw error instanceof KubeError ? new KubeError(new Redactor(request.hidden).text(error.message)) : error;
  });
  const pending = preview && (await dependenciesPending());
  const doubt = pending ? "a dependency changes in this run, and `up` deletes what matches after that" : undefined;
  if (!resource) return { ...nothing, doubt, notes: [`nothing to delete: ${await whyNotServed(client, query)}`] };

  const context = settledContext(client, request);
  const notes: string[] = [];
  const victims = objects.map(async (live): Promise<Victim[]> => {
    const marks = marksOf(live);
    const spared = marks?.stack === owner.stack && (await reasonToSpare(client.server, live, marks));
    if (spared) {
      notes.push(`spares ${describeName(nameOf(live))}, which ${spared}`);
      return [];
    }
    if (live.metadata.deletionTimestamp && deletion?.timeout === 0) return [];
    const victim = await planDeletion(live, resource, context);
    if (victim.verdict.status === "rejected") return [victim];
    const own = keyOf(nameOf(live));
    const declarer = await declarersSoFar()(client.server, (key) => key === own || takesAlong(victim, key));
    if (!declarer) return [victim];
    const key = keyOf(nameOf(declarer.plan.desired.object));
    return [{ ...victim, verdict: rejected(declaredBy(declarer.owner, victim, key)) }];
  });
  return { ...nothing, victims: (await Promise.all(victims)).flat(), doubt, notes };
}

/** For an object of this stack. Its own resource deletes it when it leaves the program, unless it is marked as kept. */
async function reasonToSpare(server: string, live: KubeObject, marks: Marks): Promise<string | undefined> {
  if (!marks.kept) return `belongs to ${describeResource(marks)}`;
  const known = await allDeclarationsKnown();
  const declarer = await declarersSoFar()(server, nameOf(live));
  if (declarer) return `belongs to ${describeResource(declarer.owner)}`;
  return known ? undefined : "this stack has retained, since a resource that is not planned yet may declare it";
}
