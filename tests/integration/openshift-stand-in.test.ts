import assert from "node:assert/strict";
import { eventually, outputOf, sharedCluster, toolPath, type ControlPlane } from "../harness";
import { startOpenShift, type OpenShift } from "../harness/openshift/index";

const route = (name: string, host?: string) => ({
  apiVersion: "route.openshift.io/v1",
  kind: "Route",
  metadata: { name },
  spec: { host, to: { kind: "Service", name } },
});

describe("the OpenShift stand-in, as the real oc sees it", () => {
  let cluster: ControlPlane, current: OpenShift, legacy: OpenShift, namespace: string;
  const oc = async ({ kubeconfig }: { kubeconfig: string }, args: string, input?: object) =>
    outputOf(await toolPath("oc"), [`--kubeconfig=${kubeconfig}`, ...args.split(" ")], {
      input: JSON.stringify(input),
    });
  const raw = async (who: { kubeconfig: string }, path: string) => JSON.parse(await oc(who, `get --raw ${path}`));

  before(async () => {
    cluster = await sharedCluster();
    current = await startOpenShift(cluster, { controllers: ["router", "imageImport"] });
    legacy = await startOpenShift(cluster, { legacy: true });
    namespace = await cluster.namespace();
  });
  after(async () => {
    await legacy.stop();
    await current.stop();
    await assert.rejects(cluster.kubectl(["get", "--raw", "/apis/route.openshift.io/v1/routes"]), /NotFound/);
  });

  it("lists processedtemplates before templates", async () => {
    const { resources } = await raw(legacy, "/apis/template.openshift.io/v1");
    const templates = resources.filter(({ kind }) => kind === "Template").map((r) => [r.name, r.singularName]);
    assert.deepEqual(templates, [
      ["processedtemplates", ""],
      ["templates", ""],
    ]);
    for (const server of [current, legacy]) {
      assert.match(
        await oc(server, "api-resources --api-group=template.openshift.io -oname"),
        /^processedtemplates\./m,
      );
    }
  });

  it("makes an ordinary user the admin of a requested project, and hides the others", async () => {
    const [owner, stranger] = [await current.user(), await current.user()];
    const name = `${namespace}-project`;
    await assert.rejects(oc(owner, `get project ${name}`), /Forbidden/);
    await assert.rejects(oc(current, `get project ${name}`), /NotFound/);
    await oc(owner, `new-project ${name} --display-name=Shop --skip-config-write`);
    assert.equal(await oc(owner, "get projects -oname"), `project.project.openshift.io/${name}\n`);
    const added = (
      await raw(owner, "/apis/project.openshift.io/v1/projects?watch=1&resourceVersion=0&timeoutSeconds=1")
    ).object;
    assert.deepEqual([added.kind, added.metadata.name], ["Project", name]);
    await oc(owner, `-n ${name} create -f-`, route("web"));
    await assert.rejects(oc(stranger, `new-project ${name} --skip-config-write`), /AlreadyExists/);

    await oc(owner, `annotate project ${name} --overwrite openshift.io/description=ours`);
    await assert.rejects(oc(owner, `label project ${name} team=a`), /field is immutable/);
    const { annotations, labels } = (await cluster.get("namespace", name)).metadata;
    assert.deepEqual([annotations["openshift.io/description"], labels.team], ["ours", undefined]);
    await oc(owner, `delete project ${name} --wait=false`);
    assert.notEqual((await cluster.get("namespace", name))?.status.phase, "Active");
  });

  it("really creates a project that is requested as a dry-run, and none by apply", async () => {
    const object = (kind: string, name: string) => ({
      apiVersion: "project.openshift.io/v1",
      kind,
      metadata: { name },
    });
    await oc(
      current,
      "create --raw /apis/project.openshift.io/v1/projectrequests?dryRun=All -f-",
      object("ProjectRequest", `${namespace}-dry`),
    );
    assert.ok(await cluster.get("namespace", `${namespace}-dry`));
    await assert.rejects(
      oc(current, "apply --server-side --validate=false -f-", object("Project", `${namespace}-applied`)),
      /not found/,
    );
  });

  it("processes a template for those who may", async () => {
    const template = {
      apiVersion: "template.openshift.io/v1",
      kind: "Template",
      parameters: [{ name: "NAME", generate: "expression", from: "[a-z]{8}" }],
      objects: [{ ...route("${NAME}"), apiVersion: "v1" }],
    };
    assert.match(
      await oc(current, `-n ${namespace} process -oname -f-`, template),
      /^route.route.openshift.io\/[a-z]{8}\n$/,
    );
    await assert.rejects(
      oc(await current.user(), `-n ${namespace} process -f-`, template),
      /cannot create resource "processedtemplates"/,
    );
  });

  it("admits a host once, and imports tags", async () => {
    const verdict = async (where: string) => {
      await oc(current, `-n ${where} create -f-`, route("shop", "shop.example.test"));
      return eventually(
        "the router",
        async () => (await cluster.get("route", "shop", where)).status?.ingress[0].conditions[0],
      );
    };
    assert.equal((await verdict(namespace)).status, "True");
    assert.equal((await verdict(await cluster.namespace())).reason, "HostAlreadyClaimed");

    const tags = ["good", "not-found"].map((name) => ({
      name,
      from: { kind: "DockerImage", name: `images.test/${name}:1` },
    }));
    await oc(current, `-n ${namespace} create -f-`, {
      apiVersion: "image.openshift.io/v1",
      kind: "ImageStream",
      metadata: { name: "base" },
      spec: { tags },
    });
    const [good, bad] = await eventually(
      "the import",
      async () => (await cluster.get("imagestream", "base", namespace)).status?.tags,
    );
    assert.match(good.items[0].dockerImageReference, /^images.test\/good@sha256:/);
    assert.equal(bad.conditions[0].status, "False");
  });

  it("as 3.11, refuses apply, writes a dry-run, and serves /oapi without managedFields", async () => {
    assert.equal((await raw(legacy, "/version")).minor, "11+");
    await assert.rejects(
      oc(legacy, `-n ${namespace} apply --server-side --validate=false -f-`, route("old")),
      /unknown format/,
    );
    const routes = `/oapi/v1/namespaces/${namespace}/routes`;
    await oc(legacy, `create --raw ${routes}?dryRun=All -f-`, { ...route("old"), apiVersion: "v1" });
    assert.ok((await cluster.get("route", "old", namespace)).metadata.managedFields);
    const { apiVersion, metadata } = await raw(legacy, `${routes}/old`);
    assert.deepEqual([apiVersion, metadata.name, metadata.managedFields], ["v1", "old", undefined]);
    const { object } = await raw(
      legacy,
      `${routes}?watch=1&resourceVersion=0&timeoutSeconds=1&fieldSelector=metadata.name=old`,
    );
    assert.deepEqual([object.apiVersion, object.metadata.managedFields], ["v1", undefined]);
  });
});
