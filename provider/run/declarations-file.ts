// The engine calls no provider for a resource that fails, is skipped or is left out by a flag. So the program tells
// the host what it declares, in a file that both can find from the engine's address. Names are there only as digests.
import { closeSync, existsSync, fstatSync, openSync, readSync, rmSync, writeSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { ClusterIdentity } from "../cluster/identity";
import { digestOf } from "../object/json";
import { groupKindOf, type Container } from "../object/kube-object";
import type { Owner } from "../object/marks";
import { hasUnknownIdentity } from "../plan/desired";
import { keyOfPlan, liveKeyOfPlan, type ObjectPlan } from "../plan/object-plan";
import type { Declaration } from "./declarations";

/** The options that the engine takes from old state when it deletes. `allowDataLoss` is absent while it is an Input. */
export type Guards = { protect?: boolean; retain?: boolean; allowDataLoss?: boolean };

/** What the host may know of a resource that owns objects. */
export interface DeclaredResource {
  /** Such as `Resource "web"`. */
  title: string;
  /** `Owner.resource` */
  resource?: string;
  replaceWith?: boolean;
  guards?: Guards;
  /** A `Resource`'s name, if its manifest says it plainly. */
  name?: string;
  cluster?: ClusterIdentity;
  /** Absent until all its objects are known, which they never are if it fails or is skipped. */
  objects?: Set<string>;
}

/** Later lines add to what earlier ones say of the declaration at that position. */
type Line = Partial<Omit<DeclaredResource, "objects">> & { position: number; objects?: string[] };

export function declarationsFileOf(engineAddress: string): string {
  const port = engineAddress.replace(/.*:/, "");
  return join(tmpdir(), `pulumi-kube-${process.getuid?.() ?? ""}-${port}.declarations`);
}

/** The ways in which the host asks for an object: by its key or live key, or by what it goes with. */
const termsOf = (key: string, liveKey?: string): string[] => [key, ...(liveKey ? [liveKey] : [])];
const containerTerm = ({ namespace, groupKind }: Container): string => `in ${namespace ?? ""}/${groupKind ?? ""}`;

export function declares({ objects }: DeclaredResource, key: string, liveKey: string | undefined): boolean {
  return termsOf(key, liveKey).some((term) => objects?.has(digestOf(term)));
}

export function declaresWithin({ objects }: DeclaredResource, container: Container): boolean {
  return objects?.has(digestOf(containerTerm(container))) === true;
}

export function mayDeclare({ objects, name }: DeclaredResource, objectName: string): boolean {
  return !objects && (name === undefined || name === digestOf(objectName));
}

/** An inline program's process goes on after the run. */
const closer = new FinalizationRegistry(closeSync);

export class DeclarationsWriter {
  private descriptor?: number;
  private readonly early: string[] = [];

  constructor(readonly file: string) {}

  /** Call it once the host runs, which takes an older file for what an earlier run has left. */
  open(): void {
    rmSync(this.file, { force: true });
    this.descriptor = openSync(this.file, "wx", 0o600);
    closer.register(this, this.descriptor);
    writeSync(this.descriptor, [`${Date.now()}\n`, ...this.early.splice(0)].join(""));
  }

  declared({ position, title, facts: { objects } }: Declaration, replaceWith: boolean, guards: Guards): void {
    const name = objects === "any" ? undefined : objects?.name;
    this.write({ position, title, replaceWith, guards, name: name && digestOf(name) });
  }

  named({ position }: Declaration, { resource }: Owner): void {
    this.write({ position, resource });
  }

  planned({ position }: Declaration, cluster: ClusterIdentity, plans: ObjectPlan[]): void {
    if (plans.some(({ desired }) => hasUnknownIdentity(desired.object))) return;
    const terms = plans.flatMap((plan) => [
      ...termsOf(keyOfPlan(plan), liveKeyOfPlan(plan)),
      containerTerm({ namespace: plan.desired.object.metadata.namespace }),
      containerTerm({ groupKind: groupKindOf(plan.desired.object) }),
    ]);
    this.write({ position, cluster, objects: [...new Set(terms)].map((term) => digestOf(term)) });
  }

  private write(line: Line): void {
    const text = `${JSON.stringify(line)}\n`;
    if (this.descriptor === undefined) this.early.push(text);
    else writeSync(this.descriptor, text);
  }
}

export class DeclarationsReader {
  private source?: { descriptor: number; offset: number; resources: Map<number, DeclaredResource> };

  constructor(private readonly file?: string) {}

  /** Takes the file off the disk, if it is there. The program goes on writing to it, and no ending leaves it behind. */
  take(file = this.file): void {
    if (!file || !existsSync(file)) return;
    this.source = { descriptor: openSync(file, "r"), offset: 0, resources: new Map() };
    rmSync(file);
  }

  /** Undefined if no program has declared anything of ours in this run, as in `destroy`. */
  read(): DeclaredResource[] | undefined {
    this.take();
    if (!this.source) return undefined;
    const { descriptor, offset, resources } = this.source;
    const added = Buffer.alloc(fstatSync(descriptor).size - offset);
    readSync(descriptor, added, 0, added.length, offset);
    const whole = added.subarray(0, added.lastIndexOf("\n") + 1);
    const lines = whole.toString().split("\n").slice(0, -1);
    if (offset === 0 && !(Number(lines.shift()) >= performance.timeOrigin)) return (this.source = undefined);
    this.source.offset += whole.length;
    for (const { position, objects, ...line } of lines.map((text) => JSON.parse(text) as Line)) {
      resources.set(position, { title: "", ...resources.get(position), ...line, objects: objects && new Set(objects) });
    }
    return [...resources.values()];
  }
}
