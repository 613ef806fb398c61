// From an object as declared to the object that is sent.
import type { ApiResource } from "../cluster/discovery/api-resource";
import { KubeError } from "../errors";
import { foldedPath, foldStringData, withHashedName } from "../kinds/config-data";
import { traitsOf } from "../kinds/traits";
import { holdsUnknown, UNKNOWN, type Declared } from "../object/declared";
import { canonicalJson, digestOf } from "../object/json";
import { groupKindOf, isRecord, nameOf, type KubeObject, type ObjectName } from "../object/kube-object";
import { FIELDS_ANNOTATION, LAST_APPLIED_ANNOTATION, MARKS_ANNOTATION, withMarks } from "../object/marks";
import { changedAt, forEachLeaf, formatPath, locate, withValue, type ExactPath } from "../object/path";
import { Redactor, SECRET } from "../secrets/redaction";
import { mapsWithSecretKeys, masked, portablePaths, secretPathsOfKind, sparingIdentity } from "../secrets/secret-paths";
import { ignoredPathsOf } from "./ignored-fields";
import type { Desired, ObjectPlan, PlanContext, PlanRequest } from "./object-plan";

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
    secretKeys: request.hidden.length > 0 ? mapsWithSecretKeys(object, hidden) : undefined,
    unshown: request.hideDiffs && ignoredPathsOf(request.hideDiffs, object),
    secrets: [...byKind, ...portablePaths(object, others, hidden)],
  };
}

/** Marked on an object that is to outlive its Pulumi resource: its CRD must not take it along, and an Absent may. */
export function isKept({ retain }: Desired, request: PlanRequest): true | undefined {
  return retain || request.retain || undefined;
}

export function isProtected({ hook }: Desired, request: PlanRequest): true | undefined {
  return (request.protect && !hook) || undefined;
}

/** Tells one manifest from another. It is written on the object, so no secret value goes into it. */
export function manifestDigest(desired: Desired, object: KubeObject, { request, hidden }: PlanContext): string {
  const exact = [...secretPathsOfKind(object), ...(desired.secretPaths ?? [])];
  const ignored = ignoredPathsOf(request.options.ignoreFields, desired.object).flatMap((path) => locate(object, path));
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

export function shownName({ object, secretPaths }: Declared, hidden: Redactor): ObjectName {
  const show = (field: "name" | "namespace"): string | undefined => {
    const text = object.metadata[field];
    if (text === UNKNOWN) return "[unknown]";
    return text && (secretPaths?.some((path) => path.join(".") === `metadata.${field}`) ? SECRET : hidden.text(text));
  };
  const { apiVersion, kind } = object.kind === UNKNOWN ? { apiVersion: "[unknown]", kind: "[unknown]" } : object;
  return { apiVersion, kind, namespace: show("namespace"), name: show("name") ?? "" };
}

/** Those of an object's name and namespace that are secret. */
export function secretNameParts(declared: Declared, hidden: Redactor): string[] {
  const [real, shown] = [nameOf(declared.object), shownName(declared, hidden)];
  return (["name", "namespace"] as const).flatMap(
    (it) => (shown[it] !== real[it] && shown[it]?.includes(SECRET) && real[it]) || [],
  );
}

/** What is sent for a plan, marks and all. */
export function bodyOf({ desired, body, digest }: ObjectPlan, request: PlanRequest, token: string): KubeObject {
  const object = body ?? desired.object;
  if (traitsOf(object).refusesMarks) return object;
  const byKind = new Set(secretPathsOfKind(object).map((path) => JSON.stringify(path)));
  const secrets = desired.secrets.filter((path) => !byKind.has(JSON.stringify(path)));
  return withMarks(object, {
    ...request.owner,
    token,
    digest,
    kept: isKept(desired, request),
    protected: isProtected(desired, request),
    secrets: secrets.length > 0 ? secrets : undefined,
    secretKeys: desired.secretKeys?.length ? desired.secretKeys : undefined,
    hiddenName: secretNameParts(desired, new Redactor(request.hidden)).length > 0 || undefined,
  });
}
