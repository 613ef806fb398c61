// Plans all objects of one resource, side by side.
import { serverVersion } from "../cluster/identity";
import { storedKeyOf } from "../kinds/traits";
import type { Declared } from "../object/declared";
import { sameJson } from "../object/json";
import { nameOf } from "../object/kube-object";
import { valueAt } from "../object/path";
import { hasUnknownIdentity } from "../plan/desired";
import type { ObjectPlan, PlanContext } from "../plan/object-plan";
import { planObject } from "../plan/plan-object";
import { kindKey, objectKey, offersOf } from "../plan/prerequisites";
import { rejected } from "../report/resource-report";

export async function planObjects(objects: Declared[], context: PlanContext): Promise<ObjectPlan[]> {
  const { client, dryRun } = context;
  // The version is asked for now so that it is there when the first dry-run needs it.
  const [plans] = await Promise.all([
    planAll(objects, context),
    client && dryRun === "always" && serverVersion(client),
  ]);
  return withoutDuplicates(plans);
}

function planAll(objects: Declared[], outer: PlanContext): Promise<ObjectPlan[]> {
  const suppliers = new Map<string, { declared: Declared; plan: Promise<ObjectPlan> }>();
  const first = new Map<Declared, Promise<ObjectPlan>>();
  for (const declared of objects) {
    for (const key of offersOf(declared.object)) {
      const plan = first.get(declared) ?? planObject(declared, outer, false);
      first.set(declared, plan);
      suppliers.set(key, { declared, plan });
    }
  }
  const names = new Map<string, number>();
  for (const key of objects.map(({ object }) => objectKey(object.metadata.name)))
    names.set(key, (names.get(key) ?? 0) + 1);
  return Promise.all(
    objects.map((declared) => {
      const willCreate = async (key: string): Promise<boolean> => {
        const supplier = suppliers.get(key);
        if (supplier) return (await supplier.plan).action !== "none";
        const itself = key === objectKey(declared.object.metadata.name) ? 1 : 0;
        return (names.get(key) ?? 0) > itself || outer.willCreate(key);
      };
      const scope = valueAt(suppliers.get(kindKey(declared.object))?.declared.object, ["spec", "scope"]);
      return first.get(declared) ?? planObject(declared, { ...outer, willCreate }, scope !== "Cluster");
    }),
  );
}

/** Identical duplicates collapse. Of differing ones, the later is rejected. */
function withoutDuplicates(plans: ObjectPlan[]): ObjectPlan[] {
  const seen = new Map<string, ObjectPlan>();
  return plans.flatMap((plan) => {
    const { object, origin } = plan.desired;
    if (hasUnknownIdentity(object)) return [plan];
    const key = storedKeyOf(nameOf(object));
    const earlier = seen.get(key);
    if (!earlier) return [seen.set(key, plan).get(key) ?? plan];
    if (sameJson(earlier.desired.object, object)) return [];
    return [{ ...plan, verdict: rejected(`it is declared differently in ${earlier.desired.origin} and in ${origin}`) }];
  });
}
