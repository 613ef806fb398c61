import assert from "node:assert/strict";
import { connect } from "../../provider/cluster/client/client";
import { onCurrent, settledContext } from "../../provider/foreign/target";
import { UNKNOWN } from "../../provider/object/declared";
import { applyPatch, planPatch } from "../../provider/operations/patch/patch-attempt";
import { checkFields, checkOperations, patchBodyOf } from "../../provider/operations/patch/patch-body";
import { idOn, newRecord } from "../../provider/operations/patch/patch-record";
import { releaseFields, undoPatch } from "../../provider/operations/patch/patch-removal";
import { sendObject } from "../../provider/operations/patch/patch-requests";
import { resolveKind } from "../../provider/read/objects";
import { nameAt } from "../../provider/state/inventory";
import { sharedCluster, startProxy } from "../harness";
import { configMap, deployment, unique } from "../harness/fixtures/manifests";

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
    const admin = await connect({ kubeconfig: cluster.kubeconfig }, { readOnly: false });
    const address = { resource: await resolveKind(admin, manifest), namespace, name };
    const owner = { stack: "organization/project/test", resource: "Patch::patch" };
    const progress: any = { token: "token", onWarning() {} };
    async function run(given, { kubeconfig = cluster.kubeconfig, secretPaths = [], ...options }: any, readOnly, act) {
      const client = await connect({ kubeconfig }, { readOnly });
      const context = settledContext(client, { owner, options, hidden: [], retain: false, single: true });
      const [type, body] = Object.entries(given)[0] as any;
      const patch = patchBodyOf({ type, body, secretPaths }, nameAt(address), address.resource, context);
      return onCurrent<any>(client, { address }, (seen) => act(patch, seen, context));
    }
    const live = () => cluster.get(manifest.kind, name, namespace);
    return {
      ...{ manifest, live, ownerApplies },
      container: async () => (await live()).spec.template.spec.containers[0],
      edit: (type, body) =>
        cluster.kubectl(["patch", manifest.kind, name, "-n", namespace, "--type", type, "-p", JSON.stringify(body)]),
      plan: (given, options = {}) =>
        run(given, options, true, (patch, seen, context) => planPatch(patch, seen, context, progress)),
      up: (given, options = {}) =>
        run(given, options, false, (patch, seen, context) =>
          applyPatch(patch, seen, context, progress.record ?? newRecord(idOn(seen.live, owner)), progress),
        ),
      async destroy() {
        const left = await onCurrent(admin, { address }, (seen) => undoPatch(admin, seen, { ...progress, heirs: [] }));
        await onCurrent(admin, { address }, (seen) => releaseFields(admin, seen, progress.record.id, "token"));
        return left;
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
    const address = { resource: await resolveKind(client, live), namespace, name: live.metadata.name };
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
    assert.throws(() => checkFields({ metadata: { name: "other" } }, "merge"), /merge.metadata.name cannot be patched/);
    assert.throws(() => checkFields({ status: {} }, "apply"), /apply.status cannot be patched/);
    assert.throws(() => checkOperations([{ op: "add", path: "/a" }]), /json\[0\] needs a value/);
    assert.throws(() => checkOperations([{ op: "remove", path: "/metadata/managedFields/0" }]), /managers/);
    const patch = await patchOn();
    const json = [{ op: "test", path: "/spec/replicas", value: 9 }];
    await assert.rejects(patch.up({ json }), /json\[0\] \(test \/spec\/replicas\) finds another value/);
  });
});
