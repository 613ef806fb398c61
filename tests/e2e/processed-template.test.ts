import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { checkout, pulumiProject, sharedCluster, type ControlPlane, type Project } from "../harness";
import { fails, shows, succeeds } from "../harness/pulumi/expect";
import { configMap, object, secret, unique } from "../harness/fixtures/manifests";
import { run } from "../harness/programs/processes";
import { startOpenShift, type OpenShift } from "../harness/openshift/index";
import { ocProcess } from "../harness/openshift/templates";

const generate = (name: string, from = "[a-z0-9]{16}") => ({ name, generate: "expression", from });
const template = (name: string, parameters: object[], objects: object[], rest = {}) =>
  object("template.openshift.io/v1", "Template", name, { parameters, objects, ...rest });
const json = JSON.stringify;

describe("ProcessedTemplate", () => {
  let cluster: ControlPlane;
  before(async () => (cluster = await sharedCluster()));
  async function secretIn(namespace: string, name: string): Promise<Record<string, string>> {
    const { data } = await cluster.get("secret", name, namespace);
    return Object.fromEntries(Object.entries<string>(data).map(([key, it]) => [key, atob(it)]));
  }

  describe("on plain Kubernetes", () => {
    let project: Project, namespace: string, first: Record<string, string>;
    const printed: string[] = [];
    const shown = async (command: ReturnType<Project["up"]>) => printed[printed.push(await succeeds(command)) - 1];
    const live = () => secretIn(namespace, "db");

    const database = (more: string[], pattern?: string) =>
      template(
        "db",
        [
          { name: "NAME" },
          { name: "PORT" },
          { name: "TOKEN" },
          generate("SUFFIX"),
          generate("PASSWORD", pattern),
        ].concat(more.map((name) => generate(name))),
        [
          secret("db", Object.fromEntries(["PASSWORD", ...more].map((name) => [name, `\${${name}}`]))),
          configMap("links", { url: "db://app:${PASSWORD}@${NAME}:${PORT}", other: "cache-${SUFFIX}" }),
          configMap("cache-${SUFFIX}", { "${TOKEN}": "1" }),
        ],
        { message: "Log in with ${PASSWORD}" },
      );
    const program = (name: string, source: object, args = "", opts = "") => `
      const db = new kube.ProcessedTemplate("${name}", { template: ${json(source)}, namespace: "${namespace}",
        parameters: { NAME: "shop", PORT: 5432, TOKEN: pulumi.secret("supplied-token") }, ${args} }, { ${opts} });
      for (const key of ["NAME", "PASSWORD", "TOKEN", "EXTRA"]) db.parameters[key].apply(async (value) =>
        value && console.log(key, "is known and", await pulumi.isSecret(db.parameters[key]) ? "secret" : value));
      module.exports = { parameters: db.parameters, message: db.message };`;

    it("has the server verify a first preview, and then generates its values", async () => {
      namespace = await cluster.namespace();
      project = await pulumiProject({ cluster, program: program("db", database([])) });
      const preview = shows(
        await shown(project.preview()),
        /create Secret \S+\/db \(verified\)/,
        /create ConfigMap \S+\/\[secret\] \(verified\)/,
        /NAME is known and shop/,
        /TOKEN is known and secret/,
      );
      assert.doesNotMatch(preview, /PASSWORD is known/);

      await shown(project.up());
      const { parameters, message } = await project.outputs();
      first = parameters;
      assert.match(first.PASSWORD, /^[a-z0-9]{16}$/);
      assert.deepEqual([await live(), message], [{ PASSWORD: first.PASSWORD }, `Log in with ${first.PASSWORD}`]);
      assert.equal((await cluster.get("cm", "links", namespace)).data.url, `db://app:${first.PASSWORD}@shop:5432`);
      assert.deepEqual((await cluster.get("cm", `cache-${first.SUFFIX}`, namespace)).data, { "supplied-token": "1" });
    });

    it("keeps its values through an alias, a new pattern and a new parameter", async () => {
      project.setProgram(program("store", database(["EXTRA"], "[A-Z]{30}"), "", `aliases: [{ name: "db" }]`));
      const preview = shows(await shown(project.preview()), /PASSWORD is known and secret/, /\+ 1 to create/);
      assert.doesNotMatch(preview, /EXTRA is known|to delete/);
      await shown(project.up("--refresh"));
      assert.equal((await live()).PASSWORD, first.PASSWORD);
    });

    it("rotates one value, under an alias that is a URN", async () => {
      const before = await live();
      const alias = `aliases: [pulumi.createUrn("store", "pulumi-nodejs:dynamic/kube:ProcessedTemplate")]`;
      project.setProgram(program("shop", database(["EXTRA"], "[A-Z]{30}"), `rotate: { PASSWORD: "spring" }`, alias));
      assert.doesNotMatch(await shown(project.up("--diff")), /\d (created|deleted)/);
      const after = await live();
      assert.match(after.PASSWORD, /^[A-Z]{30}$/);
      assert.equal(after.EXTRA, before.EXTRA);
    });

    it("reads its values back from the live objects after a rename without an alias", async () => {
      const [before, { metadata }] = [await live(), await cluster.get("cm", `cache-${first.SUFFIX}`, namespace)];
      project.setProgram(program("renamed", database(["EXTRA"]), `rotate: { PASSWORD: "spring" }`));
      await shown(project.up("--diff"));
      assert.deepEqual(await live(), before);
      assert.equal((await cluster.get("cm", metadata.name, namespace)).metadata.uid, metadata.uid);
      await shown(project.preview("--expect-no-changes"));
    });

    it("has shown and stored no value in clear", async () => {
      const everything = [...printed, await project.state()].join("\n");
      for (const value of [first.PASSWORD, first.SUFFIX, first.TOKEN, ...Object.values(await live())]) {
        assert.ok(!everything.includes(value) && !everything.includes(btoa(value)), value);
      }
    });

    it("reports every problem in one preview, and does not take a password that it cannot read back for new", async () => {
      const pair = template("pair", [generate("A"), generate("B")], [secret("pair", { both: "${A}${B}" })]);
      await cluster.kubectl(["create", "-n", namespace, "-f-"], (await ocProcess(pair))[0]);
      const wrong = template("t", [{ name: "HOST", required: true }, generate("KEY", "[a-z]+")], [configMap("x")]);
      project.setProgram(`
        new kube.ProcessedTemplate("wrong", { template: ${json(wrong)}, parameters: { HOTS: "a" } });
        new kube.ProcessedTemplate("typo", { template: ${json(pair)}, rotate: { C: "1" } });
        new kube.ProcessedTemplate("pair", { template: ${json(pair)}, namespace: "${namespace}", adopt: true });`);
      await fails(
        project.preview(),
        /unknown: HOTS[^]*HOST is required[^]*KEY cannot be generated/,
        /rotate names C, but the generated parameters are: A, B/,
        /parameter A is live in Secret \S+\/pair, in a form that cannot be read back/,
      );
    });
  });

  it("gives outputs under mocks, with no cluster", async () => {
    const source = template("t", [{ name: "A" }, generate("B")], [configMap("c")], { message: "for ${A}" });
    const script = `const pulumi = require("@pulumi/pulumi"), kube = require("${checkout}");
      pulumi.runtime.setMocks({ newResource: ({ name, inputs }) => ({ id: name, state: inputs }) }).then(() => {
        const own = new kube.ProcessedTemplate("own", { template: ${json(source)}, parameters: { A: true } });
        const stored = new kube.ProcessedTemplate("stored", { from: { name: "t" }, parameters: { A: 1 } });
        const secrecy = [own.message, own.parameters.A, own.parameters.B, own.parameters].map(pulumi.isSecret);
        pulumi.output([own.message, own.parameters.B.length, stored.parameters, secrecy])
          .apply((it) => console.log(JSON.stringify(it)));
      });`;
    const { output } = await run(process.execPath, ["-e", script], { cwd: checkout });
    assert.equal(output.trim(), json(["for true", 16, { A: "1" }, [false, false, true, true]]));
  });

  describe("on OpenShift, as an ordinary user", () => {
    let openshift: OpenShift, project: Project, processed: any, user: { kubeconfig: string };
    const name = unique("shop");
    before(async () => (openshift = await startOpenShift(cluster, { controllers: ["router"] })));
    after(() => openshift.stop());
    const posts = (resource: string) =>
      openshift.requests.filter(({ method, url }) => method === "POST" && url.includes(resource)).length;

    const stored = (data: object) =>
      template("app", [generate("PASSWORD")], [secret("app", { password: "${PASSWORD}" }), configMap("app", data)]);
    const byOc = template("old", [generate("PASSWORD")], [secret("old", { password: "${PASSWORD}" })]);
    const program = (data: object, more = "") => `
      const namespace = "${name}";
      new kube.Resource("project", { manifest: ${json(object("project.openshift.io/v1", "Project", name))}, adopt: ${more !== ""} });
      const stored = new kube.Resource("stored", { manifest: ${json({ apiVersion: "v1", kind: "TemplateList", items: [stored(data)] })}, namespace });
      new kube.ProcessedTemplate("app", { from: { name: "app" }, namespace });
      const processed = new kube.Resource("processed", { manifest: ${json(byOc)}, namespace, resource: "processedtemplates" });
      exports.processed = processed.object;
      ${more}`;

    it("previews and makes a Project, a Template in it and that Template's objects in one run", async () => {
      user = await openshift.user();
      project = await pulumiProject({ kubeconfig: user.kubeconfig, program: program({ a: "1" }) });
      shows(
        await succeeds(project.preview()),
        /create Project \S+ \(unverified/,
        /create Secret \S+\/app \(unverified/,
      );
      assert.deepEqual([posts("projectrequests"), await cluster.get("namespace", name)], [0, undefined]);

      const output = await succeeds(project.up());
      assert.match((await secretIn(name, "app")).password, /^[a-z0-9]{16}$/);
      ({ processed } = await project.outputs());
      const { password } = processed.objects[0].stringData;
      assert.match(password, /^[a-z0-9]{16}$/);
      assert.ok(!(output + (await project.state())).includes(password));
      assert.equal(await cluster.get("template", "old", name), undefined);
    });

    it("previews a stored Template as this run changes it, and keeps the values of one that is unknown", async () => {
      await cluster.kubectl(["create", "-n", name, "-f-"], template("theirs", [], [configMap("theirs")]));
      const afterAnother = `for (const name of ["theirs", "missing"])
        new kube.ProcessedTemplate(name, { from: { name }, namespace }, { dependsOn: stored });`;
      project.setProgram(program({ a: "2" }) + afterAnother);
      shows(
        await succeeds(project.preview()),
        /update ConfigMap \S+\/app \(verified\)\s+~ data\.a: "1" => "2"/,
        /\(theirs\):[^]*unverified: previewed with the Template as it is stored now/,
        /\(missing\):\s+.*the template is not known yet/,
      );

      project.setProgram(program({ a: "2" }).replace(`name: "app" }, n`, `name: stored.uid.apply(() => "app") }, n`));
      const preview = shows(await succeeds(project.preview()), /the template is not known yet/);
      assert.doesNotMatch(preview, /delete|create/);
    });

    it("adopts the password that oc generated, and keeps the Project through --replace", async () => {
      await cluster.kubectl(["create", "-n", name, "-f-"], (await ocProcess(byOc))[0]);
      const facts = async () => [
        await secretIn(name, "old"),
        await secretIn(name, "app"),
        (await cluster.get("namespace", name)).metadata,
      ];
      const before = await facts();
      // In a replacement the engine withholds state, the only proof that the Project is ours.
      await fails(project.up("--replace", "**:Resource::project"), /exists already.*adopt: true/);
      const adopting = `new kube.ProcessedTemplate("old", { template: ${json(byOc)}, namespace, adopt: true });`;
      project.setProgram(program({ a: "2" }, adopting));
      shows(await succeeds(project.up("--replace", "**:Resource::project")), /1 replaced/);
      assert.deepEqual(await facts(), before);
      assert.deepEqual((await cluster.get("cm", "app", name)).data, { a: "2" });
      assert.deepEqual((await project.outputs()).processed, processed);
    });

    it("runs examples/openshift", async () => {
      const paths = ["Pulumi.yaml", "tsconfig.json", "index.ts", "template.yaml"];
      const read = (path: string) => [path, readFileSync(join(checkout, "examples/openshift", path), "utf8")];
      const files = Object.fromEntries(paths.map(read));
      const example = await pulumiProject({ kubeconfig: user.kubeconfig, files, language: "ts" });
      await succeeds(example.up());
      const { namespace, password } = await example.outputs();
      assert.deepEqual(await secretIn(namespace, "greeter"), { PASSWORD: password });
      assert.equal((await cluster.get("deployment", "greeter", namespace)).status.readyReplicas, 2);
      assert.equal((await cluster.get("route", "greeter", namespace)).status.ingress.length, 1);
    });
  });
});
