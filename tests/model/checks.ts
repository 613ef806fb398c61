// Compares what a run did with what the program and the preview said.
import assert from "node:assert/strict";
import type { Live, State } from "./observe";
import { itemsOf, ownUrn, type Program, sortOf } from "./program";
import { CANARY } from "./render";

export const lostBetween = (before: Live, after: Live) =>
  [...before].filter(([name, { uid }]) => after.get(name)?.uid !== uid).map(([name]) => name);

export function checkAgainstPreview(previewed: any[], before: Live, lost: string[], succeeded: boolean) {
  const listed = previewed.filter(({ action }) => ["delete", "replace"].includes(action)).map(({ name }) => name);
  const unlisted = lost.filter((name) => !listed.includes(name));
  assert.ok(unlisted.length === 0, `up deleted ${unlisted}, which the preview had not listed`);
  const spared = listed.filter((name) => before.has(name) && !lost.includes(name));
  assert.ok(!succeeded || spared.length === 0, `the preview listed ${spared}, which up did not delete`);
}

export function checkEqualsProgram(program: Program, live: Live, state: State) {
  for (const { name, value, frozen } of itemsOf(program)) {
    const secret = ["secret", "marked"].includes(sortOf(name)) ? CANARY + value : undefined;
    const { uid, marks, ...found } = live.get(name) ?? assert.fail(`${name} is declared and does not exist`);
    assert.deepEqual(found, { value, frozen, secret }, `${name} is not as declared: ${JSON.stringify(found)}`);
  }
  const line = (urn: string, objects: string[]) => `${urn} ${objects.sort()}`;
  const recorded = state.owners.map(({ urn, objects }) =>
    line(
      urn,
      objects.map(({ name, uid }) => `${name} ${uid}`),
    ),
  );
  const declared = program.resources.map((resource) =>
    line(
      ownUrn(resource),
      resource.items.map(({ name }) => `${name} ${live.get(name)!.uid}`),
    ),
  );
  assert.deepEqual(recorded.sort(), declared.sort());
  assert.deepEqual(state.unfinished, []);
}
