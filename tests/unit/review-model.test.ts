import assert from "node:assert/strict";
import { widenedAccess } from "../../sdk/cli/review/access";
import { GATES, gatesHit, restartsPods } from "../../sdk/cli/review/model";
import { change, deleteStep, object, report, reviewOf, step, urnOf } from "../harness/fixtures/review";

const actions = (review: any) => review.objects.map(({ name, action }: any) => `${action} ${name}`);

describe("a review", () => {
  it("reads the objects of a deleted resource from its state", () => {
    const review = reviewOf({ steps: [deleteStep(urnOf("old"), ["b", "a"])] });
    assert.deepEqual(actions(review), ["delete a", "delete b"]);
    assert.deepEqual(
      [review.outcome, review.otherChanges, review.project, review.stack],
      ["changes", [], "shop", "prod"],
    );
  });

  it("does not call a move a deletion", () => {
    const review = reviewOf({
      steps: [deleteStep(urnOf("old"), ["a", "b"])],
      reports: [report([object("a", "update")])],
    });
    assert.deepEqual(actions(review), ["update a", "delete b"]);
  });

  for (const [title, name, more] of [
    ["a namesake on another cluster", "a", { cluster: "https://other.example" }],
    ["a Patch of the object", "a", { urn: urnOf("patch", "Patch") }],
    ["another masked name", "[secret]", {}],
  ] as const) {
    it(`does not take ${title} for a move`, () => {
      const review = reviewOf({
        steps: [deleteStep(urnOf("old"), [name])],
        reports: [report([object(name, "update")], more)],
      });
      assert.equal(review.counts.delete, 1);
    });
  }

  it("deletes nothing for a retained resource", () => {
    const review = reviewOf({ steps: [deleteStep(urnOf("old"), ["a"], { retainOnDelete: true })] });
    assert.deepEqual([review.objects, review.otherChanges[0].action, gatesHit(review, [...GATES])], [[], "retain", []]);
  });

  it("lists every other step, without values and without bookkeeping", () => {
    const review = reviewOf({
      steps: [
        step("replace", urnOf("db", "my:index:Group$aws:rds/instance:Instance"), { outputs: { password: "hunter2" } }),
        step("delete", urnOf("dns", "Patch")),
        step("replace", urnOf("app", "Pruner")),
        step("create", urnOf("default_1_2", "pulumi:providers:aws")),
        step("create", urnOf("group", "my:index:Group"), { custom: false }),
        step("read", urnOf("vpc", "aws:ec2/vpc:Vpc")),
      ],
    });
    assert.deepEqual(
      review.otherChanges.map(({ action, type }) => `${action} ${type}`),
      ["replace aws:rds/instance:Instance", "delete pulumi-nodejs:dynamic/kube:Patch"],
    );
    assert.doesNotMatch(JSON.stringify(review), /hunter2/);
    assert.deepEqual(gatesHit(review, [...GATES]), ["delete", "replace"]);
  });

  it("says a rejection once, and keeps other errors but not what the program printed", () => {
    const reports = [report([object("a", "create", { verdict: { status: "rejected", reason: "no" } })])];
    const diagnostics = [
      { urn: urnOf("app"), severity: "error", message: "error: ConfigMap a: no" },
      { severity: "error", message: "error: preview failed\n" },
      { severity: "info", message: "hunter2" },
    ];
    assert.equal(reviewOf({ reports, diagnostics, succeeded: false }).outcome, "rejected");
    diagnostics.push({ severity: "error", message: "error: boom\n    at main (index.js:1:1)\n" });
    const review = reviewOf({ reports, diagnostics, succeeded: false });
    assert.deepEqual([review.outcome, review.errors.map(({ text }) => text), review.notes], ["failed", ["boom"], []]);
  });

  it("has failed when the engine has, even without a message", () => {
    assert.equal(reviewOf({ succeeded: false }).outcome, "failed");
    assert.equal(reviewOf({}).outcome, "unchanged");
  });

  it("trips each gate on its own cause only", () => {
    const hit = (objects: any[], more = {}) => gatesHit(reviewOf({ reports: [report(objects, more)] }), [...GATES]);
    assert.deepEqual(hit([object("a", "update"), object("b", "create")]), []);
    assert.deepEqual(hit([object("a", "delete")]), ["delete"]);
    assert.deepEqual(hit([object("a", "replace")]), ["replace"]);
    assert.deepEqual(hit([object("a", "create", { vanished: true })]), ["drift"]);
    assert.deepEqual(hit([object("a", "update", { changes: [change("data.a", 1, 2, { drift: {} })] })]), ["drift"]);
    assert.deepEqual(hit([object("a", "create", { verdict: { status: "unverified", reason: "" } })]), ["unverified"]);
    assert.deepEqual(hit([], { notes: ["unverified: its values are not known yet"] }), ["unverified"]);
  });
});

describe("whether pods restart", () => {
  for (const [apiVersion, kind, action, path, expected] of [
    ["apps/v1", "Deployment", "update", 'spec.template.metadata.labels["a.b"]', true],
    ["apps/v1", "Deployment", "update", "spec.replicas", false],
    ["apps/v1", "Deployment", "replace", "spec.selector", true],
    ["apps/v1", "Deployment", "create", "spec", undefined],
    ["batch/v1", "CronJob", "update", "spec.jobTemplate.spec.template.spec", false],
    ["v1", "Pod", "update", "spec.containers[name=a].image", true],
    ["a.io/v1", "Deployment", "update", "spec.template.spec", undefined],
  ] as const) {
    it(`is ${expected} on ${action} of ${path} in ${apiVersion} ${kind}`, () => {
      assert.equal(restartsPods(object("a", action, { apiVersion, kind, changes: [change(path, 1, 2)] })), expected);
    });
  }
});

