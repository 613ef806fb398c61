// Learns from the server whether an invalid update calls for a replacement, or only has a leftover in its way.
import { ApiError, isRbacDenial } from "../cluster/client/api-errors";
import { discoveryOf } from "../cluster/discovery/discovery";
import { readLive } from "../cluster/read";
import { NoDryRunError, post, requireDryRun, type Write } from "../cluster/write";
import { holdersOf } from "../object/field-set";
import { groupOf, isRecord, type Json, type KubeObject } from "../object/kube-object";
import { FIELD_MANAGER } from "../object/marks";
import {
  formatPath,
  indexByKey,
  itemKey,
  keyFieldsOf,
  locate,
  parsePath,
  valueAt,
  type ExactPath,
  type Path,
} from "../object/path";

/** The ways in which servers say that a field is frozen. */
const FROZEN =
  /immutable|(may|can ?|must|should) ?not (be )?(change|update|modif)|can't be (change|update|modif)|updates to .* are forbidden|updates may not|(not allowed|forbidden) to (be )?(change|update|modif)/i;
/** A refusal that will pass is no reason to replace anything. */
const FOR_NOW = /\b(while|until|during|ongoing|in progress|currently|yet|now|try again|at (the|this) (moment|time))\b/i;
/** A CEL rule that freezes a value, as opposed to one that only limits how it may change. */
const FREEZING_RULE = /^\s*(self([\w.]*) *== *oldSelf\2|oldSelf([\w.]*) *== *self\3)\s*$/;
/** The old object still holds these, and will have let go: an address or port, or its place in a count of objects. */
const HELD_BY_OLD_OBJECT = /already allocated|exceeded quota: .*, requested: ((count\/[\w.-]+|[a-z]+s)=1,)+ used/;

/** The fields that the server refuses to change, if it refuses nothing else. */
export async function frozenFields(error: ApiError, request: Write): Promise<string[] | undefined> {
  const causes = error.causes.filter(({ message = "" }) => !/some validation rules were not checked/.test(message));
  if (error.code !== 422 || causes.length === 0 || causes.some(({ field }) => !field)) return undefined;
  // The value that a message quotes may say anything.
  const wording = (message = ""): string => message.replace(/^Invalid value: (".*"|\S*[{[].*[}\]]): /s, "");
  if (causes.some(({ message }) => FOR_NOW.test(wording(message)))) return undefined;
  const unclear = causes.map(({ message }) => wording(message)).filter((message) => !FROZEN.test(message));
  if (unclear.length > 0) {
    const messages = await freezingMessages(request);
    if (!unclear.every((message) => messages.some((frozen) => message.endsWith(frozen)))) return undefined;
  }
  return [...new Set(causes.map(({ field = "" }) => field))];
}

/** What the CRD's freezing rules say when they fail. A user who may not read the CRD gets none. */
async function freezingMessages({ client, resource }: Write): Promise<string[]> {
  const crds = await discoveryOf(client).find({
    apiVersion: "apiextensions.k8s.io/v1",
    kind: "CustomResourceDefinition",
  });
  const name = `${resource.plural}.${groupOf(resource.apiVersion)}`;
  const crd = await (crds && readLive(client, { resource: crds, name }))?.catch((error: unknown) => {
    if (!isRbacDenial(error)) throw error;
  });
  const collect = (value: Json | undefined): string[] => {
    if (isRecord(value) && typeof value.rule === "string" && FREEZING_RULE.test(value.rule)) {
      return [String(value.message ?? `failed rule: ${value.rule}`)];
    }
    return typeof value === "object" && value !== null ? Object.values(value).flatMap(collect) : [];
  };
  return collect(crd?.spec);
}

/**
 * Tries the manifest as a new object, while the old one stands. The server validates before it looks at the name, so
 * "already exists" is a pass. Gives the server's objection, if it has one.
 */
export async function objectionAsNew(request: Write): Promise<ApiError | undefined> {
  await requireDryRun(request.client, request.resource, "creation");
  try {
    await post({ ...request, dryRun: true });
    return undefined;
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    const messages = error.causes.length > 0 ? error.causes.map(({ message = "" }) => message) : [error.message];
    return error.reason === "AlreadyExists" || messages.every((it) => HELD_BY_OLD_OBJECT.test(it)) ? undefined : error;
  }
}

/** Undefined if the server would create the object, by the path that `up` takes, once the old one is gone. */
export async function doubtAboutCreation(request: Write): Promise<string | undefined> {
  try {
    return (await objectionAsNew(request))?.text;
  } catch (error) {
    if (error instanceof NoDryRunError) return error.text;
    throw error;
  }
}

export interface Leftover {
  place: ExactPath;
  path: string;
  managers: string[];
}

/** Live values that the manifest does not have, that apply cannot remove, and at which the server's objection points. */
export function leftoversOf(error: ApiError, wanted: KubeObject, live: KubeObject): Leftover[] {
  const found = error.causes.flatMap(({ field, reason, message = "" }): Path[] => {
    if (!field || !/^[\w.[\]]+$/.test(field) || FROZEN.test(message)) return [];
    const path = parsePath(field);
    if (reason === "FieldValueForbidden") return valueAt(wanted, path) === undefined ? [path] : [];
    const list = path.slice(
      0,
      path.findLastIndex((step) => typeof step === "number"),
    );
    const [ours, theirs] = [valueAt(wanted, list), valueAt(live, list)];
    if (reason !== "FieldValueDuplicate" || !Array.isArray(ours) || !Array.isArray(theirs)) return [];
    // Two items share a name because they were merged by something else, such as a port number.
    const fields = keyFieldsOf(...[ours, theirs].map((items) => items.map(nameless)));
    const declared = fields && indexByKey(ours, fields);
    if (!fields || !declared) return [];
    const keys = theirs.map((item) => itemKey(item, fields)).filter((key) => key !== undefined);
    return keys.filter((key) => !declared.has(JSON.stringify(key))).map((key) => [...list, key]);
  });
  return found.flatMap((path) =>
    locate(live, path).map((place) => {
      const managers = holdersOf(live, place).map(({ manager }) => manager);
      return { place, path: formatPath(path), managers: managers.filter((manager) => manager !== FIELD_MANAGER) };
    }),
  );
}

function nameless(item: Json): Json {
  return isRecord(item) ? { ...item, name: undefined } : item;
}
