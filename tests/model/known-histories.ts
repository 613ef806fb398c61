// Short histories that random ones seldom reach.
import { firstProgram, ownUrn, type Resource } from "./program";
import type { Step } from "./steps";

/** `items` is as in "map-1,immutable-2:1", where the number after a colon is the frozen field. */
function resource(name: string, items: string, options: Partial<Resource> = {}): Resource {
  const parsed = items.split(",").map((it) => it.split(":"));
  const type = name.startsWith("set") ? "Manifests" : "Resource";
  return {
    type,
    name,
    aliases: [],
    items: parsed.map(([name, frozen = 0]) => ({ name, value: 0, frozen: +frozen })),
    ...options,
  };
}

function step(resources: Resource[], ...flags: string[]): Step {
  const program = firstProgram();
  program.resources.push(...resources);
  return { program, edits: [], flags };
}

const [SKIP, FIRST] = ["--skip-preview", { deleteBeforeReplace: true }];
const replace = (name: string) => `--replace=${ownUrn(resource(name, ""))}`;

/** The leader is replaced in the second step, in which its follower gains `options`. */
function following(item: string, options: Partial<Resource>, ...flags: string[]): Step[] {
  const follower = (more = {}) => resource("one-b", item, { replaceWith: "one-a", ...more });
  return [
    step([resource("one-a", "immutable-1"), follower()], SKIP),
    step([resource("one-a", "immutable-1:1"), follower(options)], ...flags),
  ];
}

export const KNOWN_HISTORIES: Record<string, Step[]> = {
  "a claim's neighbour moves to a resource with allowDataLoss": [
    step([resource("set-a", "claim-1,map-2")], SKIP),
    step([resource("one-b", "map-2", { allowDataLoss: true })], SKIP),
  ],
  "objects leave a set that is deleted first, one of them for a slow resource": [
    step([resource("set-a", "map-1,map-2,map-3", FIRST)], SKIP),
    step([resource("set-a", "map-1", FIRST), resource("one-b", "map-2", { slowMs: 400 })], replace("set-a")),
  ],
  "retainOnDelete comes in the run that replaces": [
    step([resource("one-a", "map-1", FIRST)], SKIP),
    step([resource("one-a", "map-1", { ...FIRST, retainOnDelete: true })], SKIP, replace("one-a")),
  ],
  "an object is replaced with another": following("map-2", {}),
  "a claim is to be replaced with another object": following("claim-2", {}, SKIP),
  "protect comes in the run that replaces it with another": following("map-2", { protect: true }, SKIP),
  "a resource is deleted with another": [
    step([resource("one-a", "map-1"), resource("one-b", "map-2", { deletedWith: "one-a" })], SKIP),
    step([]),
  ],
};
