import assert from "node:assert/strict";
import { FIELDS_ANNOTATION } from "../../provider/object/marks";
import { eventually, sharedCluster, type ControlPlane } from "../harness";
import { configMap, deployment, object, podTemplate, secret, service, unique } from "../harness/fixtures/manifests";
import { startOpenShift, type OpenShift } from "../harness/openshift/index";
import { setInProcess } from "../harness/pulumi/set-in-process";

const template = (name: string, apiVersion = "template.openshift.io/v1", value = "1") =>
  object(apiVersion, "Template", name, {
    parameters: [{ name: "X", value }],
    objects: [object("v1", "Route", "${X}", { spec: { port: { targetPort: "${{X}}" } } })],
  });
const imageTrigger = {
  type: "ImageChange",
  imageChangeParams: { automatic: true, containerNames: ["app"], from: { name: "app:latest" }, lastTriggeredImage: "" },
};
const application = (replicas: number, pullSecrets: string[]) => [
  object("v1", "DeploymentConfig", "web", {
    spec: { replicas, template: podTemplate("web", { image: " " }), triggers: [imageTrigger] },
  }),
  object("v1", "ImageStream", "app", {
    spec: { tags: [{ name: "1", from: { kind: "DockerImage", name: "images.test/app:1" } }] },
  }),
  object("v1", "Route", "web", { spec: { host: "", to: { kind: "Service", name: "web" } } }),
  object("v1", "ServiceAccount", "web", { imagePullSecrets: pullSecrets.map((name) => ({ name })) }),
];

