import assert from "node:assert/strict";
import { text } from "node:stream/consumers";
import { eventually, startProxy } from "../harness";
import { pathOf } from "../harness/cluster/controller";
import { claim, configMap, deployment, job, object, service, widgets } from "../harness/fixtures/manifests";
import { servePods } from "../harness/cluster/served-pods";
import { type Setting, setting } from "../harness/fixtures/setting";

const wait = { timeout: "2m" };
const HOLD = "example.com/hold";
const held = (manifest: any) => ({ ...manifest, metadata: { ...manifest.metadata, finalizers: [HOLD] } });
const release = ({ edit }: Setting, target: string) =>
  edit(target, { metadata: { finalizers: null } }, "operator", "merge");

/** Gives a function that lists the successful writes made since, as in "patch configmaps". */
async function writesFrom({ cluster }: Setting) {
  const before = (await cluster.audit()).length;
  return async () =>
    (await cluster.audit())
      .slice(before)
      .filter(({ requestURI, responseStatus }) => !requestURI.includes("dryRun") && responseStatus.code < 300)
      .map(({ verb, objectRef }) => `${verb} ${objectRef.resource}`);
}

function webhookFor(group: string, namespace: string) {
  const webhook = {
    name: `check.${group}`,
    admissionReviewVersions: ["v1"],
    sideEffects: "None",
    clientConfig: { service: { name: "operator", namespace } },
    rules: [{ apiGroups: [group], apiVersions: ["*"], resources: ["*"], operations: ["CREATE", "UPDATE", "DELETE"] }],
  };
  return object("admissionregistration.k8s.io/v1", "ValidatingWebhookConfiguration", group, { webhooks: [webhook] });
}

describe("the order of a set", () => {
  it("applies in stages, gets custom resources through the set's own late webhook, and deletes in reverse", async () => {
    const place = await setting({ wait });
    const { group, crd, widget } = widgets();
    const pods = await servePods(place.cluster, place.namespace);
    const operator = [
      webhookFor(group, place.namespace),
      deployment("operator", { image: "sim/ready:1500ms" }),
      service("operator", [{ port: 443 }]),
      configMap("settings"),
      crd(),
    ];
    const writes = await writesFrom(place);
    try {
      await place.set.up([held(widget("first")), ...operator]);
      const stages = ["customresourcedefinitions", "configmaps", "services", "deployments"];
      stages.push("validatingwebhookconfigurations", "widgets");
      assert.deepEqual(
        await writes(),
        stages.map((plural) => `patch ${plural}`),
      );
      assert.deepEqual(pods.admitted, ["CREATE Widget first"]);

      const destroyed = place.set.destroy();
      const target = `widgets.${group}`;
      await eventually("the deletion", async () => (await place.get(target, "first")).metadata.deletionTimestamp);
      assert.ok(await place.get("deployment", "operator"), "the operator must outlive its custom resources");
      await release(place, `${target}/first`);
      await destroyed;
      assert.deepEqual(
        (await writes()).filter((write) => write.startsWith("delete")),
        stages.reverse().map((plural) => `delete ${plural}`),
      );
    } finally {
      await pods.stop();
    }
  });

  it("submits everything before it waits for a claim or a workload", async () => {
    const place = await setting({ wait: { timeout: "1s" } });
    const stuck = ["a", "b"].map((name) => deployment(name, { image: "sim/never-ready" }));
    const budget = object("policy/v1", "PodDisruptionBudget", "last", { spec: { minAvailable: 1 } });
    await assert.rejects(place.set.up([claim("data"), ...stuck, budget]), /not ready after 1s/);
    assert.equal((await place.kubectl(["get", "pvc,deploy,pdb", "-oname"])).trim().split("\n").length, 4);
  });

  it("stops at a refused write, and can destroy all that came before it", async () => {
    const place = await setting({ wait });
    const objects = [configMap("made"), deployment("slow", { image: "sim/never-ready" })];
    await assert.rejects(place.set.up([...objects, deployment("bad", {}, { replicas: -1 })]), /spec\.replicas/);
    assert.deepEqual(place.set.items.map(({ name }) => name).sort(), ["made", "slow"]);
    await place.set.destroy();
    assert.equal(await place.kubectl(["get", "cm,deploy", "-l=pulumi-kube-dynamic/managed", "-oname"]), "");
  });
});

describe("a write whose answer is lost", () => {
  async function behindProxy(place: Setting, loses: (count: number) => boolean) {
    const proxy = await startProxy(place.cluster);
    let count = 0;
    proxy.intercept(({ method, url }, response, forward) => {
      const lost = method === "PATCH" && !url!.includes("dryRun") && loses(++count);
      forward(lost ? { onReply: () => response.destroy() } : {});
    });
    return proxy;
  }

  it("is recorded although the run fails, so destroy finds its object", async () => {
    const place = await setting();
    const proxy = await behindProxy(place, () => true);
    const cluster = { kubeconfig: proxy.kubeconfig, retrySeconds: 0 };
    await assert.rejects(place.set.up(configMap("unconfirmed"), { cluster }).finally(proxy.stop));
    assert.ok(await place.get("cm", "unconfirmed"));
    await place.set.destroy();
    assert.equal(await place.get("cm", "unconfirmed"), undefined);
  });

  it("does not start a hook twice", async () => {
    const place = await setting();
    const proxy = await behindProxy(place, (count) => count === 1);
    const writes = await writesFrom(place);
    const hook = job("migrate");
    hook.metadata.annotations = { "helm.sh/hook": "pre-install" };
    await place.set.up(hook, { cluster: { kubeconfig: proxy.kubeconfig } }).finally(proxy.stop);
    assert.deepEqual(await writes(), ["patch jobs"]);
  });
});

