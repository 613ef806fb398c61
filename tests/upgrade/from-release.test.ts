// Stacks that the released package has deployed go on with the working tree's build.
import assert from "node:assert/strict";
import { realpathSync } from "node:fs";
import { checkout, eventually, pulumiProject, sharedCluster } from "../harness";
import { widgets } from "../harness/fixtures/manifests";
import { succeeds } from "../harness/pulumi/expect";
import { FILES, program, TARGETS, UNWANTED } from "./program";
import { install, releasedBuild, traced } from "./released";

const OURS = "pulumi-kube-dynamic";
const KINDS = "configmaps,secrets,persistentvolumeclaims,deployments,jobs";
const UNATTENDED = ["--yes", "--skip-preview"];

const withoutMarks = (map = {}) => Object.fromEntries(Object.entries(map).filter(([key]) => !key.startsWith(OURS)));
const byName = (objects, view) =>
  Object.fromEntries(objects.map((it) => [`${it.kind} ${it.metadata.name}`, view(it)] as const));

/** A new version may rewrite its own marks, and nothing else. */
function essenceOf({ metadata: { uid, namespace, labels, annotations, deletionTimestamp }, status, ...content }) {
  return {
    uid,
    namespace,
    deletionTimestamp,
    labels: withoutMarks(labels),
    annotations: withoutMarks(annotations),
    ...content,
  };
}

/** Deploys with the released package, and then installs the working tree's. */
async function releasedStack() {
  const [cluster, released] = await Promise.all([sharedCluster(), releasedBuild()]);
  const namespace = await cluster.namespace();
  const [own, kind] = [`${namespace}-own`, widgets()];
  async function get(...args) {
    const text = await cluster.kubectl(["get", ...args, "-ojson", "--show-managed-fields", "--ignore-not-found"]);
    const found = JSON.parse(text || '{"items":[]}');
    // A controller puts this one into each namespace, in its own time.
    return (found.items ?? [found]).filter(({ metadata }) => metadata.name !== "kube-root-ca.crt");
  }
  const inNamespace = (kinds) => get(kinds, `-n=${namespace}`);
  const clusterWide = () => get(`namespace/${own}`, `crd/${kind.plural}`);
  const create = (items) =>
    cluster.kubectl(["create", `-n=${namespace}`, "-f-"], { apiVersion: "v1", kind: "List", items });
  await create(TARGETS);
  const untouched = await inNamespace(KINDS);
  await create([UNWANTED]);

  const kubeconfig = cluster.kubeconfigFor({ namespace });
  const project = await pulumiProject({ kubeconfig, files: FILES, tools: ["helm", "kustomize"] });
  let build;
  const use = (folder) => install(project, (build = realpathSync(folder)));
  async function pulumi(command, ...flags) {
    const { result, loaded } = await traced(project, [command, ...flags]);
    await succeeds(Promise.resolve(result));
    const runsProgram = ["up", "preview"].includes(command);
    assert.deepEqual(loaded, { program: runsProgram ? [build] : [], host: [build] });
  }

  /** Also shows a hook that has run and is gone again. */
  async function creationsAndDeletions() {
    return (await cluster.audit())
      .filter(({ user, requestURI }) => user.username === "admin" && !requestURI.includes("dryRun"))
      .filter(({ objectRef }) => [namespace, own].includes(objectRef?.namespace))
      .filter(({ verb, responseStatus }) => verb === "delete" || responseStatus.code === 201)
      .map(({ verb, objectRef }) => `${verb === "delete" ? verb : "create"} ${objectRef.resource}/${objectRef.name}`);
  }
  async function snapshot() {
    const lists = [inNamespace(`${KINDS},pods,${kind.plural}`), get("configmaps", `-n=${own}`), clusterWide()];
    return {
      objects: byName((await Promise.all(lists)).flat(), essenceOf),
      writes: await creationsAndDeletions(),
      outputs: await project.outputs(),
    };
  }
  const urns = async () => (JSON.parse(await project.state()).deployment.resources ?? []).map(({ urn }) => urn).sort();

  use(released);
  // After a rename, the values to restore are in the marks on the targets.
  for (const suffix of ["-old", ""]) {
    project.setProgram(program(own, kind, suffix));
    await pulumi("up", ...UNATTENDED);
  }
  // A wait does not cover the pods that a rollout has replaced.
  await eventually("the old pods to go", async () => {
    const [pods, workloads] = await Promise.all([inNamespace("pods"), inNamespace("deployments,jobs")]);
    return pods.length === workloads.reduce((sum, { spec }) => sum + (spec.replicas ?? 1), 0);
  });
  // As its time to live would.
  await cluster.kubectl(["delete", "job/expiring", `-n=${namespace}`, "--cascade=foreground"]);
  const [deployed, declared] = [await snapshot(), await urns()];
  use(checkout);

  return {
    pulumi,
    deployed,
    async assertUnchanged() {
      assert.deepEqual(await snapshot(), deployed);
      const released = (await urns()).filter((urn) => !urn.endsWith(":StackId::stack-id"));
      assert.deepEqual(released, declared);
    },
    async assertDestroyed() {
      const left = await inNamespace(KINDS);
      // Undoing a patch is a rollout, which the controller counts in an annotation.
      const restored = (object) => {
        const essence = essenceOf(object);
        delete essence.annotations["deployment.kubernetes.io/revision"];
        return essence;
      };
      assert.deepEqual(byName(left, restored), byName(untouched, restored));
      assert.doesNotMatch(JSON.stringify(left), new RegExp(OURS));
      assert.deepEqual([await clusterWide(), await urns()], [[], []]);
    },
  };
}

