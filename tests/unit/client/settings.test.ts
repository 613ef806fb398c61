import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { ClientPool } from "../../../provider/cluster/client/client";
import { checkClusterOptions, holdsCredentials } from "../../../provider/cluster/client/cluster-options";
import { inClusterProfile } from "../../../provider/cluster/client/kubeconfig";
import { proxyFor } from "../../../provider/cluster/client/proxy";
import { resolveSettings } from "../../../provider/cluster/client/settings";
import { KubeError } from "../../../provider/errors";
import { scratchDir } from "../../harness/environment";
import { kubeconfigOf, scopedEnvironment } from "../../harness/cluster/scripted";
import { connect } from "../../harness/pulumi/in-process";

const pem = (text: string) => `-----BEGIN X-----\n${text}\n-----END X-----\n`;
const [a, b] = ["https://a.test", "https://b.test"];

function file(content: string | object, dir = scratchDir(), name = "config") {
  writeFileSync(join(dir, name), typeof content === "string" ? content : JSON.stringify(content));
  return join(dir, name);
}

describe("connection settings", () => {
  const setEnv = scopedEnvironment();
  beforeEach(() =>
    setEnv({ KUBECONFIG: file(kubeconfigOf({ server: a }, { token: "ambient" }, { namespace: "shop" })) }),
  );

  it("default to kubectl's context and its namespace", () => {
    const { server, token, namespace } = resolveSettings(undefined);
    assert.deepEqual([server, token, namespace], [a, "ambient", "shop"]);
  });

  it("read a kubeconfig as a path, JSON, YAML or an object", () => {
    const config = kubeconfigOf({ server: `${b}/` });
    const yaml = `current-context: x\ncontexts: [{name: x, context: {cluster: x}}]\nclusters: [{name: x, cluster: {server: "${b}"}}]`;
    for (const kubeconfig of [file(config), JSON.stringify(config), yaml, config]) {
      const { server, token, namespace } = resolveSettings({ kubeconfig });
      assert.deepEqual([server, token, namespace], [b, undefined, "default"]);
    }
  });

  it("merge a KUBECONFIG list: the first name wins, missing files are skipped, paths are relative to their file", () => {
    const dir = scratchDir();
    file(pem("second"), dir, "ca.crt");
    const second = kubeconfigOf({ server: b, "certificate-authority": "ca.crt" }, { tokenFile: "token" }, {}, "other");
    second.clusters.push({ name: "test", cluster: { server: "https://shadowed.test" } });
    setEnv({ KUBECONFIG: [join(dir, "missing"), process.env.KUBECONFIG, "", file(second, dir)].join(delimiter) });
    assert.equal(resolveSettings({}).server, a);
    const { server, certificateAuthority, tokenFile } = resolveSettings({ context: "other" });
    assert.deepEqual([server, certificateAuthority, tokenFile], [b, pem("second"), join(dir, "token")]);
  });

  it("replace the kubeconfig's credentials whole, and keep them from a server named apart", () => {
    const user = { "client-certificate-data": btoa(pem("c")), "client-key-data": btoa(pem("k")) };
    const settings = resolveSettings({ kubeconfig: kubeconfigOf({ server: a }, user), token: "mine" });
    assert.deepEqual([settings.token, settings.clientKey], ["mine", undefined]);
    assert.equal(resolveSettings({ server: b }).token, undefined);
    assert.equal(resolveSettings({ server: b, context: "test" }).token, "ambient");
    assert.equal(resolveSettings({ server: "http://b.test", token: "mine" }).token, undefined);
  });

  it("take Ansible's variables and their aliases", () => {
    setEnv({
      K8S_AUTH_HOST: `${b}//`,
      K8S_AUTH_API_KEY: "key",
      K8S_AUTH_VERIFY_SSL: "No",
      K8S_AUTH_SSL_CA_CERT: file(pem("ca")),
      K8S_AUTH_PROXY: "http://proxy.test:3128",
      K8S_AUTH_PROXY_HEADERS_PROXY_BASIC_AUTH: "u:p",
      K8S_AUTH_IMPERSONATE_USER: "jo",
      K8S_AUTH_IMPERSONATE_GROUPS: "x,,y",
    });
    assert.deepEqual(JSON.parse(JSON.stringify(resolveSettings({}))), {
      server: b,
      token: "key",
      namespace: "default",
      insecureSkipTlsVerify: true,
      certificateAuthority: pem("ca"),
      proxy: "http://proxy.test:3128/",
      proxyHeaders: { "Proxy-Authorization": `Basic ${btoa("u:p")}` },
      impersonate: { user: "jo", groups: ["x", "y"] },
      requestTimeoutSeconds: 70,
      retrySeconds: 45,
    });
  });

  it("let an explicit false or 0 beat the environment and the kubeconfig", () => {
    const kubeconfig = kubeconfigOf(
      { server: a, "insecure-skip-tls-verify": true, "proxy-url": "http://p.test" },
      { as: "jo" },
    );
    setEnv({ K8S_AUTH_VALIDATE_CERTS: "0", HTTPS_PROXY: "http://q.test", PULUMI_KUBE_RETRY_SECONDS: "9" });
    const pick = ({ insecureSkipTlsVerify, proxy, impersonate, retrySeconds }: any) => [
      insecureSkipTlsVerify,
      proxy,
      impersonate?.user,
      retrySeconds,
    ];
    assert.deepEqual(pick(resolveSettings({ kubeconfig })), [true, "http://p.test/", "jo", 9]);
    const explicit = resolveSettings({
      kubeconfig,
      insecureSkipTlsVerify: false,
      proxy: false,
      impersonate: false,
      retrySeconds: 0,
    });
    assert.deepEqual(pick(explicit), [false, undefined, undefined, 0]);
  });

  it("never let a variable redirect a cluster that the program names", () => {
    setEnv({ K8S_AUTH_HOST: b, K8S_AUTH_API_KEY: "key" });
    const named = resolveSettings({ context: "test" });
    assert.deepEqual([named.server, named.token], [a, "ambient"]);
    assert.equal(resolveSettings({ server: a }).token, "key");
    setEnv({ K8S_AUTH_HOST: "" });
    assert.throws(() => resolveSettings({}), /K8S_AUTH_HOST is set but empty/);
  });

  const broken: [unknown, RegExp][] = [
    [null, /cluster must be a map/],
    [{ host: a }, /cluster.host is an unknown option/],
    [{ toString: "x" }, /cluster.toString is an unknown option/],
    [{ kubeconfig: "" }, /cluster.kubeconfig must be/],
    [{ context: " " }, /cluster.context must be a string, but is empty/],
    [{ token: null }, /cluster.token must be/],
    [{ kubeconfig: {} }, /no current context/],
    [{ kubeconfig: "/no/such/file" }, /Cannot read the kubeconfig \/no\/such\/file: no such file/],
    [{ kubeconfig: "SECRET".repeat(40) }, /if it is base64/],
    [{ kubeconfig: "users:\n- token: SECRET: [\n" }, /cluster.kubeconfig:2/],
    [{ kubeconfig: "SECRET\n" }, /does not hold a kubeconfig/],
    [{ kubeconfig: kubeconfigOf({}) }, /has no server/],
    [{ kubeconfig: kubeconfigOf({ server: a }, {}, { user: "gone" }) }, /no user "gone". Its users: test/],
    [{ kubeconfig: kubeconfigOf({ server: a }, { "as-groups": ["x"] }) }, /impersonate.user must be/],
    [{ context: "prod" }, /no context "prod". Its contexts: test/],
    [{ server: "https://u:SECRET@a.test" }, /must be a URL/],
    [{ server: a, proxy: "ftp://u:SECRET@p.test" }, /proxy must be/],
    [{ server: a, password: "SECRET" }, /go together/],
    [{ server: a, token: "SECRET", tokenFile: "x" }, /Keep one/],
    [
      { server: a, clientCertificate: pem("x"), clientKey: pem("SECRET"), impersonate: { user: "a\r\nb: c" } },
      /HTTP forbids/,
    ],
    [{ impersonate: { user: "jo", group: "x" } }, /cluster.impersonate.group is an unknown option/],
    [{ requestTimeoutSeconds: 0 }, /above 0/],
  ];
  for (const [options, message] of broken) {
    it(`refuse a broken setting with ${message}, quoting no credential`, () =>
      assert.rejects(connect(options as any, { readOnly: true }), (error: any) => {
        assert.match(error.message, message);
        assert.doesNotMatch(error.message, /SECRET/);
        return error instanceof KubeError;
      }));
  }

  it("say so when nothing is configured", () => {
    setEnv({ KUBECONFIG: file("") });
    assert.throws(() => resolveSettings({}), /No cluster is configured/);
    setEnv({ KUBECONFIG: "/no/such/file" });
    assert.throws(() => resolveSettings({}), /Cannot read the kubeconfig/);
  });

  it("find a Pod's service account", () => {
    const dir = scratchDir();
    const tokenFile = file("t", dir, "token");
    file("shop\n", dir, "namespace");
    assert.equal(inClusterProfile(dir), undefined);
    setEnv({ KUBERNETES_SERVICE_HOST: "fd00::1", KUBERNETES_SERVICE_PORT: "443", POD_NAMESPACE: undefined });
    const certificateAuthority = join(dir, "ca.crt");
    assert.deepEqual(inClusterProfile(dir), {
      server: "https://[fd00::1]:443",
      certificateAuthority,
      tokenFile,
      namespace: "shop",
    });
  });

  it("tell credentials from references to them", () => {
    const inline = [
      { token: "t" },
      { password: "p" },
      { kubeconfig: {} },
      { kubeconfig: "a: b\n" },
      { clientKey: pem("k") },
      { proxy: "http://u:p@x" },
      { proxyHeaders: { a: "b" } },
    ];
    for (const options of inline) assert.equal(holdsCredentials(checkClusterOptions(options)), true);
    assert.equal(
      holdsCredentials({ kubeconfig: "a", tokenFile: "b", clientKey: "c", certificateAuthority: pem("d") }),
      false,
    );
  });

  it("share a client only while everything that names the cluster and the user is the same", async () => {
    const mode = { readOnly: false };
    const pool = new ClientPool();
    const connect = async (options, how) => pool.connect(options, how);
    const first = await connect({}, mode);
    assert.equal(await connect(undefined, mode), first);
    const ca = file(pem("one"));
    const others = [
      await connect({}, { readOnly: true }),
      new ClientPool().connect({}, mode),
      await connect({ token: "other" }, mode),
      await connect({ impersonate: { user: "jo" } }, mode),
      await connect({ impersonate: { user: "jo", groups: ["x"] } }, mode),
      await connect({ certificateAuthority: ca }, mode),
    ];
    writeFileSync(ca, pem("two"));
    others.push(await connect({ certificateAuthority: ca }, mode));
    writeFileSync(
      process.env.KUBECONFIG!,
      JSON.stringify(kubeconfigOf({ server: b }, { token: "ambient" }, { namespace: "shop" })),
    );
    others.push(await connect({}, mode));
    assert.equal(new Set([first, ...others]).size, 9);
    assert.equal(others.at(-1)!.server, b);
  });

  it("choose the proxy as kubectl does", () => {
    setEnv({ https_proxy: "p.test:3128", NO_PROXY: "a.test" });
    const chosen = [b, a, "https://127.0.0.1", "http://b.test"].map((url) => proxyFor(new URL(url), undefined));
    assert.deepEqual(chosen, ["http://p.test:3128/", undefined, undefined, undefined]);
    assert.equal(proxyFor(new URL(a), "http://q.test"), "http://q.test/");
  });

  it("bypass the proxy by host, suffix, port and range, skipping malformed entries", () => {
    const noProxy =
      "192,168.0.0/16, 10.0.0.0/8,1.1.1.1/99,.corp.test,Exact.test,port.test:8443,fd00::/8,[::2]:443,172.16.0.1";
    const direct = (host: string) => proxyFor(new URL(`https://${host}`), "http://p.test", noProxy) === undefined;
    const bypassed = [
      "10.2.3.4",
      "a.corp.test",
      "exact.test",
      "a.exact.test",
      "port.test:8443",
      "[fd00::5]",
      "[::2]",
      "172.16.0.1",
    ];
    const proxied = ["192.168.0.1", "1.1.1.1", "corp.test", "inexact.test", "port.test", "[fe00::5]", "172.16.0.11"];
    assert.deepEqual([...bypassed, ...proxied].filter(direct), bypassed);
    assert.equal(proxyFor(new URL(a), "http://p.test", ["*"]), undefined);
  });
});
