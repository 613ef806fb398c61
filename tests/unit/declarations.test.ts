import assert from "node:assert/strict";
import { setImmediate as turn } from "node:timers/promises";
import { withMarks } from "../../provider/object/marks";
import { Declarations } from "../../provider/run/declarations";
import { Stalls } from "../../provider/run/stalls";
import { namespaceNamed } from "../harness/fixtures/manifests";

const stack = "organization/shop/live";
const markedBy = (resource: string, of = stack) =>
  withMarks(namespaceNamed("shop"), { stack: of, resource, token: "t", digest: "d" });
const project = { ...namespaceNamed("shop"), metadata: { annotations: { "openshift.io/requester": "jo" } } };

/** A program of one earlier resource of each sort. None ever answers unless `answers` names it. */
function program(detectable: boolean) {
  const stalls = new Stalls(detectable);
  const declarations = new Declarations(stack, stalls);
  const add = (name, more) =>
    declarations.add({ className: "Manifests", name, objects: "any", waitsFor: () => undefined, ...more });
  add("plain", {});
  add("slow", { waitsFor: () => [] });
  add("dependent", { waitsFor: () => ["a resource"] });
  add("adopter", { adopts: true, waitsFor: () => ["a resource"] });
  add("unrelated", { className: "Resource", objects: { kind: "ConfigMap" } });
  add("operation", { className: "Patch", objects: undefined });
  const asker = { declaration: add("asker", {}), dependencies: { has: () => false } };
  add("later", {});
  const find = (live, findIn, ifMissing = "fails") =>
    declarations.findEarlier(
      { ifMissing, mayBe: ({ kind }) => kind === "Namespace", live: async () => live, findIn } as any,
      asker,
    );
  return { stalls, find };
}

describe("a search among the earlier declarations", () => {
  const all = "plain slow dependent adopter";
  // Whom it asks: in a program that the CLI runs, and in an inline one.
  const rows: [string, any, string, string][] = [
    ["is missing", "missing", all, all],
    ["is somebody else's", namespaceNamed("shop"), "adopter", ""],
    ["cannot be read", "unreadable", "adopter", ""],
    [
      "is marked for an earlier resource, which no longer has it",
      markedBy("Manifests::slow"),
      `slow ${all}`,
      "slow plain",
    ],
    ["is marked for one under another parent", markedBy("my:app:App$Manifests::slow"), `slow ${all}`, "slow plain"],
    ["is marked for a later resource", markedBy("Manifests::later"), "", ""],
    ["is marked for a resource that is gone", markedBy("Manifests::gone"), all, "plain"],
    ["is marked for a stack that may have been renamed", markedBy("Manifests::slow", "old"), "slow adopter", "slow"],
    ["is a Project, which has no marks", project, "adopter plain slow", "plain"],
  ];
  for (const [title, live, ...expected] of rows) {
    it(`asks the right ones for an object that ${title}`, async () => {
      const askedIn = async (detectable) => {
        const asked: string[] = [];
        await program(detectable).find(live, async ({ facts }) => void asked.push(facts.name));
        return asked.join(" ");
      };
      assert.deepEqual([await askedIn(true), await askedIn(false)], expected);
    });
  }

  const only = (name) => (it) => (it.facts.name === name ? Promise.resolve(name) : new Promise(() => undefined));

  it("ends as soon as one has the object, whatever the others wait for", async () => {
    assert.deepEqual(await program(true).find("missing", only("slow")), { found: "slow" });
  });

  it("gives up first where the object exists, and calls it a cycle only at a later stall", async () => {
    const { stalls, find } = program(true);
    const results: any = {};
    void find("missing", only("none")).then((it) => (results.missing = it));
    void find(markedBy("Manifests::slow"), only("none")).then((it) => (results.existing = it));
    const stall = () =>
      turn()
        .then(() => stalls.release())
        .finally(turn);
    assert.equal(await stall(), true);
    assert.deepEqual(results, { existing: {} });
    assert.equal(await stall(), true);
    assert.match(results.missing.cycle, /Manifests "plain" or Manifests "slow" or .* cycle/);
    assert.equal(await stall(), false);
  });
});
