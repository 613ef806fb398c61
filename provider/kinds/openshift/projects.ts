import { ApiError } from "../../cluster/client/api-errors";
import type { Client } from "../../cluster/client/client";
import { KubeError } from "../../errors";
import type { KubeObject } from "../../object/kube-object";
import { valueAt, withValue } from "../../object/path";
import { canonicalGroupKind, groupedApiVersion } from "./legacy-groups";

export const PROJECT = "Project.project.openshift.io";
export const PROJECT_REQUEST = "ProjectRequest.project.openshift.io";

/** A ProjectRequest's own fields, and the annotations that they become. */
const REQUEST_FIELDS = Object.entries({
  displayName: ["metadata", "annotations", "openshift.io/display-name"],
  description: ["metadata", "annotations", "openshift.io/description"],
});

/** All of a Project that its owner may change. */
export const PROJECT_FIELDS = REQUEST_FIELDS.map(([, annotation]) => annotation);

/** Whether this is OpenShift's Project or ProjectRequest. */
export function isProject(type: { apiVersion: string; kind: string }): boolean {
  return [PROJECT, PROJECT_REQUEST].includes(canonicalGroupKind(type));
}

/** A Project is a Namespace too. */
export function isNamespace(type: { apiVersion: string; kind: string }): boolean {
  return ["Namespace", PROJECT].includes(canonicalGroupKind(type));
}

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

/** A request would drop them silently, and every later update would be refused. */
export function refuseProjectMetadata(project: KubeObject): void {
  const { labels, annotations } = PROJECT_FIELDS.reduce(
    (rest, path) => withValue(rest, path, undefined),
    project,
  ).metadata;
  const keys = Object.keys({ ...labels, ...annotations });
  if (keys.length === 0) return;
  throw new KubeError(
    `a Project takes no labels, and no annotations but its display name and description: remove ${keys.join(", ")}. ` +
      "With rights on Namespaces, kube.Patch can set them on its Namespace.",
  );
}

/**
 * Creates a project the one way that is open to ordinary users, and gives the Project. Of the object, only its name,
 * display name and description reach the cluster.
 */
export async function requestProject(client: Client, object: KubeObject): Promise<KubeObject> {
  const project = asProject(object);
  const { name } = project.metadata;
  const apiVersion = groupedApiVersion(project);
  const fields = Object.fromEntries(REQUEST_FIELDS.map(([field, annotation]) => [field, valueAt(project, annotation)]));
  const body = { apiVersion, kind: "ProjectRequest", metadata: { name }, ...fields };
  try {
    // Repeating a request whose answer was lost would report our own project as somebody else's.
    return await client.send({ method: "POST", path: `/apis/${apiVersion}/projectrequests`, body, retry: false });
  } catch (error) {
    if (!(error instanceof ApiError) || error.code !== 409) throw error;
    throw new KubeError(
      `somebody else has the project name "${name}", or a project of that name is still being deleted. ` +
        "Project names are unique across the cluster: choose another, or ask its owner for access.",
      { cause: error },
    );
  }
}
