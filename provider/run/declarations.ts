// Which resource of the running program declares which objects. An input may take any time, and may even come from a
// later resource, so a search waits only for the declarations that the live object points to.
import type * as pulumi from "@pulumi/pulumi";
import { explanationOf } from "../errors";
import { mayBeProject } from "../kinds/openshift/projects";
import { traitsOf } from "../kinds/traits";
import type { Declared } from "../object/declared";
import type { KubeObject, ObjectName, ObjectType } from "../object/kube-object";
import { describeResource, ownMarksOf, type Owner } from "../object/marks";
import { hasUnknownIdentity } from "../plan/desired";
import type { ObjectPlan } from "../plan/object-plan";
import type { Dependencies } from "./resource-type";
import type { Stalls } from "./stalls";

/** What is known of a resource at once, before any of its inputs. */
export interface DeclarationFacts {
  resource: pulumi.Resource;
  className: string;
  name: string;
  /** Absent for an operation. For a `Resource`, what its manifest says plainly of its one object. */
  objects?: "any" | (ObjectType & { name?: string });
  adopts: boolean;
  /** The resources that it is known to wait for. Undefined if it has no Input, parent or dependency at all. */
  waitsFor(): pulumi.Resource[] | undefined;
}

export interface LoadedObjects {
  server?: string;
  objects: Declared[];
  /** It waits for more than Namespaces and CRDs, and so perhaps for something that a later resource declares. */
  awaitsWorkloads: boolean;
}

export interface PlannedObjects {
  /** Absent while the cluster does not exist. */
  server?: string;
  owner: Owner;
  plans: ObjectPlan[];
}

/** A value that comes later, or never. The first `settle` counts. */
class Milestone<T> {
  value?: T;
  private resolve?: (value: T | undefined) => void;
  readonly reached = new Promise<T | undefined>((resolve) => (this.resolve = resolve));

  settle(value?: T): void {
    if (this.resolve) this.resolve((this.value = value));
    this.resolve = undefined;
  }
}

export class Declaration {
  readonly loaded = new Milestone<LoadedObjects>();
  readonly planned = new Milestone<PlannedObjects>();
  /** Such as `Resource "web"`. The types of its parents are left out, since only their URNs could tell them. */
  readonly title: string;
  readonly position: number;
  readonly together: Set<Declaration>;
  /** Set once its inputs are known: its objects on a server, without waiting for what it depends on. */
  foresee?: (server: string) => Promise<ObjectName[] | undefined>;

  constructor(
    readonly facts: DeclarationFacts,
    { position, together }: Place,
  ) {
    this.title = describeResource({ resource: `${facts.className}::${facts.name}` });
    [this.position, this.together] = [position, together];
  }
}

/** Where a resource or a read stands in the program. No input decides either part. */
export interface Place {
  /** How many declarations come before it. */
  position: number;
  /** The declarations that the program makes with it, without yielding. */
  together: Set<Declaration>;
}

/** What a resource or a read looks for among the earlier declarations. */
export interface Search<T> {
  /** Whether the one object of a `Resource` may be it. */
  mayBe(object: ObjectType & { name?: string }): boolean;
  live(): Promise<KubeObject | "missing" | "unreadable">;
  /** Undefined if this declaration does not have it. */
  findIn(declaration: Declaration): Promise<T | undefined>;
  /** What the asker does if the object is missing and nothing declares it. */
  ifMissing: "fails" | "reports" | "waits";
}

/** `cycle` is the sentence that names the declarations which could not answer. */
export type SearchResult<T> = { found?: T; cycle?: string };

/** Without `objects`, only the facts of the declaration are known. */
export type Foreseen = { declaration: Declaration; objects?: ObjectName[] };

export interface Asker {
  /** Only the declarations before this position count. */
  declaration: Place;
  dependencies: Pick<Dependencies, "has">;
}

export class Declarations {
  readonly all: Declaration[] = [];
  private together?: Set<Declaration>;

  constructor(
    private readonly stack: string,
    private readonly stalls: Stalls,
  ) {}

  here(): Place {
    if (!this.together) queueMicrotask(() => (this.together = undefined));
    return { position: this.all.length, together: (this.together ??= new Set()) };
  }

  /** The declarations before this one, and those that the program makes together with it. */
  neighboursOf({ position, together }: Place): Declaration[] {
    return this.all.filter((it) => it.position < position || together.has(it));
  }

  add(facts: DeclarationFacts): Declaration {
    const declaration = new Declaration(facts, this.here());
    declaration.together.add(declaration);
    this.all.push(declaration);
    return declaration;
  }

