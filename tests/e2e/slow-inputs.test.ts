// What a program does must not depend on how long its inputs take.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { scratchDir, toolPath } from "../harness";
import { chartWith } from "../harness/fixtures/charts";
import { claim, configMap, declare, namespaceNamed, unique, widgets } from "../harness/fixtures/manifests";
import { fails, shows, succeeds } from "../harness/pulumi/expect";
import { freshStack } from "../harness/pulumi/stack";

/** A folder with a `helm` whose first call from each process takes DELAY seconds. */
async function slowHelm() {
  const dir = scratchDir("helm");
  const script = `#!/bin/sh\nmkdir "${dir}/$PPID" 2>/dev/null && sleep "$DELAY"\nexec "${await toolPath("helm")}" "$@"\n`;
  writeFileSync(join(dir, "helm"), script, { mode: 0o755 });
  return dir;
}

describe("the dependencies in state", () => {
  const [labelled, adopted, connected] = ["labelled", "adopted", "connected"].map(unique);
  const runs = { "first, slow": "4", "later, fast": "0", "later, slow": "4" };
  const recorded = {};
  let stack;

  before(async () => {
    stack = await freshStack();
    stack.env.PATH = [await slowHelm(), stack.env.PATH].join(delimiter);
    await stack.create(namespaceNamed(adopted));
    const [inSet, inChart] = [widgets(), widgets()];
    const chart = chartWith({ "templates/crd.yaml": JSON.stringify(inChart.crd()) });
    stack.setProgram(`
      const deletion = { timeout: 0 };
      new kube.Resource("labelled", { manifest: space("${labelled}", { team: slow("shop") }), deletion });
      ${declare("needs-labelled", claim("data"), `namespace: "${labelled}", wait: false`, "protect: true")};

      new kube.Resource("adopted", { manifest: space("${adopted}", { team: slow("shop") }), adopt: true, deletion });
      new kube.Resource("needs-adopted", { manifest: map("settings"), namespace: "${adopted}" });

      const cluster = slow({ kubeconfig: process.env.KUBECONFIG });
      new kube.Resource("connected", { manifest: space("${connected}"), cluster, deletion });
      new kube.Resource("needs-connected", { manifest: map("settings"), namespace: "${connected}" });

      new kube.Manifests("set", { objects: [${JSON.stringify(inSet.crd())}, map("settings", { a: slow("1") })] });
      ${declare("needs-set", inSet.widget("one"))};

      new kube.Chart("chart", { chart: ${JSON.stringify(chart)} });
      ${declare("needs-chart", inChart.widget("one"))};`);
    for (const [run, delay] of Object.entries(runs)) {
      stack.env.DELAY = delay;
      await succeeds(stack.up());
      recorded[run] = await stack.resources();
    }
  });

  for (const [supplier, what] of Object.entries({
    labelled: "a new Namespace with a slow label",
    adopted: "an adopted Namespace with a slow label",
    connected: "a Namespace with a slow cluster option",
    set: "the CRD of a set with a slow input",
    chart: "the CRD of a chart that is slow to render",
  })) {
    it(`are the same in every run for what needs ${what}`, () => {
      const inEachRun = (value) => Object.fromEntries(Object.keys(runs).map((run) => [run, value(run)]));
      const dependenciesIn = (run) => {
        const { dependencies = [] } = recorded[run].find(({ urn }) => urn.endsWith(`::needs-${supplier}`));
        return dependencies.map((urn) => urn.split("::").at(-1));
      };
      assert.deepEqual(
        inEachRun(dependenciesIn),
        inEachRun(() => [supplier]),
      );
    });
  }

  it("keep the Namespace of a protected claim from destroy --exclude-protected", async () => {
    await succeeds(stack.pulumi("destroy", "--yes", "--skip-preview", "--exclude-protected"));
    const kept = [await stack.cluster.get("namespace", labelled), await stack.cluster.get("pvc", "data", labelled)];
    assert.deepEqual(
      kept.map((object) => object !== undefined && !object.metadata.deletionTimestamp),
      [true, true],
    );
  });
});

