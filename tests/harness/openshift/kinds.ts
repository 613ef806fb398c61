// OpenShift's stored kinds as minimal CRDs, and the roles that go with them.
import type { ControlPlane } from "../cluster/control-plane";
import { eventually } from "../eventually";

const open = (properties = {}) => ({ type: "object", "x-kubernetes-preserve-unknown-fields": true, properties });
const text = (fallback: string) => ({ type: "string", default: fallback });
const atomic = (items = open()) => ({ type: "array", "x-kubernetes-list-type": "atomic", items });
const byName = {
  type: "array",
  "x-kubernetes-list-type": "map",
  "x-kubernetes-list-map-keys": ["name"],
  items: { ...open({ name: { type: "string" } }), required: ["name"] },
};

const deploymentConfig = open({
  triggers: {
    ...atomic(open({ imageChangeParams: open({ from: open({ kind: text("ImageStreamTag") }) }) })),
    default: [{ type: "ConfigChange" }],
  },
  template: open({ spec: open({ containers: byName, initContainers: byName }) }),
});
const route = open({ wildcardPolicy: text("None"), to: open({ weight: { type: "integer", default: 100 } }) });

export const storedKinds = [
  { group: "apps", kind: "DeploymentConfig", spec: deploymentConfig, scales: true },
  { group: "build", kind: "BuildConfig", spec: open({ triggers: atomic() }) },
  { group: "build", kind: "Build", spec: open() },
  { group: "config", kind: "ClusterOperator", spec: open(), namespaced: false },
  { group: "image", kind: "ImageStream", spec: open({ tags: byName }) },
  { group: "route", kind: "Route", spec: route },
  { group: "template", kind: "TemplateInstance", spec: open() },
  { group: "template", kind: "Template" },
].map(({ group, kind, namespaced = true, ...rest }) => ({
  ...rest,
  group: `${group}.openshift.io`,
  kind,
  plural: `${kind.toLowerCase()}s`,
  namespaced,
}));

const CRDS = "/apis/apiextensions.k8s.io/v1/customresourcedefinitions";
export const RBAC = "/apis/rbac.authorization.k8s.io/v1";
export const PROJECT_ADMIN_ROLES = ["admin", "openshift-admin", "openshift-edit"];

const definitions = storedKinds.map(({ group, kind, plural, namespaced, spec, scales }) => ({
  metadata: { name: `${plural}.${group}` },
  spec: {
    group,
    names: { kind, plural },
    scope: namespaced ? "Namespaced" : "Cluster",
    versions: [
      {
        name: "v1",
        served: true,
        storage: true,
        schema: { openAPIV3Schema: open({ spec }) },
        subresources: spec && {
          status: {},
          scale: scales && { specReplicasPath: ".spec.replicas", statusReplicasPath: ".status.replicas" },
        },
      },
    ],
  },
}));

const role = (name: string, rules: object[]) => ({
  metadata: { name: `openshift-${name}`, labels: { [`rbac.authorization.k8s.io/aggregate-to-${name}`]: "true" } },
  rules,
});
const onProjects = (resource: string, verbs: string[]) => ({
  apiGroups: ["project.openshift.io"],
  resources: [resource],
  verbs,
});
const namespacedKinds = storedKinds.filter(({ namespaced }) => namespaced);
const apiGroups = namespacedKinds.map(({ group }) => group);
const roles = [
  role("view", [
    { apiGroups, resources: namespacedKinds.map(({ plural }) => plural), verbs: ["get", "list", "watch"] },
    onProjects("projects", ["get"]),
  ]),
  role("edit", [{ apiGroups, resources: ["*"], verbs: ["*"] }, onProjects("projects", ["get"])]),
  role("admin", [onProjects("projects", ["delete", "patch", "update"])]),
  { metadata: { name: "self-provisioner" }, rules: [onProjects("projectrequests", ["create"])] },
];
const selfProvisioners = {
  metadata: { name: "self-provisioners" },
  roleRef: { kind: "ClusterRole", name: "self-provisioner" },
  subjects: [{ kind: "Group", name: "system:authenticated" }],
};

const objects = [
  ...definitions.map((object) => ({ path: CRDS, object })),
  ...roles.map((object) => ({ path: `${RBAC}/clusterroles`, object })),
  { path: `${RBAC}/clusterrolebindings`, object: selfProvisioners },
];

const installations = new Map<string, { users: number; done: Promise<unknown> }>();

/** Gives the function that leaves the cluster as plain Kubernetes again, once its last user has called it. */
export async function installKinds({ api, server }: ControlPlane): Promise<() => Promise<void>> {
  const served = () => Promise.all(storedKinds.map(({ group, plural }) => api.answers(`/apis/${group}/v1/${plural}`)));
  async function install() {
    await Promise.all(objects.map(({ path, object }) => api.send("POST", path, object)));
    await eventually("OpenShift's kinds", async () => (await served()).every(Boolean));
  }
  const installation = installations.get(server) ?? { users: 0, done: install() };
  installations.set(server, installation);
  installation.users++;
  await installation.done;

  return async () => {
    if (--installation.users > 0) return;
    installations.delete(server);
    if (!(await api.answers("/readyz"))) return;
    const paths = objects.map(({ path, object }) => `${path}/${object.metadata.name}`);
    await Promise.all(paths.map((path) => api.send("DELETE", path)));
    await eventually("OpenShift's kinds to go", async () => !(await Promise.all(paths.map(api.answers))).some(Boolean));
  };
}
