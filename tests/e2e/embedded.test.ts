// Programs that the CLI does not start: inline ones of the Automation API, and unit tests under mocks.
import assert from "node:assert/strict";
import { linkModules, outputOf, pulumiProject, run, sharedCluster } from "../harness";
import { shows } from "../harness/pulumi/expect";
import { folderWith } from "../harness/fixtures/folder";

const node = process.env.TEST_NODE ?? process.execPath;
const prelude = `
const pulumi = require("@pulumi/pulumi"); const kube = require("pulumi-kube-dynamic");
const map = (name, data = { a: "1" }) => ({ apiVersion: "v1", kind: "ConfigMap", metadata: { name }, data });
`;

describe("the Automation API", () => {
  it("runs two inline programs at once, of which only the rejected one fails, and then lets the process end", async () => {
    const cluster = await sharedCluster();
    const [good, bad] = await Promise.all([cluster.namespace(), cluster.namespace()]);
    const script = `${prelude}
      const program = (namespace, more) => async () => {
        const args = { namespace, cluster: { kubeconfig: ${JSON.stringify(cluster.kubeconfig)} } };
        const one = new kube.Resource("one", { ...args, manifest: { ...map("one"), ...more } });
        new kube.Manifests("set", { ...args, objects: [map("two", { uid: one.uid })] });
        return { namespace: one.namespace };
      };
      const stack = (stackName, program) =>
        pulumi.automation.LocalWorkspace.createStack({ stackName, projectName: "inline", program }, { workDir: __dirname });
      (async () => {
        const stacks = [await stack("good", program("${good}")), await stack("bad", program("${bad}", { dta: {} }))];
        const both = (command) => Promise.all(stacks.map((it) => it[command]().catch((error) => ({ error: error.message }))));
        console.log(JSON.stringify([await both("preview"), await both("up")]));
      })();`;
    // The cluster is not in the environment, which an inline program does not share with the engine.
    const { dir, env } = await pulumiProject({ name: "inline", files: { "deploy.js": script } });
    const [previews, ups] = JSON.parse(await outputOf(node, ["deploy.js"], { cwd: dir, env }));

    shows(previews[0].stdout ?? previews[0].error, new RegExp(`create ConfigMap ${good}/one \\(verified\\)`));
    assert.equal(previews[0].error, undefined);
    assert.equal(ups[0].outputs?.namespace.value, good, ups[0].error);
    for (const { error } of [previews[1], ups[1]]) shows(error ?? "it succeeded", /dta/);
    const [one, two] = await Promise.all(["one", "two"].map((name) => cluster.get("configmap", name, good)));
    assert.equal(two.data.uid, one.metadata.uid);
    assert.equal(await cluster.get("configmap", "two", bad), undefined);
  });
});

describe("a unit test under mocks", () => {
  function unitTest(body: string, preview = false) {
    const script = `${prelude}
      const seen = {};
      const status = { loadBalancer: { ingress: [{ ip: "192.0.2.1" }] } };
      const newResource = ({ type, name, inputs }) => {
        if (!type.endsWith("Pruner")) seen[name] = inputs;
        const state = inputs.manifest?.kind === "Service" ? { manifest: { ...inputs.manifest, status } } : inputs;
        return { id: name, state };
      };
      const print = (values) => pulumi.output(values).apply((it) => console.log(JSON.stringify({ ...it, seen })));
      pulumi.runtime.setMocks({ newResource, call: () => ({}) }, "project", "stack", ${preview}).then(() => { ${body} });`;
    const cwd = folderWith({ "test.js": script, "app.yaml": "{ apiVersion: v1, kind: Pod, metadata: { name: app } }" });
    linkModules(cwd);
    return run(node, ["test.js"], { cwd });
  }

  for (const preview of [false, true]) {
    it(`gets outputs with no cluster${preview ? ", as a preview too" : ""}`, async () => {
      const { output, stdout } = await unitTest(
        `const named = new kube.Resource("named", { manifest: map(pulumi.output("settings")), namespace: "shop" });
        const unnamed = new kube.Resource("unnamed", { manifest: { apiVersion: "v1", kind: "Service" } });
        const secret = new kube.Resource("secret", { manifest: { ...map("login"), kind: "Secret" } });
        const set = new kube.Manifests("set", { files: ["app.yaml"], objects: [map("b", { from: named.name })] });
        print({
          named: [named.name, named.namespace, named.uid, named.object.data],
          unnamed: [unnamed.name, unnamed.namespace, unnamed.object.status.loadBalancer.ingress[0].ip],
          secret: [pulumi.isSecret(secret.name), pulumi.isSecret(secret.object)],
          set: set.urn,
        });`,
        preview,
      );
      assert.ok(stdout, output);
      const { named, unnamed, secret, seen } = JSON.parse(stdout);
      assert.deepEqual(named, ["settings", "shop", "named-uid", { a: "1" }]);
      assert.deepEqual(unnamed, ["unnamed", "default", "192.0.2.1"]);
      assert.deepEqual(secret, [false, true]);
      assert.equal(seen.named.manifest.metadata.name, "settings");
      assert.deepEqual(
        seen.set.objects.map(({ metadata, data }: any) => [metadata.name, data]),
        [
          ["app", undefined],
          ["b", { from: "settings" }],
        ],
      );
    });
  }

  it("hides a Secret's value in the error of a transform", async () => {
    const { code, output } = await unitTest(`
      const secret = { apiVersion: "v1", kind: "Secret", metadata: { name: "it" }, stringData: { a: "can" + "ary-value" } };
      new kube.Manifests("it", { objects: [secret], transform(it) { throw new Error(it.stringData.a); } });`);
    assert.notEqual(code, 0);
    assert.doesNotMatch(shows(output, /transform failed: \[secret]/), /canary-value/);
  });

  it("fails on a misspelt option", async () => {
    const { code, output } = await unitTest(`new kube.Resource("it", { manifest: map("it"), namspace: "shop" });`);
    assert.notEqual(code, 0);
    shows(output, /namspace is an unknown option/);
  });
});
