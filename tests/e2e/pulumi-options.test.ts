// One stack goes through every option, since each command costs seconds.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pulumiProject, type Project } from "../harness";
import { fails, succeeds } from "../harness/pulumi/expect";
import { deployment } from "../harness/fixtures/manifests";
import { setting, type Setting } from "../harness/fixtures/setting";

const SECRETS = /hunter-(one|two|three)/;

const program = (namespace: string, { value = "1", renamed = false, retainReplaced = false, more = "" }) => `
const namespace = "${namespace}", value = "${value}", renamed = ${renamed}, protect = true;
const map = (name, data = { value }) => ({ apiVersion: "v1", kind: "ConfigMap", metadata: { name }, data });
const one = (name, opts, manifest = map(name)) => new kube.Resource(name, { namespace, manifest }, opts);
// It loses an object when the value changes.
const set = (name, opts, objects = [map(name), ...(value === "1" ? [map(name + "-extra")] : [])]) =>
  new kube.Manifests(name, { namespace, objects }, opts);
const group = (name, opts) => new pulumi.ComponentResource("test:index:Group", name, {}, opts);

const parent = group("group");
one("slow", { parent }, ${JSON.stringify(deployment("slow", { image: "sim/ready:1s" }))});
set("nested", { parent });
one("after-group", { dependsOn: parent });
const needed = group("needed");
one("needs-parent", { parent: needed, dependsOn: [needed] });
one("child-of-set", { parent: set("parent-set") });

const alias = (name) => (renamed ? { parent: needed, aliases: [{ name, parent: pulumi.rootStackResource }] } : {});
exports.autoName = one(renamed ? "new" : "old", alias("old"), map(undefined)).name;
const generated = { ...map(), metadata: { generateName: "generated-" } };
new kube.Manifests(renamed ? "new-set" : "old-set", { namespace, objects: [generated] }, alias("old-set"));

one("protected", { protect });
set("protected-set", { protect }, [map("protected-set")]);
one("retained", { retainOnDelete: true });
set("retained-set", { retainOnDelete: true });
const pair = (name) => map(name, { value, other: value });
one("ignoring", { ignoreChanges: ["manifest.data.value"] }, pair("ignoring"));
new kube.Manifests("ignoring-set", { namespace, objects: [pair("ignoring-set")] }, { ignoreChanges: ["data.value"] });
const replaced = one("replaced", { replaceOnChanges: ["manifest.data"], retainOnDelete: ${retainReplaced} });
one("not-replaced", { replaceOnChanges: ["manifest.metadata.labels"] });
new kube.Manifests("replaced-set", { namespace, objects: [map("replaced-set")] }, { replaceOnChanges: ["*"] });
const first = one("delete-first", { deleteBeforeReplace: true }, map("delete-first-" + value));
one("dependent", {}, map("dependent", { name: first.name, uid: replaced.uid }));
one("recreated", { deleteBeforeReplace: true });
set("recreated-set", { deleteBeforeReplace: true });
new kube.Manifests("targeted-set", { namespace, objects: [map(process.env.TARGETED ?? "targeted")] });

const adding = (secret) => ({ props, opts }) => {
  if (!props.manifest) return;
  const metadata = { ...props.manifest.metadata, labels: { added: "label-" + value } };
  const data = { ...props.manifest.data, password: pulumi.secret(secret + value) };
  return { props: { ...props, manifest: { ...props.manifest, metadata, data } }, opts };
};
one("transform", { transforms: [adding("hunter-one")] });
one("transformation", { parent: group("adding", { transformations: [adding("hunter-two")] }) });
const filling = ({ props, opts }) => ({ props: { manifest: { ...props.manifest, stringData: { a: "hunter-three" } } }, opts });
one("filled", { transformations: [filling] }, { apiVersion: "v1", kind: "Secret", metadata: { name: "filled" } });

const setting = (more) => [({ props, opts }) => ({ props, opts: { ...opts, ...more } })];
const ignoreChanges = ["manifest.data.value"];
const keeping = group("keeping", { transformations: setting({ ignoreChanges, retainOnDelete: true }) });
one("kept", { parent: keeping }, pair("kept"));
set("kept-set", { parent: keeping });
set("guarded-set", { transformations: setting({ protect }) }, [map("guarded-set")]);
one("kept-by-transform", { transforms: setting({ ignoreChanges, retainOnDelete: true }) }, pair("kept-by-transform"));
${more}`;

