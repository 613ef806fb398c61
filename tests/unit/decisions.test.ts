// The tables that decide a delete or an overwrite, row by row.
import assert from "node:assert/strict";
import { refusalToDelete } from "../../provider/deletion/delete-guards";
import { ownMarksOf, withMarks } from "../../provider/object/marks";
import { reasonToSpare } from "../../provider/operations/absent";
import { overwritesAmong } from "../../provider/plan/field-changes";
import { plannedChange } from "../../provider/plan/object-plan";
import { givenUnknown } from "../../provider/report/resource-report";
import { compareObject } from "../../provider/sets/compare";
import { ownership } from "../../provider/sets/ownership";
import { claimOutcome } from "../../provider/sets/removal-facts";
import { configMap } from "../harness/fixtures/manifests";

const owner = { stack: "organization/shop/live", resource: "Manifests::app" };
const ours = { ...owner, token: "ours", digest: "d" };
const sibling = { ...ours, resource: "Resource::other", token: "other" };
const stranger = { ...sibling, stack: "organization/other/live" };

describe("ownership", () => {
  const rows: [string, any, any, string][] = [
    ["our token and the recorded UID", { uid: "1", marks: ours }, { uid: "1" }, "ours"],
    ["our token, where the answer to the creation was lost", { uid: "1", marks: ours }, {}, "ours"],
    ["our token, where a killed run recorded nothing", { uid: "1", marks: ours }, undefined, "ours"],
    [
      "our token, from before the stack was renamed",
      { uid: "1", marks: { ...ours, stack: "old" } },
      { uid: "1" },
      "ours",
    ],
    ["no marks and the recorded UID", { uid: "1" }, { uid: "1" }, "ours"],
    ["our token and another UID", { uid: "2", marks: ours }, { uid: "1" }, "restored"],
    ["the recorded UID and another resource's token", { uid: "1", marks: sibling }, { uid: "1" }, "same-stack"],
    ["the recorded UID and another stack's token", { uid: "1", marks: stranger }, { uid: "1" }, "foreign"],
    ["our stack's name and another id", { uid: "1", marks: { ...sibling, stackId: "x" } }, { uid: "1" }, "foreign"],
    ["no marks and another UID", { uid: "2" }, { uid: "1" }, "foreign"],
    ["no marks and no recorded UID", { uid: "1" }, {}, "foreign"],
    ["no marks and no record", { uid: "1" }, undefined, "foreign"],
  ];
  for (const [title, live, item, expected] of rows) {
    it(`is ${expected} with ${title}`, () =>
      assert.equal(ownership(live, item, { stack: owner.stack, tokens: [undefined, "ours"] }), expected));
  }

  it("does not come from marks that a controller has copied", () => {
    const marked = withMarks(configMap("it"), ours);
    const controlled = (manager) => {
      const more = { ownerReferences: [{ controller: true }], managedFields: [{ manager }] };
      return ownMarksOf({ ...marked, metadata: { ...marked.metadata, ...more } } as any)?.token;
    };
    assert.deepEqual([controlled("kube-controller-manager"), controlled("pulumi-kube-dynamic")], [undefined, "ours"]);
  });
});

describe("what `up` does with an object that exists", () => {
  const rows: [string, { marks?: any; uid?: string; action?: any; holdsData?: boolean }, any, string, RegExp][] = [
    ["leaves its own alone", { marks: ours }, {}, "none", /^verified $/],
    ["takes one from a sibling", { marks: sibling }, {}, "update", /^verified keeps the live object, made by Resource/],
    ["refuses another stack's", { marks: stranger }, {}, "update", /^rejected .* of the stack organization\/other/],
    ["adopts another stack's", { marks: stranger }, { adopt: true }, "update", /^verified adopts it/],
    ["refuses an unmarked one", { uid: "2" }, {}, "update", /^rejected .*belongs to kubectl/],
    [
      "never replaces in order to adopt",
      { uid: "2", action: "replace" },
      { adopt: true },
      "replace",
      /^rejected .*adoption keeps/,
    ],
    ["replaces its own", { marks: ours, action: "replace" }, {}, "replace", /^verified/],
    ["keeps data", { marks: ours, action: "replace", holdsData: true }, {}, "replace", /^rejected .*loses its data/],
    [
      "gives up data if allowed",
      { marks: ours, action: "replace", holdsData: true },
      { allowDataLoss: true },
      "replace",
      /^verified/,
    ],
  ];
  for (const [title, { action = "none", ...live }, options, expectedAction, expected] of rows) {
    it(title, () => {
      const plan: any = {
        ...plannedChange(action),
        desired: { object: configMap("it") },
        live: { uid: "1", managers: "kubectl", ...live },
      };
      const context: any = { request: { owner, options }, inventory: { token: "ours" }, token: "ours" };
      const { verdict, notes, ...step }: any = compareObject(plan, { uid: "1" } as any, context);
      assert.equal(step.action, expectedAction);
      assert.match(`${verdict.status} ${verdict.reason ?? notes.join()}`, expected);
    });
  }
});

