import assert from "node:assert/strict";
import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { pulumiProject, scratchDir, startControlPlane, startProxy } from "../harness";
import * as make from "../harness/fixtures/manifests";
import { fails, succeeds } from "../harness/pulumi/expect";
import { setting } from "../harness/fixtures/setting";

const { declare } = make;

async function inNamespace(program: string) {
  const place = await setting();
  const project = await pulumiProject({
    kubeconfig: place.cluster.kubeconfigFor({ namespace: place.namespace }),
    program,
  });
  const uidOf = async (kind, name) => (await place.get(kind, name))?.metadata.uid;
  return { ...place, project, uidOf };
}

describe("nothing is destroyed by surprise", () => {
  it("keeps the live object through a rename, a new parent, --replace, a stack rename and lost state", async () => {
    const unnamed = declare("unnamed", { apiVersion: "v1", kind: "ConfigMap" });
    const program = (name, opts = "") =>
      `${declare(name, make.claim("data"), "wait: false", opts)}; exports.unnamed = ${unnamed}.name`;
    const { project, uidOf, kubectl } = await inNamespace(program("a"));
    await succeeds(project.up());
    const made = (await project.outputs()).unnamed;
    const uids = async () => [await uidOf("pvc", "data"), await uidOf("configmap", made)];
    const before = await uids();

    project.setProgram(program("b", 'parent: new pulumi.ComponentResource("my:app:App", "app")'));
    assert.match(await succeeds(project.run(["up", "--yes"])), /keeps the live object, made by Resource "a"/);
    assert.deepEqual(await uids(), before);

    await succeeds(project.up("--replace", "**::b", "--replace", "**::unnamed"));
    assert.deepEqual(await uids(), before);

    await succeeds(project.run(["stack", "rename", "renamed"]));
    assert.match(await succeeds(project.run(["up", "--yes"])), /its owner mark changes from the stack \S+\/test/);
    assert.deepEqual([await uids(), (await project.outputs()).unnamed], [before, made]);

    // A run that is killed leaves objects that state does not list.
    const { urn } = JSON.parse(await project.state()).deployment.resources.find(({ urn }) => urn.endsWith("::b"));
    await succeeds(project.run(["state", "delete", "--yes", urn]));
    await succeeds(project.up());
    assert.deepEqual(await uids(), before);

    await succeeds(project.destroy());
    assert.equal(await kubectl(["get", "pvc,configmap", "-l=pulumi-kube-dynamic/managed", "-o=name"]), "");
  });

  it("replaces through the engine, and guards data against a changed name", async () => {
    const program = (image, claim, options = "") => `
      const job = ${declare("job", make.job("job", { image }))};
      new kube.Resource("dependent", { manifest: { ...${JSON.stringify(make.configMap("dependent"))}, data: { job: job.uid } } });
      ${declare("claim", make.claim(claim), `wait: false, ${options}`)}`;
    const { project, uidOf, get } = await inNamespace(program("app:1", "data"));
    await succeeds(project.up());
    const [job, dependent, claim] = [
      await uidOf("job", "job"),
      await uidOf("cm", "dependent"),
      await uidOf("pvc", "data"),
    ];

    project.setProgram(program("app:1", "dtaa"));
    await fails(project.preview(), /PersistentVolumeClaim \S+data is rejected: .*loses its data.*allowDataLoss/);
    await fails(project.up(), /allowDataLoss/);
    assert.deepEqual([await uidOf("pvc", "data"), await uidOf("pvc", "dtaa")], [claim, undefined]);

    project.setProgram(program("app:2", "moved", "allowDataLoss: true"));
    const output = await succeeds(project.run(["up", "--yes"]));
    assert.match(output, /\+- replace Job \S+ \(verified\)\n\s+the server cannot change spec.template in place/);
    assert.match(output, /- delete PersistentVolumeClaim \S+data \(verified\)\n\s+ITS DATA WILL BE LOST/);
    assert.match(output, /2 to replace/);
    assert.notEqual(await uidOf("job", "job"), job);
    const { metadata, data } = await get("cm", "dependent");
    assert.deepEqual([metadata.uid, data.job], [dependent, await uidOf("job", "job")]);
    assert.equal(await uidOf("pvc", "data"), undefined);
  });

  it("guards data where a resource goes along with a name, and a Namespace that is still in use", async () => {
    const space = make.unique("space");
    const inside = { ...make.configMap("inside"), metadata: { name: "inside", namespace: space } };
    const { crd, widget, plural } = make.widgets();
    const set = (name, objects, more = "") =>
      `new kube.Manifests("${name}", { objects: ${JSON.stringify(objects)}, wait: false, ${more} });`;
    const program = (typo) => `
      ${declare(typo ? "dtaa" : "data", make.claim(typo ? "dtaa" : "data"), "wait: false")};
      ${set(typo ? "renamed" : "first", [make.configMap("c"), ...(typo ? [] : [make.claim("in-set")])])}
      ${typo ? "" : `${declare("crd", crd())}; ${declare("kept", widget("kept"), "", "retainOnDelete: true")}`}`;
    const spaces = (objects) => set("spaces", objects, "allowDataLoss: true");
    const { project, uidOf } = await inNamespace(`${spaces([make.namespaceNamed(space), inside])}${program(false)}`);
    await succeeds(project.up());
    project.setProgram(`${spaces([inside])}${program(true)}`);
    assert.match(await succeeds(project.preview()), /Namespace \S+: it stays, .*what Manifests "spaces" declares/);
    project.setProgram(`${spaces([make.namespaceNamed(space), inside])}${program(true)}`);
    await fails(
      project.up("--continue-on-error"),
      /\/data is rejected: .*loses its data[^]*pulumi destroy --target/,
      /in-set is rejected: .*loses its data/,
      /it stays, .*Widget \S+kept \(retained\)/,
    );
    assert.ok((await uidOf("pvc", "data")) && (await uidOf("pvc", "in-set")) && (await uidOf(plural, "kept")));
  });

  it("does not make what a set's pods need wait for that set", async () => {
    const namespace = make.unique("app");
    const web = make.deployment("web");
    web.spec.template.spec.serviceAccountName = "web";
    const { project } = await inNamespace(`
      new kube.Manifests("app", { namespace: "${namespace}", objects: ${JSON.stringify([make.namespaceNamed(namespace), web])}, wait: { timeout: "1m" } });
      ${declare("account", make.object("v1", "ServiceAccount", "web"), `namespace: "${namespace}"`)}`);
    await succeeds(project.up());
  });

  it("updates a ConfigMap in place, rolls consumers with appendHash, and honours ignoreChanges", async () => {
    const program = (key2) => `
      ${declare("plain", make.configMap("plain", { key2 }))};
      const hashed = ${declare("hashed", make.configMap("foo", { key1: "value1", key2 }), "appendHash: true")};
      const web = ${JSON.stringify(make.deployment("web", {}, { replicas: 1 }))};
      web.spec.template.spec.containers[0].envFrom = [{ configMapRef: { name: hashed.name } }];
      new kube.Resource("web", { manifest: web }, { ignoreChanges: ["manifest.spec.replicas"] });`;
    const { project, uidOf, kubectl, get } = await inNamespace(program("value2"));
    await succeeds(project.up());
    const [plain, web] = [await uidOf("cm", "plain"), await uidOf("deployment", "web")];
    assert.ok(await uidOf("cm", "foo-gcb75dd9gb"));
    await kubectl(["scale", "deployment/web", "--replicas=2"]);
    project.setProgram(program("other"));
    assert.match(await succeeds(project.run(["up", "--yes"])), /web \(verified\)\n.*"foo-gcb75dd9gb" => "foo-\w{10}"/);
    assert.deepEqual(
      [await uidOf("cm", "plain"), await uidOf("deployment", "web"), await uidOf("cm", "foo-gcb75dd9gb")],
      [plain, web, undefined],
    );
    assert.equal((await get("deployment", "web")).spec.replicas, 2);
  });

  it("holds to its cluster: another stops everything, a new way to the same changes nothing", async () => {
    const { cluster, namespace, get } = await setting();
    const [other, proxy] = [await startControlPlane({ controllers: false }), await startProxy(cluster)];
    try {
      const kubeconfig = join(scratchDir("context"), "config");
      const use = (file) => copyFileSync(file, kubeconfig);
      use(cluster.kubeconfig);
      const project = await pulumiProject({
        kubeconfig,
        program: declare("c", make.configMap("c"), `namespace: "${namespace}"`),
      });
      await succeeds(project.up());

      const tenant = await cluster.user();
      await cluster.kubectl(["-n", namespace, "create", "role", "own", "--verb=*", "--resource=configmaps"]);
      await cluster.kubectl(["-n", namespace, "create", "rolebinding", "own", "--role=own", `--user=${tenant.name}`]);
      use(proxy.kubeconfig);
      await succeeds(project.preview("--expect-no-changes"));
      use(tenant.kubeconfig);
      await succeeds(project.preview("--expect-no-changes"));

      use(other.kubeconfig);
      await other.kubectl(["create", "namespace", namespace]);
      const both = new RegExp(
        `it is in cluster (\\w+) \\(${cluster.server}\\), but the connection leads to cluster (\\w+) \\(${other.server}\\)`,
      );
      const [, first, second] = both.exec(await fails(project.up(), both))!;
      await fails(project.refresh(), both);
      await fails(project.destroy(), both);
      assert.equal(await other.get("configmap", "c", namespace), undefined);

      await succeeds(project.run(["up", "--yes", "--skip-preview"], { env: { PULUMI_KUBE_MOVE_FROM: first } }));
      assert.ok((await other.get("configmap", "c", namespace)) && (await get("configmap", "c")));

      await other.stopApiServer();
      await fails(project.destroy(), new RegExp(`PULUMI_KUBE_FORGET_CLUSTER=${second}`));
      await succeeds(
        project.run(["destroy", "--yes", "--skip-preview"], { env: { PULUMI_KUBE_FORGET_CLUSTER: second } }),
      );
      assert.doesNotMatch(await project.state(), /kube:Resource/);
    } finally {
      await Promise.all([other.stop(), proxy.stop()]);
    }
  });
});
