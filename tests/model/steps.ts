// Makes up the next step of a history: some edits, the flags of the `up`, and what goes wrong in it.
import { ACTIONS, add } from "./actions";
import { type Fault, FAULTS } from "./faults";
import type { Live } from "./observe";
import { declarerOf, firstProgram, itemsOf, ownUrn, type Program, sortOf } from "./program";
import type { Random } from "./random";

export interface Step {
  program: Program;
  /** Each action's name, and what it did. */
  edits: [string, string][];
  /** As in `--target=<urn>`. */
  flags: string[];
  fault?: Fault;
  /** Run `pulumi state unprotect` first. */
  unprotect?: boolean;
}

const WEIGHTED = Object.entries(ACTIONS).flatMap(([name, [weight]]) => Array<string>(weight).fill(name));

export function firstStep(random: Random): Step {
  const program = firstProgram();
  const edits = [1, 2, 3].map((): [string, string] => ["add resource", add(program, random)!]);
  return { program, edits, flags: ["--skip-preview"] };
}

export function randomStep(last: Program, live: Live, random: Random): Step {
  const program = structuredClone(last);
  const edits: Step["edits"] = [];
  for (const wanted = 1 + random.below(4); edits.length < wanted;) {
    const name = random.pick(WEIGHTED)!;
    const done = ACTIONS[name][1](program, random);
    if (done) edits.push([name, done]);
  }
  return { program, edits, flags: randomFlags(last, program, random), fault: randomFault(program, live, random) };
}

function randomFlags(last: Program, program: Program, random: Random) {
  // Resources that have just left the program can be named too.
  const anyUrn = () => ownUrn(random.pick([...program.resources, ...program.resources, ...last.resources])!);
  const flags: string[] = [];
  const percent = random.below(100);
  if (percent < 15) {
    flags.push(`--target=${anyUrn()}`, `--target=${anyUrn()}`);
    if (random.chance(0.5)) flags.push("--target-dependents");
  } else if (percent < 30) flags.push(`--exclude=${anyUrn()}`);
  if (random.chance(0.2)) flags.push(`--replace=${ownUrn(random.pick(program.resources)!)}`);
  if (random.chance(0.3)) flags.push("--continue-on-error");
  if (random.chance(0.55)) flags.push("--skip-preview");
  return flags;
}

/** It aims at an object that is likely to be written, since a fault on any other would never happen. */
function randomFault(program: Program, live: Live, random: Random): Fault | undefined {
  const changed = itemsOf(program).filter(({ name, value, frozen }) => {
    const it = live.get(name);
    return it?.value !== value || it.frozen !== frozen || !it.marks.includes(`${declarerOf(program, name)!.name}"`);
  });
  const leaving = [...live.keys()].filter((name) => !declarerOf(program, name));
  const victim = random.pick([...changed.map(({ name }) => name), ...leaving.slice(-1)]);
  if (!victim || !random.chance(0.45)) return undefined;
  return { type: random.pick(FAULTS)!, victim, delayMs: random.below(40) };
}

/** Gives in to every refusal, so that a plain `up` has no reason left to fail. */
export function givingIn(last: Program, live: Live, random: Random): Step {
  const program = structuredClone(last);
  for (const it of [...program.resources, ...Object.values(program.parents)]) it.protect = false;
  for (const resource of program.resources) resource.replaceWith = undefined;
  for (const item of itemsOf(program)) item.frozen = live.get(item.name)?.frozen ?? item.frozen;
  const claims = [...live].filter(([name]) => sortOf(name) === "claim" && !declarerOf(program, name));
  const items = claims.map(([name, { value, frozen }]) => ({ name, value, frozen }));
  if (items.length > 0)
    program.resources.push({ type: "Manifests", name: random.name("set"), items, aliases: [], allowDataLoss: true });
  const edits: Step["edits"] = [["give in", "no protect or replaceWith, frozen fields as live, every claim declared"]];
  return { program, edits, flags: ["--skip-preview"], unprotect: true };
}
