import assert from "node:assert/strict";
import { type Project, pulumiProject } from "../harness";
import { fails, shows, succeeds } from "../harness/pulumi/expect";
import { claim, configMap, declare, deployment } from "../harness/fixtures/manifests";
import { type Setting, setting } from "../harness/fixtures/setting";

const set = (name: string, objects: object[], options = "", opts = "") =>
  `new kube.Manifests("${name}", { objects: ${JSON.stringify(objects)}, wait: false, ${options} }, { ${opts} })`;
const maps = (...names: string[]) => names.map((name) => configMap(name));

async function start() {
  const place = await setting();
  const project = await pulumiProject({ kubeconfig: place.cluster.kubeconfigFor({ namespace: place.namespace }) });
  return { place, project };
}

async function uidsIn({ kubectl }: Setting): Promise<Record<string, string>> {
  const { items } = JSON.parse(await kubectl(["get", "cm,pvc", "-l=pulumi-kube-dynamic/managed", "-ojson"]));
  return Object.fromEntries(items.map(({ metadata }) => [metadata.name, metadata.uid]));
}

describe("sets that shrink", () => {
  let place: Setting, project: Project, elsewhere: string, original: Record<string, string>;

  const volumes = (name = "data", options = "") => [
    set("named", [claim(name)]),
    set("placed", [claim("logs")], options),
  ];
  const whole = [
    set("main", maps("stays", "leaves", "to-set", "to-resource")),
    set("other", maps("other")),
    set("retained", maps("held", "let-go"), "", "retainOnDelete: true"),
  ];
  const shrunk = [
    set("main", [configMap("stays", { a: "2" })]),
    set("other", maps("other", "to-set")),
    set("retained", maps("held"), "", "retainOnDelete: true"),
    declare("single", configMap("to-resource")),
  ];
  const mistyped = () => volumes("dtaa", `namespace: "${elsewhere}"`);
  const program = (...lines: string[][]) => project.setProgram(lines.flat().join(";\n"));
  const refusals = [/\/data is rejected: .*allowDataLoss/, /\/logs is rejected: .*allowDataLoss/];

  before(async () => {
    ({ place, project } = await start());
    elsewhere = await place.cluster.namespace();
    program(whole, volumes());
    await succeeds(project.up());
    original = await uidsIn(place);
  });

  it("lists in the preview what is pruned, not what moves or is retained, and refuses to prune a volume", async () => {
    program(shrunk, mistyped());
    const output = await fails(project.preview(), ...refusals);
    assert.deepEqual([...new Set(output.match(/- delete \S+ \S+/g))], [`- delete ConfigMap ${place.namespace}/leaves`]);
  });

  it("prunes nothing in a run that fails, nor in the run that reverts it", async () => {
    program(shrunk, volumes(), ['process.once("beforeExit", () => (process.exitCode = 1))']);
    await fails(project.up());
    assert.match(await project.state(), /"delete": true/, "a pruner's deletion should be pending");
    program(whole, volumes());
    await succeeds(project.up());
    assert.deepEqual(await uidsIn(place), original);
  });

  it("puts pruning off when only the set is targeted", async () => {
    program(shrunk, volumes());
    await succeeds(project.up("--target", "**:Manifests::main"));
    assert.equal((await place.get("cm", "stays")).data.a, "2");
    assert.deepEqual(await uidsIn(place), original);
  });

  it("does not prune an object whose new owner is left out by --target", async () => {
    program(shrunk.with(0, set("main", [configMap("stays", { a: "2" }), configMap("leaves")])), volumes());
    await succeeds(project.up("--target", "**:Manifests::main", "--target-dependents"));
    assert.deepEqual(await uidsIn(place), original);
  });

  it("prunes last, and keeps the UID of what moves or is retained", async () => {
    const before = (await place.cluster.audit()).length;
    program(shrunk, volumes());
    await succeeds(project.up());
    const writes = (await place.cluster.audit()).slice(before).filter((it) => !it.requestURI.includes("dryRun"));
    const done = writes.map(({ verb, objectRef }) => `${verb} ${objectRef.name}`);
    assert.deepEqual([done.pop(), ...done.sort()], ["delete leaves", "patch to-resource", "patch to-set"]);
    const { leaves, ...rest } = original;
    assert.deepEqual(await uidsIn(place), rest);
  });

  it("keeps a volume whose name or namespace is mistyped, even without a preview", async () => {
    program(shrunk, mistyped());
    await fails(project.up(), /is rejected: .*allowDataLoss/);
    const { data, logs } = await uidsIn(place);
    assert.deepEqual([data, logs], [original.data, original.logs]);
    assert.doesNotMatch(await place.kubectl(["get", "pvc"]), /Terminating/);
  });
});

