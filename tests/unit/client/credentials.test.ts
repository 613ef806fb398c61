import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ClientPool } from "../../../provider/cluster/client/client";
import type { ApiRequest } from "../../../provider/cluster/client/request";
import { scratchDir } from "../../harness/environment";
import { kubeconfigOf, reply, scopedEnvironment, scriptedServers, times } from "../../harness/cluster/scripted";

const get: ApiRequest = { method: "GET", path: "/x" };
const apiVersion = "client.authentication.k8s.io/v1";

describe("credentials", () => {
  const serve = scriptedServers();
  const setEnv = scopedEnvironment();

  /** A server that echoes the Authorization header unless it has been revoked. */
  async function echoing(user: object) {
    const revoked = new Set<string>();
    const { server } = await serve(({ headers: { authorization = "" } }, res) =>
      reply(res, revoked.has(authorization) || revoked.has("*") ? 401 : 200, authorization),
    );
    const pool = new ClientPool();
    const client = async (readOnly = false) =>
      pool.connect({ kubeconfig: kubeconfigOf({ server }, user) }, { readOnly });
    return { server, revoked, client, sent: async () => (await client()).text(get) };
  }

  /** A plugin whose nth run gives the token "n", followed by $WHO. */
  function plugin(more = "") {
    const log = join(scratchDir(), "runs");
    const script = `echo "$KUBERNETES_EXEC_INFO" >> "$LOG"; printf '{"status":{"token":"%s"${more}}}' "$(grep -c . "$LOG")$WHO"`;
    const exec = {
      apiVersion,
      command: "sh",
      args: ["-c", script],
      env: [{ name: "LOG", value: log }],
      provideClusterInfo: true,
    };
    return {
      exec,
      runs: () =>
        readFileSync(log, "utf8")
          .trim()
          .split("\n")
          .map((line) => JSON.parse(line)),
    };
  }

  it("sends basic credentials", async () => {
    assert.equal(await (await echoing({ username: "u", password: "p" })).sent(), `Basic ${btoa("u:p")}`);
  });

  it("follows a token file as it is rotated", async () => {
    const tokenFile = join(scratchDir(), "token");
    const { sent } = await echoing({ tokenFile });
    for (const token of ["one", "two"]) {
      writeFileSync(tokenFile, `${token}\n`);
      assert.equal(await sent(), `Bearer ${token}`);
    }
  });

  it("runs a plugin once for many requests, and tells it of the cluster", async () => {
    const { exec, runs } = plugin();
    const { sent, client, server } = await echoing({ exec });
    assert.deepEqual(new Set(await Promise.all(times(100, sent))), new Set(["Bearer 1"]));
    assert.equal(await (await client(true)).text(get), "Bearer 1");
    const cluster = { server, "insecure-skip-tls-verify": false };
    assert.deepEqual(runs(), [{ apiVersion, kind: "ExecCredential", spec: { interactive: false, cluster } }]);
  });

  it("renews once for each 401, however many requests meet it", async () => {
    const { sent, revoked } = await echoing({ exec: plugin().exec });
    for (const run of [1, 2, 3]) {
      assert.deepEqual(new Set(await Promise.all(times(50, sent))), new Set([`Bearer ${run}`]));
      revoked.add(`Bearer ${run}`);
    }
  });

  it("does not run a plugin for each request when all its tokens are refused", async () => {
    const { exec, runs } = plugin();
    const { sent, revoked } = await echoing({ exec });
    revoked.add("*");
    await Promise.all(times(200, () => assert.rejects(sent(), { code: 401 })));
    assert.ok(runs().length < 10, `${runs().length} runs`);
  });

  it("renews a token that has expired", async () => {
    const { sent } = await echoing({ exec: plugin(',"expirationTimestamp":"2020-01-01T00:00:00Z"').exec });
    assert.deepEqual([await sent(), await sent()], ["Bearer 1", "Bearer 2"]);
  });

  it("keeps a plugin's token from another cluster and another environment", async () => {
    const { exec } = plugin();
    const [one, other] = [await echoing({ exec }), await echoing({ exec })];
    assert.deepEqual([await one.sent(), await other.sent()], ["Bearer 1", "Bearer 2"]);
    setEnv({ WHO: "-prod" });
    assert.equal(await one.sent(), "Bearer 3-prod");
  });

  const failures: [object, string][] = [
    [{ command: "no-such-plugin", installHint: "Get it." }, '"no-such-plugin" is not installed. Get it.'],
    [{ command: "sh", args: ["-c", "echo log in first >&2; exit 1"] }, '"sh" failed: log in first'],
    [
      { command: "echo", args: ["SECRET"] },
      '"echo" did not print an ExecCredential with a token or a client certificate.',
    ],
  ];
  for (const [exec, message] of failures) {
    it(`reports that the plugin ${message}`, async () =>
      assert.rejects((await echoing({ exec })).sent(), {
        name: "KubeError",
        message: `The credential plugin ${message}`,
      }));
  }

  it("uses an OIDC token until it expires", async () => {
    const jwt = (exp: number) =>
      [{}, { exp }, {}].map((part) => Buffer.from(JSON.stringify(part)).toString("base64url")).join(".");
    const user = (token: string) => ({ "auth-provider": { name: "oidc", config: { "id-token": token } } });
    assert.equal(await (await echoing(user(jwt(9e9)))).sent(), `Bearer ${jwt(9e9)}`);
    await assert.rejects((await echoing(user(jwt(1)))).sent(), /Log in again/);
    await assert.rejects((await echoing({ "auth-provider": { name: "gcp" } })).sent(), /Use its exec plugin/);
  });
});
