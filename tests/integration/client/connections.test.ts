import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { connect as dial, createServer as createTcpServer } from "node:net";
import { join } from "node:path";
import { pipeline } from "node:stream";
import {
  ConnectionError,
  isNotFound,
  isPathNotFound,
  isRbacDenial,
  isSchemaRejection,
  isTransient,
  isWebhookUnreachable,
} from "../../../provider/cluster/client/api-errors";
import { ClientPool } from "../../../provider/cluster/client/client";
import type { ClusterOptions } from "../../../provider/cluster/client/cluster-options";
import {
  checkout,
  type ControlPlane,
  eventually,
  listen,
  outputOf,
  scratchDir,
  sharedCluster,
  startProxy,
} from "../../harness";
import { kubeconfigOf, scopedEnvironment, times } from "../../harness/cluster/scripted";

describe("connections to a real API server", () => {
  const setEnv = scopedEnvironment();
  const running: { stop(): Promise<void> }[] = [];
  let cluster: ControlPlane;
  let namespace: string;
  let admin: ClusterOptions;
  before(async () => {
    cluster = await sharedCluster();
    namespace = await cluster.namespace();
    admin = { server: cluster.server, token: cluster.token, certificateAuthority: cluster.caFile };
  });
  afterEach(() => Promise.all(running.splice(0).map((server) => server.stop())));

  const pool = new ClientPool();
  const open = async (options: ClusterOptions) => pool.connect(options, { readOnly: false });
  const path = (name = "") => `/api/v1/namespaces/${namespace}/configmaps${name && `/${name}`}`;
  const list = async (options: ClusterOptions) =>
    (await (await open(options)).send({ method: "GET", path: path() })).kind;
  const apply = async (options: ClusterOptions, name: string, more = {}, query = {}) =>
    (await open(options)).send({
      method: "PATCH",
      path: path(name),
      query: { fieldManager: "test", ...query },
      contentType: "application/apply-patch+yaml",
      body: { apiVersion: "v1", kind: "ConfigMap", metadata: { name }, ...more },
    });
  const grant = async (role: string, verbs: string, subject: string) => {
    await cluster.kubectl(["-n", namespace, "create", "role", role, `--verb=${verbs}`, "--resource=configmaps"]);
    await cluster.kubectl(["-n", namespace, "create", "rolebinding", role, `--role=${role}`, subject]);
  };

  it("sends raw JSON, and watches it change", async () => {
    const data = { text: "é ☃ 😀", when: "2024-01-02" };
    const { metadata } = await apply({ kubeconfig: cluster.kubeconfig }, "raw", { data });
    assert.deepEqual((await cluster.get("configmap", "raw", namespace)).data, data);
    await cluster.kubectl(["-n", namespace, "delete", "configmap", "raw"]);
    const query = {
      resourceVersion: metadata.resourceVersion,
      fieldSelector: "metadata.name=raw",
      timeoutSeconds: "1",
    };
    const events = [];
    for await (const { type, object } of (await open(admin)).watch({ method: "GET", path: path(), query }))
      events.push([type, object.data]);
    assert.deepEqual(events, [["DELETED", data]]);
  });

  it("logs in with a client certificate: from files, as text, and from a plugin", async () => {
    const { cert, key, certFile, keyFile } = await cluster.clientCertificate("holder", ["system:masters"]);
    const { token, ...anonymous } = admin;
    assert.equal(await list({ ...anonymous, clientCertificate: certFile, clientKey: keyFile }), "ConfigMapList");
    assert.equal(await list({ ...anonymous, clientCertificate: cert, clientKey: key }), "ConfigMapList");
    const dir = scratchDir();
    writeFileSync(
      join(dir, "credential"),
      JSON.stringify({ status: { clientCertificateData: cert, clientKeyData: key } }),
    );
    writeFileSync(join(dir, "plugin"), `#!/bin/sh\ncat "${dir}/credential"`, { mode: 0o700 });
    const config = kubeconfigOf(
      { server: cluster.server, "certificate-authority": cluster.caFile },
      { exec: { command: "./plugin" } },
    );
    writeFileSync(join(dir, "config"), JSON.stringify(config));
    assert.equal(await list({ kubeconfig: join(dir, "config") }), "ConfigMapList");
    await assert.rejects(list(anonymous), isRbacDenial);
    await assert.rejects(
      list({ ...anonymous, clientCertificate: cert, clientKey: cluster.tls.key }),
      /certificate and key cannot be used/,
    );
    await assert.rejects(list({ ...admin, token: "wrong" }), /HTTP 401: Unauthorized/);
  });

  it("verifies the server unless told not to", async () => {
    const { certificateAuthority, ...untrusting } = admin;
    await assert.rejects(list(untrusting), (error: any) => /TLS failed/.test(error.message) && !isTransient(error));
    await assert.rejects(list({ ...admin, tlsServerName: "other.test" }), /TLS failed/);
    assert.equal(await list({ ...admin, tlsServerName: "kubernetes.default" }), "ConfigMapList");
    assert.equal(await list({ ...untrusting, insecureSkipTlsVerify: true }), "ConfigMapList");
  });

  it("impersonates a user with each of several groups", async () => {
    await grant("readers", "list", "--group=b,é");
    const impersonate = { user: "jo", groups: ["a", "b,é"], uid: "1", extra: { "example.com/scope": ["x"] } };
    await eventually("the role", () => list({ ...admin, impersonate }).catch(() => false));
    await assert.rejects(list({ ...admin, impersonate: { user: "jo", groups: ["a", "b"] } }), /User "jo" cannot list/);
    const as = (groups: string[]) => ({
      kubeconfig: kubeconfigOf(
        { server: cluster.server, "certificate-authority": cluster.caFile },
        { token: cluster.token, as: "al", "as-groups": groups },
      ),
    });
    assert.equal(await list(as(["a", "b,é"])), "ConfigMapList");
    await assert.rejects(list(as(["a"])), /User "al" cannot list/);
  });

  it("tells the server's refusals apart", async () => {
    const client = await open(admin);
    const predicates = {
      isNotFound,
      isPathNotFound,
      isRbacDenial,
      isSchemaRejection,
      isWebhookUnreachable,
      isTransient,
    };
    const kindsOf = async (request: Promise<unknown>) => {
      const error = await request.then(
        () => assert.fail("It was accepted."),
        (failure) => failure,
      );
      return Object.entries(predicates).flatMap(([name, holds]) => (holds(error) ? [name] : []));
    };
    assert.deepEqual(await kindsOf(client.send({ method: "GET", path: path("absent") })), ["isNotFound"]);
    for (const unserved of ["/apis/none.example/v1/widgets/a", "/api/v1/widgets/a", `${path("a")}/status`]) {
      assert.deepEqual(await kindsOf(client.send({ method: "GET", path: unserved })), ["isPathNotFound"]);
    }
    assert.deepEqual(await kindsOf(apply(admin, "typo", { dta: {} })), ["isSchemaRejection"]);
    await assert.rejects(
      apply(admin, "Bad_Name"),
      (error: any) => error.reason === "Invalid" && error.causes[0].field === "metadata.name",
    );

    const user = await cluster.user();
    assert.deepEqual(await kindsOf(apply({ kubeconfig: user.kubeconfig }, "denied")), ["isRbacDenial"]);
    await grant("patcher", "list,patch", `--user=${user.name}`);
    await eventually("the role", () => list({ kubeconfig: user.kubeconfig }).catch(() => false));
    assert.deepEqual(await kindsOf(apply({ kubeconfig: user.kubeconfig }, "denied")), ["isRbacDenial"]);

    const full = await cluster.namespace();
    await cluster.kubectl(["-n", full, "create", "quota", "none", "--hard=secrets=0"]);
    const secret = () =>
      client.send({
        method: "POST",
        path: `/api/v1/namespaces/${full}/secrets`,
        query: { dryRun: "All" },
        body: { metadata: { name: "s" } },
      });
    await eventually("the quota", () =>
      secret().then(
        () => false,
        ({ code }) => code === 403,
      ),
    );
    assert.deepEqual(await kindsOf(secret()), []);
  });

  it("reuses connections, and lets the process end while they idle", async () => {
    const proxy = await startProxy(cluster);
    running.push(proxy);
    await Promise.all(times(300, () => list({ kubeconfig: proxy.kubeconfig })));
    assert.ok(proxy.connections <= 64, `${proxy.connections} connections`);
    const script = `require("./tests/harness/pulumi/in-process").connect({ kubeconfig: process.argv[1] }, { readOnly: true })
      .then((client) => client.send({ method: "GET", path: "/version" }))
      .then(() => setImmediate(() => console.log(process.getActiveResourcesInfo().filter((name) => /TCP|Timeout/.test(name)).length)))`;
    const output = await outputOf(process.execPath, ["-r", "tsx/cjs", "-e", script, proxy.kubeconfig], {
      cwd: checkout,
    });
    assert.equal(output.trim(), "0");
  });

  describe("through a proxy", () => {
    // Only the proxies know this name, and they send whatever it is to the test's server.
    const hidden = () => ({ ...admin, server: "https://api.invalid:6443", tlsServerName: "kubernetes" });
    const toCluster = () => dial(Number(new URL(cluster.server).port), "127.0.0.1");

    async function tunnel() {
      const seen: any[] = [];
      const server = createServer().on("connect", ({ url, headers }, socket) => {
        seen.push({ url, ...headers });
        socket.on("error", () => {});
        if (headers["proxy-authorization"] !== `Basic ${btoa("u:p@ss")}`)
          return void socket.end("HTTP/1.1 407 No\r\n\r\n");
        socket.write("HTTP/1.1 200 OK\r\n\r\n");
        pipeline(socket, toCluster(), socket, () => {});
      });
      const listener = await listen(server);
      running.push(listener);
      return { seen, url: `http://u:p%40ss@127.0.0.1:${listener.port}` };
    }

    it("tunnels with credentials and headers, and keeps the tunnel", async () => {
      const { url, seen } = await tunnel();
      for (let i = 0; i < 3; i++)
        assert.equal(await list({ ...hidden(), proxy: url, proxyHeaders: { "X-Team": "a" } }), "ConfigMapList");
      assert.deepEqual(
        seen.map((request) => [request.url, request["x-team"], request.authorization]),
        [["api.invalid:6443", "a", undefined]],
      );
    });

    it("takes the proxy from the kubeconfig and from HTTPS_PROXY, and bypasses it by noProxy", async () => {
      const { url, seen } = await tunnel();
      const kubeconfig = kubeconfigOf(
        { server: cluster.server, "certificate-authority": cluster.caFile, "proxy-url": url },
        { token: cluster.token },
      );
      await list({ kubeconfig, noProxy: "127.0.0.0/8" });
      assert.equal(seen.length, 0);
      await list({ kubeconfig });
      setEnv({ HTTPS_PROXY: url });
      const data = { large: "x".repeat(200_000) };
      await apply(admin, "large", { data });
      const { body, headers } = await (await open(hidden())).exchange({ method: "GET", path: path("large") });
      assert.deepEqual([seen.length, headers["content-encoding"], body.data], [2, "gzip", data]);
    });

    it("reports a refusal without the password", async () => {
      const { url } = await tunnel();
      const message = `Cannot reach the cluster at https://api.invalid:6443 through the proxy ${new URL(url).host}: the proxy answered HTTP 407.`;
      await assert.rejects(
        list({ ...hidden(), proxy: url.replace("ss@", "wrong@") }),
        new ConnectionError(message, "misconfigured"),
      );
    });

    it("speaks SOCKS5, leaving the name to the proxy", async () => {
      let target = "";
      const server = createTcpServer((socket) =>
        socket.once("data", () => {
          socket.write(Buffer.of(5, 0));
          socket.once("data", (request) => {
            target = request.subarray(5, -2).toString();
            socket.write(Buffer.of(5, 0, 0, 1, 0, 0, 0, 0, 0, 0));
            pipeline(socket, toCluster(), socket, () => {});
          });
        }),
      );
      const listener = await listen(server);
      running.push(listener);
      assert.equal(await list({ ...hidden(), proxy: `socks5://127.0.0.1:${listener.port}` }), "ConfigMapList");
      assert.equal(target, "api.invalid");
    });
  });
});