describe("a stack of the released package", function () {
  // The first run installs and builds the release.
  this.timeout(900_000);

  describe("that is refreshed first", () => {
    let stack;
    before(async () => (stack = await releasedStack()));

    it("starts with its patches in place, its hooks run and its pods up", () => {
      const { objects, writes, outputs } = stack.deployed;
      const app = (name) => objects[`Deployment ${name}`].spec.template.spec.containers[0];
      assert.deepEqual(objects["ConfigMap for-apply"].data, { a: "1", b: "2" });
      assert.deepEqual(objects["ConfigMap for-rename"].data, { a: "2" });
      assert.equal(atob(objects["Secret for-merge"].data.password), "new-password");
      assert.deepEqual([app("for-strategic").image, app("for-json").args], ["app:2", ["serve", "--verbose"]]);
      for (const name of ["for-scale", "for-rescale", "web"]) {
        assert.equal(Object.keys(objects).filter((key) => key.startsWith(`Pod ${name}-`)).length, 2, name);
      }
      assert.equal(atob(objects["Secret db"].data.password), outputs.parameters.PASSWORD);
      for (const write of ["create jobs/hook", "create jobs/passing-hook", "delete configmaps/unwanted"]) {
        assert.ok(writes.includes(write), `${write} is not in ${writes}`);
      }
    });

    it("keeps every resource in a refresh", async () => {
      await stack.pulumi("refresh", ...UNATTENDED);
      await stack.assertUnchanged();
    });

    it("keeps every UID, value and pod in `up`, and runs no Job or hook again", async () => {
      await stack.pulumi("up", ...UNATTENDED);
      await stack.assertUnchanged();
    });

    it("has an empty preview after that", () => stack.pulumi("preview", "--expect-no-changes"));

    it("is destroyed, with its patches and scales undone", async () => {
      await stack.pulumi("destroy", ...UNATTENDED);
      await stack.assertDestroyed();
    });
  });

  // A refresh rewrites state, so these two get stacks of their own.
  it("changes nothing in an `up` straight on the released state", async () => {
    const stack = await releasedStack();
    await stack.pulumi("up", ...UNATTENDED);
    await stack.assertUnchanged();
    await stack.pulumi("preview", "--expect-no-changes");
  });

  it("is destroyed straight from the released state", async () => {
    const stack = await releasedStack();
    await stack.pulumi("destroy", ...UNATTENDED);
    await stack.assertDestroyed();
  });
});
