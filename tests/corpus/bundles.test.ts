// Every published bundle, unedited, through the real CLI. No container runs, so: the simulated node reports pods as
// ready; served-pods.ts answers for webhooks and aggregated APIs once their pods are ready; this file gives load
// balancers an address; and the OpenShift stand-in stores and admits Routes.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { type ControlPlane, eventually, pulumiProject, startControlPlane } from "../harness";
import { control, pathOf } from "../harness/cluster/controller";
import { succeeds } from "../harness/pulumi/expect";
import { startOpenShift } from "../harness/openshift/index";
import { servePods } from "../harness/cluster/served-pods";

interface Needs {
  /** The namespace that its instructions say to create first. */
  namespace?: string;
  /** Where the pods that the API server calls are. */
  serves?: string;
  /** What must have gone through its own webhook. */
  admits?: RegExp;
  openshift?: boolean;
}

const NEEDS: Record<string, Needs> = {
  "argo-cd": { namespace: "argocd" },
  "cert-manager": { serves: "cert-manager" },
  "ingress-nginx": { serves: "ingress-nginx" },
  metallb: { serves: "metallb-system", admits: /CREATE IPAddressPool/ },
  "metrics-server": { serves: "kube-system" },
  "super-heroes-openshift": { openshift: true },
};

/** What the server or a controller picks anew each time, and our marks. */
const INCIDENTAL = /^(clusterIPs?|nodePort|healthCheckNodePort|pulumi-kube-dynamic\/.*)$/;

function essence({ status, metadata, ...content }: any) {
  const { name, namespace, labels = {}, annotations = {}, finalizers } = metadata;
  const text = JSON.stringify({ ...content, metadata: { name, namespace, labels, annotations, finalizers } });
  return JSON.parse(text.replace(/-dockercfg-\w+/g, "-dockercfg"), (key, value) =>
    INCIDENTAL.test(key) ? undefined : value,
  );
}

describe("published bundles", function () {
  this.timeout(600_000);
  assert.ok(process.env.CORPUS, "set CORPUS to the corpus folder");
  const root = join(process.env.CORPUS, "manifests");
  let cluster: ControlPlane;
  let standIns: { stop(): Promise<void> }[];

  // A cluster for each, so that each starts on an empty one and kubectl's objects need no clearing away.
  beforeEach(async () => {
    cluster = await startControlPlane();
    const ended = new AbortController();
    standIns = [{ stop: async () => ended.abort() }];
    void control(cluster.api, "/api/v1/services", ended.signal, async (service) => {
      if (service.spec.type !== "LoadBalancer" || service.status.loadBalancer.ingress) return;
      const status = { loadBalancer: { ingress: [{ ip: "192.0.2.1" }] } };
      await cluster.api.merge(`${pathOf("/api/v1", "services", service)}/status`, { status });
    });
  });
  afterEach(async () => {
    await Promise.all(standIns.map((standIn) => standIn.stop()));
    await cluster.stop();
  });

  for (const { name } of readdirSync(root, { withFileTypes: true }).filter((entry) => entry.isDirectory())) {
    it(`${name} previews, goes up, is then unchanged, is destroyed clean, and matches kubectl's`, async () => {
      const [folder, { namespace, serves, admits, openshift }] = [join(root, name), NEEDS[name] ?? {}];
      if (namespace) await cluster.kubectl(["create", "namespace", namespace]);
      const pods = serves ? await servePods(cluster, serves) : undefined;
      const front = openshift ? await startOpenShift(cluster, { controllers: true }) : undefined;
      standIns.push(...[pods, front].flatMap((it) => it ?? []));
      const project = await pulumiProject({
        kubeconfig: cluster.kubeconfigFor({ server: front?.url, namespace }),
        program: `new kube.Manifests("bundle", { files: [${JSON.stringify(folder)}], wait: { timeout: "3m" } });`,
      });
      const kubectl = (...args: string[]) =>
        cluster.kubectl([...args, "-f", folder, "--kubeconfig", cluster.kubeconfigFor({ namespace })]);
      // Jobs that delete themselves are gone, or about to be, on both sides.
      const snapshot = async () =>
        JSON.parse(await kubectl("get", "-ojson", "--ignore-not-found"))
          .items.filter(({ spec }) => spec?.ttlSecondsAfterFinished === undefined)
          .map(essence);
      const writes = async () => (await cluster.audit()).filter(({ requestURI }) => !requestURI.includes("dryRun=All"));

      const before = (await writes()).length;
      const announced = new Set((await succeeds(project.preview())).match(/\+ create \w+ \S+ \((un)?verified/g));
      assert.equal((await writes()).length, before, "the preview wrote something");

      await succeeds(project.up());
      const made = (await writes()).slice(before).filter(({ responseStatus }) => responseStatus.code === 201);
      assert.equal(made.length, announced.size);
      if (admits) assert.match(pods!.admitted.join(), admits);
      assert.doesNotMatch(await succeeds(project.preview("--expect-no-changes")), /Diagnostics/);
      const ours = await snapshot();

      await succeeds(project.destroy());
      const paths = made.map(({ requestURI }) => requestURI.split("?")[0]);
      const left = await Promise.all(paths.map(async (path) => ((await cluster.api.answers(path)) ? [path] : [])));
      assert.deepEqual(left.flat(), []);

      // kubectl has no stages, so a bundle with its own CRDs or webhook takes it several tries.
      await eventually("kubectl apply", () => kubectl("apply", "--server-side").catch(() => false));
      let theirs: unknown;
      const settled = async () => JSON.stringify((theirs = await snapshot())) === JSON.stringify(ours);
      await eventually("the controllers", settled, 15_000).catch(() => assert.deepEqual(ours, theirs));
    });
  }
});
