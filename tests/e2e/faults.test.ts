// Each seed takes a stack one step further: created, updated, destroyed, created again. The proxy drops a tenth of all
// requests or their replies throughout, `pulumi` is killed at a random write, and every fourth seed restarts the API server.
//   FAULT_SEEDS  such as "1-100" or "17". The default has one seed for each step.
import assert from "node:assert/strict";
import type { ChildProcess } from "node:child_process";
import { createHash } from "node:crypto";
import { objectsInState } from "../harness/pulumi/recorded";
import {
  type ControlPlane,
  outputOf,
  type Project,
  type Proxy,
  pulumiProject,
  startControlPlane,
  startProxy,
} from "../harness";
import { succeeds } from "../harness/pulumi/expect";
import { configMap, declare, deployment, object, secret, service, widgets } from "../harness/fixtures/manifests";

const [first = 1, last = first] = (process.env.FAULT_SEEDS ?? "1-3").split("-").map(Number);
const STEPS = ["destroy", "create", "update"] as const;
type Step = (typeof STEPS)[number];
/** How many different writes each step makes. */
const WRITES = { create: 19, update: 21, destroy: 19 };

const { group, crd, widget } = widgets("faults.example.com");
const CRDS = "/apis/apiextensions.k8s.io/v1/customresourcedefinitions";
const LISTS = [
  ...["configmaps", "secrets", "services"].map((plural) => `/api/v1/${plural}`),
  "/apis/apps/v1/deployments",
  CRDS,
  `/apis/${group}/v1/widgets`,
];

/** Version 2 edits everything, and adds, prunes, renames, replaces and moves an object. */
function stackAt(version: 1 | 2) {
  const data = { version: String(version) };
  const moving = configMap("moves", data);
  const resources = {
    definition: crd(),
    plain: configMap("plain", data),
    unnamed: { ...configMap("", data), metadata: {} },
    renamed: configMap(`renamed-${version}`, data),
    replaced: object("v1", "ConfigMap", "replaced", { data, immutable: true }),
    ...(version === 2 && { moving }),
  };
  const set = [
    ...[1, 2, 3, 4, 5, 6, 7, 8].map((number) => configMap(`many-${number}`, data)),
    configMap(`only-in-${version}`, data),
    secret("password", data),
    service("web", [{ port: 80 + version }]),
    deployment("web", { image: `app:${version}` }),
    widget("widget", { size: version }),
    ...(version === 1 ? [moving] : []),
  ];
  // No controller runs, so the set's Deployment never rolls out.
  const program = [
    ...Object.entries(resources).map(([name, manifest]) => declare(name, manifest)),
    `new kube.Manifests("set", { objects: ${JSON.stringify(set)}, wait: false })`,
  ];
  return { program: program.join(";\n"), objects: [...Object.values(resources), ...set] };
}

const labelOf = ({ kind, name = "unnamed" }: any) => `${kind} ${name.replace(/^unnamed-\w+$/, "unnamed")}`;
const versionOf = ({ data, stringData, spec }: any) =>
  (stringData ? btoa(stringData.version) : data?.version) ??
  spec.size ??
  spec.ports?.[0].port ??
  spec.template?.spec.containers[0].image;

function unlessAbsent(error: any) {
  if (error.code !== 404) throw error;
  return { items: [] };
}

/** A number in [0, 1) that depends only on its arguments. */
const chance = (...keys: unknown[]) => createHash("sha256").update(keys.join()).digest().readUInt32BE() / 2 ** 32;

