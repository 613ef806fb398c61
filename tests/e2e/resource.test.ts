import assert from "node:assert/strict";
import { join } from "node:path";
import { pulumiProject, scratchDir, sharedCluster } from "../harness";
import { freePort } from "../harness/loopback";
import * as make from "../harness/fixtures/manifests";
import { fails, succeeds } from "../harness/pulumi/expect";
import { setting } from "../harness/fixtures/setting";

const { declare } = make;

describe("kube.Resource", () => {
  it("creates, previews, updates, refreshes and deletes any kind, with no dependsOn", async () => {
    const cluster = await sharedCluster();
    const namespace = make.unique("main");
    const { crd, widget, plural } = make.widgets();
    const inside = `namespace: "${namespace}"`;
    const fields = { size: { type: "integer" }, hue: { type: "string" } };
    const program = (spec, image) => `
      ${declare("namespace", { ...make.namespaceNamed(namespace), kind: "namespace" }, "deletion: { timeout: 0 }")};
      ${declare("crd", crd(spec.hue ? fields : undefined))};
      ${declare("widget", widget("w", spec), inside)};
      const unnamed = ${declare("My Settings", { apiVersion: "v1", kind: "cm", data: { image } }, inside)};
      const prefixed = ${declare("prefixed", { apiVersion: "v1", kind: "ConfigMap", metadata: { generateName: "run-" } }, inside)};
      const web = ${declare("web", make.deployment("web", { image }, { replicas: 2 }), inside)};
      module.exports = { unnamed: unnamed.name, prefixed: prefixed.name, uid: web.uid, object: web.object };
      pulumi.all([web.name, web.namespace]).apply((known) => console.log("known:", ...known));`;
    const project = await pulumiProject({ cluster, program: program({ size: 1 }, "app:1") });

    const first = await succeeds(project.preview());
    assert.match(first, new RegExp(`\\+ create Namespace ${namespace} \\(verified\\)`));
    assert.match(first, /create Widget \S+ \(unverified: its CRD comes in this run\)/);
    assert.match(first, /web \(unverified: its Namespace comes in this run\)\n\s+waits for its rollout, for up to 10m/);
    assert.match(first, new RegExp(`known: web ${namespace}`));
    assert.equal(await cluster.get("namespace", namespace), undefined);

    await succeeds(project.up());
    const created = await project.outputs();
    assert.match(created.unnamed, /^my-settings-\w{8}$/);
    assert.match(created.prefixed, /^run-\w{8}$/);
    assert.equal(created.uid, (await cluster.get("deployment", "web", namespace)).metadata.uid);
    assert.equal(created.object.status.availableReplicas, 2);
    const state = await project.state();
    assert.doesNotMatch(state, /managedFields|ciphertext/);
    assert.match(state, /\\"format\\":1/);
    await succeeds(project.preview("--expect-no-changes"));

    project.setProgram(program({ size: 1, hue: "red" }, "app:2"));
    assert.match(await succeeds(project.preview()), /containers\[name=app\].image: "app:1" => "app:2"/);
    await succeeds(project.up());
    const updated = await project.outputs();
    assert.deepEqual({ ...updated, object: null }, { ...created, object: null });
    assert.equal(updated.object.status.observedGeneration, 2);
    assert.equal((await cluster.get(plural, "w", namespace)).spec.hue, "red");
    assert.equal((await cluster.get("configmap", created.unnamed, namespace)).data.image, "app:2");

    await cluster.kubectl(["delete", "configmap", created.prefixed, "-n", namespace]);
    await succeeds(project.refresh());
    assert.doesNotMatch(await project.state(), /Resource::prefixed"/);
    const destroyed = await succeeds(project.destroy());
    assert.ok(destroyed.indexOf("widget deleted") < destroyed.indexOf("crd deleting"), destroyed);
    assert.equal(await cluster.get("crd", plural), undefined);
    assert.equal(await cluster.get("deployment", "web", namespace), undefined);
  });

  it("plans in `up` only once its dependencies have finished", async () => {
    const { cluster, namespace, get } = await setting();
    const kubeconfig = join(scratchDir("late"), "config");
    const program = `
      const create = async () => {
        await require("node:timers/promises").setTimeout(300);
        require("node:fs").copyFileSync("${cluster.kubeconfig}", "${kubeconfig}");
        return { id: "x", outs: {} };
      };
      const login = new pulumi.dynamic.Resource({ create }, "login", {});
      ${declare("c", make.configMap("c"), `namespace: "${namespace}", cluster: { kubeconfig: "${kubeconfig}" }`, "dependsOn: login")}`;
    const output = await succeeds((await pulumiProject({ program })).run(["up", "--yes"]));
    assert.match(output, /c \(unverified: the cluster, or the way to reach it, is not known yet\)/);
    assert.ok(await get("configmap", "c"));
  });

  it("gives all bad input one clear message each in one preview, and changes nothing", async () => {
    const { cluster, namespace, kubectl } = await setting();
    const dead = cluster.kubeconfigFor({ server: `https://127.0.0.1:${await freePort()}` });
    const cases: [any, string, RegExp][] = [
      [{ apiVersion: "v1" }, "", /manifest: the object has no kind/],
      [{}, "", /manifest: the object is empty/],
      [undefined, "", /manifest must be given/],
      [make.configMap("c"), "template: 'x'", /template is an unknown option; the options are adopt, /],
      [make.configMap("c"), "deletion: { propagation: 'now' }", /deletion.propagation must be "Background"/],
      [make.configMap("c"), "ignoreFields: ['a[']", /"a\[" is not a field path/],
      [make.configMap("c"), "namespace: ''", /namespace must be a string, but is empty/],
      [make.configMap("c"), "adopt: () => true", /adopt is a Function, which JSON cannot carry/],
      [make.configMap("c"), "cluster: { kubeconfig: '' }", /kubeconfig/],
      [make.configMap("c"), "wait: { jsonPath: pulumi.secret('{.a}=b') }", /wait holds a secret/],
      [make.configMap(7 as any), "", /metadata.name must be a string, but is a number/],
      [make.configMap("../secrets/x"), "", /ConfigMap \S+ is rejected: .*\.\.\/secrets/],
      [make.configMap("c"), `cluster: { kubeconfig: "${dead}" }`, /127.0.0.1:\d+/],
      [{ ...make.configMap("typo"), dta: {} }, "", /ConfigMap \S+typo is rejected: dta: field not declared/],
      [{ ...make.deployment("d"), kind: "Deploymnt" }, "", /[^]*apiVersion: "apps\/v1", kind: "Deployment"/],
    ];
    const twins = ["a", "b"].map((name) => declare(name, make.configMap("twin"))).join(";");
    const program = `${cases.map(([manifest, options], index) => declare(`bad-${index}`, manifest, options)).join(";")};${twins}`;
    const project = await pulumiProject({ kubeconfig: cluster.kubeconfigFor({ namespace }), program });
    await fails(
      project.preview(),
      ...cases.map(([, , cause], index) => new RegExp(`Resource \\(bad-${index}\\):\\n\\s+error: .*${cause.source}`)),
      /twin is rejected: Resource "[ab]" declares the same object/,
    );
    project.setProgram(declare("typo", { ...make.configMap("typo"), dta: {} }));
    await fails(project.up(), /ConfigMap \S+typo: dta: field not declared/);
    assert.doesNotMatch(await project.state(), /kube:Resource/);
    assert.doesNotMatch(await kubectl(["get", "configmap", "-o=name"]), /typo|twin/);
  });

  it("previews what is not known yet as unverified, and only while a dependency may still bring it", async () => {
    const { cluster, namespace, get } = await setting();
    const program = (version, more = "") => `
      const outs = { replicas: 1, name: "late", kubeconfig: "${cluster.kubeconfig}", selector: { app: "web" } };
      const provider = { create: async () => ({ id: "x", outs }), update: async () => ({ outs }), diff: async (_, olds) => ({ changes: ${version > 1} }) };
      const unknown = { replicas: undefined, name: undefined, kubeconfig: undefined, selector: undefined };
      const other = new pulumi.dynamic.Resource(provider, "other", unknown);
      const web = ${JSON.stringify(make.deployment("web"))};
      Object.assign(web.spec, { replicas: other.replicas, selector: { matchLabels: other.selector } });
      const options = { namespace: "${namespace}", wait: false };
      new kube.Resource("web", { ...options, manifest: web });
      new kube.Resource("named", { ...options, manifest: { apiVersion: "v1", kind: "ConfigMap", metadata: { name: other.name } } });
      new kube.Resource("far", { ...options, manifest: ${JSON.stringify({ ...make.configMap("far"), kind: "cm" })}, cluster: { kubeconfig: other.kubeconfig } });
      ${more}`;
    const stray = declare("stray", make.configMap("stray"), 'namespace: "nobodys"', "dependsOn: other");
    const project = await pulumiProject({ cluster, program: program(1, stray) });
    const first = await succeeds(project.preview());
    assert.match(first, /web \(unverified: spec.selector.matchLabels, spec.replicas are not known yet\)/);
    assert.match(first, /\[unknown\] \(unverified: metadata.name is not known yet\)/);
    assert.match(first, /far \(unverified: the cluster, or the way to reach it, is not known yet\)/);
    assert.match(first, /stray \(unverified: the Namespace "nobodys" does not exist, but a dependency may bring it/);

    project.setProgram(program(1));
    await succeeds(project.up());
    assert.ok((await get("configmap", "late")) && (await get("configmap", "far")));
    project.setProgram(program(1, stray));
    await fails(project.preview(), /stray is rejected: the Namespace "nobodys" does not exist/);
    project.setProgram(program(2));
    const changing = await succeeds(project.preview());
    assert.match(changing, /4 to update/);
    assert.doesNotMatch(changing, /replace|delete|create/);
  });
});