  async findEarlier<T>(search: Search<T>, asker: Asker): Promise<SearchResult<T>> {
    const candidates = this.all.filter(
      ({ position, facts: { objects } }) =>
        position < asker.declaration.position && objects && (objects === "any" || search.mayBe(objects)),
    );
    if (candidates.length === 0) return {};
    const live = await search.live();
    const rank = live === "missing" && search.ifMissing === "fails" ? "required" : "optional";
    for (const round of this.whomToAsk(candidates, live, search.ifMissing, asker)) {
      const silent = new Set(round);
      const answers = round.map(async (declaration) => {
        const found = await search.findIn(declaration).finally(() => silent.delete(declaration));
        return found === undefined ? Promise.reject(new Error("not declared here")) : { found };
      });
      const answer = await this.stalls.unlessStalled(
        rank,
        Promise.any(answers).catch(() => false as const),
      );
      if (answer !== false) return answer ?? (live === "missing" ? { cycle: describeCycle([...silent]) } : {});
    }
    return {};
  }

  /** The declarations that can have an object in this live state, in rounds. The first row that fits decides. */
  private whomToAsk(
    candidates: Declaration[],
    live: KubeObject | "missing" | "unreadable",
    ifMissing: Search<unknown>["ifMissing"],
    asker: Asker,
  ): Declaration[][] {
    // Asking on a guess could block for ever where no stall ends the wait.
    const isSafeGuess = ({ facts }: Declaration): boolean =>
      this.stalls.detectable || facts.objects !== "any" || !facts.waitsFor();
    const guesses = candidates.filter(isSafeGuess);
    const adopters = guesses.filter(({ facts }) => facts.adopts);
    // One from before the program last yielded may be waiting for the very `apply` that asks.
    const mayAnswer = (it: Declaration): boolean =>
      isSafeGuess(it) || ifMissing === "fails" || (ifMissing === "reports" && asker.declaration.together.has(it));
    // It does not exist: any of them may make it.
    if (live === "missing") return [candidates.filter(mayAnswer)];
    if (live === "unreadable") return [adopters];
    const marks = ownMarksOf(live);
    const isNamed = ({ title }: Declaration): boolean => marks !== undefined && title === describeResource(marks);
    const named = candidates.filter(isNamed);
    const isLater = named.length === 0 && this.all.slice(asker.declaration.position).some(isNamed);
    // It is this stack's: the resource that its marks name has it, unless it moves in this run.
    if (marks?.stack === this.stack) return isLater ? [] : [named, guesses];
    // It can carry no marks: ask those that need nothing but what the asker needs too, and whichever has just made it.
    if (!marks && mayBeProject(live)) {
      const canAnswer = ({ facts, planned }: Declaration): boolean =>
        facts.objects !== "any" ||
        (facts.waitsFor() ?? []).every((resource) => asker.dependencies.has(resource)) ||
        planned.value?.plans.some((plan) => !plan.live && traitsOf(plan.desired.object).refusesMarks) === true;
      return [[...adopters, ...guesses.filter(canAnswer)]];
    }
    // It is somebody else's: only an adoption, or a stack that has been renamed, can take it.
    return [[...named, ...adopters]];
  }

  /** Resolves once the program has declared and planned all that it can without the asker, or all if there is none. */
  async complete(asker?: Declaration): Promise<void> {
    if (this.stalls.detectable) return this.stalls.unlessStalled<void>(asker ? "declarations" : "end");
    // Lets the program finish the declarations that it is in the middle of.
    await Promise.resolve();
    // A later resource that has a dependency may depend on the asker, and any after that may need its CRD.
    for (const { position, facts, planned } of this.all) {
      if (asker && position > asker.position && facts.waitsFor()) return;
      if (facts.objects) await planned.reached;
    }
  }

  /** What can be told of the resources that are not planned yet. */
  async stillToCome(server: string): Promise<Foreseen[]> {
    const unplanned = this.all.filter(({ facts, planned }) => facts.objects && !planned.value);
    return Promise.all(
      unplanned.map(async (declaration) => {
        // It may need what a dependency brings. Its own plan reports any other failure.
        const looking = Promise.resolve(declaration.foresee?.(server)).catch(
          (error: unknown) => void explanationOf(error),
        );
        return { declaration, objects: await this.stalls.unlessStalled("declarations", looking) };
      }),
    );
  }

  /** The objects on a server that have been planned so far. */
  plansOn(server: string): { declaration: Declaration; plan: ObjectPlan }[] {
    return this.all.flatMap((declaration) => {
      const planned = declaration.planned.value;
      return planned?.server === server ? planned.plans.map((plan) => ({ declaration, plan })) : [];
    });
  }

  /** Whether every resource has said which objects it declares, so that an object which is not found is undeclared. */
  allKnown(): boolean {
    const isKnown = (planned?: PlannedObjects): boolean =>
      planned?.server !== undefined && !planned.plans.some(({ desired }) => hasUnknownIdentity(desired.object));
    return this.all.every(({ facts, planned }) => !facts.objects || isKnown(planned.value));
  }
}

function describeCycle(silent: Declaration[]): string {
  const titles = silent.map(({ title }) => title).join(" or ");
  return `${titles} may declare it, but waits for an input that cannot come first. Break the cycle between them.`;
}
