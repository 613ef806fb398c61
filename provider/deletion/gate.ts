// The one question before every delete, real or previewed. Whatever it cannot find out is thrown, so an outage deletes nothing.
import type { Client } from "../cluster/client/client";
import type { Address } from "../cluster/discovery/api-resource";
import type { Rejection } from "../report/resource-report";
import { contentsOf, NO_CONTENTS, type Remover } from "./cascade";
import { refusalToDelete, type DeletionFacts } from "./delete-guards";
import { claimOwnedBy } from "./owners";

export interface GateQuestion extends Address {
  client: Client;
  uid: string;
  facts: DeletionFacts;
  options?: { propagation?: string };
  /** For an object that leaves the program: whose it is, and what else that stack declares. */
  remover?: Remover;
}

export interface GateAnswer {
  refusal?: Rejection;
  /** The object is left in the cluster, and the run goes on. A warning says why. */
  stays?: boolean;
  warnings: string[];
}

const MOST_NAMED = 10;

export async function askGate(question: GateQuestion): Promise<GateAnswer> {
  const { facts, remover } = question;
  // What no option lifts needs no look at the cluster.
  const refusal = refusalToDelete({ ...facts, allowDataLoss: true });
  if (refusal) return { refusal, warnings: [] };

  const { staying, unlisted } =
    remover && facts.cause !== "replace" && !facts.allowDataLoss ? await contentsOf(question, remover) : NO_CONTENTS;
  const { contentsDeclaredBy } = facts;
  if (contentsDeclaredBy || staying.length > 0) {
    const lost = staying.length > 0 ? listed(staying) : `what ${contentsDeclaredBy} declares in it`;
    const way = contentsDeclaredBy ? "" : " allowDataLoss: true permits that.";
    return { stays: true, warnings: [`it stays, since deleting it would also delete ${lost}.${way}`] };
  }
  return {
    refusal: refusalToDelete(facts) ?? refusalToDelete({ ...facts, ownsClaim: await claimAtStake(question) }),
    warnings: unlisted.length > 0 ? [`the user may not list ${unlisted.join(", ")}, so any of those go with it`] : [],
  };
}

export async function claimAtStake(question: GateQuestion): Promise<DeletionFacts["ownsClaim"]> {
  const { cause, allowDataLoss, ownsClaim } = question.facts;
  const harmless =
    allowDataLoss || cause === "destroy" || cause === "hook" || question.options?.propagation === "Orphan";
  return harmless ? false : (ownsClaim ?? claimOwnedBy(question));
}

function listed(names: string[]): string {
  const rest = names.length - MOST_NAMED;
  return names.slice(0, MOST_NAMED).join(", ") + (rest > 0 ? ` and ${rest} more` : "");
}
