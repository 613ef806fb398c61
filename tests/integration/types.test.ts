import assert from "node:assert/strict";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { checkout, type ControlPlane, eventually, run, scratchDir, sharedCluster, startProxy } from "../harness";
import { IMPORTS, resourceOf, typecheck } from "../harness/fixtures/typecheck";

const spec = { type: "object", properties: { size: { type: "integer", description: "How big. */ throw 1; /*" } } };
const crd = {
  apiVersion: "apiextensions.k8s.io/v1",
  kind: "CustomResourceDefinition",
  metadata: { name: "gadgets.types.example.com" },
  spec: {
    group: "types.example.com",
    scope: "Namespaced",
    names: { kind: "Gadget", plural: "gadgets" },
    versions: [
      {
        name: "v1",
        served: true,
        storage: true,
        schema: { openAPIV3Schema: { type: "object", properties: { spec } } },
      },
    ],
  },
};

const program = [
  `${IMPORTS}import "./kube-types";\n`,
  resourceOf({ apiVersion: "types.example.com/v1", kind: "Gadget", spec: { size: 1 } }),
  resourceOf({ apiVersion: "types.example.com/v1", kind: "Gadget", spec: { sise: 1 } }),
  resourceOf({ apiVersion: "v1", kind: "ResourceQuota", spec: { hard: { pods: 1, memory: "1Gi" } } }),
  resourceOf({ apiVersion: "v1", kind: "Service", spec: { ports: [{ port: 80, targetPort: 80 }], selectr: {} } }),
].join("");

describe("pulumi-kube types", () => {
  let cluster: ControlPlane;
  const types = (...args: string[]) => run(process.execPath, [join(checkout, "dist/cli.js"), "types", ...args]);
  const assertTypesWork = (source: string) =>
    assert.deepEqual(
      typecheck({ "kube-types.ts": source, "index.ts": program }).map(({ at }) => at),
      ['"sise"', '"selectr"'],
    );

  async function typesWithout(prefix: string, status: number) {
    const proxy = await startProxy(cluster);
    try {
      proxy.intercept((request, response, forward) =>
        request.url!.startsWith(prefix) ? void response.writeHead(status).end() : forward(),
      );
      return await types("--kubeconfig", proxy.kubeconfig);
    } finally {
      await proxy.stop();
    }
  }

  before(async () => {
    cluster = await sharedCluster();
    await cluster.kubectl(["apply", "-f", "-"], crd);
    const served = JSON.parse(await cluster.kubectl(["get", "--raw", "/"])).paths;
    for (const path of ["/openapi/v3", "/openapi/v2"].filter((it) => served.includes(it))) {
      await eventually(path, async () => (await cluster.kubectl(["get", "--raw", path])).includes("types.example.com"));
    }
  });
  after(() => cluster.kubectl(["delete", "-f", "-"], crd));

  it("writes a cluster's kinds to a file", async () => {
    const out = join(scratchDir(), "new/kube-types.ts");
    const { code, output } = await types("--kubeconfig", cluster.kubeconfig, "--context", "test", "--out", out);
    assert.equal(code, 0, output);
    assert.match(readFileSync(out, "utf8"), /"apps\/v1 Deployment"/);
    assert.doesNotMatch(readFileSync(out, "utf8"), /"apps\/v1 DeploymentList"/);
    assertTypesWork(readFileSync(out, "utf8"));
  });

  it("reads OpenAPI v2 from a server that has no v3", async () => {
    assertTypesWork((await typesWithout("/openapi/v3", 404)).stdout);
  });

  it("names a group that does not answer, and writes the others, on a current server", async () => {
    const { code, stdout, stderr } = await typesWithout("/openapi/v3/apis/batch/v1", 403);
    assert.equal(code, 0);
    assert.match(stderr, /warning: left out apis\/batch\/v1/);
    assert.deepEqual([stdout.includes("batch/v1 Job"), stdout.includes("apps/v1 Deployment")], [false, true]);
  });

  it("reads CRD files without a cluster", async () => {
    const file = join(scratchDir(), "crd.json");
    writeFileSync(file, JSON.stringify(crd));
    assertTypesWork((await types("--crd", file)).stdout);
  });

  it("says what is wrong, and writes nothing", async () => {
    const out = join(scratchDir(), "kube-types.ts");
    const cases: [string[], number, RegExp][] = [
      [["--kubeconfig", cluster.kubeconfig, "--context", "absent"], 1, /absent/],
      [["--crd", "absent.yaml"], 1, /absent\.yaml/],
      [["--crd", "a.yaml", "--context", "test"], 2, /--crd asks no cluster/],
      [["--cdr", "a.yaml"], 2, /--cdr/],
    ];
    for (const [args, expected, message] of cases) {
      const { code, stderr } = await types("--out", out, ...args);
      assert.deepEqual([code, existsSync(out)], [expected, false]);
      assert.match(stderr, message);
      assert.doesNotMatch(stderr, /\n\s+at /);
    }
  });
});
