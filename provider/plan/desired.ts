// From an object as declared to the object that is sent.
import type { ApiResource } from "../cluster/discovery/api-resource";
import { KubeError } from "../errors";
import { foldStringData, withHashedName } from "../kinds/config-data";
import { isProject } from "../kinds/openshift/projects";
import { holdsUnknown, UNKNOWN, type Declared } from "../object/declared";
import { canonicalJson, digestOf } from "../object/json";
import { groupKindOf, isRecord, type KubeObject } from "../object/kube-object";
import { FIELDS_ANNOTATION, LAST_APPLIED_ANNOTATION, MARKS_ANNOTATION, withMarks } from "../object/marks";
import {
  changedAt,
  forEachLeaf,
  formatPath,
  locate,
  parsePath,
  withValue,
  type ExactPath,
  type Path,
} from "../object/path";
import { masked, portablePaths, secretPathsOfKind, sparingIdentity } from "../secrets/secret-paths";
import type { Desired, ObjectPlan, PlanContext, SetRequest } from "./object-plan";

/** Found in manifests that were exported from a cluster. Sent back, they would be preconditions or stale copies. */
const EXPORTED: ExactPath[] = [
  ...["uid", "resourceVersion", "generation", "creationTimestamp", "managedFields", "selfLink"].map((it) => [it]),
  ...[LAST_APPLIED_ANNOTATION, MARKS_ANNOTATION, FIELDS_ANNOTATION].map((it) => ["annotations", it]),
].map((path) => ["metadata", ...path]);

export function desiredFrom(
  declared: Declared,
  resource: ApiResource | undefined,
  namespaced: boolean,
  { request, client, hidden }: PlanContext,
): Desired {
  const { apiVersion, kind } = resource ?? declared.object;
  const fallback = request.options.namespace ?? client?.defaultNamespace ?? UNKNOWN;
  const namespace = namespaced ? (declared.object.metadata.namespace ?? fallback) : undefined;
  let object = withValue<KubeObject>({ ...declared.object, apiVersion, kind }, ["metadata", "namespace"], namespace);
  for (const path of EXPORTED) if (locate(object, path).length > 0) object = withValue(object, path, undefined);
  if (resource?.subresources.includes("status")) delete object.status;
  object = foldStringData(object);
  if (request.options.appendHash) {
    if (groupKindOf(object) === "ConfigMap" && declared.secretPaths?.some(([field]) => field !== "metadata")) {
      throw new KubeError("appendHash would put a hash of a secret value in its name; keep that value in a Secret");
    }
    object = withHashedName(object);
  }
  const folded = (path: ExactPath): ExactPath => foldedPath(object, path);
  const secretPaths = (declared.secretPaths ?? []).flatMap((path) => sparingIdentity(object, folded(path)));
  const byKind = secretPathsOfKind(object).filter((path) => locate(object, path).length > 0);
  const others = secretPaths.filter((path) => !byKind.some((it) => it.every((step, depth) => step === path[depth])));
  return {
    ...declared,
    object,
    resource,
    secretPaths,
    volatilePaths: declared.volatilePaths?.map(folded),
    secrets: [...byKind, ...portablePaths(object, others, hidden)],
  };
}

function foldedPath<P extends Path>(object: KubeObject, path: P): P {
  const moved = path[0] === "stringData" && groupKindOf(object) === "Secret";
  return moved ? (path.with(0, "data") as P) : path;
}

export function ignoredPathsOf({ object }: Desired, { options }: SetRequest): Path[] {
  return (options.ignoreFields ?? []).map((text) => foldedPath(object, parsePath(text)));
}

/** Marked on an object that is to outlive its Pulumi resource: its CRD must not take it along, and an Absent may. */
export function isKept({ retain }: Desired, request: SetRequest): true | undefined {
  return retain || request.retain || undefined;
}

/** Tells one manifest from another. It is written on the object, so no secret value goes into it. */
export function manifestDigest(desired: Desired, object: KubeObject, { request, hidden }: PlanContext): string {
  const exact = [...secretPathsOfKind(object), ...(desired.secretPaths ?? [])];
  const ignored = ignoredPathsOf(desired, request).flatMap((path) => locate(object, path));
  // A hook is never compared with a live object, so what differs between renders must not make it run.
  if (desired.hook) ignored.push(...(desired.volatilePaths ?? []));
  const rest = changedAt(
    masked(object, exact, () => "secret"),
    ignored,
    () => "ignored",
  );
  // These two are identity, and a preview may not know them in their final form.
  const { kind, ...content } = withValue(rest, ["metadata", "namespace"], undefined);
  return digestOf(hidden.text(canonicalJson({ content, kept: isKept(desired, request) })));
}

export function unknownPathsOf(object: KubeObject): string[] {
  const paths: string[] = [];
  if (holdsUnknown(object)) forEachLeaf(object, (leaf, path) => leaf === UNKNOWN && paths.push(formatPath(path)));
  return paths;
}

export function hasUnknownIdentity({ apiVersion, kind, metadata }: KubeObject): boolean {
  return !isRecord(metadata) || [apiVersion, kind, metadata.name, metadata.namespace].includes(UNKNOWN);
}

export function hasSecretName(desired: Desired, hidden: PlanContext["hidden"]): boolean {
  const { name = "", namespace = "" } = desired.object.metadata;
  const paths = desired.secretPaths?.map(formatPath) ?? [];
  return (
    paths.includes("metadata.name") ||
    paths.includes("metadata.namespace") ||
    [name, namespace].some((text) => hidden.text(text) !== text)
  );
}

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
