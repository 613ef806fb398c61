// What the resources of the running program have said and done so far. It is empty in refresh and destroy.
import { sameCluster, type ClusterIdentity } from "../cluster/identity";
import { keyOfEntry, liveKeyOfEntry } from "../converge/judge";
import type { Owner } from "../object/marks";
import type { InventoryItem } from "../state/inventory";
import type { SetPayload } from "./payload";

export interface Claim {
  owner: Owner;
  /** Known once the object has been applied. */
  token?: string;
}

const claimsByCluster: [ClusterIdentity, Map<string, Claim>][] = [];

/** Who declares each object of a cluster, by the object's key. */
export function claimsIn(cluster: ClusterIdentity): Map<string, Claim> {
  const known = claimsByCluster.find(([other]) => sameCluster(cluster, other));
  if (known) return known[1];
  claimsByCluster.push([cluster, new Map()]);
  return claimsIn(cluster);
}

/** The key under which each live object is declared, by its live key. */
export const declaredAs = new Map<string, string>();

/** Who declares the object now, in whichever group. */
export function claimOn(cluster: ClusterIdentity, entry: InventoryItem): Claim | undefined {
  const claims = claimsIn(cluster);
  const [key, liveKey] = [keyOfEntry(entry), liveKeyOfEntry(entry)];
  return claims.get(key) ?? claims.get((liveKey && declaredAs.get(liveKey)) ?? key);
}

export interface DeclaredSet {
  payload: SetPayload;
  /** What has left the set, and the token that it carries. */
  departure?: { entries: InventoryItem[]; token: string };
}

/** By `Owner.resource`. */
export const declaredSets = new Map<string, DeclaredSet>();
