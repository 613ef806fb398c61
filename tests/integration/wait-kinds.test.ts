import assert from "node:assert/strict";
import { discoveryOf } from "../../provider/cluster/discovery/discovery";
import { unquoted } from "../../provider/errors";
import { isCompleteJob } from "../../provider/kinds/readiness/workload-rules";
import { WaitError } from "../../provider/wait/waiter";
import { type ControlPlane, eventually, sharedCluster } from "../harness";
import { clientFor, definitionOf, write } from "../harness/fixtures/waits";

const podSpec = (image, more = {}) => ({ containers: [{ name: "app", image }], ...more });

function workload(kind, name, image, spec = {}, annotations = {}) {
  const labels = { app: name };
  const template = { metadata: { labels, annotations }, spec: podSpec(image) };
  return {
    apiVersion: "apps/v1",
    kind,
    metadata: { name },
    spec: { selector: { matchLabels: labels }, template, ...spec },
  };
}

function job(name, image, spec = {}) {
  const template = { spec: podSpec(image, { restartPolicy: "Never" }) };
  return { apiVersion: "batch/v1", kind: "Job", metadata: { name }, spec: { template, backoffLimit: 0, ...spec } };
}

function claim(name, storageClassName) {
  const spec = { storageClassName, accessModes: ["ReadWriteOnce"], resources: { requests: { storage: "1Mi" } } };
  return { apiVersion: "v1", kind: "PersistentVolumeClaim", metadata: { name }, spec };
}

