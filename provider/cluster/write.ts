// The one way in which a manifest reaches a server, as a dry-run or for real.
import { KubeError } from "../errors";
import { groupedApiVersion } from "../kinds/openshift/legacy-groups";
import { traitsOf } from "../kinds/traits";
import { appliedFields, fieldSetOf, veiled } from "../object/field-set";
import type { Json, KubeObject } from "../object/kube-object";
import { mergeApplied } from "../object/local-apply";
import { FIELD_MANAGER, FIELDS_ANNOTATION, marksOf } from "../object/marks";
import { withValue, type ExactPath } from "../object/path";
import { ApiError, isNotFound } from "./client/api-errors";
import type { Client } from "./client/client";
import type { ApiRequest } from "./client/request";
import { orStale, StalePlanError } from "./conflicts";
import { resourcePath, type ApiResource } from "./discovery/api-resource";
import { serverVersion } from "./identity";
import { refuseProjectMetadata, requestProject } from "./project-request";
import { readLive } from "./read";

/** Kubernetes 1.16 was the first to have both server-side apply and dry-run switched on. */
const FIRST_MINOR_WITH_APPLY = 16;
/** OpenShift passes Projects and roles on to Kubernetes. Before this, it dropped the dry-run flag on the way. */
const FIRST_MINOR_WITH_PROXIED_DRY_RUN = 18;
/** No object has this resourceVersion, and a creation ignores it: such an apply can only create. */
const CREATE_ONLY = "1";

export interface Write {
  client: Client;
  resource: ApiResource;
  object: KubeObject;
  /** The object to change. Without it the write is a creation, and fails if the name is taken. */
  target?: { uid?: string; resourceVersion?: string };
  force?: boolean;
  /** Fields that nobody declares and that stand in the way, which apply cannot remove. */
  clear?: ExactPath[];
  dryRun?: boolean;
  onWarning?: (text: string) => void;
}

/** The server might take a dry-run for the real thing, so none was sent. */
export class NoDryRunError extends KubeError {}

/** The JSON patch that makes `wanted` of `live`, and of no other version of it. */
export async function pinnedPatch(live: KubeObject, wanted: KubeObject): Promise<Json> {
  const library = (await import("fast-json-patch")).default;
  const pin = { op: "replace", path: "/metadata/resourceVersion", value: live.metadata.resourceVersion };
  return [pin, ...library.compare(live, wanted)] as Json;
}

export async function write(request: Write): Promise<KubeObject> {
  const { client, resource, object, target, dryRun } = request;
  const byRequest = !target && traitsOf(resource).madeByRequest;
  if (byRequest) refuseProjectMetadata(object);
  if (dryRun) await refuseUnsafeDryRun(client, resource, !target);
  if (byRequest) return requestProject(client, object);
  if (resource.verbs.includes("patch") && (await serverApplies(client))) {
    try {
      return await applyOnServer(request);
    } catch (error) {
      if (!(error instanceof ApiError && error.code === 415)) throw error;
    }
  }
  if (dryRun) throw new NoDryRunError(`the server has no server-side apply for ${resource.kind}`);
  if (traitsOf(resource).refusesMarks) return patchLocally(request);
  const holdsSecrets = object.kind === "Secret" || marksOf(object)?.secrets !== undefined;
  const fields = JSON.stringify(holdsSecrets ? veiled(fieldSetOf(object)) : fieldSetOf(object));
  const recorded = { ...request, object: withValue(object, ["metadata", "annotations", FIELDS_ANNOTATION], fields) };
  return target ? patchLocally(recorded) : post(recorded);
}

export async function requireDryRun(client: Client, resource: ApiResource, of?: "creation"): Promise<void> {
  await refuseUnsafeDryRun(client, resource, of === "creation");
  if (!(await serverApplies(client))) throw mayIgnore(resource);
}

const mayIgnore = ({ kind }: ApiResource): Error => new NoDryRunError(`the server may ignore a dry-run of ${kind}`);

async function refuseUnsafeDryRun(client: Client, resource: ApiResource, creation: boolean): Promise<void> {
  const { madeByRequest, ignoresDryRun } = traitsOf(resource);
  if (creation && madeByRequest)
    throw new NoDryRunError("a dry-run of a ProjectRequest would really create the project");
  const isProxied = /^(project|authorization)\.openshift\.io\//.test(groupedApiVersion(resource));
  if (ignoresDryRun || (isProxied && !(await isAtLeast(client, FIRST_MINOR_WITH_PROXIED_DRY_RUN))))
    throw mayIgnore(resource);
}

export const serverApplies = (client: Client): Promise<boolean> => isAtLeast(client, FIRST_MINOR_WITH_APPLY);

async function isAtLeast(client: Client, firstMinor: number): Promise<boolean> {
  const { major, minor } = await serverVersion(client);
  return major > 1 || minor >= firstMinor;
}

export function post(request: Write): Promise<KubeObject> {
  const path = resourcePath(request.resource, { namespace: request.object.metadata.namespace });
  return request.client.send({ method: "POST", path, body: request.object, ...writeSettings(request) });
}

async function applyOnServer(request: Write): Promise<KubeObject> {
  const { client, resource, object, force } = request;
  let target = request.target ?? { resourceVersion: CREATE_ONLY };
  if (request.clear?.length) {
    const cleared = await patchLocally(request);
    if (request.dryRun) return cleared;
    target = { uid: cleared.metadata.uid };
  }
  try {
    return await client.send({
      method: "PATCH",
      path: resourcePath(resource, object.metadata),
      contentType: "application/apply-patch+yaml",
      body: { ...object, metadata: { ...object.metadata, ...target } },
      ...writeSettings(request, force),
    });
  } catch (error) {
    // Some aggregated APIs look for the old object before they apply.
    const missing = isNotFound(error) && (error as ApiError).status?.details?.kind !== "namespaces";
    if (missing && !request.target) return post(request);
    throw error;
  }
}

/** A three-way merge, sent so that it fails if the object changes meanwhile. */
async function patchLocally(request: Write): Promise<KubeObject> {
  const { client, resource, object, target, clear = [] } = request;
  const address = { resource, namespace: object.metadata.namespace, name: object.metadata.name ?? "" };
  const live = await readLive(client, address);
  const { uid, resourceVersion } = live?.metadata ?? {};
  if (!live || uid !== target?.uid || resourceVersion !== (target?.resourceVersion ?? resourceVersion)) {
    throw new StalePlanError();
  }
  const cleared = clear.reduceRight((rest, path) => withValue(rest, path, undefined), live);
  const merged = mergeApplied(cleared, object, appliedFields(live), marksOf(live)?.digest === marksOf(object)?.digest);
  const path = resourcePath(resource, address);
  if (!resource.verbs.includes("patch"))
    return client.send({ method: "PUT", path, body: merged, ...writeSettings(request) });
  const body = await pinnedPatch(live, merged);
  const contentType = "application/json-patch+json";
  return client
    .send<KubeObject>({ method: "PATCH", path, contentType, body, retry: true, ...writeSettings(request) })
    .catch(orStale(client, address, live));
}

export function writeSettings(
  { manager = FIELD_MANAGER, dryRun, onWarning }: Pick<Write, "dryRun" | "onWarning"> & { manager?: string },
  force = false,
): Pick<ApiRequest, "query" | "onWarning"> {
  const query = { fieldManager: manager, fieldValidation: "Strict", dryRun: dryRun ? "All" : undefined };
  return { query: force ? { ...query, force: "true" } : query, onWarning };
}
