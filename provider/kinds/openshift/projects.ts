import type { KubeObject } from "../../object/kube-object";
import { withValue } from "../../object/path";
import { canonicalGroupKind } from "./legacy-groups";

export const PROJECT = "Project.project.openshift.io";
export const PROJECT_REQUEST = "ProjectRequest.project.openshift.io";

/** A ProjectRequest's own fields, and the annotations that they become. */
export const REQUEST_FIELDS = Object.entries({
  displayName: ["metadata", "annotations", "openshift.io/display-name"],
  description: ["metadata", "annotations", "openshift.io/description"],
});

/** All of a Project that its owner may change. */
export const PROJECT_FIELDS = REQUEST_FIELDS.map(([, annotation]) => annotation);

/** The Project that a ProjectRequest stands for. Any other object is returned as it is. */
export function asProject(object: KubeObject): KubeObject {
  if (canonicalGroupKind(object) !== PROJECT_REQUEST) return object;
  const { displayName, description, ...rest } = object;
  // The server carries none of the request's own over.
  const { labels, annotations, ...metadata } = object.metadata;
  return REQUEST_FIELDS.reduce<KubeObject>(
    (project, [field, annotation]) => (object[field] ? withValue(project, annotation, object[field]) : project),
    { ...rest, apiVersion: object.apiVersion, kind: "Project", metadata },
  );
}

/** A Namespace that a ProjectRequest has made says who asked for it. */
export function mayBeProject(live: KubeObject): boolean {
  return canonicalGroupKind(live) === PROJECT || live.metadata.annotations?.["openshift.io/requester"] !== undefined;
}
