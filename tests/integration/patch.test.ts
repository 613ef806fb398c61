import assert from "node:assert/strict";
import { discoveryOf } from "../../provider/cluster/discovery/discovery";
import { UNKNOWN } from "../../provider/object/declared";
import { patchOperation } from "../../provider/operations/patch/patch-operation";
import { sendObject } from "../../provider/operations/patch/patch-requests";
import { onCurrent } from "../../provider/operations/target";
import { sharedCluster, startProxy } from "../harness";
import { configMap, deployment, unique } from "../harness/fixtures/manifests";
import { connect, resourceInProcess } from "../harness/pulumi/in-process";

const app = (fields) => ({ spec: { template: { spec: { containers: [{ name: "app", ...fields }] } } } });
const append = (value) => ({ json: [{ op: "add", path: "/spec/template/spec/containers/0/args/-", value }] });

describe("a patch", () => {
  let cluster, namespace;
  before(async () => (namespace = await (cluster = await sharedCluster()).namespace()));

  /** A Patch on an object that another manager has applied. */
  async function patchOn(manifest = deployment(unique("web"), { args: ["serve"] }, { replicas: 0 })) {
    const { name } = manifest.metadata;
    const ownerApplies = (object, ...flags) =>
      cluster.kubectl(["apply", "--server-side", "--field-manager=owner", "-n", namespace, "-f-", ...flags], object);
    await ownerApplies(manifest);
    const patch = resourceInProcess(patchOperation, patchOperation.lifecycle);
    function argsOf(given, { kubeconfig = cluster.kubeconfig, secretPaths = [], forceConflicts }: any = {}) {
      const target = { apiVersion: manifest.apiVersion, kind: manifest.kind, namespace, name };
      const settings = { secretPaths: secretPaths.map((path) => [Object.keys(given)[0], ...path]) };
      return [{ ...given, target, forceConflicts, cluster: { kubeconfig }, wait: false }, settings] as const;
    }
    const live = () => cluster.get(manifest.kind, name, namespace);
    return {
      ...{ manifest, live, ownerApplies },
      container: async () => (await live()).spec.template.spec.containers[0],
      edit: (type, body) =>
        cluster.kubectl(["patch", manifest.kind, name, "-n", namespace, "--type", type, "-p", JSON.stringify(body)]),
      plan: async (given, options = {}) =>
        (await patch.preview(...argsOf(given, options))).objects[0] ?? { action: "none", changes: [] },
      up: (given, options = {}) => patch.up(...argsOf(given, options)),
      async destroy() {
        const warnings = await patch.destroy((state) => (state.connection.options.kubeconfig = cluster.kubeconfig));
        return warnings.map((text) => text.replace(`${manifest.kind} ${namespace}/${name}: `, ""));
      },
    };
  }

  it("takes a required value only by force, gives it back, and leaves the owner's other fields", async () => {
    const patch = await patchOn();
    const before = await patch.live();
    await assert.rejects(patch.up({ apply: app({ image: "app:2" }) }), /image is held by "owner"/);
    await patch.up({ apply: app({ image: "app:2" }) }, { forceConflicts: true });
    await patch.up({ apply: app({ image: "app:3" }) });
    assert.equal((await patch.plan({ apply: app({ image: "app:3" }) })).action, "none");
    assert.deepEqual(await patch.destroy(), []);
    assert.deepEqual((await patch.live()).spec, before.spec);
    await patch.ownerApplies(deployment(patch.manifest.metadata.name, { image: "app:4" }, { replicas: 0 }));
  });

  for (const type of ["apply", "strategic"]) {
    it(`restores what a changed ${type} patch no longer sets, as its preview says`, async () => {
      const patch = await patchOn();
      await patch.up({ [type]: app({ image: "app:2", workingDir: "/a" }) }, { forceConflicts: true });
      const next = { [type]: app({ workingDir: "/b" }) };
      const { verdict, changes } = await patch.plan(next);
      assert.deepEqual([verdict.status, changes.map(({ after }) => after)], ["verified", ['"app:1"', '"/b"']]);
      await patch.up(next);
      const { image, workingDir } = await patch.container();
      assert.deepEqual([image, workingDir], ["app:1", "/b"]);
      await patch.destroy();
      assert.equal((await patch.container()).workingDir, undefined);
    });
  }

  it("shows drift, needs force to overwrite it, and never restores over it", async () => {
    const patch = await patchOn(configMap(unique("map"), { a: "1", b: "1", gone: "1" }));
    const given = { merge: { data: { a: "2", b: "2", gone: null, added: "2" } } };
    await patch.up(given);
    await patch.edit("merge", { data: { a: "3" } });
    await assert.rejects(patch.up(given), /data.a is held by "kubectl-patch"/);
    const { changes } = await patch.plan(given, { forceConflicts: true });
    assert.deepEqual(changes, [{ path: "data.a", before: '"3"', after: '"2"', drift: { manager: "kubectl-patch" } }]);
    assert.deepEqual(await patch.destroy(), ["leaves data.a in place: somebody else has changed that since"]);
    assert.deepEqual((await patch.live()).data, { a: "3", b: "1", gone: "1" });
  });

  it("leaves what the server requires, and says which", async () => {
    const patch = await patchOn();
    await patch.up({ strategic: { spec: { minReadySeconds: 5, template: { spec: { volumes: [{ name: "v" }] } } } } });
    await patch.edit("strategic", app({ volumeMounts: [{ name: "v", mountPath: "/v" }] }));
    assert.deepEqual(await patch.destroy(), ["leaves spec.template.spec.volumes in place: the server requires that"]);
    const { spec } = await patch.live();
    assert.deepEqual([spec.minReadySeconds, spec.template.spec.volumes.length], [undefined, 1]);
  });

  it("runs a JSON patch once, undoes it before a changed one, and spares what others append", async () => {
    const patch = await patchOn();
    await patch.up(append("-a"));
    await patch.edit("json", append("-theirs").json);
    await patch.up(append("-a"));
    assert.deepEqual((await patch.container()).args, ["serve", "-a", "-theirs"]);
    await patch.up(append("-b"));
    assert.deepEqual((await patch.container()).args, ["serve", "-theirs", "-b"]);
    await patch.destroy();
    assert.deepEqual((await patch.container()).args, ["serve", "-theirs"]);
  });

  it("does not double a JSON patch whose answer is lost", async () => {
    const [patch, proxy] = await Promise.all([patchOn(), startProxy(cluster)]);
    let lost = 0;
    proxy.intercept((req, res, forward) =>
      req.method === "PATCH" && !req.url!.includes("dryRun") && lost++ === 0
        ? forward({ onReply: () => res.destroy() })
        : forward(),
    );
    await patch.up(append("-a"), { kubeconfig: proxy.kubeconfig }).finally(() => proxy.stop());
    assert.deepEqual([lost > 0, (await patch.container()).args], [true, ["serve", "-a"]]);
    await patch.destroy();
    assert.deepEqual((await patch.container()).args, ["serve"]);
  });

  it("reads again when a path of its write has gone since the last read", async () => {
    const patch = await patchOn(configMap(unique("map"), { a: "1", b: "1", c: "1" }));
    const [live, client] = [await patch.live(), await connect({ kubeconfig: cluster.kubeconfig }, { readOnly: false })];
    const address = { resource: await discoveryOf(client).resolve(live), namespace, name: live.metadata.name };
    await patch.edit("merge", { data: { a: null } });
    const write = (data) => (seen) => sendObject({ ...seen, client, manager: "test" }, { ...seen.live, data });
    await onCurrent(client, { address, live }, write({ c: "1" }));
    assert.deepEqual((await patch.live()).data, { c: "1" });
    await assert.rejects(onCurrent(client, { address }, write({ "no key": "1" })), /a valid config key/);
  });

  it("hides a secret in a JSON patch, also once the program has dropped it", async () => {
    const patch = await patchOn(deployment(unique("web"), { env: [{ name: "A", value: "1" }] }, { replicas: 0 }));
    const path = "/spec/template/spec/containers/0/env/-";
    const given = { json: [{ op: "add", path, value: { name: "PIN", value: "4711" } }] };
    const secretPaths = [[0, "value", "value"]];
    const shown = async (plan) => (await plan).changes.map(({ before, after }) => before ?? after);
    assert.deepEqual(await shown(patch.plan(given, { secretPaths })), ['{"name":"PIN","value":[secret]}']);
    await patch.up(given, { secretPaths });
    const other = { json: [{ op: "test", path: "/spec/replicas", value: 0 }] };
    assert.deepEqual(await shown(patch.plan(other)), ['{"name":"PIN","value":[secret]}']);
  });

  it("gives a user who may only read an unverified diff, and an empty one afterwards", async () => {
    const user = await cluster.user();
    await cluster.kubectl(["create", "role", "reader", "-n", namespace, "--verb=get", "--resource=deployments"]);
    await cluster.kubectl(["create", "rolebinding", "reader", "-n", namespace, "--role=reader", "--user", user.name]);
    const fields = app({ env: [{ name: "A", $patch: "delete" }], resources: { limits: { cpu: "1000m" } }, args: null });
    const ports = app({ image: "app:1", ports: [{ containerPort: 80 }] });
    for (const given of [{ strategic: fields }, { merge: ports }, { apply: ports }, append("-a")]) {
      const container = { args: ["serve"], env: [{ name: "A" }, { name: "B" }] };
      const patch = await patchOn(deployment(unique("web"), container, { replicas: 0 }));
      const { verdict, changes } = await patch.plan(given, user);
      assert.match(verdict.reason, /may not write it/);
      assert.ok(changes.length > 0);
      await patch.up(given);
      assert.deepEqual((await patch.plan(given, user)).changes, []);
    }
  });

  it("is unverified while its operations are unknown, and rejected if it cannot be merged", async () => {
    const patch = await patchOn();
    for (const given of [{ json: UNKNOWN }, { json: [{ op: "remove", path: UNKNOWN }] }, { merge: UNKNOWN }]) {
      assert.equal((await patch.plan(given)).verdict.status, "unverified");
    }
    const { verdict } = await patch.plan({
      strategic: { spec: { template: { spec: { containers: [{ image: "a" }] } } } },
    });
    assert.match(verdict.reason, /does not contain declared merge key: name/);
  });

  it("refuses what cannot be a patch", async () => {
    const patch = await patchOn();
    await assert.rejects(
      patch.up({ merge: { metadata: { name: "other" } } }),
      /merge: metadata.name cannot be patched/,
    );
    await assert.rejects(patch.up({ apply: { status: {} } }), /apply: status cannot be patched/);
    await assert.rejects(patch.up({ json: [{ op: "add", path: "/a" }] }), /json: operation 0 needs a value/);
    await assert.rejects(patch.up({ json: [{ op: "remove", path: "/metadata/managedFields/0" }] }), /managers/);
    const json = [{ op: "test", path: "/spec/replicas", value: 9 }];
    await assert.rejects(patch.up({ json }), /json\[0\] \(test \/spec\/replicas\) finds another value/);
  });
});
