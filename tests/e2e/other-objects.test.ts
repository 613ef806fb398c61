import assert from "node:assert/strict";
import { pulumiProject, sharedCluster } from "../harness";
import { fails, shows, succeeds } from "../harness/pulumi/expect";
import { claim, configMap, declare, deployment, secret, widgets } from "../harness/fixtures/manifests";

const labelled = (object, run) => ({ ...object, metadata: { ...object.metadata, labels: { run } } });
const base64 = (text) => Buffer.from(text).toString("base64");

describe("other people's objects, through Pulumi", () => {
  let cluster, namespace, project;
  const HIDDEN = ["old-password", "new-password", "patch-token"].flatMap((text) => [text, base64(text)]);
  const hidesSecrets = (text) => HIDDEN.forEach((value) => assert.ok(!text.includes(value), `${value} is in ${text}`));
  const web = async () => (await cluster.get("Deployment", "web", namespace)).spec;
  const app = async () => (await web()).template.spec.containers[0];
  const password = async () => (await cluster.get("Secret", "login", namespace)).data.password;

  const prelude = `
    const at = (apiVersion, kind, name) => ({ apiVersion, kind, name });
    const web = at("apps/v1", "Deployment", "web");
    const app = (fields) => ({ spec: { template: { spec: { containers: [{ name: "app", ...fields }] } } } });`;
  // What the stack itself declares changes when the names get their suffix.
  const ownObjects = (changed) => `
    const own = ${JSON.stringify(deployment("own", {}, { replicas: 0 }))};
    const frozen = { ...${JSON.stringify(configMap("frozen", { a: changed ? "2" : "1" }))}, immutable: true };
    ${changed ? `own.spec.template.spec.containers.push({ name: "side", image: "app:1" });` : ""}
    new kube.Resource("own", { manifest: own });
    new kube.Resource("frozen", { manifest: frozen });
    new kube.Patch("frozen", { target: at("v1", "ConfigMap", "frozen"), merge: { metadata: { labels: { a: "1" } } } });
    ${
      changed
        ? `new kube.Patch("side", {
            target: at("apps/v1", "Deployment", "own"),
            json: [{ op: "add", path: "/spec/template/spec/containers/1/args", value: ["-a"] }],
          });
          new kube.Absent("retained", at("v1", "ConfigMap", "retained"));`
        : `new kube.Resource("retained", { manifest: ${JSON.stringify(configMap("retained"))} }, { retainOnDelete: true });`
    }`;
  const program = (suffix = "") => `${prelude}${ownObjects(suffix !== "")}
    const image = new kube.Patch("image${suffix}", {
      target: web, forceConflicts: true,
      apply: app({ image: "app:2", env: [{ name: "TOKEN", value: pulumi.secret("patch-token") }] }),
    });
    const flag = new kube.Patch("flag${suffix}", {
      target: web, json: [{ op: "add", path: "/spec/template/spec/containers/0/args/-", value: "--verbose" }],
    }, { dependsOn: image });
    const scale = new kube.Scale("scale${suffix}", { target: web, replicas: 2 }, { dependsOn: flag });
    new kube.Patch("login${suffix}", { target: at("v1", "Secret", "login"), merge: { stringData: { password: "new-password" } } });
    const set = new kube.Manifests("set", { objects: [${JSON.stringify(labelled(configMap("ours"), "old"))}] });
    new kube.Patch("later", { target: at("v1", "ConfigMap", "ours"), strategic: { data: { b: "2" } } });
    new kube.Absent("old", { apiVersion: "v1", kind: "ConfigMap", labelSelector: "run=old" });

    const live = kube.get(web, { dependsOn: scale });
    exports.ready = pulumi.unsecret(live.status.readyReplicas);
    exports.live = live;
    exports.login = kube.get(at("v1", "Secret", "login"));
    exports.keys = kube.list({ apiVersion: "v1", kind: "Secret", hiddenFields: ["data"] });
    exports.member = set.get("ConfigMap", "ours").data.a;
    exports.log = kube.logs({ target: web, tailLines: 1 }, { dependsOn: scale });
    exports.minor = kube.clusterInfo().version.minor;`;

  before(async () => {
    cluster = await sharedCluster();
    namespace = await cluster.namespace();
    const items = [
      deployment("web", { args: ["serve"] }),
      secret("login", { password: "old-password" }),
      ...[labelled(configMap("one"), "old"), labelled(configMap("two"), "old"), labelled(configMap("keep"), "new")],
      claim("data"),
    ];
    await cluster.kubectl(["apply", "-n", namespace, "-f", "-"], { apiVersion: "v1", kind: "List", items });
    project = await pulumiProject({ kubeconfig: cluster.kubeconfigFor({ namespace }), program: program() });
  });

  it("previews each change as a verified diff, and writes nothing", async () => {
    const output = shows(
      await succeeds(project.preview("--diff")),
      /~ update Deployment \S+\/web \(verified\)/,
      /containers\[name=app\].image: "app:1" => "app:2"/,
      /\+ \S+args\[1\]: "--verbose"/,
      /~ replicas: 1 => 2/,
      /~ data.password: \[secret\] => \[secret\]/,
      /update ConfigMap \S+\/ours \(unverified: it comes in this run\)/,
      /- delete ConfigMap \S+\/one \(verified\)/,
      /- delete ConfigMap \S+\/two \(verified\)/,
      /member\s*: (output<string>|\[unknown])/,
    );
    hidesSecrets(output);
    assert.equal((await app()).image, "app:1");
    assert.ok(await cluster.get("ConfigMap", "one", namespace));
  });

  it("patches, scales, deletes and reads, with no secret in clear", async () => {
    hidesSecrets(await succeeds(project.up()));
    const { image, args } = await app();
    assert.deepEqual([image, args, await password()], ["app:2", ["serve", "--verbose"], base64("new-password")]);
    assert.deepEqual((await cluster.get("ConfigMap", "ours", namespace)).data, { a: "1", b: "2" });
    const left = await cluster.kubectl(["get", "configmaps", "-n", namespace, "-l", "run", "-o", "name"]);
    assert.deepEqual(left.trim().split("\n"), ["configmap/keep", "configmap/ours"]);

    const state = await project.state();
    hidesSecrets(state);
    const { outputs } = JSON.parse(state).deployment.resources.find(({ type }) => type === "pulumi:pulumi:Stack");
    const secrets = Object.keys(outputs).filter((name) => outputs[name].ciphertext);
    assert.deepEqual(secrets.sort(), ["live", "log", "login"]);
    assert.deepEqual([outputs.ready, outputs.member, outputs.minor > 20], [2, "1", true]);
    assert.deepEqual(
      Object.keys(outputs.keys[0].metadata).sort().join(),
      "creationTimestamp,name,namespace,resourceVersion,uid",
    );
  });

  it("has an empty second preview, after a refresh too", async () => {
    shows(await succeeds(project.preview("--refresh", "--expect-no-changes")), /spares ConfigMap \S+\/ours/);
  });

  it("keeps its work through a rename and a replacement, and follows what the stack does to its own objects", async () => {
    const before = await web();
    project.setProgram(program("-renamed"));
    shows(
      await succeeds(project.preview()),
      /own \(unverified: it may change earlier in this run; as it stands: json\[0\]/,
      /frozen \(unverified: it is replaced in this run\)/,
      /- delete ConfigMap \S+\/retained \(verified\)/,
    );
    hidesSecrets(await succeeds(project.up()));
    assert.deepEqual((await cluster.get("Deployment", "own", namespace)).spec.template.spec.containers[1].args, ["-a"]);
    assert.equal((await cluster.get("ConfigMap", "frozen", namespace)).metadata.labels.a, "1");
    assert.equal(await cluster.get("ConfigMap", "retained", namespace), undefined);
    shows(await succeeds(project.up("--replace", "**-renamed")), /4 replaced/);
    assert.deepEqual([await web(), await password()], [before, base64("new-password")]);
  });

  it("shows drift, conflicts and every refusal in one preview", async () => {
    await cluster.kubectl(["scale", "deployment/web", "-n", namespace, "--replicas=3"]);
    const { crd, widget } = widgets();
    await cluster.kubectl(["apply", "-f-"], crd());
    project.setProgram(`${program("-renamed")}
      new kube.Patch("typo", { target: web, strategic: { spec: { replicaz: 1 } } });
      new kube.Patch("held", { target: web, apply: app({ image: "app:9" }) });
      new kube.Patch("missing", { target: at("v1", "ConfigMap", "nowhere"), apply: { data: { a: "1" } } });
      new kube.Patch("both", { target: web, merge: { a: 1 }, apply: { a: 1 } });
      new kube.Patch("unknown", { target: at("v1", "ConfigMap", "keep"), merge: { data: { a: ${declare("new", configMap("new"))}.uid } } });
      new kube.Scale("flat", { target: at("v1", "ConfigMap", "keep"), replicas: 1 });
      new kube.Absent("all", { apiVersion: "v1", kind: "ConfigMap", labelSelector: "" });
      new kube.Absent("none", { apiVersion: "v1", kind: "ConfigMap" });
      new kube.Absent("system", { apiVersion: "v1", kind: "Namespace", name: "kube-public", allowDataLoss: true });
      const volume = new kube.Absent("volume", at("v1", "PersistentVolumeClaim", "data"));
      new kube.Resource("after", { manifest: { apiVersion: "v1", kind: "ConfigMap", data: { id: volume.id } } });
      new kube.Absent("wanted", at("v1", "ConfigMap", "keep"));
      ${declare("keep", labelled(configMap("keep"), "new"), "adopt: true")};
      new kube.Absent("home", { ...at("v1", "Namespace", "${namespace}"), allowDataLoss: true });
      ${declare("widget", widget("w"))};
      new kube.Absent("kind", { ...at("apiextensions.k8s.io/v1", "CustomResourceDefinition", "${crd().metadata.name}"), allowDataLoss: true });
      const inner = pulumi.output("inner").apply((name) => kube.get({ ...at("v1", "ConfigMap", name), wait: {} }));
      new kube.Resource("fed", { manifest: { apiVersion: "v1", kind: "ConfigMap", data: inner.data } });
      exports.missing = kube.get({ ...at("v1", "Secret", "later"), wait: {} });`);
    const preview = project.preview();
    await preview;
    await cluster.kubectl(["scale", "deployment/web", "-n", namespace, "--replicas=2"]);
    const output = await fails(
      preview,
      /replicas is held by "kubectl"/,
      /~ replicas: 3 => 2 \(drift, set by "kubectl"\)/,
      /unknown field "spec.replicaz"/,
      /image is held by "pulumi-kube-dynamic-patch-/,
      /nowhere is rejected: it does not exist/,
      /give exactly one of apply, merge, strategic, json/,
      /unverified: data.a is not known yet/,
      /ConfigMap has no scale subresource/,
      /labelSelector must be a string, but is empty/,
      /give either a name, or a labelSelector/,
      /kube-public is rejected: a built-in namespace is never deleted/,
      /data is rejected: deleting it loses its data/,
      /keep is rejected: Resource "keep" declares it/,
      /Namespace \S+ is rejected: .* declares objects that would go with it/,
      /CustomResourceDefinition \S+ is rejected: Resource "widget" declares objects that would go with it/,
      /kube.get of ConfigMap inner: it does not exist/,
      /kube.get of Secret later: it does not exist .*`up` waits for it/,
    );
    hidesSecrets(output);
  });

  it("fails a read in `up` without a stack trace", async () => {
    project.setProgram(`${program("-renamed")}
      const missing = kube.get(at("v1", "ConfigMap", "nowhere"));
      new kube.Resource("copy", { manifest: { apiVersion: "v1", kind: "ConfigMap", data: missing.data } });`);
    await fails(project.up(), /kube.get of ConfigMap nowhere: it does not exist in the namespace/);
  });

  it("restores on destroy what was there before the first name", async () => {
    hidesSecrets(await succeeds(project.destroy()));
    const { image, args, env } = await app();
    assert.deepEqual([image, args, env, (await web()).replicas], ["app:1", ["serve"], undefined, 1]);
    assert.equal(await password(), base64("old-password"));
    assert.doesNotMatch(JSON.stringify(await cluster.get("Deployment", "web", namespace)), /pulumi-kube-dynamic/);
  });
});