describe("waiting for each kind, driven by the real controllers", () => {
  let cluster: ControlPlane;
  let namespace: string;
  const apply = (manifest) => write(cluster, manifest, namespace);
  const settle = async (manifest, wait?, more?) => (await apply(manifest)).ready(wait, more);
  const podsOf = async (name) =>
    JSON.parse(await cluster.kubectl(["get", "pods", "-n", namespace, "-l", `app=${name}`, "-ojson"])).items.filter(
      (pod) => !pod.metadata.deletionTimestamp,
    );
  const imagesOf = async (name) => (await podsOf(name)).map((pod) => pod.spec.containers[0].image);

  /** Applies a workload and lets its pod reach a state, so that a short timeout finds it there. */
  async function stuck(manifest) {
    const written = await apply(manifest);
    await eventually("a pod's status", async () => (await podsOf(manifest.metadata.name))[0]?.status.conditions);
    return written;
  }

  before(async () => {
    cluster = await sharedCluster();
    namespace = await cluster.namespace("waits");
  });

  for (const kind of ["Deployment", "StatefulSet", "DaemonSet"]) {
    it(`ends a ${kind}'s wait only when its pods are the new ones, and ready`, async () => {
      const name = kind.toLowerCase();
      const spec = kind === "DaemonSet" ? {} : { replicas: 2 };
      await settle(workload(kind, name, "sim/ready:v1", spec));
      const live = await settle(workload(kind, name, "sim/ready:300ms", spec));
      const pods = await podsOf(name);
      assert.equal(live.status.observedGeneration, 2);
      assert.deepEqual(
        pods.map((pod) => [pod.spec.containers[0].image, pod.status.containerStatuses[0].ready]),
        Array(spec.replicas ?? 1).fill(["sim/ready:300ms", true]),
      );
    });
  }

  it("follows a StatefulSet through a partition, OnDelete and a scale to zero", async () => {
    const set = (image, spec) => workload("StatefulSet", "staged", image, { replicas: 2, ...spec });
    await settle(set("v1", {}));
    await settle(set("v2", { updateStrategy: { rollingUpdate: { partition: 1 } } }));
    assert.deepEqual(await imagesOf("staged"), ["v1", "v2"]);
    await settle(set("v3", { replicas: 0 }));
    assert.deepEqual(await imagesOf("staged"), []);

    const manual = (image) => workload("StatefulSet", "manual", image, { updateStrategy: { type: "OnDelete" } });
    await settle(manual("v1"));
    await settle(manual("v2"));
    assert.deepEqual(await imagesOf("manual"), ["v1"]);
  });

  it("passes a DaemonSet with no node, and a paused Deployment with a warning", async () => {
    const nowhere = workload("DaemonSet", "nowhere", "app");
    Object.assign(nowhere.spec.template.spec, { nodeSelector: { no: "node" } });
    assert.equal((await settle(nowhere)).status.desiredNumberScheduled, 0);
    const warnings = [];
    await settle(workload("Deployment", "paused", "app", { paused: true }), undefined, {
      onWarning: (text) => warnings.push(text),
    });
    assert.match(warnings.join(), /paused/);
  });

  it("waits for a ReplicaSet, a Pod and a budget", async () => {
    const [replicas, pod, budget] = await Promise.all([
      settle(workload("ReplicaSet", "replicas", "sim/ready:200ms")),
      settle({ apiVersion: "v1", kind: "Pod", metadata: { name: "single" }, spec: podSpec("sim/ready:200ms") }),
      settle({
        apiVersion: "policy/v1",
        kind: "PodDisruptionBudget",
        metadata: { name: "budget" },
        spec: { minAvailable: 3, selector: { matchLabels: { no: "pod" } } },
      }),
    ]);
    assert.equal(replicas.status.availableReplicas, 1);
    assert.equal(pod.status.containerStatuses[0].ready, true);
    assert.equal(budget.status.observedGeneration, 1);
  });

  it("judges a Job that deleted itself before the wait began", async () => {
    const [good, bad] = await Promise.all(
      ["completed", "failed"].map((outcome) => apply(job(outcome, `sim/${outcome}`, { ttlSecondsAfterFinished: 0 }))),
    );
    await eventually(
      "both jobs to go",
      async () => !(await cluster.api.answers(good.path)) && !(await cluster.api.answers(bad.path)),
    );
    assert.ok(isCompleteJob(await good.ready()));
    await assert.rejects(bad.ready(), /the job failed \(BackoffLimitExceeded/);
  });

  it("ends at once on a failed Job, with its log", async () => {
    await assert.rejects(
      settle(job("broken", "sim/failed")),
      /^WaitError: the job failed.*exited with code 1.*\| app line 3/s,
    );
  });

  it("ends at a Deployment's progress deadline", async () => {
    const manifest = workload("Deployment", "overdue", "sim/not-found", { progressDeadlineSeconds: 1 });
    await assert.rejects(settle(manifest), /^WaitError: the rollout stopped \(ProgressDeadlineExceeded/);
  });

  it("names the pod that holds a rollout up while it waits", async () => {
    const cancel = new AbortController();
    const onProgress = (text) =>
      /^0\/1 available, waiting for pull-\S+: ImagePullBackOff$/.test(unquoted(text)) &&
      cancel.abort(new Error("seen"));
    await assert.rejects(
      settle(workload("Deployment", "pull", "sim/not-found"), undefined, { onProgress, signal: cancel.signal }),
      /seen/,
    );
  });

  it("explains a timeout with container states, events and whole log lines", async () => {
    const logs = `${"early\n".repeat(20)}${"x".repeat(3000)}\n\u001b[31mpanic: no database\u001b[0m\n`;
    const written = await stuck(workload("Deployment", "crash", "sim/crash-loop", {}, { "sim/logs": logs }));
    const error = await written.ready({ timeout: "1s" }).catch((error) => error);
    assert.ok(error instanceof WaitError);
    assert.equal(error.last.metadata.uid, written.object.metadata.uid);
    assert.match(error.message, /^not ready after 1s: 0\/1 available\n {2}pod crash-\S+: CrashLoopBackOff\n/);
    assert.match(error.message, /container app: waiting \(CrashLoopBackOff.*3 restarts, last exited with code 1/);
    assert.match(error.message, /\| \(a long line is left out\)\n +\| panic: no database\n/);
    assert.match(error.message, /event BackOff: Back-off restarting/);
    assert.equal(error.message.match(/\| /g).length, 10);
  });

  it("says why a pod has no node", async () => {
    const written = await stuck(workload("Deployment", "big", "sim/unschedulable"));
    await assert.rejects(written.ready({ timeout: 0 }), /Unschedulable \(0\/1 nodes are available/);
  });

  it("still says which test was unmet to a user who may see only that kind", async () => {
    const user = await cluster.user();
    await cluster.kubectl([
      "create",
      "role",
      "own",
      "-n",
      namespace,
      "--verb=get,list,watch",
      "--resource=deployments",
    ]);
    await cluster.kubectl(["create", "rolebinding", "own", "-n", namespace, "--role=own", `--user=${user.name}`]);
    const written = await stuck(workload("Deployment", "hidden", "sim/never-ready"));
    const client = await clientFor(user.kubeconfig);
    await assert.rejects(
      written.ready({ timeout: "1s" }, { client }),
      /not ready after 1s: 0\/1 available\n {2}Fix the cause/,
    );
  });

  it("waits for the address of a load balancer and an Ingress", async () => {
    const service = { type: "LoadBalancer", loadBalancerClass: "sim/load-balancer", ports: [{ port: 80 }] };
    const ingress = { ingressClassName: "sim", defaultBackend: { service: { name: "lb", port: { number: 80 } } } };
    const live = await Promise.all([
      settle({ apiVersion: "v1", kind: "Service", metadata: { name: "lb" }, spec: service }),
      settle({ apiVersion: "networking.k8s.io/v1", kind: "Ingress", metadata: { name: "lb" }, spec: ingress }),
    ]);
    assert.deepEqual(
      live.map(({ status }) => status.loadBalancer.ingress[0].ip),
      ["192.0.2.1", "192.0.2.1"],
    );
  });

  it("waits for a claim to bind, unless its class binds late, even a class that comes after it", async () => {
    assert.equal((await settle(claim("bound", "sim"))).status.phase, "Bound");
    const late = (await apply(claim("late", namespace))).ready();
    const storageClass = {
      metadata: { name: namespace },
      provisioner: "none",
      volumeBindingMode: "WaitForFirstConsumer",
    };
    await cluster.kubectl(["create", "-f-"], {
      apiVersion: "storage.k8s.io/v1",
      kind: "StorageClass",
      ...storageClass,
    });
    assert.equal((await late).status.phase, "Pending");
  });

  it("passes a claim with a warning if its class may not be read", async () => {
    const [warnings, client] = [[], await clientFor((await cluster.user()).kubeconfig)];
    await settle(claim("unknown", "private"), undefined, { client, onWarning: (text) => warnings.push(text) });
    assert.match(unquoted(warnings.join()), /storage class private cannot be read/);
  });

  it("passes a definition once discovery lists its kind, and fails one whose names clash", async () => {
    const group = `${namespace}.example.com`;
    await settle(definitionOf(group));
    assert.match(await cluster.kubectl(["get", "--raw", `/apis/${group}/v1`]), /"widgets"/);
    assert.ok(
      await discoveryOf(await clientFor(cluster.kubeconfig)).find({ apiVersion: `${group}/v1`, kind: "Widget" }),
    );
    const clash = await apply(definitionOf(group, "Widget", "others"));
    await assert.rejects(clash.ready(), /its names were refused \(\w*Conflict/);
    await clash.remove();
  });

  describe("and for deletion", () => {
    const held = (name) => ({
      apiVersion: "v1",
      kind: "ConfigMap",
      metadata: { name, finalizers: ["example.com/hold"] },
    });
    const release = (path) => cluster.api.merge(path, { metadata: { finalizers: null } });

    it("ends when the finalizer is released", async () => {
      const written = await apply(held("released"));
      const progress = [];
      await written.remove({ onProgress: (text) => progress.push(text) === 1 && release(written.path) });
      assert.equal(unquoted(progress[0]), "deleting, held by finalizer example.com/hold");
      assert.equal(await cluster.get("configmap", "released", namespace), undefined);
    });

    it("ends for kinds that answer with the object although it is gone, and for a pod that shuts down", async () => {
      const pod = await apply({ apiVersion: "v1", kind: "Pod", metadata: { name: "leaving" }, spec: podSpec("app") });
      const unbound = await apply({
        apiVersion: "v1",
        kind: "Pod",
        metadata: { name: "unbound" },
        spec: podSpec("sim/unschedulable"),
      });
      const account = await apply({ apiVersion: "v1", kind: "ServiceAccount", metadata: { name: "leaving" } });
      await pod.ready();
      for (const written of [pod, unbound, account]) {
        await written.remove({ timeoutMs: 3_600_000 });
        assert.equal(await cluster.api.answers(written.path), false);
      }
    });

    it("is not fooled by an object that only loses our label", async () => {
      const written = await apply(held("relabelled"));
      const onProgress = () => cluster.api.merge(written.path, { metadata: { labels: null } });
      await assert.rejects(
        written.remove({ timeoutMs: 1000, onProgress }),
        /not gone after 1s: held by finalizer example.com\/hold/,
      );
    });

    it("names what blocks a Namespace", async () => {
      const name = `${namespace}-stuck`;
      const space = await write(cluster, { apiVersion: "v1", kind: "Namespace", metadata: { name } });
      const blocker = await write(cluster, held("blocker"), name);
      const gone = space.remove();
      await eventually(
        "the controller's report",
        async () => (await cluster.api.send("GET", space.path)).status.conditions,
      );
      await assert.rejects(
        space.remove({ timeoutMs: 0 }),
        /held by finalizer kubernetes.*SomeResourcesRemain.*ConfigMap blocker: held by finalizer example.com\/hold/s,
      );
      await release(blocker.path);
      await gone;
      assert.equal(await cluster.get("namespace", name), undefined);
    });
  });
});
