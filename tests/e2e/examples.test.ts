import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { globSync } from "tinyglobby";
import { checkout, pulumiProject, startControlPlane, type ControlPlane } from "../harness";
import { succeeds } from "../harness/pulumi/expect";
import { startOpenShift, type OpenShift } from "../harness/openshift/index";

const examples = join(checkout, "examples");

/** What each example must have brought about. */
const checks: Record<string, (cluster: ControlPlane, outputs: any) => Promise<void>> = {
  async "quick-start"(cluster, outputs) {
    assert.deepEqual(outputs, { readyReplicas: 2, url: "http://web.quick-start.svc" });
    assert.equal((await cluster.get("greetings.example.com", "hello", "quick-start")).spec.text, "Hello");
  },
  async application(cluster) {
    const { items } = JSON.parse(await cluster.kubectl(["-n=shop", "get", "deployments", "-ojson"]));
    assert.deepEqual(
      items.map(({ metadata, status }: any) => [metadata.name, metadata.labels.stack, status.readyReplicas]),
      [
        ["database", undefined, 1],
        ["web", "test", 2],
        ["worker", undefined, 1],
      ],
    );
    const { name } = items[2].spec.template.spec.containers[0].envFrom[0].configMapRef;
    assert.equal((await cluster.get("configmap", name, "shop")).data.INTERVAL, "60");
  },
  async "shared-objects"(cluster, { readyReplicas }) {
    assert.equal(readyReplicas, 2);
    const { data } = await cluster.get("configmap", "gateway", "shared-objects");
    assert.deepEqual(Object.keys(data), ["route.shop", "timeout"]);
    assert.equal(await cluster.get("configmap", "gateway-v1", "shared-objects"), undefined);
  },
  async openshift(cluster, { namespace, password }) {
    const { items } = JSON.parse(await cluster.kubectl([`-n=${namespace}`, "get", "secrets", "-ojson"]));
    assert.ok(items.some(({ data }: any) => Object.values(data).includes(btoa(password))));
  },
};

describe("the examples", () => {
  const names = globSync("*/Pulumi.yaml", { cwd: examples }).map((file) => dirname(file));
  const runs = new Map<string, Promise<void>>();
  let cluster: ControlPlane;
  let openShift: OpenShift;

  async function runExample(name: string) {
    const cwd = join(examples, name);
    const paths = globSync("**", { cwd, ignore: ["node_modules"] });
    const files = Object.fromEntries(paths.map((path) => [path, readFileSync(join(cwd, path), "utf8")]));
    const kubeconfig = name === "openshift" ? (await openShift.user()).kubeconfig : cluster.kubeconfig;
    const project = await pulumiProject({ kubeconfig, files, language: "ts", tools: ["helm", "kustomize"] });
    await succeeds(project.up());
    await checks[name](cluster, await project.outputs());
    // The first run has checked the types.
    await succeeds(project.run(["preview", "--expect-no-changes"], { env: { PULUMI_NODEJS_TRANSPILE_ONLY: "true" } }));
    await succeeds(project.destroy());
  }

  // Side by side, since each spends seconds on waiting for its namespace to go.
  before(async () => {
    // A cluster of their own, since their names are fixed.
    cluster = await startControlPlane({ audit: false });
    await cluster.kubectl(["apply", "-f", join(examples, "shared-objects/platform.yaml")]);
    openShift = await startOpenShift(cluster, { controllers: true });
    for (const name of names) runs.set(name, runExample(name));
    await Promise.allSettled(runs.values());
  });
  after(async () => {
    await openShift?.stop();
    await cluster?.stop();
  });

  for (const name of new Set([...names, ...Object.keys(checks)]))
    it(`${name} compiles, comes up, previews no change and is destroyed`, () =>
      runs.get(name) ?? assert.fail("missing"));
});
