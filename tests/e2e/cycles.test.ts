// Programs in which a resource waits, or seems to wait, for one that is declared after it.
import assert from "node:assert/strict";
import { configMap, declare, deployment, object, podTemplate, unique, widgets } from "../harness/fixtures/manifests";
import { fails, shows, succeeds } from "../harness/pulumi/expect";
import { freshStack, runBounded } from "../harness/pulumi/stack";

describe("an earlier resource with an input from a later one", () => {
  it("gets its value in the first run and in later ones, however many there are", async () => {
    const stack = await freshStack();
    const elsewhere = unique("elsewhere");
    // Each takes its value from a ConfigMap of its own, and each of those from the one before.
    stack.setProgram(`
      const earlier = {
        single: (a) => new kube.Resource("single", { manifest: map("single", { a }) }).object.data.a,
        set: (a) => new kube.Manifests("set", { objects: [map("set", { a })] }).get("ConfigMap", "set").data.a,
        space: (a) => new kube.Resource("space", { manifest: space("${elsewhere}", { a }) }).object.metadata.labels.a,
      };
      let value = process.env.VALUE;
      for (const [name, declare] of Object.entries(earlier)) {
        const [input, resolve] = pulumi.deferredOutput();
        const passedOn = declare(input);
        resolve(new kube.Resource("for-" + name, { manifest: map("for-" + name, { a: value }) }).object.data.a);
        value = passedOn;
      }
      new kube.Manifests("last", { objects: [map("last", { a: value })] });`);
    const uids: object[] = [];
    for (const value of ["first", "second"]) {
      stack.env.VALUE = value;
      await succeeds(stack.up());
      assert.equal((await stack.get("configmap", "last")).data.a, value);
      uids.push(await stack.uids());
    }
    assert.deepEqual(Object.keys(uids[0]), ["for-set", "for-single", "for-space", "last", "set", "single"]);
    assert.deepEqual(uids[1], uids[0]);
  });

  it("gets its value in an inline program of the Automation API", async () => {
    const stack = await freshStack({ name: "inline" });
    stack.setProgram(`
      const args = { cluster: { kubeconfig: ${JSON.stringify(stack.kubeconfig)} } };
      const program = async () => {
        const [a, resolve] = pulumi.deferredOutput();
        new kube.Resource("single", { ...args, manifest: map("single", { a }) });
        new kube.Manifests("set", { ...args, objects: [map("member", { a })] });
        resolve(new kube.Resource("later", { ...args, manifest: map("later") }).uid);
      };
      pulumi.automation.LocalWorkspace
        .selectStack({ stackName: "test", projectName: "inline", program }, { workDir: __dirname })
        .then((stack) => stack.up());`);
    const node = process.env.TEST_NODE ?? process.execPath;
    await succeeds(runBounded(node, ["index.js"], { cwd: stack.dir, env: stack.env }));
    const { later } = await stack.uids();
    for (const name of ["single", "member"]) assert.deepEqual((await stack.get("configmap", name)).data, { a: later });
  });
});

describe("an earlier set that depends on a Deployment", () => {
  it("does not hold up the later ServiceAccount that the pods need", async () => {
    const stack = await freshStack();
    const template = podTemplate("web", {}, { serviceAccountName: "robot" });
    stack.setProgram(`
      const web = ${declare("web", deployment("web", {}, { template }))};
      new kube.Manifests("set", { objects: [map("member")] }, { dependsOn: web });
      ${declare("robot", object("v1", "ServiceAccount", "robot"))};`);
    await succeeds(stack.up());
    assert.equal((await stack.get("deployment", "web")).status.readyReplicas, 1);
    assert.ok(await stack.get("configmap", "member"));
  });
});

