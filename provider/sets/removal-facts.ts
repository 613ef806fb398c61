// What the program of this run has to say about the objects that one resource gives up.
import { nameAt } from "../cluster/discovery/api-resource";
import { sameCluster } from "../cluster/identity";
import type { Remover } from "../deletion/cascade";
import type { DeletionFacts } from "../deletion/delete-guards";
import { isNamespace, mayStandForData, traitsOf } from "../kinds/traits";
import { keyOf, liveKeyOf, type ObjectName } from "../object/kube-object";
import { describeResource, type Owner } from "../object/marks";
import type { Claim, Claims } from "../run/claims";
import { declares, declaresWithin, mayDeclare, type DeclaredResource, type Guards } from "../run/declarations-file";
import type { CheckedSet, HostRun } from "../run/host-run";
import type { DeletionSettings, InventoryItem } from "../state/inventory";
import type { State } from "../state/outputs";

/** The resource whose objects go. */
export type RemovingState = State & { settings: DeletionSettings };

/**
 * What becomes of an object when its resource is deleted. `replacement` is the resource that the engine will create
 * next, if it deletes first. The first row that fits decides.
 */
export function claimOutcome(
  claim: Claim | undefined,
  token: string,
  replacement: Owner | undefined,
): "delete" | "leave" | "refuse" {
  if (!claim) return "delete";
  // Its new owner has it.
  if (claim.token !== undefined && claim.token !== token) return "leave";
  if (replacement) return claim.owner.resource === replacement.resource ? "delete" : "leave";
  // Its new owner has failed before it came to this object.
  return "refuse";
}

/** `pruning` is the plan of it, and `pruned` the deletion at the end of the run. `deleted` is the engine's own call. */
export type RemovalMoment = "pruning" | "pruned" | "deleted";

export class RemovalFacts implements Remover {
  readonly owner: Owner;
  readonly token: string;
  /** The resource itself, if the engine has checked it in this run. */
  readonly own?: CheckedSet;
  /** The same, if the engine deletes it first and makes it anew afterwards. */
  readonly replacement?: CheckedSet;
  /** The engine deletes it along with another resource, before it has checked it. */
  readonly replacedWithAnother: boolean;
  /** While the program declares the resource, its options count, and not the stored ones. */
  readonly settings: DeletionSettings & Guards;
  private readonly claims: Claims;
  private readonly destroying: boolean;
  /** The declarations that the host's own claims say nothing of. */
  private readonly unchecked: DeclaredResource[];
  private readonly unplanned: DeclaredResource[];

  constructor(state: RemovingState, run: HostRun, moment: RemovalMoment) {
    const { owner, token, cluster } = state;
    [this.owner, this.token, this.claims] = [owner, token, run.claimsIn(cluster)];
    this.own = run.sets.get(owner.resource) ?? [...run.sets.values()].find((it) => it.previousToken === token);
    this.replacement = moment === "deleted" && !this.own?.applying ? this.own : undefined;

    const declared = run.declarations.read();
    const itself = this.own ? undefined : declared?.find(({ resource }) => resource === owner.resource);
    this.replacedWithAnother = itself?.replaceWith === true;
    // `destroy --run-program` declares what it deletes, and checks nothing.
    this.destroying = run.sets.size === 0 && (!declared || (itself !== undefined && !this.replacedWithAnother));
    this.settings = this.own ? { ...this.own.settings, ...this.own.guards } : { ...state.settings, ...itself?.guards };

    const others = (this.destroying ? [] : (declared ?? [])).filter((it) => it !== itself || !this.replacedWithAnother);
    const isHere = (it: DeclaredResource): boolean => it.cluster !== undefined && sameCluster(it.cluster, cluster);
    this.unchecked = others.filter((it) => !run.sets.has(it.resource ?? "") && isHere(it));
    // In the middle of a run, whatever depends on this resource is unplanned. Only a name can then raise a doubt.
    const midRun = this.replacement !== undefined || this.replacedWithAnother;
    this.unplanned = others.filter((it) => !it.objects && moment !== "pruning" && (!midRun || it.name !== undefined));
  }

  /** `defer` leaves it to the set's pruner, since another resource may yet declare it. */
  outcomeOf(item: InventoryItem): ReturnType<typeof claimOutcome> | "defer" {
    const claim = this.claims.on(item);
    if (!claim && !this.replacedWithAnother && this.settings.retain) return "leave";
    if (!claim && this.replacement?.hasPruner) return "defer";
    return claimOutcome(claim, item.token ?? this.token, this.replacement?.payload.owner);
  }

  isDeclared(item: InventoryItem): boolean {
    return (this.claims.on(item) ?? this.uncheckedDeclarer(nameAt(item), item.uid)) !== undefined;
  }

  declarerOf(name: ObjectName, uid: string | undefined): string | undefined {
    const claim = this.claims.onObject(name, uid);
    return claim ? describeResource(claim.owner) : (this.uncheckedDeclarer(name, uid) ?? this.doubtAbout(name));
  }

  about(item: InventoryItem): DeletionFacts {
    const claim = this.claims.on(item);
    const claimant = claim && this.outcomeOf(item) === "refuse" ? describeResource(claim.owner) : undefined;
    const replacing = this.replacedWithAnother || (claim !== undefined && !claimant);
    const { provides, madeByRequest } = traitsOf(item.resource);
    const isContainer = provides === "namespace" || provides === "kind";
    return {
      cause: replacing ? "replace" : this.destroying ? "destroy" : "prune",
      declaredBy: claimant ?? this.uncheckedDeclarer(nameAt(item), item.uid),
      // Whatever is not planned may have objects in a Namespace, or of a CRD's kind.
      mayBeDeclaredBy: replacing ? undefined : isContainer ? this.unplanned[0]?.title : this.doubtAbout(item),
      contentsDeclaredBy: replacing ? undefined : this.declarerWithin(item),
      blankFile: this.own?.blankFile,
      uncheckedCreation: madeByRequest && "the creation of a Project cannot be tried",
      retained: this.settings.retain,
      protected: this.settings.protect && !item.hook,
      holdsData: item.holdsData,
      mayStandForData: mayStandForData(item.resource) && !item.hook,
      allowDataLoss: this.settings.allowDataLoss,
    };
  }

  private uncheckedDeclarer(name: ObjectName, uid: string | undefined): string | undefined {
    return this.unchecked.find((it) => declares(it, keyOf(name), liveKeyOf(name.name, uid)))?.title;
  }

  private doubtAbout({ name }: { name: string }): string | undefined {
    return this.unplanned.find((it) => mayDeclare(it, name))?.title;
  }

  private declarerWithin({ resource, name }: InventoryItem): string | undefined {
    if (!isNamespace(resource)) return undefined;
    const claim = this.claims.within({ namespace: name });
    if (claim) return describeResource(claim.owner);
    return this.unchecked.find((it) => declaresWithin(it, { namespace: name }))?.title;
  }
}
