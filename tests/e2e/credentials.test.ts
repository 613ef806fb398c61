// Users A and B have rights to the ConfigMaps of one namespace, and to nothing else.
import assert from "node:assert/strict";
import { copyFileSync, readFileSync } from "node:fs";
import { type ControlPlane, type Project, pulumiProject, startControlPlane } from "../harness";
import { fails, shows, succeeds } from "../harness/pulumi/expect";
import { configMap, declare, object, secret } from "../harness/fixtures/manifests";
import { type Setting, setting } from "../harness/fixtures/setting";

type User = Awaited<ReturnType<ControlPlane["user"]>>;

async function permit({ cluster, kubectl }: Setting): Promise<User> {
  const user = await cluster.user();
  const verbs = "--verb=get,list,watch,create,patch,delete";
  await kubectl(["create", "role", user.name, verbs, "--resource=configmaps"]);
  await kubectl(["create", "rolebinding", user.name, `--role=${user.name}`, `--user=${user.name}`]);
  return user;
}

describe("one program with two clusters and several identities", () => {
  let place: Setting, second: ControlPlane, project: Project, a: User, b: User, file: string;

  before(async () => {
    [place, second] = await Promise.all([setting(), startControlPlane({ controllers: false, audit: false })]);
    [a, b] = [await permit(place), await permit(place)];
    const { cluster, namespace } = place;
    file = cluster.kubeconfigFor({ token: a.token });
    const through = (kubeconfig: string) => `namespace: "${namespace}", cluster: ${JSON.stringify({ kubeconfig })}`;
    const holder = secret("second", { kubeconfig: readFileSync(second.kubeconfig, "utf8") });
    const program = [
      declare("by-file", configMap("by-file"), through(file)),
      declare("inline", configMap("inline"), through(readFileSync(a.kubeconfig, "utf8"))),
      `const holder = ${declare("holder", holder, `namespace: "${namespace}"`)}`,
      "const kubeconfig = holder.object.apply(({ data }) => atob(data.kubeconfig))",
      declare("remote", configMap("remote"), "cluster: { kubeconfig }"),
    ];
    project = await pulumiProject({ cluster, program: program.join(";\n") });
  });
  after(() => second.stop());

  it("previews an object whose kubeconfig is an Output that is not known yet", async () => {
    shows(
      await succeeds(project.preview()),
      /by-file \(verified\)/,
      /remote \(unverified: the cluster.* not known yet/,
    );
  });

  it("writes each object to its own cluster, as its own user", async () => {
    await succeeds(project.up());
    const writers = (await place.cluster.audit())
      .filter(({ objectRef, verb }) => objectRef.namespace === place.namespace && verb === "patch")
      .map(({ objectRef, user }) => `${objectRef.name} ${user.username}`);
    assert.deepEqual([...new Set(writers)].sort(), [`by-file ${a.name}`, `inline ${a.name}`, "second admin"]);
    assert.ok(await second.get("cm", "remote", "default"));
  });

  it("stores the path of a kubeconfig file, and inline credentials only encrypted", async () => {
    const state = await project.state();
    const outputsOf = (name: string) =>
      JSON.parse(state).deployment.resources.find(({ urn }) => urn.endsWith(`::${name}`)).outputs;
    assert.ok(outputsOf("by-file").__state.includes(file));
    assert.ok(outputsOf("inline").__sealed.ciphertext && outputsOf("remote").__sealed.ciphertext);
    for (const token of [a.token, second.token, place.cluster.token]) assert.ok(!state.includes(token));
  });

  it("destroys with token B once A is revoked: through the file, or else PULUMI_KUBE_RECONNECT", async () => {
    await place.kubectl(["delete", "rolebinding", a.name]);
    copyFileSync(b.kubeconfig, file);
    await fails(project.destroy("--continue-on-error"), new RegExp(`inline: .*User "${a.name}" cannot`));
    assert.equal(await place.get("cm", "by-file"), undefined);
    assert.equal(await second.get("cm", "remote", "default"), undefined);

    project.env.PULUMI_KUBE_RECONNECT = b.kubeconfig;
    await succeeds(project.destroy());
    assert.equal(await place.get("cm", "inline"), undefined);
  });
});

describe("a user with rights to one kind in one namespace", () => {
  it("previews, creates, waits, updates, replaces, prunes, refreshes and destroys", async () => {
    const place = await setting();
    const { token } = await permit(place);
    const project = await pulumiProject({
      kubeconfig: place.cluster.kubeconfigFor({ token, namespace: place.namespace }),
    });
    function declareVersion(version: number) {
      const data = { version: String(version) };
      const objects = Array.from({ length: 11 - version }, (_, index) => configMap(`many-${index}`, data));
      const frozen = object("v1", "ConfigMap", "frozen", { data, immutable: true });
      const wait = { jsonPath: "{.data.version}" };
      project.setProgram(
        `new kube.Manifests("set", ${JSON.stringify({ objects, wait })}); ${declare("frozen", frozen)}`,
      );
    }
    const versions = () =>
      place.kubectl(["get", "cm", "-l=pulumi-kube-dynamic/managed", "-ojsonpath={.items[*].data.version}"]);

    declareVersion(1);
    await succeeds(project.up());
    declareVersion(2);
    const output = await succeeds(project.run(["up", "--yes", "--refresh"]));
    shows(output, /many-0 \(verified\)/, /replace ConfigMap \S+\/frozen \(verified\)/, /delete ConfigMap \S+\/many-9/);
    assert.equal(await versions(), Array(10).fill("2").join(" "));
    await succeeds(project.destroy());
    assert.equal(await versions(), "");
  });
});
