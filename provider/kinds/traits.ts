// All that is known about single kinds. No kind needs a row to be managed.
import { CRD, groupOf, mayBeCustom, type KubeObject, type ObjectName, type ObjectType } from "../object/kube-object";
import { LAST_APPLIED_ANNOTATION } from "../object/marks";
import { EVERY, locate, parsePath, valueAt, withItemNames, type Path } from "../object/path";
import {
  keepInjectedPullSecrets,
  keepTriggerNotes,
  leaveAnnotatedImages,
  leaveGeneratedHost,
  leaveTagGenerations,
  leaveTriggeredImages,
  type Accommodation,
  type ControllerRule,
} from "./openshift/controllers";
import { canonicalGroupKind, legacyGroupOf } from "./openshift/legacy-groups";
import { PROJECT, PROJECT_FIELDS, PROJECT_REQUEST } from "./openshift/projects";
import {
  API_SERVICE_RULE,
  BUDGET_RULE,
  CLAIM_RULE,
  CRD_RULE,
  INGRESS_RULE,
  NAMESPACE_RULE,
  SERVICE_RULE,
} from "./readiness/infrastructure-rules";
import {
  BUILD_RULE,
  CLUSTER_OPERATOR_RULE,
  DEPLOYMENT_CONFIG_RULE,
  IMAGE_STREAM_RULE,
  ROUTE_RULE,
  TEMPLATE_INSTANCE_RULE,
} from "./readiness/openshift-rules";
import { NO_WAIT, type ReadinessRule } from "./readiness/status";
import {
  DAEMON_SET_RULE,
  DEPLOYMENT_RULE,
  JOB_RULE,
  POD_RULE,
  REPLICA_SET_RULE,
  STATEFUL_SET_RULE,
} from "./readiness/workload-rules";

/**
 * A set is applied in this order and deleted in reverse.
 * - Nothing else can exist without a foundation, so foundations alone are waited for before the next stage starts.
 * - Pods and bindings refer to configuration, and quotas and limits act only on what comes after them.
 * - Pods need their bindings when they start, and learn of Services through their environment.
 * - Workloads come before the webhooks that they serve, which would otherwise refuse them.
 * - Admission is in place before the rest, so that custom resources meet their checks.
 */
const STAGES = ["foundation", "configuration", "binding", "workload", "admission", "rest"] as const;

export interface KindTraits {
  stage?: (typeof STAGES)[number];
  /** Without one, the conventions for conditions apply. */
  readiness?: ReadinessRule;
  /** What other objects may need it for. */
  provides?: "namespace" | "kind" | "group" | "template";
  /** Deleting the object loses data. A text says what is lost. */
  holdsData?: string | ((object: KubeObject) => boolean);
  /** Like any custom kind, it may stand for a database or a machine, which a replacement would take down. */
  mayStandForData?: true;
  /** The kind under which the server stores it, if two groups serve one object. */
  storedAs?: string;
  /** Secret whether or not the program says so. */
  secretPaths?: string[][];
  /** The fields whose update restarts pods, or false if only a replacement does. */
  restartsPods?: RegExp | false;
  /** Fields that the manifest mentions and a controller writes. They keep their live values. */
  filledByControllers?: (object: KubeObject) => Path[];
  /** How to share fields with OpenShift's controllers. */
  controllerRules?: ControllerRule[];
  /** Values that a dry-run picks without reserving them, so that `up` may get others. */
  allocated?: Path[];
  /** The server carries out a write that is sent as a dry-run, so a preview must not send one. */
  ignoresDryRun?: true;
  /** The server refuses labels and annotations, so only the UID in state makes the object ours. */
  refusesMarks?: true;
  /** It is made through a ProjectRequest. */
  madeByRequest?: true;
  /** It is a view of another kind: lists lag, a delete ignores preconditions, and a missing one is answered with 403. */
  isView?: true;
  /** Short names, for the questions that come before discovery. */
  shortNames?: string[];
}

