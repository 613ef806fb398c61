import { nameAt } from "../../../provider/cluster/discovery/api-resource";
import { isRemovable, unpackInventory } from "../../../provider/state/inventory";

/** The objects that a resource with these outputs would delete. */
export function objectsInState(outputs: any) {
  const state = JSON.parse(outputs?.__state ?? "{}");
  const items = state.resources ? unpackInventory(state).objects : [];
  return items.filter(isRemovable).map((item) => ({ ...nameAt(item), holdsData: item.holdsData === true }));
}
