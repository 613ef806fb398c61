import type { ApiResource } from "../cluster/discovery/api-resource";
import { canonicalGroupKind } from "../kinds/openshift/legacy-groups";
import { PROJECT_REQUEST } from "../kinds/openshift/projects";

const IGNORES_DRY_RUN = new Set([
  // Really creates the project. A Project is not listed: its own endpoint honours dryRun.
  PROJECT_REQUEST,
  // Really move the tag, before OpenShift 4.20.
  "ImageStreamTag.image.openshift.io",
  "ImageTag.image.openshift.io",
  // Really write to the image stream or the image, in every release.
  "ImageStreamImport.image.openshift.io",
  "ImageStreamMapping.image.openshift.io",
  "ImageSignature.image.openshift.io",
]);

/** Whether a write with `dryRun` would be carried out. A preview must not send one. */
export function ignoresDryRun(resource: ApiResource): boolean {
  return IGNORES_DRY_RUN.has(canonicalGroupKind(resource));
}