const [CONFIGURATION, BINDING] = [{ stage: "configuration" }, { stage: "binding" }] as const;
const ROLLS_OUT = { stage: "workload", restartsPods: /^spec(\.template\b|$)/ } as const;
const KEEPS_PODS = { stage: "workload", restartsPods: false } as const;
const VOLUME_DATA = "the volume's data may be lost";
const PROJECT_TRAITS = { provides: "namespace", refusesMarks: true, madeByRequest: true, isView: true } as const;

/** A CA injector fills in a bundle that is left empty. "Cg==" is a newline, the placeholder that generators write. */
const emptyBundle =
  (...parent: Path) =>
  (object: KubeObject): Path[] =>
    locate(object, [...parent, "caBundle"])
      .filter((place) => ["", "Cg==", null].includes(valueAt(object, place) as string))
      .map((place) => withItemNames(object, place));
const WEBHOOKS = { stage: "admission", filledByControllers: emptyBundle("webhooks", EVERY, "clientConfig") } as const;

const TABLE: Record<string, KindTraits> = {
  Namespace: {
    stage: "foundation",
    readiness: NAMESPACE_RULE,
    provides: "namespace",
    holdsData: "everything in this Namespace is deleted with it",
    shortNames: ["ns"],
  },
  [CRD]: {
    stage: "foundation",
    readiness: CRD_RULE,
    provides: "kind",
    holdsData: "every object of this kind is deleted with it",
    filledByControllers: emptyBundle("spec", "conversion", "webhook", "clientConfig"),
    shortNames: ["crd", "crds"],
  },
  ConfigMap: CONFIGURATION,
  Secret: {
    ...CONFIGURATION,
    secretPaths: [["data"], ["stringData"], ["metadata", "annotations", LAST_APPLIED_ANNOTATION]],
  },
  ServiceAccount: { ...CONFIGURATION, controllerRules: [keepInjectedPullSecrets] },
  ResourceQuota: CONFIGURATION,
  LimitRange: CONFIGURATION,
  PersistentVolume: { ...CONFIGURATION, holdsData: VOLUME_DATA },
  "Role.rbac.authorization.k8s.io": CONFIGURATION,
  "ClusterRole.rbac.authorization.k8s.io": {
    ...CONFIGURATION,
    filledByControllers: (role) => (role.aggregationRule ? [["rules"]] : []),
  },
  "NetworkPolicy.networking.k8s.io": CONFIGURATION,
  "IngressClass.networking.k8s.io": CONFIGURATION,
  "PriorityClass.scheduling.k8s.io": CONFIGURATION,
  "StorageClass.storage.k8s.io": CONFIGURATION,
  "RuntimeClass.node.k8s.io": CONFIGURATION,
  "RoleBinding.rbac.authorization.k8s.io": BINDING,
  "ClusterRoleBinding.rbac.authorization.k8s.io": BINDING,
  Service: {
    ...BINDING,
    readiness: SERVICE_RULE,
    allocated: ["spec.clusterIP", "spec.clusterIPs[*]", "spec.healthCheckNodePort", "spec.ports[*].nodePort"].map(
      parsePath,
    ),
  },
  PersistentVolumeClaim: { ...BINDING, readiness: CLAIM_RULE, holdsData: VOLUME_DATA },
  "Deployment.apps": { ...ROLLS_OUT, readiness: DEPLOYMENT_RULE },
  "StatefulSet.apps": {
    ...ROLLS_OUT,
    readiness: STATEFUL_SET_RULE,
    // Its claims outlive it unless it says otherwise.
    holdsData: (object) =>
      valueAt(object, ["spec", "persistentVolumeClaimRetentionPolicy", "whenDeleted"]) === "Delete" &&
      valueAt(object, ["spec", "volumeClaimTemplates", 0]) !== undefined,
  },
  "DaemonSet.apps": { ...ROLLS_OUT, readiness: DAEMON_SET_RULE },
  "ReplicaSet.apps": { ...KEEPS_PODS, readiness: REPLICA_SET_RULE },
  ReplicationController: { ...KEEPS_PODS, readiness: REPLICA_SET_RULE },
  "Job.batch": { ...KEEPS_PODS, readiness: JOB_RULE },
  "CronJob.batch": KEEPS_PODS,
  // The kubelet restarts a container whose image changes.
  Pod: { stage: "workload", readiness: POD_RULE, restartsPods: /\.image$/ },
  "MutatingWebhookConfiguration.admissionregistration.k8s.io": WEBHOOKS,
  "ValidatingWebhookConfiguration.admissionregistration.k8s.io": WEBHOOKS,
  "APIService.apiregistration.k8s.io": {
    stage: "admission",
    readiness: API_SERVICE_RULE,
    provides: "group",
    filledByControllers: emptyBundle("spec"),
  },
  "Ingress.networking.k8s.io": { readiness: INGRESS_RULE },
  "PodDisruptionBudget.policy": { readiness: BUDGET_RULE },
  // Its Ready condition is about the machine. Labelling or cordoning a node that is down must not hang.
  Node: { readiness: NO_WAIT, mayStandForData: true },
  "Event.events.k8s.io": { storedAs: "Event" },

  [PROJECT]: {
    ...PROJECT_TRAITS,
    storedAs: "Namespace",
    stage: "foundation",
    readiness: NO_WAIT,
    holdsData: "everything in this Project is deleted with it",
    // The server wrote these fields on the requester's behalf.
    controllerRules: [() => ({ forcible: PROJECT_FIELDS })],
  },
  [PROJECT_REQUEST]: { ...PROJECT_TRAITS, ignoresDryRun: true },
  "Template.template.openshift.io": { readiness: NO_WAIT, provides: "template" },
  "TemplateInstance.template.openshift.io": { readiness: TEMPLATE_INSTANCE_RULE, mayStandForData: true },
  "SecurityContextConstraints.security.openshift.io": CONFIGURATION,
  "Role.authorization.openshift.io": { ...CONFIGURATION, storedAs: "Role.rbac.authorization.k8s.io" },
  "ClusterRole.authorization.openshift.io": { ...CONFIGURATION, storedAs: "ClusterRole.rbac.authorization.k8s.io" },
  "RoleBinding.authorization.openshift.io": { ...BINDING, storedAs: "RoleBinding.rbac.authorization.k8s.io" },
  "ClusterRoleBinding.authorization.openshift.io": {
    ...BINDING,
    storedAs: "ClusterRoleBinding.rbac.authorization.k8s.io",
  },
  "ImageStream.image.openshift.io": {
    ...CONFIGURATION,
    readiness: IMAGE_STREAM_RULE,
    controllerRules: [leaveTagGenerations],
  },
  // A dry-run of these two moves the tag, before OpenShift 4.20.
  "ImageStreamTag.image.openshift.io": { ignoresDryRun: true },
  "ImageTag.image.openshift.io": { ignoresDryRun: true },
  // A dry-run of these three writes to the image stream or the image, in every release.
  "ImageStreamImport.image.openshift.io": { ignoresDryRun: true },
  "ImageStreamMapping.image.openshift.io": { ignoresDryRun: true },
  "ImageSignature.image.openshift.io": { ignoresDryRun: true },
  "DeploymentConfig.apps.openshift.io": {
    ...ROLLS_OUT,
    readiness: DEPLOYMENT_CONFIG_RULE,
    controllerRules: [leaveTriggeredImages, keepTriggerNotes("imageChangeParams", "lastTriggeredImage")],
  },
  "BuildConfig.build.openshift.io": {
    // It may never start a build, and a build may need objects that come after it.
    readiness: NO_WAIT,
    controllerRules: [keepTriggerNotes("imageChange", "lastTriggeredImageID")],
  },
  "Build.build.openshift.io": { readiness: BUILD_RULE },
  "Route.route.openshift.io": {
    readiness: ROUTE_RULE,
    secretPaths: [["spec", "tls", "key"]],
    controllerRules: [leaveGeneratedHost],
  },
  "OAuthClient.oauth.openshift.io": { secretPaths: [["secret"], ["additionalSecrets"]] },
  "ClusterOperator.config.openshift.io": { readiness: CLUSTER_OPERATOR_RULE },
};

