import assert from "node:assert/strict";
import { gzipSync } from "node:zlib";
import { ApiError, ConnectionError, isNotFound, isPathNotFound } from "../../../provider/cluster/client/api-errors";
import type { ApiRequest } from "../../../provider/cluster/client/request";
import { identify, serverVersion } from "../../../provider/cluster/identity";
import { unquoted } from "../../../provider/errors";
import { reply, type Script, scriptedServers, status, times } from "../../harness/cluster/scripted";

const get: ApiRequest = { method: "GET", path: "/x" };
const post: ApiRequest = { method: "POST", path: "/x", body: {} };
const apply: ApiRequest = { method: "PATCH", path: "/x", body: {}, contentType: "application/apply-patch+yaml" };
const jsonPatch: ApiRequest = { ...apply, contentType: "application/json-patch+json" };
const dryRun = { dryRun: "All" };

const ok: Script = (_req, res) => reply(res, 200, { ok: true });
const reset: Script = (req) => req.socket.destroy();
const answer =
  (code: number, message = "no"): Script =>
  (_req, res) =>
    reply(res, code, status(code, message));
const webhookDown = answer(500, 'Internal error occurred: failed calling webhook "w": connection refused');
const cutShort: Script = (req, res) =>
  res.writeHead(200, { "content-length": 99 }).write("{", () => req.socket.destroy());
const first =
  (fault: Script, count = 1): Script =>
  (req, res, n) =>
    (n <= count ? fault : ok)(req, res, n);