describe("the guards before a delete", () => {
  const by = 'Resource "x"';
  // For each set of facts: the refusal in a destroy, in pruning, in a replacement and in an Absent.
  const rows: [any, ...(RegExp | undefined)[]][] = [
    [{}, undefined, undefined, undefined, undefined],
    [{ holdsData: true }, undefined, /no longer declared/, /which loses its data/, /deleting it loses/],
    [{ holdsData: true, allowDataLoss: true }, undefined, undefined, undefined, undefined],
    [{ builtInNamespace: true, allowDataLoss: true }, /built-in/, /built-in/, /built-in/, /built-in/],
    [
      { declaredBy: by, allowDataLoss: true },
      /not taken it over/,
      /not taken it over/,
      /not taken/,
      /"x" declares it\. Keep/,
    ],
    [{ contentsDeclaredBy: by, allowDataLoss: true }, undefined, undefined, undefined, /"x" declares objects/],
    [{ mayBeDeclaredBy: by, allowDataLoss: true }, /may declare/, /may declare/, /may declare/, /may adopt/],
    [{ blankFile: "a.yaml", allowDataLoss: true }, undefined, /a\.yaml is blank/, undefined, undefined],
    [{ adopting: true, allowDataLoss: true }, undefined, undefined, /adoption keeps/, undefined],
    [{ retained: true, allowDataLoss: true }, undefined, undefined, /retainOnDelete forbids/, /stack retains/],
    [{ protected: true, allowDataLoss: true }, undefined, /protect forbids/, /protect forbids/, /stack protects/],
    [{ unchanged: true, allowDataLoss: true }, undefined, undefined, /has not changed/, undefined],
    [{ uncheckedCreation: "quota", allowDataLoss: true }, undefined, undefined, /may not be created/, undefined],
    [{ mayStandForData: true }, undefined, undefined, /data that it stands for/, undefined],
    [{ ownsClaim: "data" }, undefined, /also deletes/, /also deletes/, /also deletes/],
    [{ mayStandForData: true, ownsClaim: "data", allowDataLoss: true }, undefined, undefined, undefined, undefined],
  ];
  for (const [facts, ...expected] of rows) {
    it(`answer ${JSON.stringify(facts)}`, () => {
      ["destroy", "prune", "replace", "absent"].forEach((cause, index) => {
        assert.match(refusalToDelete({ ...facts, cause })?.reason ?? "allowed", expected[index] ?? /^allowed$/, cause);
      });
    });
  }

  it("leave the question open while allowDataLoss is not known, and no other", () => {
    const statusOf = (facts) =>
      givenUnknown(refusalToDelete({ ...facts, cause: "replace" })!, ["allowDataLoss"]).status;
    assert.deepEqual([{ holdsData: true }, { holdsData: true, retained: true }].map(statusOf), [
      "unverified",
      "rejected",
    ]);
  });
});

describe("an object whose resource is deleted", () => {
  const rows: [string, any, any, string][] = [
    ["nobody declares it", undefined, undefined, "delete"],
    ["another resource has written it", { owner: sibling, token: "other" }, undefined, "leave"],
    ["its own replacement has written it", { owner, token: "new" }, undefined, "leave"],
    ["another resource declares it and has not written it", { owner: sibling }, undefined, "refuse"],
    ["its own replacement has failed before it", { owner, token: "ours" }, undefined, "refuse"],
    ["its own replacement is to be made next", { owner, token: "ours" }, owner, "delete"],
    ["it moves away from a resource that is to be made anew", { owner: sibling }, owner, "leave"],
  ];
  for (const [title, claim, replacement, expected] of rows) {
    it(`gets "${expected}" if ${title}`, () => assert.equal(claimOutcome(claim, "ours", replacement), expected));
  }
});

describe("an Absent and an object of its own stack", () => {
  const kept = { ...ours, kept: true as const };
  const rows: [string, any, string | undefined, boolean, RegExp][] = [
    ["spares what a resource owns", ours, undefined, true, /belongs to Manifests "app"/],
    ["spares what is retained and still declared", kept, 'Resource "x"', true, /belongs to Resource "x"/],
    ["spares what is retained while declarations are missing", kept, undefined, false, /not planned yet/],
    ["deletes what is retained and no longer declared", kept, undefined, true, /^deleted$/],
  ];
  for (const [title, marks, declaredBy, allKnown, expected] of rows) {
    it(title, () => assert.match(reasonToSpare(marks, declaredBy, allKnown) ?? "deleted", expected));
  }
});

describe("a change to a field", () => {
  const held = { holders: [{ manager: "hpa" }], contested: true };
  const rows: [string, any, any, string][] = [
    ["that nobody else holds", { holders: [], contested: false }, { serverSaid: "conflict" }, "free"],
    ["in which the server sees no conflict", held, { serverSaid: "no conflict" }, "free"],
    ["in which the server sees a conflict", { ...held, contested: false }, { serverSaid: "conflict" }, "refused"],
    ["that another holds, with no word from the server", held, {}, "refused"],
    ["that is new in another's map, with no word from the server", { ...held, contested: false }, {}, "free"],
    ["that another holds, with forceConflicts", held, { forceConflicts: true }, "taken"],
    ["that another holds and is ours to take", held, { mayTake: () => true }, "taken"],
  ];
  for (const [title, change, facts, expected] of rows) {
    it(`${title} is ${expected}`, () => {
      const { taken, refused } = overwritesAmong([change], { mayTake: () => false, ...facts });
      assert.deepEqual([taken.length, refused.length], [+(expected === "taken"), +(expected === "refused")]);
    });
  }
});