/** By each name that discovery accepts for the kind, in lower case, with its group and without. */
const BY_SPELLING = new Map(
  Object.entries(TABLE).flatMap(([groupKind, traits]) => {
    const [kind = "", ...group] = groupKind.toLowerCase().split(".");
    const names = [kind, `${kind}s`, `${kind}list`, ...(traits.shortNames ?? [])];
    return names.flatMap((name) => [`${name}/${group.join(".")}`, `${name}/`].map((key) => [key, traits] as const));
  }),
);

export function traitsOf(type: ObjectType): KindTraits {
  const key = canonicalGroupKind(type);
  return (Object.hasOwn(TABLE, key) && TABLE[key]) || {};
}

/** For a kind as a program spells it, before discovery has given it its proper name and group. */
export function traitsAsSpelt({ apiVersion, kind }: ObjectType): KindTraits {
  return BY_SPELLING.get(`${kind.toLowerCase()}/${groupOf(apiVersion)}`) ?? {};
}

/** Splits items into stages, the first of which holds the foundations. A stage may be empty. */
export function inStages<T>(items: T[], kindOf: (item: T) => ObjectType): T[][] {
  const stages = items.map((item) => traitsOf(kindOf(item)).stage ?? "rest");
  return STAGES.map((stage) => items.filter((_, index) => stages[index] === stage));
}

