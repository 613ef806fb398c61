import assert from "node:assert/strict";
import { groupedApiVersion, legacyGroupOf } from "../../../provider/kinds/openshift/legacy-groups";
import { asProject } from "../../../provider/kinds/openshift/projects";
import { accommodateControllers, holdsData, inStages, traitsOf } from "../../../provider/kinds/traits";
import { formatPath } from "../../../provider/object/path";

function frozen(value: any) {
  if (typeof value === "object" && value !== null) Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}
const make = (kind: string, body: object, annotations?: object) =>
  frozen({ apiVersion: "v1", kind, metadata: { name: "web", namespace: "shop", annotations }, ...body });

function accommodate(desired: any, live?: any) {
  const { object, ignored, forcible } = accommodateControllers(desired, live);
  return { object: object as any, ignored: ignored.map(formatPath), forcible: forcible.map(formatPath) };
}

describe("accommodateControllers", () => {
  const pods = (image: string, ...names: string[]) => ({
    spec: { containers: names.map((name) => ({ name, image })) },
  });
  const imageOf = (name: string) => `spec.template.spec.containers[name=${name}].image`;
  const trigger = (settings: object = {}) => ({
    type: "ImageChange",
    imageChangeParams: { automatic: true, containerNames: ["app"], from: { name: "app" }, ...settings },
  });
  const config = (triggers: unknown, template = pods(" ", "app", "proxy")) =>
    make("DeploymentConfig", { spec: { triggers, template } });
  const fired = trigger({
    from: { kind: "ImageStreamTag", name: "app:latest", namespace: "shop" },
    lastTriggeredImage: "app@1",
  });
  const live = config([fired], pods("app@1", "app", "proxy"));

  it("hands other kinds back untouched", () => {
    for (const kind of ["ConfigMap", "constructor"]) {
      const object = make(kind, { spec: { host: "" } });
      assert.equal(accommodate(object, object).object, object);
    }
    const route = { ...make("Route", { spec: { host: "" } }), apiVersion: "serving.knative.dev/v1" };
    assert.deepEqual(accommodate(route), { object: route, ignored: [], forcible: [] });
  });

  it("takes a trigger that differs only by defaults or by a stale note for unchanged", () => {
    for (const same of [
      trigger(),
      trigger({ lastTriggeredImage: "app@0" }),
      trigger({ from: { name: "app", namespace: "" } }),
    ]) {
      const { object, ignored } = accommodate(config([same]), live);
      assert.deepEqual([object.spec.triggers, ignored], [[fired], [imageOf("app")]]);
    }
  });

  it("keeps the note through an edit, unless the trigger has to fire again", () => {
    const noteAfter = (edit: object) =>
      accommodate(config([trigger(edit)]), live).object.spec.triggers[0].imageChangeParams.lastTriggeredImage;
    assert.equal(noteAfter({ automatic: false }), "app@1");
    assert.equal(noteAfter({ from: { name: "app:stable" } }), undefined);
    assert.equal(noteAfter({ from: { name: "app", namespace: "openshift" } }), undefined);
    assert.equal(noteAfter({ containerNames: ["app", "proxy"] }), undefined);
  });

  it("returns an image to the user when its trigger is removed", () => {
    const { object, ignored, forcible } = accommodate(config([]), live);
    assert.deepEqual([object.spec.triggers, ignored, forcible], [[], [], [imageOf("app"), "spec.triggers"]]);
  });

  it("ignores no image of a container that is new, and forces no triggers that no controller wrote", () => {
    const { ignored, forcible } = accommodate(config([trigger()]), config([], pods("proxy:1", "proxy")));
    assert.deepEqual([ignored, forcible], [[], []]);
  });

  it("keeps a BuildConfig's note", () => {
    const noted = make("BuildConfig", {
      spec: { triggers: [{ type: "ImageChange", imageChange: { lastTriggeredImageID: "base@1" } }] },
    });
    assert.deepEqual(
      accommodate(make("BuildConfig", { spec: { triggers: [{ type: "imageChange" }] } }), noted).object,
      noted,
    );
  });

  it("follows a trigger annotation by index, even one that somebody else set", () => {
    const annotations = { "image.openshift.io/triggers": '[{"fieldPath":"spec.template.spec.containers[1].image"}]' };
    const spec = { template: pods("x", "app", "proxy") };
    assert.deepEqual(accommodate(make("Workload", { spec }), make("Workload", { spec }, annotations)).ignored, [
      imageOf("proxy"),
    ]);
  });

  it("leaves malformed triggers for the server to refuse", () => {
    for (const triggers of ["${{TRIGGERS}}", [null, 3], [{ imageChangeParams: [] }]]) {
      assert.deepEqual(accommodate(config(triggers), live).object.spec.triggers, triggers);
    }
    for (const annotation of ["{", '{"a":1}', '[null,{"fieldPath":3}]']) {
      const object = make("Workload", {}, { "image.openshift.io/triggers": annotation });
      assert.deepEqual(accommodate(object, object).ignored, []);
    }
  });

  it("leaves hand-linked pull secrets alone if none is declared, and keeps the live order if all are", () => {
    const linked = make("ServiceAccount", { imagePullSecrets: [{ name: "web-dockercfg-x7k2p" }, { name: "linked" }] });
    const bare = make("ServiceAccount", {});
    assert.deepEqual(accommodate(bare, linked), { object: bare, ignored: [], forcible: [] });
    const declared = make("ServiceAccount", { imagePullSecrets: [{ name: "linked" }] });
    assert.deepEqual(accommodate(declared, linked).object.imagePullSecrets, linked.imagePullSecrets);
  });
});

