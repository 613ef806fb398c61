import assert from "node:assert/strict";
import fc from "fast-check";
import { unquoted } from "../../provider/errors";
import { podSelectorOf } from "../../provider/kinds/readiness/pods";
import { isCompleteJob } from "../../provider/kinds/readiness/workload-rules";
import { readinessTestFor } from "../../provider/wait/wait-tests";

const of =
  (apiVersion, kind) =>
  (spec, status?, metadata = {}): any => ({ apiVersion, kind, metadata: { generation: 2, ...metadata }, spec, status });
const is = (type, status = "True", reason?, more = {}) => ({ type, status, reason, ...more });
const having = (...conditions) => ({ conditions });
const seen = (status = {}) => ({ observedGeneration: 2, ...status });

/** One line for a verdict: "ready", "waiting: why", "failed: why", or "briefly, then …". */
function summary(verdict): string {
  if (verdict.grace) return `briefly, then ${summary(verdict.grace.readiness)}`;
  return unquoted([verdict.state, verdict.text ?? verdict.warning].filter(Boolean).join(": "));
}

function verdictOn(object, wait?, written = object) {
  return summary(readinessTestFor({ written, hasStatusSubresource: true }, wait)(object));
}

function cases(title: string, rows: [string, any, RegExp, any?][]) {
  describe(title, () => {
    for (const [name, object, expected, wait] of rows) it(name, () => assert.match(verdictOn(object, wait), expected));
  });
}

const READY = /^ready$/;
const [deployment, statefulSet, daemonSet] = ["Deployment", "StatefulSet", "DaemonSet"].map((kind) =>
  of("apps/v1", kind),
);
const [pod, job, widget] = [of("v1", "Pod"), of("batch/v1", "Job"), of("example.com/v1", "Widget")];
const counts = (replicas, updatedReplicas, ready, more = {}) =>
  seen({ replicas, updatedReplicas, readyReplicas: ready, availableReplicas: ready, ...more });

