// What applying and deleting need to know about single kinds.
import { CRD, type KubeObject } from "../object/kube-object";
import { valueAt } from "../object/path";
import { canonicalGroupKind } from "./openshift/legacy-groups";
import { isNamespace, PROJECT } from "./openshift/projects";

/** OpenShift serves these in a group of its own too. */
const rbac = (...kinds: string[]): string[] =>
  kinds.flatMap((kind) => [`${kind}.rbac.authorization.k8s.io`, `${kind}.authorization.openshift.io`]);

/** Applied in this order and deleted in reverse. Every other kind, custom resources above all, comes last. */
const STAGES = [
  // Nothing else can exist without these, so they alone are waited for before the next stage starts.
  [CRD, "Namespace", PROJECT],
  // Pods and bindings refer to these, and quotas and limits only act on what comes after them.
  [
    ...["ServiceAccount", "ConfigMap", "Secret", "ResourceQuota", "LimitRange", "PersistentVolume"],
    ...rbac("Role", "ClusterRole"),
    ...["NetworkPolicy.networking.k8s.io", "IngressClass.networking.k8s.io"],
    ...["PriorityClass.scheduling.k8s.io", "StorageClass.storage.k8s.io", "RuntimeClass.node.k8s.io"],
    ...["SecurityContextConstraints.security.openshift.io", "ImageStream.image.openshift.io"],
  ],
  // Pods need their rights when they start, and learn of Services through their environment.
  [...rbac("RoleBinding", "ClusterRoleBinding"), "Service", "PersistentVolumeClaim"],
  // Workloads come before the webhooks that they serve, which would otherwise refuse them.
  [
    ...["Deployment.apps", "StatefulSet.apps", "DaemonSet.apps", "ReplicaSet.apps", "Job.batch", "CronJob.batch"],
    ...["Pod", "ReplicationController", "DeploymentConfig.apps.openshift.io"],
  ],
  // Custom resources must meet their admission checks, so those are in place first.
  [
    "MutatingWebhookConfiguration.admissionregistration.k8s.io",
    "ValidatingWebhookConfiguration.admissionregistration.k8s.io",
    "APIService.apiregistration.k8s.io",
  ],
];
const STAGE_OF = new Map(STAGES.flatMap((kinds, stage) => kinds.map((kind) => [kind, stage])));

/** Splits items into stages, the first of which is that of CRDs and Namespaces. A stage may be empty. */
export function inStages<T>(items: T[], kindOf: (item: T) => { apiVersion: string; kind: string }): T[][] {
  const stages = Array.from({ length: STAGES.length + 1 }, (): T[] => []);
  for (const item of items) stages[STAGE_OF.get(canonicalGroupKind(kindOf(item))) ?? STAGES.length]?.push(item);
  return stages;
}

const HOLDS_DATA: Record<string, (object: KubeObject) => boolean> = {
  PersistentVolumeClaim: () => true,
  PersistentVolume: () => true,
  // These take everything in or of them along.
  Namespace: () => true,
  [PROJECT]: () => true,
  [CRD]: () => true,
  // Its claims outlive it unless it says otherwise.
  "StatefulSet.apps": (object) =>
    valueAt(object, ["spec", "persistentVolumeClaimRetentionPolicy", "whenDeleted"]) === "Delete" &&
    valueAt(object, ["spec", "volumeClaimTemplates", 0]) !== undefined,
};

export function holdsData(object: KubeObject): boolean {
  return HOLDS_DATA[canonicalGroupKind(object)]?.(object) ?? false;
}

const BUILT_IN_NAMESPACES = ["default", "kube-system", "kube-public", "kube-node-lease", "openshift"];

export function isBuiltInNamespace(name: { apiVersion: string; kind: string; name: string }): boolean {
  return isNamespace(name) && BUILT_IN_NAMESPACES.includes(name.name);
}
