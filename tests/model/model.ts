// The rules: which objects must live through a run, and which may stay behind after it.
import type { Live, State } from "./observe";
import { declarerOf, ownUrn, type Program, type Resource, sortOf, urnsOf } from "./program";
import type { Step } from "./steps";

/** A resource as some run declared it, with its parent's options. */
type Holder = ReturnType<typeof holderOf>;

function holderOf({ parents }: Program, resource: Resource) {
  const parent = parents[resource.parent ?? ""] ?? {};
  return {
    urn: ownUrn(resource),
    protect: resource.protect || parent.protect,
    retainOnDelete: resource.retainOnDelete || parent.retainOnDelete,
    allowDataLoss: resource.allowDataLoss,
    deletedWith: resource.deletedWith,
  };
}

function guardOn(name: string, holder: Holder) {
  if (holder.protect) return "protected";
  if (holder.retainOnDelete) return "retained";
  return sortOf(name) === "claim" && !holder.allowDataLoss ? "a claim without allowDataLoss" : undefined;
}

const successorOf = ({ resources }: Program, { urn }: Holder) => resources.find((it) => urnsOf(it).includes(urn));

/** Whether the user asks for it, by a flag or through `replaceWith`. */
function isAskedToReplace(resource: Resource, step: Step, live: Live, state: State): boolean {
  if (step.flags.includes(`--replace=${ownUrn(resource)}`)) return true;
  const leader = step.program.resources.find(({ name }) => name === resource.replaceWith);
  if (!leader) return false;
  if (isAskedToReplace(leader, step, live, state)) return true;
  // A set replaces its objects by itself, and is not replaced for that.
  if (leader.type === "Manifests") return false;
  const [{ name, frozen }] = leader.items;
  const stored = state.owners.filter(({ urn }) => urnsOf(leader).includes(urn));
  return live.get(name)?.frozen !== frozen || stored.some(({ objects }) => objects[0]?.name !== name);
}

export function newModel() {
  // A run that fails may or may not have stored what it declared. So each object has a list of possible holders, and a
  // rule binds only if it holds for them all. A complete run leaves one, or none if the object was left behind.
  const holders = new Map<string, Holder[]>();
  const strays = new Set<string>();
  const holdersOf = (name: string) => holders.get(name) ?? [];

  return {
    /** Call it before each `up`. */
    declare(program: Program) {
      for (const [name, known] of holders) {
        const successors = known.flatMap((holder) => successorOf(program, holder) ?? []);
        holders.set(name, [...known, ...[...new Set(successors)].map((it) => holderOf(program, it))]);
      }
      for (const resource of program.resources)
        for (const { name } of resource.items) holders.set(name, [...holdersOf(name), holderOf(program, resource)]);
    },

    /** Gives the reason why the object must keep its UID in this step, if there is one. */
    mustLive(name: string, step: Step, live: Live, state: State): string | undefined {
      const { program } = step;
      const declarer = declarerOf(program, name);
      if (declarer) {
        const forced = declarer.items.some((it) => it.name === name && it.frozen !== live.get(name)!.frozen);
        const replaced = forced || isAskedToReplace(declarer, step, live, state);
        return replaced ? guardOn(name, holderOf(program, declarer)) : `declared by ${declarer.name}`;
      }
      const guards = holdersOf(name).map((holder) => {
        // A set prunes by its present options. Anything else is deleted by the stored ones.
        const successor = successorOf(program, holder);
        return guardOn(name, successor?.type === "Manifests" ? holderOf(program, successor) : holder);
      });
      return guards.every(Boolean) ? (guards[0] ?? "left behind by an earlier run") : undefined;
    },

    /** For an object that is no longer declared. Pulumi calls no provider for what is `deletedWith` another. */
    mayStay: (name: string) =>
      strays.has(name) ||
      holdersOf(name).length === 0 ||
      holdersOf(name).some(({ retainOnDelete, deletedWith }) => retainOnDelete || deletedWith),

    /** A killed run wrote it, and no later run has recorded it. */
    stray: (name: string) => void strays.add(name),

    unprotect() {
      for (const holder of [...holders.values()].flat()) holder.protect = false;
    },

    /** Call it after an `up` that left nothing out and succeeded. */
    settle(program: Program) {
      holders.clear();
      strays.clear();
      this.declare(program);
    },
  };
}