describe("Pulumi's resource options", () => {
  let here: Setting;
  let project: Project;
  let before: Record<string, any>;
  let now: Record<string, any>;
  let planned: string;
  const write = (changes: object) => project.setProgram(program(here.namespace, changes));
  const urn = (type: string, name: string) => `urn:pulumi:test::options::pulumi-nodejs:dynamic/kube:${type}::${name}`;
  const isSame = (name: string) => now[name].metadata.uid === before[name].metadata.uid;

  async function look() {
    const { items } = JSON.parse(await here.kubectl(["get", "configmaps,deployments,secrets", "-o=json"]));
    [before, now] = [now, Object.fromEntries(items.map((item: any) => [item.metadata.name, item]))];
  }

  async function upByPlan() {
    const file = join(project.dir, "plan.json");
    planned = await succeeds(project.preview("--diff", `--save-plan=${file}`));
    const output = await succeeds(project.up(`--plan=${file}`));
    assert.doesNotMatch(planned + output + (await project.state()) + readFileSync(file), SECRETS);
    await look();
  }

  it("creates by a saved plan, with a component's children before what depends on it", async () => {
    here = await setting();
    project = await pulumiProject({ cluster: here.cluster, name: "options", env: { PULUMI_EXPERIMENTAL: "true" } });
    write({});
    await upByPlan();
    assert.equal(now.slow.status.readyReplicas, 1);
    assert.ok(Number(now["after-group"].metadata.resourceVersion) > Number(now.slow.metadata.resourceVersion));
    assert.ok(now["needs-parent"] && now["child-of-set"]);
  });

  it("shows no change for a new name and parent with an alias", async () => {
    write({ renamed: true });
    await succeeds(project.preview("--expect-no-changes", "--save-plan=plan.json"));
  });

  it("refuses a saved plan that a set's objects no longer match", async () => {
    const up = project.run(["up", "--yes", "--skip-preview", "--plan=plan.json"], { env: { TARGETED: "other" } });
    await fails(up, /targeted-set.* violates plan/);
  });

  it("updates by a saved plan, and keeps auto-names through the rename", async () => {
    write({ renamed: true, value: "2" });
    await upByPlan();
    const made = Object.keys(now).filter((name) => /^(old|new|generated)-/.test(name));
    assert.deepEqual(
      made.map((name) => [name.split("-")[0], isSame(name), now[name].data.value]),
      [
        ["generated", true, "2"],
        ["old", true, "2"],
      ],
    );
  });

  it("previews and applies the manifest that transforms and transformations make", () => {
    for (const [name, secret] of [
      ["transform", "hunter-one2"],
      ["transformation", "hunter-two2"],
    ]) {
      assert.deepEqual([now[name].metadata.labels.added, now[name].data.password], ["label-2", secret]);
    }
    assert.equal(planned.match(/metadata\.labels\.added: .*label-1.*label-2/g)?.length, 1, planned);
    assert.match(planned, /metadata\.labels\.added: \[secret] => \[secret]/);
    assert.equal(atob(now.filled.data.a), "hunter-three");
  });

  it("leaves what ignoreChanges names, wherever the option comes from", () => {
    for (const name of ["ignoring", "ignoring-set", "kept", "kept-by-transform"])
      assert.deepEqual(now[name].data, { value: "1", other: "2" }, name);
    assert.equal(now["kept-set"].data.value, "1");
  });

  it("replaces for replaceOnChanges, and only updates dependents", () => {
    assert.deepEqual(["replaced", "replaced-set", "not-replaced", "dependent"].map(isSame), [false, false, true, true]);
    assert.deepEqual(now.dependent.data, { name: "delete-first-2", uid: now.replaced.metadata.uid });
  });

  it("deletes first for deleteBeforeReplace", async () => {
    const writes = (await here.cluster.audit())
      .filter(({ objectRef, requestURI }) => objectRef?.namespace === here.namespace && !/dryRun/.test(requestURI))
      .filter(({ verb, objectRef }) => verb !== "get" && objectRef.name?.startsWith("delete-first"))
      .map(({ verb, objectRef }) => `${verb === "delete" ? "-" : "+"}${objectRef.name}`);
    assert.deepEqual([...new Set(writes)], ["+delete-first-1", "-delete-first-1", "+delete-first-2"]);
  });

  it("prunes every set but the retained ones", () => {
    const left = Object.keys(now).filter((name) => name.endsWith("-extra"));
    assert.deepEqual(left, ["kept-set-extra", "retained-set-extra"]);
  });

  it("changes and prunes only what --target names", async () => {
    write({ renamed: true, value: "3", more: `exports.skipped = one("skipped").uid;` });
    const targets = [urn("Resource", "retained"), urn("Manifests", "targeted-set")].map((it) => `--target=${it}`);
    const args = ["up", "--yes", "--skip-preview", "--target-dependents", ...targets];
    await succeeds(project.run(args, { env: { TARGETED: "other" } }));
    await look();
    const changed = Object.keys(now).filter((name) => now[name].data?.value === "3");
    assert.deepEqual(changed, ["other", "retained"]);
    assert.equal(now.targeted, undefined);
    const { resources } = JSON.parse(await project.state()).deployment;
    assert.deepEqual(
      resources.filter(({ inputs }: any) => inputs?.__plan),
      [],
    );
  });

  it("keeps the objects of --replace, unless deleteBeforeReplace asks for new ones, and mends drift with --refresh", async () => {
    write({ renamed: true, value: "2" });
    await here.kubectl(["delete", "configmap", "needs-parent", "nested"]);
    const urns = [
      ...["not-replaced", "recreated"].map((name) => urn("Resource", name)),
      ...["parent-set", "recreated-set"].map((name) => urn("Manifests", name)),
    ];
    await succeeds(project.up("--refresh", ...urns.flatMap((it) => ["--replace", it])));
    await look();
    assert.deepEqual(["not-replaced", "parent-set", "recreated", "recreated-set"].map(isSame), [
      true,
      true,
      false,
      false,
    ]);
    assert.deepEqual(
      ["needs-parent", "nested", "retained"].map((name) => now[name].data.value),
      ["2", "2", "2"],
    );
    await succeeds(project.preview("--expect-no-changes"));
  });

  it("points from import and id to adopt, and refuses to recreate what is retained", async () => {
    const more = `one("imported", { import: "a/b" }); set("imported-set", { import: "a/b" }); one("read", { id: "a/b" });`;
    write({ renamed: true, value: "3", more, retainReplaced: true });
    const output = await fails(project.preview(), /it is to be replaced, but retainOnDelete forbids/);
    assert.equal(output.match(/^ +error: .*cannot import .* use adopt: true/gm)?.length, 3, output);
  });

  it("refuses to destroy what is protected, and then leaves what is retained", async () => {
    await fails(project.destroy(), /protect/);
    await look();
    assert.ok(now.protected && now["protected-set"] && now["guarded-set"]);
    await succeeds(project.run(["state", "unprotect", "--all", "--yes"]));
    await succeeds(project.destroy());
    await look();
    assert.deepEqual(
      Object.keys(now).filter((name) => name !== "kube-root-ca.crt"),
      ["kept", "kept-by-transform", "kept-set", "kept-set-extra", "retained", "retained-set", "retained-set-extra"],
    );
  });
});