for (const legacy of [false, true]) {
  describe(`managing objects on OpenShift ${legacy ? "3.11" : "4"}`, () => {
    let cluster: ControlPlane, openshift: OpenShift, namespace: string;
    before(async () => {
      cluster = await sharedCluster();
      openshift = await startOpenShift(cluster, { controllers: true, legacy });
    });
    beforeEach(async () => (namespace = await cluster.namespace()));
    after(() => openshift.stop());
    const get = (kind: string, name: string) => cluster.get(kind, name, namespace);
    const sent = (part: string) => openshift.requests.filter(({ url }) => url.includes(part)).map((it) => it.method);
    const status = legacy ? "unverified" : "verified";

    it("stores Templates unprocessed, however they are written", async () => {
      const set = setInProcess(openshift, { namespace });
      const templates = (value: string) => [
        template("plain", undefined, value),
        template("bare", "v1"),
        { apiVersion: "template.openshift.io/v1", kind: "TemplateList", items: [template("listed")] },
        { ...template("misnamed"), kind: "TemplateList" },
      ];
      await set.up(templates("1"));
      for (const name of ["plain", "bare", "listed", "misnamed"]) {
        assert.deepEqual((await get("template", name)).objects, template(name).objects);
      }
      assert.match(
        (await set.preview(templates("2"))).text,
        new RegExp(`^~ update Template \\S+/plain \\(${status}.*\\n.*parameters\\[name=X\\].value: "1" => "2"$`),
      );
      await set.up(templates("2"));
      assert.equal((await get("template", "plain")).parameters[0].value, "2");
      await set.destroy();
      assert.equal(await cluster.kubectl(["get", "templates", "-n", namespace, "-oname"]), "");
      assert.deepEqual(sent(`${namespace}/processedtemplates`), []);
    });

    it("sends a create-only kind once for each manifest, and never reads, patches or deletes it", async () => {
      const set = setInProcess(openshift, { namespace, resource: "processedtemplates" });
      assert.match((await set.preview(template("t"))).text, /^> run Template/);
      await set.up(template("t"));
      assert.equal((await set.preview(template("t"))).text, "");
      await set.up(template("t"));
      await set.up(template("t", undefined, "2"));
      await set.destroy();
      assert.deepEqual(sent(`${namespace}/processedtemplates`), ["POST", "POST"]);
      assert.deepEqual(sent(`${namespace}/templates`), []);
    });

    it("waits for group-less kinds, and leaves to controllers what they write", async () => {
      const set = setInProcess(openshift, { namespace });
      await set.up(application(1, [])[1]);
      assert.equal((await get("imagestream", "app")).status.tags[0].tag, "1");
      await openshift.pushImage(namespace, "app:latest", "images.test/app@sha256:1");
      await set.up(application(1, ["one"]));
      assert.equal((await get("deploymentconfig", "web")).status.availableReplicas, 1);
      const { host } = (await get("route", "web")).status.ingress[0];
      const pullSecrets = async () => (await get("sa", "web")).imagePullSecrets.map(({ name }) => name);
      const injected = await eventually("a pull secret", async () => (await pullSecrets())[1]);
      await openshift.pushImage(namespace, "app:latest", "images.test/app@sha256:2");
      await eventually("a rollout", async () => (await get("deploymentconfig", "web")).status.latestVersion === 2);
      assert.equal((await set.preview(application(1, ["one"]))).text, "");

      await set.up(application(2, ["two"]));
      const { spec, status } = await get("deploymentconfig", "web");
      assert.deepEqual(
        [spec.template.spec.containers[0].image, status.latestVersion, status.availableReplicas],
        ["images.test/app@sha256:2", 2, 2],
      );
      assert.deepEqual([(await get("route", "web")).spec.host, await pullSecrets()], [host, ["two", injected]]);
      assert.equal((await set.preview(application(2, ["two"]))).text, "");
    });

    it("makes, changes and deletes a Project with its objects as an ordinary user", async () => {
      const name = unique("own");
      const set = setInProcess(await openshift.user(), { namespace: name, deletion: { timeout: 0 } });
      const objects = (displayName: string) => [configMap("a"), object("v1", "ProjectRequest", name, { displayName })];
      const shownName = async () =>
        (await cluster.get("namespace", name)).metadata.annotations["openshift.io/display-name"];
      const before = sent("projectrequests").length;
      assert.equal((await set.preview(objects("Shop"))).errors, "");
      assert.equal(sent("projectrequests").length, before);

      await set.up(objects("Shop"));
      assert.deepEqual([await shownName(), (await cluster.get("cm", "a", name)).data], ["Shop", { a: "1" }]);
      assert.equal((await set.preview(objects("Shop"))).text, "");
      await set.up(objects("Store"));
      assert.equal(await shownName(), "Store");
      assert.equal((await set.preview(objects("Store"))).text, "");
      const stranger = setInProcess(await openshift.user());
      await assert.rejects(stranger.up(objects("Mine")[1]), /somebody else has the project name/);

      const labelled = object("v1", "Project", unique("p"), { metadata: { labels: { team: "a" } } });
      assert.match((await stranger.preview(labelled)).errors, /a Project takes no labels.*remove team/);

      await set.destroy();
      assert.equal((await cluster.get("namespace", name))?.status.phase ?? "Terminating", "Terminating");
    });

    if (legacy) {
      it("patches three ways, previews locally, and sends no dryRun", async () => {
        const set = setInProcess(openshift, { namespace, wait: false });
        const env = (...names: string[]) => names.map((name) => ({ name, value: name === "EMPTY" ? "" : "1" }));
        const resources = { limits: { cpu: "1000m" } };
        const objects = (full: boolean) => [
          configMap("c", full ? { a: "1", b: "2" } : { a: "1" }),
          secret("s", full ? { a: "1", b: "2" } : { a: "1" }),
          deployment("d", { resources, ...(full ? { env: env("EMPTY", "B"), args: ["x"] } : { env: env("EMPTY") }) }),
          service("s", [{ name: "a", port: 80 }, ...(full ? [{ name: "b", port: 81 }] : [])]),
        ];
        await set.up(objects(true));
        assert.equal((await set.preview(objects(true))).text, "");
        await cluster.kubectl(["patch", "cm", "c", "-n", namespace, "-p", '{"data":{"theirs":"3"}}']);
        await cluster.kubectl(["set", "env", "deploy/d", "-n", namespace, "THEIRS=3"]);

        const { objects: reports } = await set.preview(objects(false));
        assert.deepEqual(new Set(reports.map(({ verdict }) => verdict.status)), new Set(["unverified"]));
        const container = "spec.template.spec.containers[name=app]";
        assert.deepEqual(
          reports.flatMap(({ changes }) => changes.map(({ path, after }) => after ?? path)),
          ["data.b", "data.b", `${container}.args`, `${container}.env[name=B]`, "spec.ports[name=b]"],
        );
        assert.equal((await get("cm", "c")).data.b, "2");

        await set.up(objects(false));
        assert.deepEqual((await get("cm", "c")).data, { a: "1", theirs: "3" });
        assert.deepEqual(Object.keys((await get("secret", "s")).data), ["a"]);
        const [app] = (await get("deploy", "d")).spec.template.spec.containers;
        assert.deepEqual([app.env.map(({ name }) => name), app.args], [["EMPTY", "THEIRS"], undefined]);
        assert.equal((await get("svc", "s")).spec.ports.length, 1);
        assert.equal((await set.preview(objects(false))).text, "");
        await set.destroy();
        assert.deepEqual([await get("cm", "c"), sent("dryRun")], [undefined, []]);
      });

      it("spells out no secret in the fields that it records, and still removes them", async () => {
        const set = setInProcess(openshift, { namespace, wait: false, secretPaths: [[0, "spec"]] });
        const hidden = (env: object[], nodeSelector: object) => {
          const template = podTemplate("d", { env, stdin: false }, { nodeSelector });
          return deployment("d", {}, { template });
        };
        const full = hidden([{ name: "A" }, { name: "hunter2", value: "hunter3" }], { a: "1", hunter4: "1" });
        await set.up(full);
        assert.doesNotMatch((await get("deploy", "d")).metadata.annotations[FIELDS_ANNOTATION], /hunter/);
        assert.equal((await set.preview(full)).text, "");
        await set.up(hidden([{ name: "A" }], { a: "1" }));
        assert.doesNotMatch(JSON.stringify((await get("deploy", "d")).spec), /hunter/);
      });
    } else {
      it("fails with the reason for a rollout, an import, a Route, a Build or an instance that fails", async () => {
        const up = (manifest: object) => setInProcess(openshift, { namespace }).up(manifest);
        const route = (name: string) => object("v1", "Route", name, { spec: { host: `${namespace}.example.test` } });
        await setInProcess(openshift, { namespace: await cluster.namespace() }).up(route("first"));
        const tags = [{ name: "1", from: { kind: "DockerImage", name: "images.test/not-found:1" } }];
        const crashing = { spec: { template: podTemplate("d", { image: "crash" }) } };
        await Promise.all([
          assert.rejects(up(route("second")), /HostAlreadyClaimed/),
          assert.rejects(up(object("v1", "ImageStream", "i", { spec: { tags } })), /not-found:1 not found/),
          assert.rejects(up(object("v1", "DeploymentConfig", "d", crashing)), /ProgressDeadlineExceeded/),
          assert.rejects(reporting("build", "Build", { phase: "Failed", message: "no space" }), /no space/),
          assert.rejects(reporting("template", "TemplateInstance", holding({ InstantiateFailure: "True" })), /because/),
          reporting(
            "config",
            "ClusterOperator",
            holding({ Available: "True", Progressing: "False", Degraded: "False" }),
          ),
        ]);
      });
    }

    const holding = (statuses: object) => ({
      conditions: Object.entries(statuses).map(([type, status]) => ({ type, status, message: "because" })),
    });
    /** Applies an object, and gives it a status once it is being waited for. */
    async function reporting(group: string, kind: string, status: object) {
      const name = unique("o");
      let settled = false;
      const manifest = object(`${group}.openshift.io/v1`, kind, name, { spec: {} });
      const up = setInProcess(openshift, { namespace }).up(manifest);
      up.catch(() => {}).finally(() => (settled = true));
      await eventually(kind, () => get(kind, name));
      assert.ok(!settled, `${kind} was not waited for`);
      const patch = ["--subresource=status", "--type=merge", "-p", JSON.stringify({ status })];
      await cluster.kubectl(["patch", kind, name, "-n", namespace, ...patch]);
      await up;
    }
  });
}
