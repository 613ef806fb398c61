// Which resource declares which object, as far as the host has heard in this run. It is empty in refresh and destroy.
import { nameAt } from "../cluster/discovery/api-resource";
import { storedKeyOf } from "../kinds/traits";
import { memoized } from "../memoized";
import { isWithin, keyOf, liveKeyOf, nameOf, type Container, type ObjectName } from "../object/kube-object";
import type { Owner } from "../object/marks";
import { keyOfPlan, liveKeyOfPlan, type ObjectPlan } from "../plan/object-plan";
import type { InventoryItem } from "../state/inventory";

export interface Claim {
  owner: Owner;
  /** The token that the object carries for this owner. Absent until the owner has written it. */
  token?: string;
}

/** The claims in one cluster. */
export class Claims {
  readonly byKey = new Map<string, Claim>();
  /** Two API groups may serve one object, under two keys. */
  private readonly keyByLiveKey = new Map<string | undefined, string>();
  private readonly firstByStoredKey = new Map<string, Owner>();

  /** Gives the other resource that declares the object, if there is one. */
  claim(plan: ObjectPlan, owner: Owner): Owner | undefined {
    const [key, liveKey] = [keyOfPlan(plan), liveKeyOfPlan(plan)];
    if (liveKey) this.keyByLiveKey.set(liveKey, key);
    memoized(this.byKey, key, () => ({ owner }));
    const first = memoized(this.firstByStoredKey, storedKeyOf(nameOf(plan.desired.object)), () => owner);
    return first.resource === owner.resource ? undefined : first;
  }

  written(key: string, owner: Owner, token: string): void {
    this.byKey.set(key, { owner, token });
  }

  /** Who declares a recorded object now, in whichever group. */
  on(item: InventoryItem): Claim | undefined {
    return this.onObject(nameAt(item), item.uid);
  }

  onObject(name: ObjectName, uid: string | undefined): Claim | undefined {
    const key = keyOf(name);
    return this.byKey.get(key) ?? this.byKey.get(this.keyByLiveKey.get(liveKeyOf(name.name, uid)) ?? key);
  }

  /** The claim on an object that goes along when this Namespace, or the CRD of this kind, is deleted. */
  within(container: Container): Claim | undefined {
    return [...this.byKey].find(([key]) => isWithin(key, container))?.[1];
  }
}