describe("a new Namespace with a label from a later ConfigMap inside it", () => {
  let stack, original;

  const cycle = (name, namespace = unique("new")) => `(() => {
    const [uid, resolve] = pulumi.deferredOutput();
    new kube.Resource("${name}-outer", { manifest: space("${namespace}", { uid }) });
    const inner = new kube.Resource("${name}-inner", { manifest: map("settings"), namespace: "${namespace}" });
    resolve(inner.uid);
    return inner;
  })()`;
  // Pulumi deletes what a program has not registered, if that program ends well.
  const program = (...cycles) => `
    const dependsOn = [${cycles.join()}];
    new kube.Resource("beside", { manifest: map("beside") });
    new kube.Manifests("behind", { objects: [map("behind")] }, { dependsOn });
    pulumi.all(dependsOn.map(({ uid }) => uid)).apply(() => void new kube.Resource("within", { manifest: map("within") }));`;

  async function reportsCycle(command, names) {
    const { output } = await command;
    assert.deepEqual(await stack.uids(), original, output);
    await fails(command, /\bcycle\b/);
    const messages = output.split("\n\n").filter((paragraph) => /\bcycle\b/.test(paragraph));
    const namesBoth = (name) => messages.some((it) => it.includes(`${name}-outer`) && it.includes(`${name}-inner`));
    assert.ok(names.some(namesBoth), output);
  }

  before(async () => {
    stack = await freshStack();
    stack.setProgram(program());
    await succeeds(stack.up());
    original = await stack.uids();
    assert.deepEqual(Object.keys(original), ["behind", "beside", "within"]);
  });

  for (const command of ["preview", "up"]) {
    it(`fails ${command} with the names of both, and deletes nothing`, async () => {
      stack.setProgram(program(cycle("only")));
      await reportsCycle(stack[command](), ["only"]);
    });
  }

  it("deletes nothing when there are several such pairs", async () => {
    const names = ["first", "second", "third"];
    stack.setProgram(program(...names.map((name) => cycle(name))));
    await reportsCycle(stack.up(), names);
  });
});

describe("a read of a missing object, made a moment after the resource that it feeds", () => {
  for (const [type, args] of Object.entries({
    Resource: '{ manifest: map("copy", data) }',
    Manifests: '{ objects: [map("copy", data)] }',
  })) {
    it(`fails a ${type} with an error that names the read`, async () => {
      const stack = await freshStack();
      stack.setProgram(`
        const data = Promise.resolve().then(() => kube.get(at("nowhere")).data);
        new kube.${type}("copy", ${args});`);
      await fails(stack.up(), /kube\.get of ConfigMap nowhere: it does not exist/);
    });
  }
});

describe("a Patch", () => {
  for (const [where, parent] of Object.entries({
    "another Patch": "first",
    "a component that depends on another Patch":
      'new pulumi.ComponentResource("test:index:Group", "group", {}, { dependsOn: first })',
  })) {
    it(`can be the child of ${where}`, async () => {
      const stack = await freshStack();
      await stack.create(configMap("theirs"));
      stack.setProgram(`
        const first = new kube.Patch("first", { target: at("theirs"), merge: { data: { b: "2" } } });
        new kube.Patch("second", { target: at("theirs"), merge: { data: { c: "3" } } }, { parent: ${parent} });`);
      await succeeds(stack.up());
      assert.deepEqual((await stack.get("configmap", "theirs")).data, { a: "1", b: "2", c: "3" });
    });
  }
});

describe("an inline program without a cycle", () => {
  const preview = async (body: string) => {
    const stack = await freshStack({ name: "inline" });
    await stack.create(configMap("old"));
    stack.setProgram(`
      const args = { cluster: { kubeconfig: ${JSON.stringify(stack.kubeconfig)} } };
      pulumi.automation.LocalWorkspace
        .selectStack({ stackName: "test", projectName: "inline", program: async () => { ${body} } }, { workDir: __dirname })
        .then((stack) => stack.preview({ onOutput: console.log }));`);
    return succeeds(
      runBounded(process.env.TEST_NODE ?? process.execPath, ["index.js"], { cwd: stack.dir, env: stack.env }),
    );
  };
  const { crd, widget } = widgets();

  it("ends though an Absent comes before a CRD that depends on it, and an instance that does not", async () => {
    const output = await preview(`
      const old = new kube.Absent("old", { ...args, ...at("old") });
      new kube.Manifests("operator", { ...args, objects: [${JSON.stringify(crd())}] }, { dependsOn: old });
      new kube.Resource("instance", { ...args, manifest: ${JSON.stringify(widget("one"))} });`);
    shows(output, /its CRD comes in this run/);
  });

  it("ends though a set's input reads a missing object", async () => {
    const output = await preview(`
      const a = pulumi.output(pause(0)).apply(() => kube.get({ ...args, ...at("missing") }).data.a);
      new kube.Manifests("app", { ...args, objects: [map("app", { a })] });`);
    shows(output, /missing.*does not exist/);
  });
});

describe("a custom resource that feeds an earlier set", () => {
  it("is no cycle if another set brings its CRD", async () => {
    const { crd, widget } = widgets();
    const stack = await freshStack();
    stack.setProgram(`
      const [a, resolve] = pulumi.deferredOutput();
      new kube.Manifests("crds", { objects: [${JSON.stringify(crd())}] });
      new kube.Manifests("fed", { objects: [map("fed", { a })] });
      resolve(new kube.Resource("instance", { manifest: ${JSON.stringify(widget("one"))} }).name);`);
    await succeeds(stack.up());
    assert.deepEqual((await stack.get("configmap", "fed")).data, { a: "one" });
  });
});
