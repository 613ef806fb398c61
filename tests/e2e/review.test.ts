import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import {
  checkout,
  type ControlPlane,
  eventually,
  type Project,
  pulumiProject,
  run,
  scratchDir,
  sharedCluster,
} from "../harness";

const cli = (args: string[], env?: NodeJS.ProcessEnv) =>
  run(process.execPath, [join(checkout, "dist/cli.js"), ...args], { env });
const review = (project: Project, ...args: string[]) => cli(["review", "--cwd", project.dir, ...args], project.env);
const summaryOf = ({ objects }: any) =>
  objects.map(({ action, name, verdict }: any) => `${action} ${name} ${verdict.status}`);

async function up(project: Project) {
  const { code, output } = await project.up();
  assert.equal(code, 0, output);
}

const helpers = `
  const map = (name, data = {}) => ({ apiVersion: "v1", kind: "ConfigMap", metadata: { name }, data });
  const web = (image, password) => ({ apiVersion: "apps/v1", kind: "Deployment", metadata: { name: "web" },
    spec: { selector: { matchLabels: { app: "web" } }, template: { metadata: { labels: { app: "web" } },
      spec: { containers: [{ name: "app", image, env: [{ name: "PASSWORD", value: pulumi.secret(password) }] }] } } } });
`;

