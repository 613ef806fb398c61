import { groupKindOf } from "../../object/kube-object";

/** The kinds that OpenShift once served under a bare `v1`, by the group that serves them now. `*` adds the list kind. */
const KINDS_BY_GROUP = {
  apps: "DeploymentConfig* DeploymentConfigRollback DeploymentLog DeploymentRequest",
  authorization:
    "Role* RoleBinding* ClusterRole* ClusterRoleBinding* RoleBindingRestriction* SubjectRulesReview " +
    "SelfSubjectRulesReview ResourceAccessReview LocalResourceAccessReview SubjectAccessReview LocalSubjectAccessReview",
  build: "Build* BuildConfig* BuildLog BuildRequest BinaryBuildRequestOptions",
  image: "Image* ImageSignature ImageStream* ImageStreamImage ImageStreamImport ImageStreamMapping ImageStreamTag*",
  network: "ClusterNetwork* EgressNetworkPolicy* HostSubnet* NetNamespace*",
  oauth: "OAuthAccessToken* OAuthAuthorizeToken* OAuthClient* OAuthClientAuthorization*",
  project: "Project* ProjectRequest",
  quota: "ClusterResourceQuota* AppliedClusterResourceQuota*",
  route: "Route*",
  security:
    "SecurityContextConstraints* PodSecurityPolicyReview PodSecurityPolicySubjectReview " +
    "PodSecurityPolicySelfSubjectReview",
  template: "Template*",
  user: "User* Group* Identity* UserIdentityMapping",
};

const GROUPS = new Map(
  Object.entries(KINDS_BY_GROUP).flatMap(([group, kinds]) =>
    kinds
      .replace(/(\w+)\*/g, "$1 $1List")
      .split(" ")
      .map((kind) => [kind, `${group}.openshift.io`]),
  ),
);

/** The OpenShift group of a kind written without one, such as `route.openshift.io` for `Route`. */
export function legacyGroupOf(kind: string): string | undefined {
  return GROUPS.get(kind);
}

/** `route.openshift.io/v1` for a `v1` Route. Any other apiVersion stays as it is. */
export function groupedApiVersion({ apiVersion, kind }: { apiVersion: string; kind: string }): string {
  const group = apiVersion.includes("/") ? undefined : legacyGroupOf(kind);
  return group === undefined ? apiVersion : `${group}/${apiVersion}`;
}

/** The key of a per-kind table, also for a kind that is written without its OpenShift group. */
export function canonicalGroupKind(type: { apiVersion: string; kind: string }): string {
  return groupKindOf({ apiVersion: groupedApiVersion(type), kind: type.kind });
}
