// What the gate says before anything is deleted, where Pulumi itself shows or checks nothing.
import assert from "node:assert/strict";
import { join } from "node:path";
import { checkout, run } from "../harness";
import { chartWith } from "../harness/fixtures/charts";
import { claim, configMap, declare, namespaceNamed, unique } from "../harness/fixtures/manifests";
import { fails, shows, succeeds } from "../harness/pulumi/expect";
import { freshStack } from "../harness/pulumi/stack";

describe("the review of removed resources", () => {
  it("says that a Namespace stays, and that the owner of a claim is refused, as `up` then does", async () => {
    const stack = await freshStack();
    const home = unique("home");
    const retained = declare("kept", configMap("kept"), `namespace: "${home}"`, "retainOnDelete: true");
    const [stays, owner] = [declare("stays", configMap("stays")), declare("owner", configMap("owner"))];
    stack.setProgram([declare("home", namespaceNamed(home)), retained, stays, owner].join("\n"));
    await succeeds(stack.up());
    const owned = claim("owned");
    owned.metadata.ownerReferences = [
      { apiVersion: "v1", kind: "ConfigMap", name: "owner", uid: (await stack.uids()).owner },
    ];
    await stack.create(owned);

    stack.setProgram(stays);
    const args = [join(checkout, "dist/cli.js"), "review", "--format=json", "--cwd", stack.dir];
    const { outcome, objects } = JSON.parse((await run(process.execPath, args, { env: stack.env })).stdout);
    const [space, refused] = [home, "owner"].map((wanted) => objects.find(({ name }) => name === wanted));
    assert.deepEqual([outcome, space.action, refused.verdict.status], ["rejected", "none", "rejected"]);
    shows(space.warnings.join(), /it stays.*ConfigMap \S+kept \(retained\)/);
    shows(refused.verdict.reason, /also deletes PersistentVolumeClaim \S+owned/);

    await fails(stack.up("--continue-on-error"), /also deletes PersistentVolumeClaim/, /it stays/);
    assert.equal((await stack.cluster.get("namespace", home)).status.phase, "Active");
  });
});

describe("an Absent in a run without a preview", () => {
  const declarers = {
    "a Resource": `new kube.Resource("heir", { manifest: map("old"), adopt: true }, { dependsOn: absent });`,
    "a set": `new kube.Manifests("heir", { objects: [map("old")] }, { dependsOn: absent });`,
    "an adopting set whose inputs come later": `
      const first = new kube.Resource("first", { manifest: map("first") }, { dependsOn: absent });
      new kube.Manifests("heir", { objects: [map("old", { a: first.uid })], adopt: true });`,
  };
  for (const [title, declarer] of Object.entries(declarers)) {
    it(`does not delete what ${title} declares after it`, async () => {
      const stack = await freshStack();
      await stack.create(configMap("old"));
      const before = await stack.uids();
      stack.setProgram(`const absent = new kube.Absent("old", at("old")); ${declarer}`);
      await fails(stack.up(), /"heir" (declares it|may adopt it)/);
      assert.deepEqual(await stack.uids(), before);
    });
  }

  it("does not delete what a stack of the same name in another backend retains, nor does a resource take it", async () => {
    const theirs = await freshStack({ name: "twin" });
    const ours = await freshStack({ name: "twin" });
    const retained = declare("kept", configMap("kept"), `namespace: "${theirs.namespace}"`, "retainOnDelete: true");
    theirs.setProgram(retained);
    await succeeds(theirs.up());
    ours.setProgram(`new kube.Absent("old", { ...at("kept"), namespace: "${theirs.namespace}" });`);
    await fails(ours.up(), /another stack retains it/);
    ours.setProgram(retained);
    await fails(ours.up(), /another stack named/);
  });

  it("spares what has stopped matching while it waited for the rest of the program", async () => {
    const stack = await freshStack();
    await stack.create(configMap("a"), configMap("b"));
    await stack.kubectl(["label", "configmap", "a", "b", "run=old"]);
    stack.setProgram(`
      new kube.Absent("old", { apiVersion: "v1", kind: "ConfigMap", labelSelector: "run=old" });
      new kube.Patch("relabel", { target: at("a"), merge: { metadata: { labels: { run: slow("new") } } } });`);
    await succeeds(stack.up());
    assert.deepEqual(Object.keys(await stack.uids()), ["a"]);
  });
});

describe("a blank file", () => {
  const text = (name) => JSON.stringify(configMap(name));

  it("stops the pruning of a kustomization, though it is in a base", async () => {
    const files = {
      "top/kustomization.yaml": "resources: [../base]",
      "base/kustomization.yaml": "resources: [a.yaml, b.yaml]",
      "base/a.yaml": text("a"),
      "base/b.yaml": text("b"),
    };
    const stack = await freshStack({ files, tools: ["kubectl"] });
    stack.setProgram(`new kube.Kustomization("site", { directory: "top" });`);
    await succeeds(stack.up());
    stack.writeFile("base/b.yaml", "\n");
    await fails(stack.up(), /base\/b\.yaml is blank/);
    assert.deepEqual(Object.keys(await stack.uids()), ["a", "b"]);
  });

  it("stops the pruning of a chart whose values it held", async () => {
    const chart = chartWith({
      "templates/a.yaml": text("a"),
      "templates/b.yaml": `{{ if .Values.b }}\n${text("b")}\n{{ end }}`,
    });
    const stack = await freshStack({ files: { "values.yaml": "b: true" }, tools: ["helm"] });
    stack.setProgram(`new kube.Chart("demo", { chart: ${JSON.stringify(chart)}, valueFiles: ["values.yaml"] });`);
    await succeeds(stack.up());
    stack.writeFile("values.yaml", "");
    await fails(stack.up(), /values\.yaml is blank/);
    assert.deepEqual(Object.keys(await stack.uids()), ["a", "b"]);
  });
});

describe("a key that a chart makes of a secret value", () => {
  it("stays hidden in the diff that removes it", async () => {
    const template = 'apiVersion: v1\nkind: ConfigMap\nmetadata: { name: keys }\ndata: { {{ .Values.key }}: "1" }';
    const chart = JSON.stringify(chartWith({ "templates/keys.yaml": template }));
    const stack = await freshStack({ tools: ["helm"] });
    const keyed = (key) =>
      stack.setProgram(`new kube.Chart("demo", { chart: ${chart}, values: { key: pulumi.secret("${key}") } });`);
    keyed("first-canary");
    await succeeds(stack.up());
    keyed("second-canary");
    assert.doesNotMatch(shows(await succeeds(stack.preview()), /- data\.\[secret]/), /canary/);
  });
});