describe("pulumi-kube review", () => {
  let cluster: ControlPlane;
  before(async () => (cluster = await sharedCluster()));

  describe("on a deployed stack", () => {
    let namespace: string;
    let project: Project;
    const deployed = `${helpers}
      new kube.Resource("web", { manifest: web("nginx:1", "old-password") });
      new kube.Resource("gone", { manifest: map("gone") });
      new kube.Resource("kept", { manifest: map("kept") }, { retainOnDelete: true });
      new kube.Resource("old-name", { manifest: map("moved") });
      new kube.Manifests("app", { objects: [map("same"), map("pruned"), map("edited", { a: "1" }),
        { ...map("frozen", { a: "1" }), immutable: true }], forceConflicts: true });`;

    before(async () => {
      namespace = await cluster.namespace();
      project = await pulumiProject({
        kubeconfig: cluster.kubeconfigFor({ namespace }),
        name: "shop",
        program: deployed,
      });
      await up(project);
    });

    it("finds no changes, and passes every gate", async () => {
      const { code, stdout } = await review(project, "--fail-on", "delete,replace,drift,unverified");
      assert.equal(stdout, `✅ **No changes** · 8 unchanged · stack \`shop/test\` · cluster \`${cluster.server}\`\n`);
      assert.equal(code, 0);
    });

    it("reports each kind of change, and no secret", async () => {
      await cluster.kubectl(["patch", "configmap", "edited", "-n", namespace, "-p", '{"data":{"a":"2"}}']);
      project.setProgram(`${helpers}
        console.log("printed-password");
        new kube.Resource("web", { manifest: web("nginx:2", "new-password") });
        new kube.Resource("new-name", { manifest: map("moved") });
        new kube.Manifests("app", { objects: [map("same"), map("edited", { a: "1" }),
          { ...map("frozen", { a: "2" }), immutable: true },
          { apiVersion: "v1", kind: "Secret", metadata: { name: "added" }, stringData: { a: "plain-password" } },
        ], forceConflicts: true });
        new pulumi.dynamic.Resource({ create: async () => ({ id: "1" }) }, "foreign", { a: "foreign-password" });`);
      const folder = scratchDir();
      const [json, full] = [join(folder, "review.json"), join(folder, "review.md")];
      const { code, stdout, stderr } = await review(
        project,
        "--format=json",
        "--out",
        json,
        "--full",
        full,
        "--fail-on=drift",
      );
      assert.deepEqual([code, stdout, stderr], [3, "", "error: stopped by --fail-on drift\n"]);

      const [text, markdown] = [readFileSync(json, "utf8"), readFileSync(full, "utf8")];
      const result = JSON.parse(text);
      assert.deepEqual(summaryOf(result), [
        "update edited verified",
        "replace frozen verified",
        "delete gone unverified",
        "update moved verified",
        "delete pruned verified",
        "update web verified",
        "create added verified",
      ]);
      assert.deepEqual(
        result.otherChanges.map(({ action, urn }: any) => `${action} ${urn.split("::").at(-1)}`).sort(),
        ["create foreign", "retain kept"],
      );
      assert.match(
        markdown,
        /frozen` · forced by `data.*edited` · changed by `kubectl-patch`.*web` · \*\*pods restart/s,
      );
      assert.match(markdown, /- "nginx:1"\n {2}\+ "nginx:2"/);
      assert.match(markdown, /- \[secret\]\n {2}\+ \[secret\]/);
      assert.doesNotMatch(text + markdown, new RegExp(`-password|${btoa("plain-password").slice(0, 16)}`));
    });

    it("reports every rejection, and that deletions may be missing", async () => {
      project.setProgram(`${helpers}
        new kube.Resource("one", { manifest: { ...map("one"), dta: {} } });
        new kube.Manifests("two", { objects: [map("Two_")] });`);
      const { code, stdout } = await review(project);
      assert.match(stdout, /^❌ \*\*2 rejected.*deletions may be missing/s);
      assert.match(stdout, /dta: field not declared/);
      assert.match(stdout, /RFC 1123/);
      assert.equal(code, 1);
    });

    it("reports a program that fails", async () => {
      project.setProgram(`pulumi.log.error("the program is broken").then(() => process.exit(1));`);
      const { code, stdout } = await review(project);
      assert.match(stdout, /^❌ \*\*Preview failed.*the program is broken/s);
      assert.equal(code, 1);
    });

    it("reports a stack that does not exist, and a missing Pulumi", async () => {
      const absent = await review(project, "--stack", "absent");
      assert.match(absent.stdout, /^❌ \*\*Preview failed\*\* · stack `absent`.*no stack named/s);
      const bare = await cli(["review"], { PATH: scratchDir() });
      assert.match(bare.stdout, /^❌ \*\*Preview failed.*Is it on PATH/s);
      assert.deepEqual([absent.code, bare.code], [1, 1]);
    });
  });

  it("refuses bad arguments before it runs anything", async () => {
    for (const args of [
      ["review", "--fail-on", "deletes"],
      ["review", "--format", "html"],
      ["review", "prod"],
      ["reveiw"],
    ]) {
      const { code, stdout, stderr } = await cli(args, { PATH: scratchDir() });
      assert.deepEqual([code, stdout], [2, ""]);
      assert.match(stderr, new RegExp(`^error: .*${args.at(-1)}`));
    }
  });

  it("works with the rights in the CI example, which allow no write", async () => {
    const namespace = await cluster.namespace();
    const example = (name: string) =>
      readFileSync(join(checkout, "examples/ci", name), "utf8").replaceAll("shop", namespace);
    const program = (image: string, more: string) => `${helpers}
      new kube.Manifests("app", { objects: [web("${image}", "password"), ${more}], wait: false });`;
    const project = await pulumiProject({
      kubeconfig: cluster.kubeconfigFor({ namespace }),
      program: program("nginx:1", ""),
    });
    await up(project);
    project.setProgram(program("nginx:2", 'map("added")'));

    await cluster.kubectl(["apply", "-f", "-"], example("review-rbac.yaml"));
    const token = (await cluster.kubectl(["create", "token", "review", "-n", namespace])).trim();
    project.env.KUBECONFIG = cluster.kubeconfigFor({ namespace, token });
    const reviewed = async () => JSON.parse((await review(project, "--format", "json")).stdout);
    const readOnly = await reviewed();
    assert.deepEqual(summaryOf(readOnly), ["create added unverified", "update web unverified"]);
    assert.equal(readOnly.objects[1].changes[0].after, '"nginx:2"');

    await cluster.kubectl(["apply", "-f", "-"], example("review-dry-run.yaml"));
    try {
      const write = ["create", "configmap", "-n", namespace, `--as=system:serviceaccount:${namespace}:review`];
      let attempt = 0;
      await eventually("the policy", async () =>
        /may only make dry runs/.test(await cluster.kubectl([...write, `probe-${attempt++}`]).catch(String)),
      );
      assert.deepEqual(summaryOf(await reviewed()), ["create added verified", "update web verified"]);
    } finally {
      await cluster.kubectl(["delete", "-f", "-"], example("review-dry-run.yaml"));
    }
  });
});