describe("hooks", () => {
  it("may be of a kind that their own set brings", async () => {
    const place = await setting({ wait });
    const { plural, crd, widget } = widgets();
    const hook = widget("greeting");
    hook.metadata.annotations = { "helm.sh/hook": "post-install" };
    await place.set.up([hook, crd()]);
    assert.ok(await place.get(plural, "greeting"));
    await place.set.destroy();
  });
});

describe("deleting", () => {
  it("passes on propagation and the grace period", async () => {
    const place = await setting({ wait });
    const proxy = await startProxy(place.cluster);
    const sent: any[] = [];
    proxy.intercept(async (request, _response, forward) => {
      if (request.method !== "DELETE") return forward();
      const body = await text(request);
      sent.push(JSON.parse(body));
      forward({ body });
    });
    await place.set.up(deployment("web"));
    const deletion = { propagation: "Orphan", gracePeriodSeconds: 7 } as const;
    await place.set.destroy({ cluster: { kubeconfig: proxy.kubeconfig }, deletion }).finally(proxy.stop);
    assert.equal(sent.at(-1).gracePeriodSeconds, 7);
    assert.equal(await place.get("deployment", "web"), undefined);
    assert.match(await place.kubectl(["get", "replicasets", "-oname"]), /web-/);
  });

  it("names the finalizer at its timeout, and does not wait with a timeout of 0", async () => {
    const place = await setting();
    await place.set.up(held(configMap("stuck")));
    await assert.rejects(place.set.destroy({ deletion: { timeout: "300ms" } }), /stuck: .*finalizer example.com\/hold/);
    await place.set.destroy({ deletion: { timeout: 0 } });
    assert.ok((await place.get("cm", "stuck")).metadata.deletionTimestamp);
  });

  it("waits for the UID, and leaves the object that takes its name", async () => {
    const place = await setting();
    await place.set.up(held(configMap("name")));
    let ended = false;
    const destroyed = place.set.destroy().then(() => (ended = true));
    await eventually("the deletion", async () => (await place.get("cm", "name")).metadata.deletionTimestamp);
    assert.equal(ended, false);
    const path = pathOf("/api/v1", "configmaps", { metadata: { namespace: place.namespace, name: "name" } });
    await place.cluster.api.merge(path, { metadata: { finalizers: null } });
    await place.cluster.api.send("POST", path.replace(/\/name$/, ""), configMap("name", { by: "another" }));
    await destroyed;
    assert.equal((await place.get("cm", "name")).data.by, "another");
  });

  it("leaves an object that was made again out of band, even from a copy", async () => {
    const place = await setting();
    await place.set.up([configMap("fresh"), configMap("copied")]);
    const { metadata, ...copy } = await place.get("cm", "copied");
    await place.kubectl(["delete", "cm", "fresh", "copied"]);
    const { name, labels, annotations } = metadata;
    const items = [configMap("fresh"), { ...copy, metadata: { name, labels, annotations } }];
    await place.kubectl(["create", "-f-"], { apiVersion: "v1", kind: "List", items });
    await place.set.destroy();
    await place.kubectl(["get", "cm", "fresh", "copied"]);
  });
});

describe("applying", () => {
  it("waits for a terminating object to go, and then makes a new one", async () => {
    const place = await setting();
    await place.set.up(held(configMap("again")));
    const old = await place.get("cm", "again");
    await place.kubectl(["delete", "cm", "again", "--wait=false"]);
    assert.match((await place.set.preview(configMap("again"))).text, /is being deleted, and `up` waits/);
    await assert.rejects(place.set.up(configMap("again"), { deletion: { timeout: "300ms" } }), /example.com\/hold/);
    const applied = place.set.up(configMap("again"));
    await release(place, "cm/again");
    await applied;
    const { metadata } = await place.get("cm", "again");
    assert.deepEqual([metadata.uid === old.metadata.uid, metadata.deletionTimestamp], [false, undefined]);
  });

  for (const [title, option] of [
    ["waited for", wait],
    ["not waited for", false],
  ] as const) {
    it(`does not rerun a Job that deletes itself and is ${title}, until its manifest changes`, async () => {
      const place = await setting({ wait: option });
      const once = (image: string) => job("once", { image }, { ttlSecondsAfterFinished: 0 });
      const writes = await writesFrom(place);
      await place.set.up(once("app:1"));
      await eventually("the Job to go", async () => !(await place.get("job", "once")));
      assert.equal((await place.set.preview(once("app:1"))).text, "");
      await place.set.up(once("app:1"));
      assert.deepEqual(await writes(), ["patch jobs"]);
      await place.set.up(once("app:2"));
      assert.deepEqual(await writes(), ["patch jobs", "patch jobs"]);
    });
  }
});
