// What the program of this run has to say about the objects that one resource gives up.
import { nameAt } from "../cluster/discovery/api-resource";
import { sameCluster } from "../cluster/identity";
import type { Remover } from "../deletion/cascade";
import type { DeletionFacts } from "../deletion/delete-guards";
import { isNamespace, mayStandForData } from "../kinds/traits";
import { keyOf, liveKeyOf, type ObjectName } from "../object/kube-object";
import { describeResource, type Owner } from "../object/marks";
import type { Claim, Claims } from "../run/claims";
import { declares, declaresWithin, mayDeclare, type DeclaredResource } from "../run/declarations-file";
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

export class RemovalFacts implements Remover {
  readonly owner: Owner;
  readonly token: string;
  /** The resource itself, or else the one that has taken over some of its objects. Its options count, not the stored ones. */
  readonly successor?: CheckedSet;
  readonly settings: DeletionSettings;
  /** The resource itself, if the engine deletes it first and makes it anew afterwards. */
  readonly replacement?: CheckedSet;
  private readonly own?: CheckedSet;
  private readonly claims: Claims;
  private readonly destroying: boolean;
  /** The engine deletes it along with another resource, before it has checked it. */
  readonly replacedWithAnother: boolean;
  /** The declarations that the host's own claims say nothing of. */
  private readonly unchecked: DeclaredResource[];
  private readonly unplanned: DeclaredResource[];

  /** `final` says that the program has ended, so that what is not planned by now never will be. */
  constructor(items: InventoryItem[], state: RemovingState, run: HostRun, final: boolean) {
    const { owner, token, cluster } = state;
    [this.owner, this.token] = [owner, token];
    const claims = (this.claims = run.claimsIn(cluster));
    this.own = run.sets.get(owner.resource) ?? [...run.sets.values()].find((it) => it.previousToken === token);
    this.successor = this.own ?? items.map((it) => run.sets.get(claims.on(it)?.owner.resource ?? "")).find(Boolean);
    this.settings = this.successor?.settings ?? state.settings;
    const isRedeclared = (item: InventoryItem): boolean =>
      claims.on(item)?.owner.resource === this.own?.payload.owner.resource;
    this.replacement = this.own && !this.own.applying && items.some(isRedeclared) ? this.own : undefined;

    const declared = run.declarations.read();
    const itself = this.own ? undefined : declared?.find(({ resource }) => resource === owner.resource);
    this.replacedWithAnother = itself?.replaceWith === true;
    // `destroy --run-program` declares what it deletes, and checks nothing.
    this.destroying = run.sets.size === 0 && (!declared || (itself !== undefined && !this.replacedWithAnother));
    const others = (this.destroying ? [] : (declared ?? [])).filter((it) => it !== itself || !this.replacedWithAnother);
    const isHere = (it: DeclaredResource): boolean => it.cluster !== undefined && sameCluster(it.cluster, cluster);
    this.unchecked = others.filter((it) => !run.sets.has(it.resource ?? "") && isHere(it));
    this.unplanned = final && !this.replacement && !this.replacedWithAnother ? others.filter((it) => !it.objects) : [];
  }

  outcomeOf(item: InventoryItem): ReturnType<typeof claimOutcome> {
    return claimOutcome(this.claims.on(item), this.token, this.replacement?.payload.owner);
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
    return {
      cause: replacing ? "replace" : this.destroying ? "destroy" : "prune",
      declaredBy: claimant ?? this.uncheckedDeclarer(nameAt(item), item.uid),
      mayBeDeclaredBy: this.doubtAbout(item),
      contentsDeclaredBy: replacing ? undefined : this.declarerWithin(item),
      blankFile: this.own?.blankFile,
      protected: this.own?.protect && !item.hook,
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