describe("the client under faults", () => {
  const serve = scriptedServers();

  const cases: [string, ApiRequest, Script, boolean][] = [
    ["a GET after a reset", get, reset, true],
    ["a GET whose reply is cut short", get, cutShort, true],
    ["an apply after a reset", apply, reset, true],
    ["an apply after a 503", apply, answer(503), true],
    ["an apply after a 500 from etcd", apply, answer(500, "etcdserver: leader changed"), true],
    ["a DELETE after a 504", { method: "DELETE", path: "/x" }, answer(504), true],
    ["a POST after a 429", post, answer(429), true],
    ["a POST whose webhook is starting", post, webhookDown, true],
    ["a dry-run POST after a reset", { ...post, query: dryRun }, reset, true],
    ["a POST after a reset", post, reset, false],
    ["a POST after a 503", post, answer(503), false],
    ["a JSON patch after a reset", jsonPatch, reset, false],
    ["an apply with a misspelt field", apply, answer(500, "failed to create typed patch object (a/b): .x"), false],
    ["a conflict", apply, answer(409), false],
    ["a denial", apply, answer(403), false],
    ["a 401 for a fixed token", get, answer(401), false],
    ["a request that asks for no retry", { ...get, retry: false }, reset, false],
  ];
  for (const [what, request, fault, retried] of cases) {
    it(`${retried ? "retries" : "does not retry"} ${what}`, async () => {
      const { client, requests } = await serve(first(fault));
      const [{ status: outcome }] = await Promise.allSettled([client.send(request)]);
      assert.deepEqual([outcome, requests.length], retried ? ["fulfilled", 2] : ["rejected", 1]);
    });
  }

  it("waits as long as Retry-After says, and not at all if that is past the budget", async () => {
    const arrivals: number[] = [];
    const { client } = await serve((req, res, n) => {
      arrivals.push(Date.now());
      return n === 2
        ? ok(req, res, n)
        : reply(res, 429, status(429, "slow down"), { "retry-after": n === 1 ? "1" : "600" });
    });
    await client.send(get);
    assert.ok(arrivals[1] - arrivals[0] >= 1000);
    await assert.rejects(client.send(get), { code: 429 });
    assert.equal(arrivals.length, 3);
  });

  it("waits out a starting webhook for a write, but not for a dry-run", async () => {
    let up = false;
    const { client } = await serve((req, res, n) => (up ? ok : webhookDown)(req, res, n));
    const write = client.send(apply);
    await assert.rejects(client.send({ ...apply, query: dryRun }), /failed calling webhook/);
    up = true;
    assert.deepEqual(await write, { ok: true });
  });

  it("names the server and the cause when nothing listens", async () => {
    const { client, server, stop } = await serve(ok);
    await stop();
    const errors = await Promise.all(times(500, () => client.send(get).catch((error) => error)));
    assert.ok(errors.every((error) => error instanceof ConnectionError));
    assert.deepEqual(
      [...new Set(errors.map(({ message }) => message))],
      [`Cannot reach the cluster at ${server}: connection refused.`],
    );
  });

  it("gives every request a deadline, and fails the queue behind a server that hangs", async () => {
    const { client, requests } = await serve(() => {}, { requestTimeoutSeconds: 0.3, retrySeconds: 0.1 });
    await Promise.all(times(500, () => assert.rejects(client.send(get), /no answer within 0.3s/)));
    assert.ok(requests.length < 200, `${requests.length} requests`);
  });

  it("retries a request that vanished, even if its deadline is longer than the budget", async () => {
    const { client } = await serve(
      first((_req, res) => res.write("{")),
      { requestTimeoutSeconds: 1, retrySeconds: 0.5 },
    );
    assert.deepEqual(await client.send(get), { ok: true });
  });

  it("spends one budget on an outage, however the requests are spread over it", async () => {
    const { client, requests } = await serve(answer(503), { retrySeconds: 0.3 });
    await assert.rejects(client.send(get), { code: 503 });
    const spent = requests.length;
    for (let i = 0; i < 5; i++) await assert.rejects(client.send(get), { code: 503 });
    assert.equal(requests.length, spent + 5);
  });

  it("does not believe the denials of a server that has only just come back", async () => {
    const denial = answer(403, 'pods is forbidden: User "u" cannot list resource "pods"');
    const { client, http, server, stop } = await serve((req, res, n) => (n === 2 ? denial : ok)(req, res, n));
    await client.send(get);
    await stop();
    for (let i = 0; i < 2; i++) await assert.rejects(client.send({ ...get, retry: false }), ConnectionError);
    http.listen(Number(new URL(server).port), "127.0.0.1");
    assert.deepEqual(await client.send(post), { ok: true });
  });

  it("stops when it is aborted, whether sending or pausing", async () => {
    for (const fault of [() => {}, answer(503)] as Script[]) {
      const abort = new AbortController();
      const { client } = await serve((req, res, n) => (fault(req, res, n), setTimeout(() => abort.abort(), 10)));
      await assert.rejects(client.send({ ...get, signal: abort.signal }), { name: "AbortError" });
    }
  });

  it("takes no outage and no stranger's page for an absent object or an identity", async () => {
    const pages: [number, unknown][] = [
      [404, "<html>SECRET</html>"],
      [404, "404 page not found"],
      [403, "<html>SECRET</html>"],
      [401, status(401, "Unauthorized")],
      [503, status(503, "down")],
      [200, "<html>SECRET</html>"],
      [302, ""],
    ];
    for (const [code, body] of pages) {
      const { client } = await serve((_req, res) => reply(res, code, body), { retrySeconds: 0 });
      const error = await client.send(get).catch((failure) => failure);
      assert.ok(error instanceof (code === 200 ? ConnectionError : ApiError));
      assert.deepEqual([isNotFound(error), isPathNotFound(error)], [false, code === 404]);
      assert.doesNotMatch(error.message, /SECRET/);
      await assert.rejects(identify(client));
    }
  });

  it("bounds its concurrency, and keeps watches outside the bound", async () => {
    const held: (() => void)[] = [];
    let [released, mostHeld] = [false, 0];
    const { client } = await serve((req, res, n) => {
      if (req.url!.includes("watch")) return res.end('{"type":"ADDED"}\n');
      if (released) return ok(req, res, n);
      mostHeld = held.push(() => ok(req, res, n));
    });
    const all = Promise.all(times(200, () => client.send(get)));
    while (held.length < 32) await new Promise((resolve) => setTimeout(resolve, 10));
    for await (const { type } of client.watch(get)) assert.equal(type, "ADDED");
    released = true;
    held.forEach((release) => release());
    await all;
    assert.equal(mostHeld, 32);
  });

  it("reads watch events split anywhere, and reports a broken stream", async () => {
    const bytes = Buffer.from('{"type":"ADDED","object":{"a":"é"}}\n{"type":"DELETED"}\n{"ty');
    const { client } = await serve(async (req, res) => {
      for (const byte of bytes)
        await new Promise((resolve) => res.write(Buffer.of(byte), () => setTimeout(resolve, 1)));
      req.socket.destroy();
    });
    const events: unknown[] = [];
    await assert.rejects(async () => {
      for await (const event of client.watch(get)) events.push(event);
    }, ConnectionError);
    assert.deepEqual(events, [{ type: "ADDED", object: { a: "é" } }, { type: "DELETED" }]);
  });

  it("unpacks gzip, splits warnings and escapes the query", async () => {
    const headers = { "content-encoding": "gzip", warning: ['299 - "a, \\"b\\""', '299 - "c"'] };
    const { client, paths } = await serve((_req, res) => res.writeHead(200, headers).end(gzipSync("é")));
    const warnings: string[] = [];
    assert.equal(
      await client.text({
        ...get,
        query: { a: "b&c=d", e: undefined },
        onWarning: (text) => warnings.push(unquoted(text)),
      }),
      "é",
    );
    assert.deepEqual([warnings, paths()], [['a, "b"', "c"], ["/x?a=b%26c%3Dd"]]);
  });

  it("sends nothing that could be stored when it is read-only", async () => {
    const { client, requests } = await serve(ok, {}, true);
    const remove: ApiRequest = { method: "DELETE", path: "/x", query: dryRun };
    const processed = "/apis/template.openshift.io/v1/namespaces/n/processedtemplates";
    const writes = [
      post,
      apply,
      { ...apply, query: { dryRun: "" } },
      { ...remove, body: {} },
      { ...post, path: "/apis/x/v1/processedtemplates" },
    ];
    for (const request of writes) await assert.rejects(client.send(request), /read-only/);
    await assert.rejects(client.send({ ...apply, path: "/x#", query: dryRun }), /not an escaped API path/);
    assert.equal(requests.length, 0);
    const harmless = [
      get,
      { ...apply, query: dryRun },
      remove,
      { ...remove, body: { dryRun: ["All"] } },
      { ...post, path: processed },
    ];
    for (const request of harmless) await client.send(request);
  });

  it("reads a vendor's version once, and forgets a failure", async () => {
    for (const version of [
      { major: "1", minor: "27+" },
      { major: "", minor: "" },
    ]) {
      const gitVersion = "v1.27.3+k3s1";
      const { client, requests } = await serve((_req, res, n) =>
        reply(res, n === 1 ? 401 : 200, { ...version, gitVersion }),
      );
      await assert.rejects(serverVersion(client), /Unauthorized/);
      for (let i = 0; i < 2; i++) assert.deepEqual(await serverVersion(client), { major: 1, minor: 27, gitVersion });
      assert.equal(requests.length, 2);
    }
  });
});
