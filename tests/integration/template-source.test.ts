import assert from "node:assert/strict";
import { text } from "node:stream/consumers";
import { inspect } from "node:util";
import { discoveryOf } from "../../provider/cluster/discovery/discovery";
import { requestProject } from "../../provider/cluster/project-request";
import { asProject } from "../../provider/kinds/openshift/projects";
import { UNKNOWN } from "../../provider/object/declared";
import { renderTemplate } from "../../provider/sources/template/render";
import { checkTemplate } from "../../provider/sources/template/template";
import { templateSource } from "../../provider/sources/template/template-source";
import { sharedCluster, type ControlPlane } from "../harness";
import { startOpenShift, type OpenShift } from "../harness/openshift/index";
import { connect, loadSource } from "../harness/pulumi/in-process";

const written = {
  apiVersion: "template.openshift.io/v1",
  kind: "Template",
  metadata: { name: "db" },
  message: "Log in with ${PASSWORD}",
  labels: { app: "${NAME}" },
  parameters: [
    { name: "NAME", value: "db" },
    { name: "PORT", value: "5432" },
    { name: "PASSWORD", generate: "expression", from: "[a-z]{12}" },
    { name: "SALT", generate: "expression", from: "[a-z]{12}" },
    { name: "not-a-name" },
  ],
  objects: [
    { apiVersion: "v1", kind: "Secret", metadata: { name: "${NAME}" }, stringData: { password: "${PASSWORD}${SALT}" } },
    { apiVersion: "v1", kind: "Route", metadata: { name: "${NAME}" }, spec: { port: { targetPort: "${{PORT}}" } } },
  ],
};
const template = checkTemplate(written, "test");
const values = { PASSWORD: 'hunter"2', SALT: "" };

const clientOf = ({ kubeconfig }: { kubeconfig: string }, readOnly = true) => connect({ kubeconfig }, { readOnly });
const render = async (who: { kubeconfig: string }, namespace: string, given = values, secrets = ["PASSWORD"]) =>
  renderTemplate(template, given, secrets, { client: await clientOf(who), namespace });

const renderLocally = (namespace: string) =>
  renderTemplate(template, values, ["PASSWORD"], { client: undefined, namespace });

describe("templates on plain Kubernetes", () => {
  it("are processed locally, and a stored one is a clear error", async () => {
    const cluster = await sharedCluster();
    const client = await clientOf(cluster);
    discoveryOf(client).invalidate();
    assert.deepEqual(await render(cluster, "default"), await renderLocally("default"));
    await assert.rejects(
      loadSource(templateSource, { from: { name: "db" } }, { client }),
      /does not serve kind "Template"/,
    );
  });
});

describe("a template's containers", () => {
  it("lose a capabilities field only if it is empty", async () => {
    const containers = [{ capabilities: {} }, { capabilities: { add: ["NET_ADMIN"] } }];
    const spec = (containers: object[]) => ({ template: { spec: { containers } } });
    const old = { kind: "Template", objects: [{ apiVersion: "apps/v1", kind: "Deployment", spec: spec(containers) }] };
    const { objects } = await renderTemplate(checkTemplate(old, "test"), {}, [], { client: undefined, namespace: "a" });
    assert.deepEqual(objects[0].object.spec, spec([{}, containers[1]]));
  });
});

describe("templates and projects on OpenShift", () => {
  let cluster: ControlPlane, openshift: OpenShift, namespace: string;
  const processings = () => openshift.requests.filter(({ url }) => url.includes("/processedtemplates")).length;
  before(async () => {
    cluster = await sharedCluster();
    openshift = await startOpenShift(cluster);
    namespace = await cluster.namespace();
  });
  after(() => openshift.stop());

  it("processes on the server, even read-only, with the same result and no generated value of the server's", async () => {
    const local = await renderLocally(namespace);
    assert.deepEqual(local.objects[0].object.stringData, { password: 'hunter"2' });
    const before = processings();
    assert.deepEqual([await render(openshift, namespace), processings()], [local, before + 1]);
    assert.equal(await cluster.get("template", "db", namespace), undefined);
  });

  it("processes locally for a user who may not, and for a namespace that does not exist yet", async () => {
    const before = processings();
    assert.deepEqual(await render(await openshift.user(), namespace), await renderLocally(namespace));
    assert.deepEqual(await render(openshift, "not-yet"), await renderLocally("not-yet"));
    assert.equal(processings(), before + 2);
  });

  it("sends no unknown value to the server", async () => {
    const before = processings();
    const { objects } = await render(openshift, namespace, { PASSWORD: UNKNOWN, SALT: "salt" });
    assert.deepEqual([objects[0].object.stringData, processings()], [{ password: UNKNOWN }, before]);
  });

  it("quotes a server's error only if no parameter is secret", async () => {
    const undo = openshift.intercept(async (req, res, forward) => {
      if (req.method !== "POST") return forward();
      const status = { kind: "Status", code: 422, reason: "Invalid", message: `Invalid value: ${await text(req)}` };
      res.writeHead(422, { "content-type": "application/json" }).end(JSON.stringify(status));
    });
    try {
      const error = await render(openshift, namespace).catch((error) => error);
      assert.match(error.message, /HTTP 422 Invalid.*withheld/);
      assert.doesNotMatch(inspect(error, { depth: null }), /hunter/);
      await assert.rejects(render(openshift, namespace, values, []), /Invalid value.*hunter/);
    } finally {
      undo();
    }
  });

  it("loads a stored template unprocessed, and processes it in another namespace", async () => {
    const library = await cluster.namespace();
    await cluster.kubectl(["create", "-n", library, "-f-"], written);
    const target = { client: await clientOf(openshift), namespace };
    const before = processings();
    const context = { ...target, declareHelper: () => async () => ({}) };
    const args = { from: { name: "db", namespace: library }, parameters: values };
    const { message } = (await loadSource(templateSource, args, context)).result;
    assert.deepEqual([message, processings()], [`Log in with ${values.PASSWORD}`, before + 1]);
    await assert.rejects(
      loadSource(templateSource, { from: { name: "db" } }, target),
      new RegExp(`Template ${namespace}/db does not exist`),
    );
  });

  it("requests a project as an ordinary user, who may then process templates in it", async () => {
    const [owner, stranger] = [await openshift.user(), await openshift.user()];
    const name = `${namespace}-own`;
    const request = { apiVersion: "v1", kind: "ProjectRequest", metadata: { name }, displayName: "Shop" };
    const project = await requestProject(await clientOf(owner, false), asProject(request));
    const { uid, annotations } = (await cluster.get("namespace", name)).metadata;
    assert.deepEqual(
      [project.kind, project.metadata.uid, annotations["openshift.io/display-name"]],
      ["Project", uid, "Shop"],
    );
    const processed = await (
      await clientOf(owner, false)
    ).send<any>({
      method: "POST",
      path: `/apis/template.openshift.io/v1/namespaces/${name}/processedtemplates`,
      body: { ...written, parameters: written.parameters.slice(0, 4) },
    });
    assert.equal(processed.objects[0].metadata.name, "db");
    await assert.rejects(
      requestProject(await clientOf(stranger, false), request),
      /somebody else has the project name/,
    );
  });
});