describe("OpenShift's kinds", () => {
  const resource = (apiVersion: string, kind: string): any => ({ apiVersion, kind });

  it("finds the group of a group-less kind", () => {
    const kinds = ["Route", "TemplateList", "RoleBinding", "TemplateInstance", "Service", "constructor"];
    const groups = ["route.openshift.io", "template.openshift.io", "authorization.openshift.io"];
    assert.deepEqual(kinds.map(legacyGroupOf), [...groups, undefined, undefined, undefined]);
    assert.equal(groupedApiVersion(resource("rbac.authorization.k8s.io/v1", "Role")), "rbac.authorization.k8s.io/v1");
  });

  it("tells projects, and kinds that ignore a dry-run, from their namesakes", () => {
    const verdicts = (apiVersion: string, kind: string) =>
      ["madeByRequest", "ignoresDryRun"].map((trait) => traitsOf(resource(apiVersion, kind))[trait] === true);
    assert.deepEqual(verdicts("project.openshift.io/v1", "ProjectRequest"), [true, true]);
    assert.deepEqual(verdicts("v1", "Project"), [true, false]);
    assert.deepEqual(verdicts("image.openshift.io/v1", "ImageStreamTag"), [false, true]);
    assert.deepEqual(verdicts("config.openshift.io/v1", "Project"), [false, false]);
  });

  it("guards the data of a Project, with or without its group", () => {
    const apiVersions = ["project.openshift.io/v1", "v1", "config.openshift.io/v1"];
    const guarded = apiVersions.map((apiVersion) => holdsData(make("Project", { apiVersion })));
    assert.deepEqual(guarded, [true, true, false]);
  });

  it("applies roles before their bindings, and those before workloads, in each group that has them", () => {
    for (const apiVersion of ["v1", "authorization.openshift.io/v1", "rbac.authorization.k8s.io/v1"]) {
      const kinds = ["RoleBinding", "ClusterRoleBinding", "Role", "ClusterRole"];
      const types = [{ apiVersion: "v1", kind: "Pod" }, ...kinds.map((kind) => ({ apiVersion, kind }))];
      assert.deepEqual(
        inStages(types, (type) => type)
          .map((stage) => stage.map(({ kind }) => kind).join())
          .filter(Boolean),
        ["Role,ClusterRole", "RoleBinding,ClusterRoleBinding", "Pod"],
      );
    }
  });

  it("turns a ProjectRequest into its Project", () => {
    const annotations = { "openshift.io/display-name": "Shop", "openshift.io/description": "Sells" };
    assert.deepEqual(
      asProject(make("ProjectRequest", { displayName: "Shop", description: "Sells" })),
      make("Project", {}, annotations),
    );
    const other = make("Namespace", {});
    assert.equal(asProject(other), other);
  });
});
