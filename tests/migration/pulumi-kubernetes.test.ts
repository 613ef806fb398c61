// The steps of docs/from-pulumi-kubernetes.md, with the real plugin. Building that needs Go, so `npm test` leaves this out.
import assert from "node:assert/strict";
import { pulumiProject, type Project } from "../harness";
import { fails, shows, succeeds } from "../harness/pulumi/expect";
import { configMap, deployment, secret, service } from "../harness/fixtures/manifests";
import { installPeerPlugin, peerModules } from "../harness/pulumi/peer";
import { setting, type Setting } from "../harness/fixtures/setting";

describe("a stack of @pulumi/kubernetes", function () {
  this.timeout(3_600_000);
  let here: Setting;
  let project: Project;
  let original: unknown;
  let autoName: string;

  const web = (env: object[]) => deployment("web", { env });
  const [A, B] = ["A", "B"].map((name) => ({ name, value: "1" }));
  const grouped = [
    configMap("settings"),
    secret("login", { password: "hunter2" }),
    service("web", undefined, { clusterIP: "None" }),
  ];
  const placed = (object: any) => ({ ...object, metadata: { ...object.metadata, namespace: here.namespace } });
  const text = (value: object) => JSON.stringify(Array.isArray(value) ? value.map(placed) : placed(value));

  const retaining = (prefix: string) => `
    pulumi.runtime.registerResourceTransform(({ type, props, opts }) =>
      type.startsWith("${prefix}") ? { props, opts: { ...opts, retainOnDelete: true } } : undefined);`;
  const theirs = (env: object[], name?: string) => `const k8s = require("@pulumi/kubernetes");
    new k8s.apps.v1.Deployment("web", ${text(web(env))});
    new k8s.yaml.v2.ConfigGroup("app", { objs: ${text(grouped)} });
    exports.autoName = new k8s.core.v1.ConfigMap("auto", ${text(configMap(name!))}).metadata.name;`;
  const ours = (env: object[], options: string, opts = "") => `
    new kube.Resource("web", { manifest: ${text(web(env))}, ${options} }, { ${opts} });
    new kube.Manifests("app", { objects: ${text(grouped)}, ${options} }, { ${opts} });
    new kube.Resource("auto", { manifest: ${text(configMap(autoName))}, ${options} }, { ${opts} });`;

  async function up(program: string) {
    project.setProgram(program);
    return succeeds(project.run(["up", "--yes"]));
  }

  /** The pods are among them, so a restart would show. */
  async function uids() {
    const { items } = JSON.parse(await here.kubectl(["get", "deploy,rs,pods,cm,secrets,services", "-o=json"]));
    return items.map(({ kind, metadata }: any) => `${kind} ${metadata.name} ${metadata.uid}`);
  }
  const envOfWeb = async () => (await here.get("deployment", "web")).spec.template.spec.containers[0].env;

  before(async () => {
    here = await setting();
    project = await pulumiProject({ cluster: here.cluster, modules: await peerModules() });
    await installPeerPlugin(project.env.PULUMI_HOME!);
    await up(theirs([A, B]));
    ({ autoName } = await project.outputs());
    original = await uids();
  });

  it("is not taken over without adopt", async () => {
    project.setProgram(ours([A, B], ""));
    await fails(project.preview(), /belongs to pulumi-kubernetes/);
  });

  it("moves here, and nothing is recreated or restarted", async () => {
    await up(retaining("kubernetes:") + theirs([A, B]));
    shows(await up(ours([A, B], "adopt: true")), /adopts it from pulumi-kubernetes/, /\[retain\]/);
    assert.deepEqual(await uids(), original);
    assert.doesNotMatch(await project.state(), /"type": "kubernetes:/);
    project.setProgram(ours([A, B], ""));
    await succeeds(project.preview("--expect-no-changes"));
  });

  it("then loses a field that the program drops", async () => {
    await up(ours([A], ""));
    assert.deepEqual(await envOfWeb(), [A]);
  });

  it("moves back, and nothing is recreated or restarted", async () => {
    await up(ours([A], "", "retainOnDelete: true"));
    const before = await uids();
    await up(theirs([A], autoName));
    assert.deepEqual(await uids(), before);
    assert.doesNotMatch(await project.state(), /pulumi-nodejs:dynamic/);
    await succeeds(project.preview("--expect-no-changes"));
  });

  it("is theirs to change once our marks and field records are removed", async () => {
    project.setProgram(theirs([{ ...A, value: "2" }], autoName));
    await fails(project.preview(), /conflict.*pulumi-kube-dynamic/);

    const kinds = "deployments,services,configmaps,secrets";
    const names = (await here.kubectl(["get", kinds, "-l=pulumi-kube-dynamic/managed", "-o=name"])).trim().split("\n");
    assert.equal(names.length, 5);
    for (const name of names) {
      const { apiVersion, kind, metadata } = JSON.parse(await here.kubectl(["get", name, "-o=json"]));
      const empty = { apiVersion, kind, metadata: { name: metadata.name } };
      await here.kubectl(["apply", "--server-side", "--field-manager=pulumi-kube-dynamic", "-f=-"], empty);
    }
    assert.doesNotMatch(
      await here.kubectl(["get", ...names, "-o=json", "--show-managed-fields"]),
      /pulumi-kube-dynamic/,
    );
    assert.deepEqual(await envOfWeb(), [A]);
    assert.equal(atob((await here.get("secret", "login")).data.password), "hunter2");
    await up(theirs([B], autoName));
    assert.deepEqual(await envOfWeb(), [B]);
  });
});