export function holdsData(object: KubeObject): boolean {
  const { holdsData: loss } = traitsOf(object);
  return typeof loss === "function" ? loss(object) : loss !== undefined;
}

/** Other groups that end in `k8s.io`, such as the Gateway API's, come from CRDs. */
const BUILT_IN_GROUP =
  /^(admissionregistration|api(extensions|registration)|authentication|(rbac\.)?authorization|certificates|coordination|discovery|events|(flowcontrol|internal)\.apiserver|networking|node|resource|scheduling|storage(migration)?)\.k8s\.io$/;

export function mayStandForData(type: ObjectType): boolean {
  const group = groupOf(type.apiVersion);
  const isCustom = mayBeCustom(type) && !BUILT_IN_GROUP.test(group) && legacyGroupOf(type.kind) !== group;
  return isCustom || traitsOf(type).mayStandForData === true;
}

/** Like `keyOf`, and the same for an object in each group that serves it. */
export function storedKeyOf(name: ObjectName): string {
  return `${traitsOf(name).storedAs ?? canonicalGroupKind(name)}/${name.namespace ?? ""}/${name.name}`;
}

/** A Project is a Namespace too. */
export const isNamespace = (type: ObjectType): boolean => traitsOf(type).provides === "namespace";

export function isBuiltInNamespace(object: ObjectName): boolean {
  const builtIn = ["default", "kube-system", "kube-public", "kube-node-lease", "openshift"];
  return isNamespace(object) && builtIn.includes(object.name);
}

/** Fits a declared object around the fields that OpenShift's controllers write, so that neither undoes the other. */
export function accommodateControllers(desired: KubeObject, live: KubeObject | undefined): Accommodation {
  const result: Accommodation = { object: desired, ignored: [], forcible: [] };
  for (const rule of [leaveAnnotatedImages, ...(traitsOf(desired).controllerRules ?? [])]) {
    const { object = result.object, ignored = [], forcible = [] } = rule(result.object, live);
    result.object = object;
    result.ignored.push(...ignored);
    result.forcible.push(...forcible);
  }
  return result;
}
