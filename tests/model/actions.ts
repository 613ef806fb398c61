// The edits that a user makes to a program. Each changes it in place and says what it did, or finds nothing to do.
import { ANCHOR, hasFrozenField, type Place, type Program, type Resource, SORTS, sortOf } from "./program";
import type { Random } from "./random";

type Action = (program: Program, random: Random) => string | undefined;

/** Few resources keep a step cheap, and make edits meet. */
const MOST_RESOURCES = 6;

const editable = ({ resources }: Program) => resources.filter(({ name }) => name !== ANCHOR);
const newItem = (random: Random) => ({ name: random.name(random.pick(SORTS)!), value: 0, frozen: 0 });
const anyParent = ({ parents }: Program, random: Random) => random.pick([undefined, ...Object.keys(parents)]);
const anySet = (program: Program, random: Random) =>
  random.pick(editable(program).filter(({ type }) => type === "Manifests"));

function newResource(program: Program, random: Random) {
  const type = random.pick(["Resource", "Manifests"] as const)!;
  const resource: Resource = {
    type,
    name: random.name(type === "Resource" ? "one" : "set"),
    parent: anyParent(program, random),
    items: [],
    aliases: [],
    allowDataLoss: random.chance(0.3),
    deleteBeforeReplace: random.chance(0.4),
  };
  program.resources.splice(1 + random.below(program.resources.length), 0, resource);
  return resource;
}

function relink({ resources }: Program, from: string, to?: string) {
  for (const resource of resources)
    for (const link of ["replaceWith", "deletedWith"] as const) if (resource[link] === from) resource[link] = to;
}

function drop(program: Program, resource: Resource) {
  program.resources = program.resources.filter((other) => other !== resource);
  relink(program, resource.name);
}

function takeItem(program: Program, resource: Resource, random: Random) {
  const [item] = resource.items.splice(random.below(resource.items.length), 1);
  if (resource.items.length === 0) drop(program, resource);
  return item;
}

function relocate(program: Program, resource: Resource, to: Place, aliased: boolean) {
  const { name, parent } = resource;
  const places = aliased ? [...resource.aliases, { name, parent }] : [];
  Object.assign(resource, to, { aliases: places.filter((it) => it.name !== to.name || it.parent !== to.parent) });
  relink(program, name, to.name);
  return `${name} to ${to.parent ?? "the stack"}/${to.name}`;
}

const onResource =
  (edit: (resource: Resource, program: Program, random: Random) => string | undefined): Action =>
  (program, random) => {
    const resource = random.pick(editable(program));
    return resource && edit(resource, program, random);
  };

const rename = (aliased: boolean) =>
  onResource((it, program, random) =>
    relocate(program, it, { name: random.name(it.name.split("-")[0]), parent: it.parent }, aliased),
  );

const reparent = (aliased: boolean) =>
  onResource((it, program, random) => {
    const parent = anyParent(program, random);
    return parent === it.parent ? undefined : relocate(program, it, { name: it.name, parent }, aliased);
  });

const toggle = (option: string) => onResource((it) => `${it.name} ${(it[option] = !it[option])}`);

const toggleOnParent =
  (option: string): Action =>
  ({ parents }, random) => {
    const [name, guards] = random.pick(Object.entries(parents))!;
    return `${name} ${(guards[option] = !guards[option])}`;
  };

const link = (option: string) =>
  onResource((it, { resources }, random) => {
    const earlier = random.pick(resources.slice(1, resources.indexOf(it)));
    return earlier && `${it.name} ${(it[option] = earlier.name)}`;
  });

export const add: Action = (program, random) => {
  if (program.resources.length >= MOST_RESOURCES) return undefined;
  const resource = newResource(program, random);
  resource.items = Array.from({ length: resource.type === "Resource" ? 1 : 3 }, () => newItem(random));
  return resource.name;
};

/** With how often each is picked. */
export const ACTIONS: Record<string, [number, Action]> = {
  "add resource": [5, add],
  "add object": [
    2,
    (program, random) => {
      const set = anySet(program, random);
      set?.items.push(newItem(random));
      return set && `${set.items.at(-1)!.name} to ${set.name}`;
    },
  ],
  edit: [
    2,
    onResource(({ items }, _program, random) => {
      const item = random.pick(items)!;
      return `${item.name} ${++item.value}`;
    }),
  ],
  "edit frozen field": [
    5,
    onResource(({ items }, _program, random) => {
      const item = random.pick(items.filter(({ name }) => hasFrozenField(name)));
      return item && `${item.name} ${++item.frozen}`;
    }),
  ],
  "rename object": [
    2,
    onResource(({ items }, _program, random) => {
      const item = random.pick(items)!;
      return `${item.name} to ${(item.name = random.name(sortOf(item.name)))}`;
    }),
  ],
  rename: [3, rename(false)],
  "rename with alias": [2, rename(true)],
  "re-parent": [2, reparent(false)],
  "re-parent with alias": [2, reparent(true)],
  move: [
    4,
    onResource((from, program, random) => {
      const item = takeItem(program, from, random);
      const to = (random.chance(0.6) && anySet(program, random)) || newResource(program, random);
      to.items.push(item);
      return `${item.name} from ${from.name} to ${to.name}`;
    }),
  ],
  "remove object": [3, onResource((it, program, random) => `${takeItem(program, it, random).name} from ${it.name}`)],
  "remove resource": [2, onResource((it, program) => (drop(program, it), it.name))],
  protect: [2, toggle("protect")],
  "protect on parent": [1, toggleOnParent("protect")],
  retainOnDelete: [1, toggle("retainOnDelete")],
  "retainOnDelete on parent": [1, toggleOnParent("retainOnDelete")],
  allowDataLoss: [1, toggle("allowDataLoss")],
  replaceWith: [3, link("replaceWith")],
  deletedWith: [2, link("deletedWith")],
  "slow input": [2, onResource((it, _program, random) => `${it.name} ${(it.slowMs = 100 * random.below(5))} ms`)],
};
