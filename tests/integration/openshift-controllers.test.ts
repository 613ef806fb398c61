import assert from "node:assert/strict";
import { accommodateControllers } from "../../provider/kinds/traits";
import { MANAGED_LABEL } from "../../provider/object/marks";
import { valueAt, withValue } from "../../provider/object/path";
import { eventually, sharedCluster, type ControlPlane } from "../harness";
import { startOpenShift, type OpenShift } from "../harness/openshift/index";

describe("applying beside OpenShift's controllers", () => {
  let cluster: ControlPlane, openshift: OpenShift, namespace: string;
  before(async () => {
    cluster = await sharedCluster();
    openshift = await startOpenShift(cluster, { controllers: true });
    namespace = await cluster.namespace();
    await apply(object("image.openshift.io/v1", "ImageStream", "app", {}));
    await openshift.pushImage(namespace, "app:latest", "images.test/app@sha256:1");
  });
  after(() => openshift.stop());

  const object = (apiVersion: string, kind: string, name: string, body: object, annotations?: object): any => ({
    apiVersion,
    kind,
    metadata: { name, namespace, annotations, labels: { [MANAGED_LABEL]: "true" } },
    ...body,
  });
  const read = ({ kind, metadata }: any) => cluster.get(kind, metadata.name, namespace);
  const until = (desired: any, holds: (live: any) => unknown) =>
    eventually(`the controllers of ${desired.kind}`, () => read(desired).then((live) => holds(live) && live));
  const send = async (body: object, ...flags: string[]) =>
    JSON.parse(await cluster.kubectl(["apply", "--server-side", "--validate=false", "-ojson", "-f-", ...flags], body));

  /** Forces only when asked to and allowed to, so any other conflict fails the test. */
  async function apply(desired: any, force = false) {
    const live = await read(desired);
    const { object, ignored, forcible } = accommodateControllers(desired, live);
    const body = ignored.reduce((sofar, path) => withValue(sofar, path, valueAt(live, path)), object);
    return send(body, `--force-conflicts=${force && forcible.length > 0}`);
  }
  const pod = (name: string) => ({
    metadata: { labels: { name } },
    spec: { initContainers: [{ name: "setup", image: "unset" }], containers: [{ name: "app", image: "unset" }] },
  });

  it("does not redeploy a DeploymentConfig, and still edits its triggers", async () => {
    const imageChangeParams = {
      automatic: true,
      containerNames: ["app", "setup"],
      from: { name: "app:latest" },
      lastTriggeredImage: "",
    };
    const config = (...more: object[]) =>
      object("apps.openshift.io/v1", "DeploymentConfig", "web", {
        spec: { template: pod("web"), triggers: [{ type: "ImageChange", imageChangeParams }, ...more] },
      });
    await apply(config());
    const settled = await until(config(), ({ status }) => status?.latestVersion === 1);
    await assert.rejects(send(config()), /conflict/);
    assert.equal((await apply(config())).metadata.generation, settled.metadata.generation);

    await openshift.pushImage(namespace, "app:latest", "images.test/app@sha256:2");
    const moved = await until(config(), ({ status }) => status.latestVersion === 2);
    const edited = await apply(config({ type: "ConfigChange" }), true);
    assert.deepEqual(edited.spec, { ...moved.spec, triggers: [...moved.spec.triggers, { type: "ConfigChange" }] });
  });

  it("leaves an annotated Deployment's image alone until the annotation is removed", async () => {
    const triggers = [
      { from: { name: "app:latest" }, fieldPath: 'spec.template.spec.containers[?(@.name=="app")].image' },
    ];
    const spec = { replicas: 0, selector: { matchLabels: { name: "api" } }, template: pod("api") };
    const deployment = object(
      "apps/v1",
      "Deployment",
      "api",
      { spec },
      { "image.openshift.io/triggers": JSON.stringify(triggers) },
    );
    const imageOf = (live: any) => live.spec.template.spec.containers[0].image;
    await apply(deployment);
    const settled = await until(deployment, (live) => imageOf(live) !== "unset");
    assert.deepEqual((await apply(deployment)).spec, settled.spec);
    assert.equal(imageOf(await apply(object("apps/v1", "Deployment", "api", { spec }), true)), "unset");
  });

  it("keeps a Route's generated host until one is declared", async () => {
    const route = (host: string) =>
      object("route.openshift.io/v1", "Route", "web", { spec: { host, to: { name: "web" } } });
    await apply(route(""));
    const admitted = await until(route(""), ({ status }) => status?.ingress);
    assert.equal((await apply(route(""))).spec.host, admitted.spec.host);
    assert.equal((await apply(route("shop.example.test"), true)).spec.host, "shop.example.test");
  });

  it("does not import an ImageStream's tag again", async () => {
    const tags = [{ name: "1", generation: 0, from: { kind: "DockerImage", name: "images.test/base:1" } }];
    const stream = object("image.openshift.io/v1", "ImageStream", "base", { spec: { tags } });
    await apply(stream);
    const imported = await until(stream, ({ status }) => status?.tags);
    assert.equal((await apply(stream)).metadata.generation, imported.metadata.generation);
  });

  it("adds and removes pull secrets around the injected one", async () => {
    const account = (...names: string[]) =>
      object(
        "v1",
        "ServiceAccount",
        "robot",
        names.length > 0 ? { imagePullSecrets: names.map((name) => ({ name })) } : {},
      );
    const namesOf = (live: any) => live.imagePullSecrets.map(({ name }) => name);
    await apply(account("one"));
    const [, injected] = namesOf(await until(account(), (live) => namesOf(live).length === 2));
    for (const own of [["one"], ["one", "two"], ["two"], [], [], ["three"]]) {
      assert.deepEqual(namesOf(await apply(account(...own), true)), [...own, injected]);
    }
  });

  it("removes the last pull secret although the controller holds the list", async () => {
    const account = object("v1", "ServiceAccount", "builder", {});
    await apply({ ...account, imagePullSecrets: [{ name: "own" }] });
    const { imagePullSecrets } = await until(account, (live) => live.imagePullSecrets.length === 2);
    assert.deepEqual((await apply(account, true)).imagePullSecrets, imagePullSecrets.slice(1));
  });
});