describe("a stack under faults", () => {
  let cluster: ControlPlane, proxy: Proxy, project: Project;
  const totals = { seeds: 0, requests: 0, dropped: 0, kills: 0, restarts: 0 };

  before(async () => {
    cluster = await startControlPlane({ controllers: false, audit: false });
    proxy = await startProxy(cluster);
    project = await pulumiProject({ kubeconfig: proxy.kubeconfig });
    const done: Step[] = { create: [], update: ["create"], destroy: ["create"] }[STEPS[first % 3]] as Step[];
    for (const step of done) await succeeds(take(step));
  });
  after(async () => {
    if (process.env.FAULT_SEEDS) console.log(totals);
    await proxy.stop();
    await cluster.stop();
  });

  function take(step: Step, onSpawn?: (child: ChildProcess) => void) {
    project.setProgram(stackAt(step === "create" ? 1 : 2).program);
    return project.run([step === "destroy" ? "destroy" : "up", "--yes", "--skip-preview"], { onSpawn });
  }

  /** Every object that carries our label, whatever state says. */
  async function liveObjects(): Promise<any[]> {
    const lists = LISTS.map((path) =>
      cluster.api.send("GET", `${path}?labelSelector=pulumi-kube-dynamic/managed`).catch(unlessAbsent),
    );
    return (await Promise.all(lists)).flatMap(({ kind, items }) =>
      items.map((item) => ({ ...item, label: labelOf({ kind: kind.replace(/List$/, ""), ...item.metadata }) })),
    );
  }

  function dropSome(seed: number) {
    let count = 0;
    return proxy.intercept((_request, response, forward) => {
      const fate = chance(seed, "request", count++);
      totals.requests++;
      if (fate >= 0.1) return forward();
      totals.dropped++;
      if (fate < 0.05) response.destroy();
      else forward({ onReply: () => response.destroy() });
    });
  }

  async function restart() {
    await cluster.restartApiServer();
    totals.restarts++;
    // A server that dies between accepting a CRD's names and establishing it takes that up again only at the next
    // change to the CRD, or after five minutes.
    const path = `${CRDS}/widgets.${group}`;
    await cluster.api.merge(path, { metadata: { labels: { restarts: String(totals.restarts) } } }).catch(unlessAbsent);
  }

  /** Takes the step until a write that the seed picks, and a moment more. */
  async function interrupted(step: Step, seed: number) {
    const killAt = 2 + Math.floor(chance(seed, "kill") * (WRITES[step] - 1));
    const restartAt = seed % 4 === 2 ? 1 + Math.floor(chance(seed, "restart") * (killAt - 1)) : 0;
    const writes = new Set<string>();
    let restarted = Promise.resolve();
    let pulumi: ChildProcess;
    const undo = proxy.intercept(({ method, url }, _response, forward) => {
      forward();
      const write = `${method} ${url!.split("?")[0]}`;
      if (method === "GET" || url!.includes("dryRun") || writes.has(write)) return;
      if (writes.add(write).size === restartAt) restarted = restart();
      if (writes.size !== killAt) return;
      void restarted.then(() => setTimeout(() => pulumi.kill("SIGKILL"), 150 * chance(seed, "delay") ** 2));
    });
    const stuck = setTimeout(() => pulumi.kill("SIGKILL"), 150_000);
    const { code, output } = await take(step, (child) => (pulumi = child)).finally(undo);
    clearTimeout(stuck);
    await restarted;
    assert.ok(code <= 0, `it failed before it was killed:\n${output}`);
    assert.ok(writes.size >= killAt, `it ended after ${writes.size} writes:\n${output}`);
    // After one of the last writes, the run may end before the signal comes.
    if (code < 0) totals.kills++;
  }

  for (let seed = first; seed <= last; seed++) {
    const step = STEPS[seed % 3];
    it(`converges after a killed ${step} (seed ${seed})`, async () => {
      const before = await liveObjects();
      const undo = dropSome(seed);
      try {
        await interrupted(step, seed);
        before.push(...(await liveObjects()));
        // The recovery in docs/recovery.md.
        const backend = project.env.PULUMI_BACKEND_URL!.replace("file://", "");
        await outputOf("find", [backend, "-name", "*.attrs", "-empty", "-delete"]);
        await succeeds(project.run(["cancel", "--yes"]));
        await succeeds(project.refresh("--clear-pending-creates"));
        await succeeds(take(step));
      } finally {
        undo();
      }

      const live = await liveObjects();
      const wanted = step === "destroy" ? [] : stackAt(step === "create" ? 1 : 2).objects;
      assert.deepEqual(
        live.map((it) => `${it.label} ${versionOf(it)}`).sort(),
        wanted.map((it) => `${labelOf({ kind: it.kind, ...it.metadata })} ${versionOf(it)}`).sort(),
      );
      for (const { label, metadata } of live.filter(({ immutable }) => !immutable)) {
        const earlier = before.find((it) => it.label === label);
        assert.equal(metadata.uid, (earlier?.metadata ?? metadata).uid, `${label} was deleted and made again`);
      }
      const { resources = [], pending_operations = [] } = JSON.parse(await project.state()).deployment;
      assert.deepEqual([...pending_operations, ...resources.filter((it) => it.delete)], []);
      const recorded = resources.flatMap(({ outputs }) => objectsInState(outputs)).map(labelOf);
      assert.deepEqual(recorded.sort(), live.map(({ label }) => label).sort());
      totals.seeds++;
    });
  }
});
