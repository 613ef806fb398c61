import assert from "node:assert/strict";
import { waitForDeletion } from "../../provider/wait/disappearance";
import { waitForExistence } from "../../provider/wait/existence";
import { MOST_WATCHES } from "../../provider/wait/shared-watch";
import {
  checkout,
  type ControlPlane,
  eventually,
  outputOf,
  type Proxy,
  startControlPlane,
  startProxy,
} from "../harness";
import { clientFor, definitionOf, rightsTo, write } from "../harness/fixtures/waits";

const conditions = (status, more = {}) => ({ conditions: [{ type: "Ready", status, ...more }] });
const READY = conditions("True");
// Longer than a test may take, so that the last read before a timeout cannot stand in for a watch.
const UNTIL_READY = { condition: "Ready", timeout: "1h" };
const isWatch = ({ url }: { url?: string }) => url.includes("watch=true");
const times = (count) => [...Array(count).keys()];

describe("the watches behind waits", () => {
  let cluster: ControlPlane;
  let proxy: Proxy;
  let client;
  let namespace: string;
  let ended: AbortController;

  const widget = (name, { spec = {}, space = namespace, ...metadata }: any = {}) =>
    write(cluster, { apiVersion: "example.com/v1", kind: "Widget", metadata: { name, ...metadata }, spec }, space);
  const start = (written, wait: any = UNTIL_READY, more = {}) =>
    written.ready(wait, { client, signal: ended.signal, ...more });
  const watches = () => proxy.requests.filter(isWatch);
  const distinctWatches = () => new Set(watches().map(({ url }) => url.replace(/resourceVersion=\d+/, ""))).size;
  const watching = (count = 1) => eventually("a watch", () => watches().length >= count);

  async function userWith(verbs: string, spaces = [namespace]) {
    const token = await rightsTo(cluster, verbs, spaces);
    return clientFor(cluster.kubeconfigFor({ server: proxy.url, token }));
  }

  /** Waits for all of them, and gives the most watches that were open at one time. */
  async function waitForAll(all, more = {}) {
    let [open, most] = [0, 0];
    proxy.intercept((req, res, forward) => {
      if (isWatch(req)) {
        most = Math.max(most, ++open);
        res.on("close", () => open--);
      }
      forward();
    });
    const waits = Promise.all(all.map((written) => start(written, UNTIL_READY, more)));
    await watching();
    await Promise.all(all.map((written) => written.setStatus(READY)));
    assert.deepEqual(
      (await waits).map((live: any) => live.status),
      all.map(() => READY),
    );
    return most;
  }

  before(async () => {
    cluster = await startControlPlane({ controllers: false, audit: false });
    await (await write(cluster, definitionOf("example.com"))).ready();
    // The server fills its cache of a new kind at the first request for it.
    await eventually("the kind's cache", () => cluster.api.answers("/apis/example.com/v1/widgets?resourceVersion=0"));
  });
  after(() => cluster?.stop());

  beforeEach(async () => {
    [namespace, proxy, ended] = [await cluster.namespace(), await startProxy(cluster), new AbortController()];
    client = await clientFor(proxy.kubeconfig);
  });
  afterEach(() => {
    ended.abort();
    return proxy.stop();
  });

  it("makes no request for an object that is ready as written, or known to be gone", async () => {
    const written = await write(
      cluster,
      { apiVersion: "v1", kind: "ConfigMap", metadata: { name: "plain" } },
      namespace,
    );
    assert.equal(await start(written, {}), written.object);
    await written.remove({ client });
    assert.deepEqual(proxy.requests, []);
  });

  it("serves 500 waits in a namespace from one watch of our own objects, with no list", async () => {
    await waitForAll(await Promise.all(times(500).map((n) => widget(`w${n}`))));
    assert.ok(proxy.connections <= 2, `${proxy.connections} connections`);
    for (const { url } of proxy.requests)
      assert.match(url, /watch=true.*labelSelector=pulumi-kube-dynamic%2Fmanaged%3Dtrue/);
  });

  it("serves 500 waits in 500 namespaces from five watches", async () => {
    const all = await Promise.all(times(500).map(async () => widget("w", { space: await cluster.namespace() })));
    await waitForAll(all);
    assert.equal(distinctWatches(), 5);
    assert.ok(proxy.connections <= 10, `${proxy.connections} connections`);
  });

  it("bounds its watches for a user who may not watch the whole cluster", async () => {
    const spaces = await Promise.all(times(80).map(() => cluster.namespace()));
    const confined = await userWith("get,list,watch", spaces);
    const most = await waitForAll(await Promise.all(spaces.map((space) => widget("w", { space }))), {
      client: confined,
    });
    // The proxy may hear of a new watch just before it hears that the last one closed.
    assert.ok(most <= MOST_WATCHES + 10, `${most} watches at once`);
    assert.equal(watches().filter(({ url }) => !url.includes("/namespaces/")).length, 1);
  });

  it("has lasting waits take turns to look at their pods", async () => {
    const labels = { app: "a" };
    const template = { metadata: { labels }, spec: { containers: [{ name: "app", image: "app" }] } };
    const deployment = {
      apiVersion: "apps/v1",
      kind: "Deployment",
      spec: { selector: { matchLabels: labels }, template },
    };
    const all = await Promise.all(
      times(100).map((n) => write(cluster, { ...deployment, metadata: { name: `d${n}` } }, namespace)),
    );
    const waits = Promise.allSettled(all.map((written) => start(written, {}, { onProgress() {} })));
    const looks = () => proxy.requests.filter(({ url }) => url.includes("/pods")).length;
    await eventually("a few looks", () => looks() >= 3);
    ended.abort();
    await waits;
    assert.ok(looks() < 50, `${looks()} looks`);
  });

  it("watches somebody else's object by name", async () => {
    await waitForAll([await widget("foreign", { labels: {} })]);
    for (const { url } of proxy.requests) assert.match(url, /fieldSelector=metadata.name%3Dforeign/);
  });

  it("shares a watch among many such objects", async () => {
    await waitForAll(await Promise.all(times(100).map((n) => widget(`w${n}`, { labels: {} }))));
    assert.equal(distinctWatches(), 17);
  });

  it("shows a latecomer what happened before the shared watch began, and before it joined", async () => {
    const early = await widget("early");
    await early.setStatus(READY);
    const [first, late] = [await widget("first"), await widget("late")];
    let progress;
    const running = start(first, UNTIL_READY, { onProgress: (text) => (progress = text) });
    await late.setStatus(READY);
    await first.setStatus(conditions("False"));
    await eventually("the watch to catch up", () => /Ready=False/.test(progress));
    assert.deepEqual((await start(late)).status, READY);
    assert.deepEqual((await start(early)).status, READY);
    await first.setStatus(READY);
    await running;
  });

  it("does not show a latecomer what came before its write", async () => {
    const [first, other] = [await widget("first"), await widget("other")];
    const running = start(first);
    await other.setStatus(READY);
    await other.setStatus(conditions("False"));
    const wait = start(await widget("other"));
    await other.setStatus(conditions("True", { reason: "Afterwards" }));
    assert.equal((await wait).status.conditions[0].reason, "Afterwards");
    await first.setStatus(READY);
    await running;
  });

  it("does not pass on the status of an earlier generation, and says so", async () => {
    await (await widget("stale")).setStatus({ observedGeneration: 1, ...READY });
    const changed = await widget("stale", { spec: { size: 2 } });
    await assert.rejects(
      start(changed, { timeout: "300ms" }),
      /has not seen generation 2 yet \(the status is for generation 1\)/,
    );
  });

  it("gives a new custom resource a moment to report, and passes one that never does", async () => {
    const [silent, slow] = [await widget("silent"), await widget("slow")];
    await slow.setStatus(conditions("False", { reason: "Starting" }));
    const [passed] = await Promise.all([
      start(silent, {}),
      assert.rejects(start(slow, { timeout: "3s" }), /Ready=False \(Starting\)/),
    ]);
    assert.equal(passed.status, undefined);
  });

  it("does not take a stalled watch for a silent controller", async () => {
    const written = await widget("w");
    await written.setStatus({ conditions: [{ type: "Stalled", status: "True" }] });
    proxy.intercept((req, res, forward) => (isWatch(req) ? res.flushHeaders() : forward()));
    await assert.rejects(start(written, {}), /it is stalled/);
  });

  it("ends on failOn, and when the object is deleted or replaced", async () => {
    const [failing, replaced] = [await widget("failing"), await widget("replaced")];
    await failing.setStatus({ phase: "Failed" });
    await assert.rejects(
      start(failing, { ...UNTIL_READY, failOn: { jsonPath: "{.status.phase}=Failed" } }),
      /failOn .* holds/,
    );
    await replaced.remove();
    await (await widget("replaced")).setStatus(READY);
    await assert.rejects(start(replaced), /it was deleted during the wait/);
    const { resource, object } = replaced;
    await waitForDeletion({
      client,
      resource,
      namespace,
      name: "replaced",
      uid: object.metadata.uid,
      timeoutMs: 3_600_000,
    });
  });

  it("keeps following an object that loses our label", async () => {
    const written = await widget("relabelled");
    const wait = start(written);
    await cluster.api.merge(written.path, { metadata: { labels: null } });
    await watching(2);
    await written.setStatus(READY);
    assert.deepEqual((await wait).status, READY);
  });

  const status = (code) => JSON.stringify({ kind: "Status", code, message: `trouble ${code}` });
  const expire = (res) => res.end(`{"type":"ERROR","object":${status(410)}}\n`);
  const faults: [string, number, (res) => void][] = [
    ["dropped", 2, (res) => res.destroy()],
    ["stalled", 1, (res) => res.flushHeaders()],
    ["expired", 1, expire],
    ["throttled", 2, (res) => res.writeHead(429).end(status(429))],
    ["always answered with a 502", Infinity, (res) => res.writeHead(502).end()],
    ["always closed at once", Infinity, (res) => res.end()],
  ];
  for (const [fault, count, answer] of faults) {
    it(`outlasts a watch that is ${fault}`, async () => {
      proxy.intercept((req, res, forward) => (isWatch(req) && watches().length <= count ? answer(res) : forward()));
      await waitForAll([await widget("w")]);
      assert.ok(proxy.requests.length > 1 && proxy.requests.length < 30, `${proxy.requests.length} requests`);
    });
  }

  it("says that the result is unknown if a Job vanished unseen", async () => {
    const spec = { template: { spec: { restartPolicy: "Never", containers: [{ name: "app", image: "app" }] } } };
    const job = await write(
      cluster,
      { apiVersion: "batch/v1", kind: "Job", metadata: { name: "missed" }, spec },
      namespace,
    );
    await job.remove();
    proxy.intercept((req, res, forward) => (isWatch(req) ? expire(res) : forward()));
    await assert.rejects(start(job, {}), /whether it succeeded is unknown/);
  });

  it("reports the last error on a timeout, and never takes an outage for a deletion", async () => {
    const written = await widget("w", { finalizers: ["example.com/hold"] });
    proxy.intercept((_req, res) => res.writeHead(503).end(status(503)));
    await Promise.all([
      assert.rejects(start(written, { ...UNTIL_READY, timeout: "2s" }), /not ready after 2s.*trouble 503/s),
      assert.rejects(written.remove({ client, timeoutMs: 2000, last: undefined }), /not gone after 2s.*trouble 503/s),
    ]);
  });

  for (const verbs of ["get,list", "get"]) {
    it(`polls for a user who may only ${verbs}`, async () => {
      await waitForAll([await widget("a"), await widget("b")], { client: await userWith(verbs) });
      assert.equal(watches().length, 1);
    });
  }

  it("gives up, and says why, for a user who may not read the object", async () => {
    await assert.rejects(
      start(await widget("w"), UNTIL_READY, { client: await userWith("patch") }),
      /cannot be read.*cannot get resource "widgets"/,
    );
  });

  it("waits for an object to appear, by name or by selector", async () => {
    const { resource } = await widget("other");
    const appear = (query) => waitForExistence({ client, resource, namespace, timeoutMs: 3_600_000, ...query });
    const waits = [
      appear({ name: "later" }),
      appear({ labelSelector: "a=b" }),
      appear({ name: "later", client: await userWith("get") }),
    ];
    await watching(2);
    await widget("later", { labels: { a: "b" } });
    const found = [...(await Promise.all(waits)), await appear({})];
    assert.deepEqual(
      found.map((objects) => objects.map(({ metadata }) => metadata.name).join()),
      ["later", "later", "later", "later,other"],
    );
    await assert.rejects(appear({ name: "never", timeoutMs: 100 }), /not found after 100ms: it does not exist/);
    await assert.rejects(appear({ labelSelector: "a b" }), { code: 400 });
  });

  it("waits for an APIService to be available", async () => {
    const service = (group, more = {}) => {
      const spec = { group, version: "v1", groupPriorityMinimum: 1000, versionPriority: 100, ...more };
      return write(cluster, {
        apiVersion: "apiregistration.k8s.io/v1",
        kind: "APIService",
        metadata: { name: `v1.${group}` },
        spec,
      });
    };
    assert.equal((await start(await service("example.com"), {})).status.conditions[0].status, "True");
    const [down, unlisted] = [
      await service("down.example.com", { service: { namespace, name: "none" } }),
      await service("unlisted.example.com"),
    ];
    await eventually("a verdict", async () => (await cluster.api.send("GET", down.path)).status.conditions);
    await assert.rejects(start(down, { timeout: "300ms" }), /Available=False \(ServiceNotFound/);
    await assert.rejects(start(unlisted, { timeout: "300ms" }), /discovery does not list it yet/);
    await Promise.all([down.remove(), unlisted.remove()]);
  });

  it("leaves nothing running after the last wait", async () => {
    const written = await widget("w");
    await written.setStatus(READY);
    const { object, resource } = written;
    const script = `
      (async () => {
        const client = await require("./tests/harness/pulumi/in-process").connect(${JSON.stringify({ kubeconfig: cluster.kubeconfig })}, {});
        const request = { ...${JSON.stringify({ object, resource, wait: { timeout: "1h" } })}, client, onProgress() {} };
        await require("./provider/wait/until-ready").waitUntilReady(request);
        setImmediate(() => console.log(process.getActiveResourcesInfo().filter((kind) => kind === "Timeout").length));
      })()`;
    assert.equal(
      (await outputOf(process.execPath, ["--require=tsx/cjs", "-e", script], { cwd: checkout })).trim(),
      "0",
    );
  });

  it("outlasts a restart of the API server", async () => {
    const written = await widget("w");
    const wait = start(written, UNTIL_READY, { client: await userWith("get,list,watch") });
    await watching();
    await cluster.restartApiServer();
    await written.setStatus(READY);
    assert.deepEqual((await wait).status, READY);
  });
});
