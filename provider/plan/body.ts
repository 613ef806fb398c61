import { withMarks } from "../manifest/marks";
import type { KubeObject } from "../manifest/object";
import { isProject } from "../openshift/projects";
import { isKept } from "./desired";
import { secretPathsOfKind } from "./secrets";
import type { ObjectPlan, SetRequest } from "./types";

/** What is sent for a plan, marks and all. */
export function bodyOf({ desired, body, digest }: ObjectPlan, request: SetRequest, token: string): KubeObject {
  const object = body ?? desired.object;
  // A Project refuses every label and annotation but two.
  if (desired.resource && isProject(desired.resource)) return object;
  const byKind = new Set(secretPathsOfKind(object).map((path) => JSON.stringify(path)));
  const secrets = desired.secrets.filter((path) => !byKind.has(JSON.stringify(path)));
  return withMarks(object, {
    ...request.owner,
    token,
    digest,
    kept: isKept(desired, request),
    secrets: secrets.length > 0 ? secrets : undefined,
  });
}
