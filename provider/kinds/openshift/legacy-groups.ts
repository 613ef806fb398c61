import { groupKindOf, type ObjectType } from "../../object/kube-object";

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
export function groupedApiVersion({ apiVersion, kind }: ObjectType): string {
  const group = apiVersion.includes("/") ? undefined : legacyGroupOf(kind);
  return group === undefined ? apiVersion : `${group}/${apiVersion}`;
}

/** Like `groupKindOf`, with the group filled in for an OpenShift kind that is written without one. */
export function canonicalGroupKind(type: ObjectType): string {
  return groupKindOf({ apiVersion: groupedApiVersion(type), kind: type.kind });
}