describe("wider access", () => {
  const _ = undefined;
  const versions: any = { Role: "rbac.authorization.k8s.io/v1", NetworkPolicy: "networking.k8s.io/v1" };
  versions.RoleBinding = versions.Role;
  const rule = (verbs: string[], more = {}) => ({ apiGroups: [""], resources: ["secrets"], verbs, ...more });
  const container = "spec.template.spec.containers[name=a]";
  const enforce = 'metadata.labels["pod-security.kubernetes.io/enforce"]';
  const bob = { kind: "User", name: "bob" };
  const cases: [kind: string, action: string, changes: [string, unknown, unknown][], expected: string[]][] = [
    ["Role", "create", [["rules", _, [rule(["get", "list"])]]], ["allows get, list on secrets"]],
    ["Role", "update", [["rules[0].verbs[1]", _, "delete"]], ["adds delete to rules[0].verbs[1]"]],
    ["Role", "update", [["rules[0].verbs[1]", "delete", _]], []],
    ["Role", "update", [["rules[1]", rule(["get"]), _]], []],
    ["Role", "update", [["rules[0].resourceNames", ["a"], _]], ["lifts the limit in rules[0].resourceNames"]],
    ["Role", "update", [["rules[0].resourceNames", _, ["a"]]], []],
    [
      "RoleBinding",
      "create",
      [
        ["roleRef", _, { kind: "Role", name: "admin" }],
        ["subjects", _, [bob]],
      ],
      ["grants Role admin to User bob"],
    ],
    ["RoleBinding", "update", [["subjects[name=bob]", _, bob]], ["grants its role to User bob"]],
    ["RoleBinding", "update", [["subjects[name=bob]", bob, _]], []],
    ["RoleBinding", "update", [["subjects", { order: ["a", "b"] }, { order: ["b", "a"] }]], []],
    ["RoleBinding", "replace", [["roleRef.name", "view", "admin"]], ["grants admin to its subjects"]],
    ["NetworkPolicy", "delete", [], ["its pods may be open to all traffic once it is deleted"]],
    ["NetworkPolicy", "update", [["spec.ingress[0].from", [{}], _]], ["changes which traffic is allowed"]],
    ["NetworkPolicy", "create", [["spec", _, { podSelector: {} }]], []],
    ["NetworkPolicy", "create", [["spec", _, { ingress: [{}] }]], ["allows traffic that other policies may deny"]],
    [
      "Pod",
      "create",
      [["spec", _, { hostNetwork: true, volumes: [{ hostPath: { path: "/" } }] }]],
      ["uses the node's network", "mounts the node's /"],
    ],
    ["Custom", "update", [[`${container}.securityContext.privileged`, false, true]], ["runs a privileged container"]],
    ["Custom", "update", [[`${container}.securityContext.privileged`, true, false]], []],
    ["Custom", "update", [[`${container}.securityContext.runAsNonRoot`, true, _]], ["may run as root"]],
    ["Custom", "update", [[container, { securityContext: { runAsNonRoot: true } }, _]], []],
    ["Namespace", "update", [[enforce, "restricted", "baseline"]], ["no longer enforces the restricted pod standard"]],
    ["Namespace", "update", [[enforce, "baseline", "restricted"]], []],
  ];
  for (const [kind, action, changes, expected] of cases) {
    it(`${expected[0] ?? "is not called out"}: ${action} of ${kind} ${JSON.stringify(changes)}`, () => {
      const more = { apiVersion: versions[kind] ?? "v1", kind, changes: changes.map((parts) => change(...parts)) };
      assert.deepEqual(widenedAccess(object("a", action, more)), expected);
    });
  }

  const masked: [path: string, before: string | undefined, after: string, expected: string[]][] = [
    [`${container}.securityContext.privileged`, "false", "[secret]", ["may run a privileged container"]],
    ["spec.hostNetwork", _, "[unknown]", ["may use the node's network"]],
    ["spec.type", '"ClusterIP"', "[secret]", ["may be exposed as a [secret]"]],
    [container, _, '{"name":[secret],"securityContext":{"privileged":[secret]}}', ["may run a privileged container"]],
    [container, _, "[unknown]", [`may gain any access through ${container}, which is [unknown]`]],
    ["spec", _, '{"volumes":[[unknown]]}', ["may gain any access through spec.volumes[0], which is [unknown]"]],
    [`${container}.securityContext.allowPrivilegeEscalation`, "false", "[secret]", ["may allow privilege escalation"]],
    [`${container}.securityContext.runAsNonRoot`, "[secret]", "false", ["may run as root"]],
    [`${container}.securityContext.runAsNonRoot`, "[secret]", "true", []],
    [`${container}.env[name=A]`, _, "[unknown]", []],
    [enforce, "[secret]", '"baseline"', ["may no longer enforce the [secret] pod standard"]],
  ];
  for (const [path, before, after, expected] of masked) {
    it(`${expected[0] ?? "is not called out"}: ${path} from ${before} to ${after}`, () => {
      const more = { kind: path === enforce ? "Namespace" : "Custom", changes: [{ path, before, after }] };
      assert.deepEqual(widenedAccess(object("a", "update", more)), expected);
    });
  }

  it("is found beside a masked value", () => {
    const after =
      '{"containers":[{"env":[{"value":[secret]}],"image":[unknown],"securityContext":{"privileged":true}}]}';
    assert.deepEqual(widenedAccess(object("a", "create", { changes: [{ path: "spec", after }] })), [
      "runs a privileged container",
    ]);
  });
});