describe("a set whose first run fails halfway", () => {
  it("keeps track of what it made, so the next run lists and prunes what has left", async () => {
    const { place, project } = await start();
    project.setProgram(set("app", [...maps("first", "second"), deployment("web", {}, { replicas: -1 })]));
    await fails(project.up(), /Deployment \S+\/web: .*spec\.replicas/);
    const { first, second } = await uidsIn(place);
    assert.ok(first && second);

    project.setProgram(set("app", maps("first")));
    shows(await succeeds(project.preview()), /- delete ConfigMap \S+\/second/);
    await succeeds(project.up());
    assert.deepEqual(await uidsIn(place), { first });
  });
});

describe("a set of 1,000 objects", () => {
  it("shows one changed field in a few lines, writes one object, and keeps under 600 bytes for each", async () => {
    const { place, project } = await start();
    project.setProgram(`
      const objects = Array.from({ length: 1000 }, (_, index) => ({
        apiVersion: "v1", kind: "ConfigMap", metadata: { name: "settings-" + index },
        data: { filler: "x".repeat(1000), level: (index === 500 && process.env.LEVEL) || "low" },
      }));
      new kube.Manifests("many", { objects });`);
    await succeeds(project.up());
    const size = Buffer.byteLength(await project.state());
    assert.ok(size < 600_000, `${size} bytes`);

    project.env.LEVEL = "high";
    for (const flags of [[], ["--diff"]]) {
      const output = shows(await succeeds(project.preview(...flags)), /settings-500/, /data\.level: "low" => "high"/);
      assert.ok(output.trim().split("\n").length <= 25 && output.length < 2500, output);
    }
    const before = (await place.cluster.audit()).length;
    await succeeds(project.up());
    const writes = (await place.cluster.audit()).slice(before).map(({ objectRef }) => objectRef.name);
    assert.deepEqual(writes, ["settings-500"]);
  });
});

describe("an object that two API groups serve", () => {
  it("is kept when its manifest changes group, whether it stays in its resource or moves", async () => {
    const { place, project } = await start();
    const about = { kind: "ConfigMap", name: "subject", namespace: place.namespace };
    const common = { kind: "Event", eventTime: "2026-01-01T00:00:00.000000Z", reportingInstance: "one" };
    const event = (name: string) => ({ ...common, action: "Try", reason: "Tried", type: "Normal", metadata: { name } });
    const inGroup = {
      core: { apiVersion: "v1", involvedObject: about, reportingComponent: "example.com/test" },
      events: { apiVersion: "events.k8s.io/v1", regarding: about, reportingController: "example.com/test" },
    };
    const program = (group: object, main: string[], other: string[]) => {
      const events = (names: string[]) => names.map((name) => ({ ...event(name), ...group }));
      const sets = [set("main", events(main)), set("other", events(other))];
      project.setProgram([...sets, declare("single", events(["single"])[0])].join(";\n"));
    };
    const uids = () =>
      place.kubectl(["get", "events", "-ocustom-columns=:metadata.name,:metadata.uid", "--no-headers"]);
    program(inGroup.core, ["stays", "moves"], ["other"]);
    await succeeds(project.up());
    const original = await uids();
    assert.equal(original.trim().split("\n").length, 4);

    program(inGroup.events, ["stays"], ["other", "moves"]);
    const preview = await succeeds(project.preview());
    await succeeds(project.up());
    assert.equal(await uids(), original);
    assert.doesNotMatch(preview, /- delete |replace/);
    await succeeds(project.preview("--expect-no-changes"));

    await succeeds(project.destroy());
    assert.equal(await uids(), "");
  });
});
