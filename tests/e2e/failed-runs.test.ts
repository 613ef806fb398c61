// What a run that fails halfway does next, and what it leaves for the run after it.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { eventually, sharedCluster, startProxy } from "../harness";
import { configMap, deployment, job, object, service } from "../harness/fixtures/manifests";
import { fails, shows, succeeds } from "../harness/pulumi/expect";
import { freshStack } from "../harness/pulumi/stack";

const set = (name, objects, options = {}) =>
  `new kube.Manifests("${name}", ${JSON.stringify({ objects, ...options })});`;
const isWriteOf = (plural, { method, url }) =>
  method !== "GET" && url.includes(`/${plural}`) && !url.includes("dryRun");

describe("a run that fails halfway", () => {
  let proxy, stack;

  beforeEach(async () => {
    proxy = await startProxy(await sharedCluster());
    stack = await freshStack({ proxy });
  });
  afterEach(() => proxy.stop());

  /** Dry-runs pass, so no plan can foresee it. Gives a function that ends the refusals. */
  const refuseConfigMaps = () =>
    proxy.intercept((request, response, forward) => {
      if (!isWriteOf("configmaps", request)) return forward();
      const status = { kind: "Status", code: 403, reason: "Forbidden", message: "not today" };
      response.writeHead(403, { "content-type": "application/json" }).end(JSON.stringify(status));
    });

  it("keeps the objects of a renamed set under --continue-on-error, and the next run moves them", async () => {
    const objects = [configMap("settings"), service("front"), deployment("web")];
    const uids = () => stack.uids("configmaps,services,deployments");
    const sets = async () =>
      (await stack.resources()).filter(({ type }) => type.endsWith(":Manifests")).map(({ urn }) => urn.split("::")[3]);
    stack.setProgram(set("old", objects));
    await succeeds(stack.up());
    const original = await uids();

    const mend = refuseConfigMaps();
    stack.setProgram(set("new", objects));
    const output = await fails(stack.up("--continue-on-error"), /not today/);
    assert.deepEqual(await uids(), original);
    shows(output, /Manifests old \*\*deleting failed\*\*/);
    assert.ok((await sets()).includes("old"));

    mend();
    await succeeds(stack.up());
    assert.deepEqual([await uids(), await sets()], [original, ["new"]]);
  });

  it("does not take a field conflict for a failed wait", async () => {
    stack.setProgram(set("app", [configMap("settings")]));
    await succeeds(stack.up());
    await stack.kubectl(["patch", "configmap/settings", "--field-manager=editor", '-p={"data":{"a":"theirs"}}']);
    const changed = [configMap("settings", { a: "2" })];
    stack.setProgram(set("app", changed));
    await fails(stack.up(), /data\.a is held by "editor"/);

    stack.setProgram(set("app", changed, { forceConflicts: true }));
    const output = shows(await succeeds(stack.preview()), /data\.a: "theirs" => "2"/);
    assert.doesNotMatch(output, /last wait failed/);
  });

  it("ends its other waits when a failed wait has kept later objects from being applied", async () => {
    // The write of the Pod keeps the workloads' stage open until the Job's wait has failed.
    proxy.intercept(async (request, _response, forward) => {
      if (isWriteOf("pods", request)) {
        await eventually("the Job to fail", async () => (await stack.get("job", "broken"))?.status.failed);
        await sleep(1500);
      }
      forward();
    });
    stack.setProgram(
      set("app", [
        job("broken", { image: "sim/failed" }, { backoffLimit: 0 }),
        deployment("stuck", { image: "sim/never-ready" }),
        object("v1", "Pod", "held", { spec: { containers: [{ name: "app", image: "app:1" }] } }),
        object("policy/v1", "PodDisruptionBudget", "later", { spec: { minAvailable: 1 } }),
      ]),
    );
    await fails(stack.up(), /Job \S+\/broken: .*BackoffLimitExceeded/);
  });

  it("leaves a new wait to the next run, for the objects that it did not reach", async () => {
    stack.setProgram(set("app", [configMap("settings"), service("front")]));
    await succeeds(stack.up());

    // The ConfigMap will pass this wait, and the Service never does.
    const wait = { jsonPath: "{.data.ready}", timeout: "1s" };
    stack.setProgram(set("app", [configMap("settings", { ready: "yes" }), service("front")], { wait }));
    const mend = refuseConfigMaps();
    await fails(stack.up(), /not today/);
    mend();
    await fails(stack.up(), /Service \S+\/front: not ready after 1s/);
  });
});