describe("an Absent", () => {
  const adopters = {
    "has a slow input": (name) =>
      `new kube.Resource("${name}", { manifest: map("${name}", { a: slow("1") }), adopt: true });`,
    "is declared in a slow apply": (name) =>
      `slow("1").apply((a) => void new kube.Resource("${name}", { manifest: map("${name}", { a }), adopt: true }));`,
  };
  const absent = (name) => `new kube.Absent("no-${name}", at("${name}"));`;
  const refusal = (name) => new RegExp(`${name} is rejected: Resource "${name}" declares it`);

  it("is rejected in a preview if a slow resource adopts its object", async () => {
    const stack = await freshStack();
    const names = ["slow", "inner"];
    await stack.create(...names.map((name) => configMap(name)));
    const pairs = Object.values(adopters).map((adopter, index) => adopter(names[index]) + absent(names[index]));
    stack.setProgram(pairs.join("\n"));
    await fails(stack.preview(), ...names.map(refusal));
  });

  for (const [how, adopter] of Object.entries(adopters)) {
    it(`deletes nothing without a preview if the resource that adopts its object ${how}`, async () => {
      const stack = await freshStack();
      await stack.create(configMap("wanted"));
      const original = await stack.uids();
      stack.setProgram(adopter("wanted") + absent("wanted"));
      const up = stack.up();
      const { output } = await up;
      assert.deepEqual(await stack.uids(), original, output);
      await fails(up, refusal("wanted"));
    });
  }

  it("deletes its objects and lets the resources that depend on it go on", async () => {
    const stack = await freshStack();
    await stack.create(configMap("old"));
    stack.setProgram(`
      const dependsOn = new kube.Absent("old", at("old"));
      new kube.Resource("single", { manifest: map("single") }, { dependsOn });
      new kube.Manifests("set", { objects: [map("member")] }, { dependsOn });`);
    await succeeds(stack.up());
    assert.deepEqual(Object.keys(await stack.uids()), ["member", "single"]);
  });
});

describe("a read after an await", () => {
  let outputs;

  before(async () => {
    const stack = await freshStack();
    const declared = (a) => `
      new kube.Resource("single", { manifest: map("single", { a: ${a} }) });
      new kube.Manifests("set", { objects: [map("member", { a: ${a} })] });`;
    stack.setProgram(declared('"old"'));
    await succeeds(stack.up());
    stack.setProgram(`module.exports = async () => {
      ${declared('slow("new")')}
      await pause(0);
      return { single: kube.get(at("single")).data.a, member: kube.get(at("member")).data.a };
    };`);
    await succeeds(stack.up());
    outputs = await stack.outputs();
  });

  it("gives the new value of an earlier slow Resource", () => assert.equal(outputs.single, "new"));

  it("gives the new value of an earlier slow set", () => assert.equal(outputs.member, "new"));
});

describe("a component that makes its children in a slow initialize", () => {
  const component = `
    class Late extends pulumi.ComponentResource {
      async initialize() {
        await pause(2);
        new kube.Resource("child", { manifest: map("child") }, { parent: this });
        return {};
      }
    }
    const dependsOn = new Late("test:index:Late", "late");`;

  it("is read after those children", async () => {
    const stack = await freshStack();
    stack.setProgram(`${component}
      const found = kube.list({ apiVersion: "v1", kind: "ConfigMap", fieldSelector: "metadata.name=child" }, { dependsOn });
      exports.names = found.apply((objects) => objects.map(({ metadata }) => metadata.name));`);
    await succeeds(stack.up());
    assert.deepEqual(await stack.outputs(), { names: ["child"] });
  });

  it("leaves a plan that needs those children unverified", async () => {
    const stack = await freshStack();
    stack.setProgram(`${component}
      new kube.Patch("patch", { target: at("child"), merge: { data: { b: "2" } } }, { dependsOn });`);
    shows(await succeeds(stack.preview()), /update ConfigMap \S*child \(unverified/);
  });
});
