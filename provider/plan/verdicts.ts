// What a failed dry-run means: a rejection, or only that the server cannot tell yet.
import {
  ApiError,
  isNotFound,
  isPathNotFound,
  isRbacDenial,
  isSchemaRejection,
  isWebhookUnreachable,
} from "../cluster/client/api-errors";
import type { Client } from "../cluster/client/client";
import { isStale } from "../cluster/conflicts";
import type { KindQuery } from "../cluster/discovery/api-resource";
import { discoveryOf } from "../cluster/discovery/discovery";
import { NoDryRunError } from "../cluster/write";
import { dryRunDeletion, type Deletion } from "../deletion/delete-object";
import { quoted } from "../errors";
import { groupOf, mayBeCustom, type ObjectType } from "../object/kube-object";
import { rejected, unverified, VERIFIED, type Verdict } from "../report/resource-report";
import type { ObjectPlan, PendingWork } from "./object-plan";
import { groupKey, kindKey, namespaceKey, objectKey } from "./prerequisites";

export type DryRunOutcome = Pick<ObjectPlan, "verdict" | "awaits">;

/** For when all that the resource depends on has been applied. */
export const NOTHING_PENDING: PendingWork = {
  willCreate: async () => false,
  dependenciesPending: async () => false,
};

export const NO_CLUSTER = unverified("the cluster, or the way to reach it, is not known yet");

const DECLARE_FIRST = "If this program makes it, declare that first or add it to dependsOn.";
/** How admission names a ServiceAccount, Role, PriorityClass or the like that it does not find. */
const MISSING_REFERENCE = /"([^"]+)" not found|no \w+ with name (\S+) was found/;

const waiting = (reason: string): DryRunOutcome => ({ verdict: unverified(reason), awaits: "prerequisite" });

/** Throws again whatever is no answer about the object, such as an outage. */
export async function outcomeOf(
  error: unknown,
  object: ObjectType & { metadata: { namespace?: string } },
  context: PendingWork,
): Promise<DryRunOutcome> {
  if (error instanceof NoDryRunError) return { verdict: unverified(error.text) };
  if (!(error instanceof ApiError)) throw error;
  if (isWebhookUnreachable(error)) {
    return { verdict: unverified(`a webhook does not answer yet (${error.text})`), awaits: "webhook" };
  }
  if (/does not support dry run/.test(error.message)) return { verdict: unverified(error.text) };
  if ((error.code >= 500 && !isSchemaRejection(error)) || [401, 429].includes(error.code)) throw error;
  const { namespace } = object.metadata;
  const noNamespace = isNotFound(error) && error.status?.details?.kind === "namespaces";
  // Rights in a new Namespace or Project come with it.
  if (
    (noNamespace || error.code === 403) &&
    (await context.willCreate(namespaceKey(namespace))) &&
    !deniedByPolicy(error)
  ) {
    return waiting("its Namespace comes in this run");
  }
  if (isRbacDenial(error)) return { verdict: unverified(`the user may not write it (${error.text})`) };
  if (noNamespace) return unlessPending(`the Namespace "${quoted(namespace ?? "")}" does not exist`, context);
  if (mayBeCustom(object) && (await context.willCreate(kindKey(object)))) {
    return waiting(`its CRD changes in this run; as it stands, the server says: ${reasonOf(error)}`);
  }
  const [, inQuotes, missing = inQuotes] = (!isPathNotFound(error) && MISSING_REFERENCE.exec(error.message)) || [];
  if (error.code !== 422 && missing !== undefined) {
    const comes = await context.willCreate(objectKey(missing));
    return comes ? waiting(`"${quoted(missing)}" comes in this run`) : unlessPending(error.text, context);
  }
  return { verdict: rejected(reasonOf(error)) };
}

/** For a kind that discovery does not list. */
export async function outcomeWithoutKind(
  object: KindQuery,
  context: PendingWork & { client: Client },
): Promise<DryRunOutcome> {
  if (await context.willCreate(kindKey(object))) return waiting("its CRD comes in this run");
  if (await context.willCreate(groupKey(groupOf(object.apiVersion))))
    return waiting("its APIService comes in this run");
  if (await context.dependenciesPending()) return unlessPending(`the cluster does not serve ${object.kind}`, context);
  return { verdict: rejected(await discoveryOf(context.client).whyNotServed(object)) };
}

async function unlessPending(problem: string, context: PendingWork): Promise<DryRunOutcome> {
  if (await context.dependenciesPending()) return waiting(`${problem}, but a dependency may bring it in this run`);
  return { verdict: rejected(`${problem}. ${DECLARE_FIRST}`) };
}

function deniedByPolicy(error: ApiError): boolean {
  return error.code === 403 && !isRbacDenial(error) && !/being terminated|not found/.test(error.message);
}

/** The server's reason, without the part that only names the object again. */
export function reasonOf(error: ApiError): string {
  return quoted(
    error.message
      .replace(/^failed to create typed patch object( \([^)]*\))?: (errors:\s*)?/, "")
      .replace(/^\S+ "[^"]*" is invalid: /, "")
      .replace(/(^|\n\s*)\./g, "$1"),
  );
}

export function unknownReason(paths: string[]): Verdict {
  return unverified(`${paths.join(", ")} ${paths.length === 1 ? "is" : "are"} not known yet`);
}

/** What the server says to a dry-run of the deletion. */
export async function verdictOnDeletion(deletion: Deletion): Promise<Verdict> {
  try {
    await dryRunDeletion(deletion);
    return VERIFIED;
  } catch (error) {
    // Another object has taken the name since it was read, and that one is left alone.
    if (isStale(error)) return VERIFIED;
    const object = { ...deletion.resource, metadata: { namespace: deletion.namespace } };
    return (await outcomeOf(error, object, NOTHING_PENDING)).verdict;
  }
}
