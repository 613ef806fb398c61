import { KubeError, quoted } from "../errors";
import { groupedApiVersion } from "../kinds/openshift/legacy-groups";
import { asProject, PROJECT_FIELDS, REQUEST_FIELDS } from "../kinds/openshift/projects";
import type { KubeObject } from "../object/kube-object";
import { valueAt, withValue } from "../object/path";
import { ApiError } from "./client/api-errors";
import type { Client } from "./client/client";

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
  const { name = "" } = project.metadata;
  const apiVersion = groupedApiVersion(project);
  const fields = Object.fromEntries(REQUEST_FIELDS.map(([field, annotation]) => [field, valueAt(project, annotation)]));
  const body = { apiVersion, kind: "ProjectRequest", metadata: { name }, ...fields };
  try {
    // Repeating a request whose answer was lost would report our own project as somebody else's.
    return await client.send({ method: "POST", path: `/apis/${apiVersion}/projectrequests`, body, retry: false });
  } catch (error) {
    if (!(error instanceof ApiError) || error.code !== 409) throw error;
    throw new KubeError(
      `somebody else has the project name "${quoted(name)}", or a project of that name is still being deleted. ` +
        "Project names are unique across the cluster: choose another, or ask its owner for access.",
      { cause: error },
    );
  }
}