describe("readiness rules", () => {
  const overdue = having(is("Progressing", "False", "ProgressDeadlineExceeded"));
  cases("a Deployment", [
    ["passes when all pods are new and available", deployment({ replicas: 3 }, counts(3, 3, 3)), READY],
    ["waits while only old pods are available", deployment({ replicas: 3 }, counts(3, 2, 3)), /^waiting: 2\/3 updated/],
    ["waits for old pods to go", deployment({ replicas: 3 }, counts(4, 3, 3)), /^waiting: 1 old pod/],
    [
      "does not pass on an old status",
      deployment({}, counts(1, 1, 1), { generation: 3 }),
      /^waiting.*generation 3.*for generation 2/,
    ],
    ["reads missing counts as zero", deployment({ replicas: 0 }, seen()), READY],
    ["fails on its progress deadline", deployment({}, seen(overdue)), /^failed.*ProgressDeadlineExceeded/],
    ["does not fail on an earlier rollout's deadline", deployment({}, seen(overdue), { generation: 3 }), /^waiting/],
    ["warns when paused", deployment({ paused: true }, seen()), /^ready: it is paused/],
    [
      "says why no pod is made",
      deployment({}, seen(having(is("ReplicaFailure", "True", "FailedCreate")))),
      /FailedCreate/,
    ],
    ["fails when it is being deleted", deployment({}, counts(1, 1, 1), { deletionTimestamp: "now" }), /^failed/],
  ]);

  const lagging = { currentRevision: "a", updateRevision: "b" };
  const partition = (partition) => ({ replicas: 3, updateStrategy: { rollingUpdate: { partition } } });
  const onDelete = { updateStrategy: { type: "OnDelete" } };
  cases("a StatefulSet", [
    ["waits for the revision", statefulSet(partition(0), counts(3, 3, 3, lagging)), /^waiting.*revision/],
    ["needs only the pods above a partition", statefulSet(partition(2), counts(3, 1, 3, lagging)), READY],
    ["waits for those pods", statefulSet(partition(1), counts(3, 1, 3, lagging)), /^waiting: 1\/2 updated/],
    ["needs no update under OnDelete", statefulSet(onDelete, counts(1, 0, 1, lagging)), READY],
    ["needs ready pods under OnDelete", statefulSet(onDelete, counts(1, 0, 0)), /^waiting: 0\/1 ready/],
    ["scaled to zero, waits for its pods to go", statefulSet({ replicas: 0 }, counts(1, 1, 1)), /^waiting/],
    ["scaled to zero, does not pass before any status", statefulSet({ replicas: 0 }, {}), /^waiting/],
    [
      "honours minReadySeconds",
      statefulSet({ minReadySeconds: 5 }, counts(1, 1, 1, { availableReplicas: 0 })),
      /0\/1 available/,
    ],
  ]);

  const oldPods = seen({ desiredNumberScheduled: 2, currentNumberScheduled: 2, numberReady: 2, numberAvailable: 2 });
  cases("a DaemonSet", [
    ["does not pass on old pods", daemonSet({}, oldPods), /^waiting: 0\/2 updated/],
    ["passes on old pods under OnDelete", daemonSet(onDelete, oldPods), READY],
    ["passes with no node to run on", daemonSet({}, seen()), READY],
  ]);

  const crashing = { phase: "Running", containerStatuses: [{ state: { waiting: { reason: "CrashLoopBackOff" } } }] };
  cases("a Pod or Job", [
    ["passes a pod that succeeded", pod({}, { phase: "Succeeded" }, { generation: 1 }), READY],
    ["fails a pod that failed", pod({}, { phase: "Failed", reason: "Evicted" }), /^failed.*Evicted/],
    ["keeps waiting on a crash loop", pod({}, crashing), /^waiting: CrashLoopBackOff/],
    ["does not trust a pod's status from before a change", pod({}, having(is("Ready"))), /^briefly/],
    ["does not pass a job that only started", job({ completions: 3 }, { succeeded: 1 }), /^waiting: 1\/3 completed/],
    [
      "fails a job for any reason",
      job({}, having(is("Failed", "True", "PodFailurePolicy"))),
      /^failed.*PodFailurePolicy/,
    ],
    ["passes a suspended job", job({ suspend: true }, {}), READY],
    [
      "keeps the result of a job that is deleting itself",
      job({}, having(is("Complete")), { deletionTimestamp: "now" }),
      READY,
    ],
  ]);

  const definition = of("apiextensions.k8s.io/v1", "CustomResourceDefinition");
  cases("other built-in kinds", [
    ["passes a ClusterIP Service", of("v1", "Service")({}, {}), READY],
    ["waits for a load balancer", of("v1", "Service")({ type: "LoadBalancer" }, {}), /^waiting.*address/],
    ["fails a lost claim", of("v1", "PersistentVolumeClaim")({}, { phase: "Lost" }), /^failed/],
    [
      "waits for a definition being installed",
      definition({}, having(is("Established", "False", "Installing"))),
      /^waiting/,
    ],
    [
      "fails a definition whose names clash",
      definition({}, having(is("NamesAccepted", "False", "KindConflict"))),
      /^failed/,
    ],
    [
      "keeps waiting on an unavailable API",
      of("apiregistration.k8s.io/v1", "APIService")({}, having(is("Available", "False"))),
      /^waiting/,
    ],
    [
      "needs no healthy pods for a budget",
      of("policy/v1", "PodDisruptionBudget")({}, seen({ desiredHealthy: 2 })),
      READY,
    ],
    ["passes a node that is down", of("v1", "Node")({}, having(is("Ready", "False"))), READY],
    ["gives a CronJob no grace", of("batch/v1", "CronJob")({}, {}, { generation: 1 }), READY],
    [
      "does not mistake a namesake in another group",
      of("serving.knative.dev/v1", "Service")({}, having(is("Ready", "False"))),
      /^waiting/,
    ],
  ]);

  const writes = (spec, status) => ({
    managedFields: [
      { time: spec, fieldsV1: { "f:spec": {} } },
      { time: status, fieldsV1: { "f:status": {} } },
    ],
  });
  cases("a custom resource", [
    ["passes on Ready", widget({}, seen(having(is("Ready")))), READY],
    [
      "waits on Ready=Unknown",
      widget({}, having(is("Ready", "Unknown", "Pending"))),
      /^waiting: Ready=Unknown \(Pending\)/,
    ],
    ["falls back on Available", widget({}, having(is("Available", "False"))), /^waiting/],
    ["waits while reconciling", widget({}, seen(having(is("Ready"), is("Reconciling")))), /^waiting/],
    ["fails when stalled", widget({}, seen(having(is("Stalled", "True", "BadSpec")))), /^failed.*BadSpec/],
    [
      "does not pass on an old condition",
      widget({}, having(is("Ready", "True", "", { observedGeneration: 1 }))),
      /^waiting.*generation 1, not 2/,
    ],
    ["is given a moment when new", widget({}, undefined, { generation: 1 }), /^briefly, then ready/],
    ["is given none when it has never had a status", widget({}), READY],
    [
      "is given a moment to take back an undated Ready",
      widget({}, having(is("Ready")), writes("T2", "T1")),
      /^briefly, then ready/,
    ],
    ["is given none when the status is the later write", widget({}, having(is("Ready")), writes("T1", "T2")), READY],
  ]);

  const status = seen({
    phase: "Running",
    items: [{ ok: true }, { ok: false }],
    ...having(is("Ready", "False"), is("Synced", "True", "Done")),
  });
  const running = widget({ password: "hunter2" }, status, { labels: { "app.kubernetes.io/name": "a=b" } });
  cases("the user's tests", [
    ["take the place of the rule", running, READY, { condition: "Synced" }],
    ["must all hold", running, /^waiting: wanted Ready=True, found Ready=False/, { condition: ["Synced", "Ready"] }],
    ["tell Unknown from False", running, /^waiting/, { condition: "Ready=Unknown" }],
    ["compare the reason", running, /^waiting/, { condition: { type: "Synced", reason: "Other" } }],
    ["read kubectl's form", running, READY, { jsonPath: "{.status.phase}=Running" }],
    ["read filters", running, READY, { jsonPath: '{.status.conditions[?(@.type=="Synced")].reason}=Done' }],
    ["read escaped dots", running, READY, { jsonPath: "{.metadata.labels.app\\.kubernetes\\.io/name}=a=b" }],
    ["read a path without braces or value", running, READY, { jsonPath: ".status.items[?(@.ok==true)]" }],
    ["need every match to hold", running, /^waiting.*found true, false/, { jsonPath: "{.status.items[*].ok}=true" }],
    ["need a match", running, /^waiting.*nothing there/, { jsonPath: "{.status.url}" }],
    [
      "print no value from outside the status",
      running,
      /^waiting.*found a value that is not shown$/,
      { jsonPath: "{.spec.password}=x" },
    ],
    [
      "do not pass on an old status",
      widget({}, status, { generation: 3 }),
      /^waiting.*generation 3/,
      { condition: "Synced" },
    ],
    [
      "fail on any one match",
      running,
      /^failed: failOn/,
      { condition: "Synced", failOn: { jsonPath: "{.status.items[*].ok}=false" } },
    ],
    [
      "do not fail on an old status",
      widget({}, status, { generation: 3 }),
      /^waiting/,
      { failOn: { condition: "Ready=False" } },
    ],
    ["leave other kinds to their rule", of("v1", "ConfigMap")({}), READY, { condition: "Synced", kinds: ["Widget"] }],
    ["apply to the kinds named", running, READY, { condition: "Synced", kinds: ["Widget.example.com"] }],
    ["still end on the kind's own failure", job({}, having(is("Failed"))), /^failed/, { condition: "Complete" }],
  ]);

  const config = of("apps.openshift.io/v1", "DeploymentConfig");
  const rolledOut = seen({
    latestVersion: 1,
    ...having(is("Available"), is("Progressing", "True", "NewReplicationControllerAvailable")),
  });
  const onImage = (more = {}) => ({
    triggers: [{ type: "ImageChange", imageChangeParams: { from: { name: "app:1" }, ...more } }],
  });
  const route = (...ingress) => of("route.openshift.io/v1", "Route")({ host: "a" }, { ingress });
  const router = (host, status) => ({ host, ...having(is("Admitted", status, "HostAlreadyClaimed")) });
  const stream = (tag) =>
    of("image.openshift.io/v1", "ImageStream")(
      { tags: [{ name: "1", generation: 2, from: { kind: "DockerImage" } }] },
      { tags: [{ tag: "1", ...tag }] },
    );
  const build = (phase) => of("build.openshift.io/v1", "Build")({}, { phase });
  const instance = (...conditions) => of("template.openshift.io/v1", "TemplateInstance")({}, { conditions });
  const operator = (degraded) =>
    of("config.openshift.io/v1", "ClusterOperator")(
      {},
      having(is("Available"), is("Progressing", "False"), is("Degraded", degraded)),
    );
  cases("OpenShift", [
    ["passes a DeploymentConfig that rolled out", config({}, rolledOut), READY],
    [
      "waits for one that is scaling",
      config({ replicas: 2 }, { ...rolledOut, ...counts(2, 2, 1) }),
      /^waiting: 1\/2 available/,
    ],
    ["waits for one whose status is old", config({}, rolledOut, { generation: 3 }), /^waiting/],
    [
      "fails a cancelled rollout",
      config({}, seen(having(is("Progressing", "False", "RolloutCancelled")))),
      /^failed.*RolloutCancelled/,
    ],
    ["does not wait for one with no trigger", config({ triggers: [] }), /^ready: it has no trigger/],
    ["does not wait long for an image that is not there", config(onImage()), /^briefly, then ready: the image app:1/],
    ["waits for the rollout once the image is there", config(onImage({ lastTriggeredImage: "x" })), /^waiting/],
    ["knows the kinds without their group", of("v1", "DeploymentConfig")({}, {}), /^waiting/],
    [
      "does not wait for a BuildConfig",
      of("build.openshift.io/v1", "BuildConfig")({}, undefined, { generation: 1 }),
      READY,
    ],
    ["waits for a running Build", build("Running"), /^waiting/],
    ["passes a complete Build", build("Complete"), READY],
    ["fails a cancelled Build", build("Cancelled"), /^failed/],
    ["passes a Route that one router admits", route(router("a", "False"), router("a", "True")), READY],
    ["fails a Route that all refuse", route(router("a", "False")), /^failed.*HostAlreadyClaimed/],
    ["ignores the admission of an earlier host", route(router("b", "True")), /^waiting/],
    ["passes a stream that builds will fill", of("image.openshift.io/v1", "ImageStream")({}, {}), READY],
    ["passes an imported tag", stream({ items: [{ generation: 2 }] }), READY],
    ["does not pass on an earlier import", stream({ items: [{ generation: 1 }] }), /^waiting: importing 1/],
    [
      "fails a failed import",
      stream(having(is("ImportSuccess", "False", "NotFound", { generation: 2 }))),
      /^failed.*NotFound/,
    ],
    ["passes a ready TemplateInstance", instance(is("Ready")), READY],
    ["fails a failed one", instance(is("Ready", "False"), is("InstantiateFailure")), /^failed/],
    ["passes a settled ClusterOperator", operator("False"), READY],
    ["waits on a degraded one", operator("True"), /^waiting: Degraded=True/],
  ]);

  it("gives a verdict on a status of any shape", () => {
    const junk = fc.jsonValue({ maxDepth: 2 });
    const status = fc.oneof(
      junk,
      fc.record({ conditions: junk, observedGeneration: junk, containerStatuses: junk, tags: junk }),
    );
    const judged = fc.property(
      fc.constantFrom(widget, pod, job, deployment, config),
      junk,
      status,
      (make, spec, status) => {
        assert.match(verdictOn(make(spec, status)), /^(ready|waiting|failed|briefly)/);
      },
    );
    fc.assert(judged, { seed: 1 });
  });

  it("knows a complete Job from anything else", () => {
    const complete = having(is("Complete"));
    assert.deepEqual([job({}, complete), job({}, {}), widget({}, complete)].map(isCompleteJob), [true, false, false]);
  });

  it("selects a workload's pods", () => {
    const matchExpressions = [
      { key: "b", operator: "NotIn", values: ["1", "2"] },
      { key: "c", operator: "DoesNotExist" },
    ];
    assert.equal(
      podSelectorOf(deployment({ template: {}, selector: { matchLabels: { a: "1" }, matchExpressions } })),
      "a=1,b notin (1,2),!c",
    );
    assert.equal(podSelectorOf(config({ template: {}, selector: { a: "1" } })), "a=1");
    assert.equal(podSelectorOf(of("v1", "Service")({ selector: { a: "1" } })), undefined);
  });
});
