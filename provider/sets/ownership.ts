// Whose a live object is. Every write, refresh and delete of a set goes by this one rule.
import type { KubeObject } from "../object/kube-object";
import { isSameStack, ownMarksOf, type Marks, type Owner } from "../object/marks";
import type { InventoryItem } from "../state/inventory";
import type { State } from "../state/outputs";

/**
 * - `ours`: this resource made it. Only such an object is pruned, or deleted with its resource.
 * - `restored`: it has this resource's marks and a new UID, as a backup or a copy has. `up` takes it if it is declared.
 * - `same-stack`: another resource of this stack, or an earlier run, made it. `up` takes it if it is declared.
 * - `foreign`: `up` takes it only with `adopt`.
 */
export type Ownership = "ours" | "restored" | "same-stack" | "foreign";

export interface OwnerIdentity extends Omit<Owner, "resource"> {
  /** During a replacement a resource has two: the old one and the new one. */
  tokens: (string | undefined)[];
}

/** `item` is what state records of the object. The first row that fits decides. */
export function ownership(
  { uid, marks }: { uid?: string; marks?: Marks },
  item: { uid?: string } | undefined,
  { tokens, ...stack }: OwnerIdentity,
): Ownership {
  // A kind may refuse marks, or somebody may have removed them.
  if (!marks) return uid === item?.uid ? "ours" : "foreign";
  // Marks without a stack id count for the stack of their name whose state lists the object.
  const listed = !marks.stackId && marks.stack === stack.stack && uid === item?.uid;
  if (!tokens.includes(marks.token)) return listed || isSameStack(marks, stack) ? "same-stack" : "foreign";
  // State has no UID if the answer to the creation was lost.
  return uid === (item?.uid ?? uid) ? "ours" : "restored";
}

export function ownershipOfLive(
  live: KubeObject,
  item: InventoryItem,
  state: Pick<State, "owner" | "token">,
): Ownership {
  const holder = { ...state.owner, tokens: [item.token ?? state.token] };
  return ownership({ uid: live.metadata.uid, marks: ownMarksOf(live) }, item, holder);
}
