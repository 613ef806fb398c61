// What `get` and `list` give.
import { isDeepStrictEqual } from "node:util";
import type { Client } from "../cluster/client/client";
import { KubeError } from "../errors";
import { describeName, groupKindOf, nameOf, type KubeObject } from "../object/kube-object";
import { LAST_APPLIED_ANNOTATION } from "../object/marks";
import { locate, parsePath, valueAt, withValue, type ExactPath, type Path } from "../object/path";
import { awaitObjects, findObjects, resolveKind, type Query } from "../read/objects";
import { Redactor } from "../secrets/redaction";
import { masked, secretPathsOfLive, secretValuesOf } from "../secrets/secret-paths";
import { waitUntilReady } from "../wait/until-ready";
import { waitTimeoutMs, type Wait } from "../wait/wait-options";
import { readinessTestFor } from "../wait/wait-tests";
import { WaitError } from "../wait/waiter";
import { inheritSecrets } from "./inherited-secrets";

/** One only makes state large. The other is kubectl's copy of the object, which may hold secrets. */
const ALWAYS_HIDDEN: Path[] = [
  ["metadata", "managedFields"],
  ["metadata", "annotations", LAST_APPLIED_ANNOTATION],
];

/** What is asked for is not there, or not ready. A preview takes that for an unknown value. */
export class NotYetError extends KubeError {}

export interface ReadResult<T> {
  value: T;
  secret: boolean;
}

export interface ReadRequest extends Query {
  wait?: Wait;
  hiddenFields?: string[];
}

/** A preview never waits. */
export async function readObjects(
  client: Client,
  request: ReadRequest,
  preview: boolean,
): Promise<ReadResult<KubeObject[]>> {
  const objects = await (request.wait && !preview ? readWhenReady(client, request) : readNow(client, request));
  const hidden = [...ALWAYS_HIDDEN, ...(request.hiddenFields ?? []).map(parsePath)];
  const readings = objects.map((live) => ({ live, ...readingOf(live, hidden) }));
  const secret = readings.some((it) => it.secret) || (await inheritSecrets(client, readings));
  return { value: readings.map(({ value }) => value), secret };
}

export async function readNow(client: Client, request: ReadRequest): Promise<KubeObject[]> {
  const { name, wait } = request;
  const { resource, namespace, objects } = await findObjects(client, request);
  if (!resource) {
    await resolveKind(client, request).catch((error: unknown) => {
      throw error instanceof KubeError ? new NotYetError(error.message) : error;
    });
    return readNow(client, request);
  }
  if (objects.length === 0 && name !== undefined) {
    throw new NotYetError(`it does not exist${namespace ? ` in the namespace ${namespace}` : ""}`);
  }
  if (!wait) return objects;
  const staying = objects.filter(({ metadata }) => !metadata.deletionTimestamp);
  const hasStatusSubresource = resource.subresources.includes("status");
  const isReady = (written: KubeObject): boolean => {
    const verdict = readinessTestFor({ written, hasStatusSubresource }, wait)(written);
    return ((verdict.state === "waiting" && verdict.grace?.readiness) || verdict).state === "ready";
  };
  if (staying.length === 0 || !staying.every(isReady)) throw new NotYetError("it is not ready");
  return staying;
}

async function readWhenReady(client: Client, request: ReadRequest): Promise<KubeObject[]> {
  const { wait, name } = request;
  const { resource, objects } = await awaitObjects(client, request, waitTimeoutMs(wait));
  const others = new AbortController();
  const ready = objects.map((object) =>
    waitUntilReady({ client, resource, object, wait, signal: others.signal }).catch((error: unknown) => {
      if (!(error instanceof WaitError)) throw error;
      const secrets = [object, error.last ?? object].flatMap((it) => secretValuesOf(it, secretPathsOfLive(it)));
      const subject = name === undefined ? `${describeName(nameOf(object))}: ` : "";
      throw new KubeError(subject + new Redactor(secrets).text(error.message));
    }),
  );
  return Promise.all(ready).finally(() => others.abort());
}

function readingOf(live: KubeObject, hidden: Path[]): ReadResult<KubeObject> {
  const places = hidden.flatMap((path) => locate(live, path));
  const value = without(live, places);
  const paths = secretPathsOfLive(live);
  const blanked = masked(live, paths, () => null);
  const showsSecret = paths.length > 0 && !isDeepStrictEqual(without(blanked, places), value);
  // A Secret that is still empty counts, unless its data is hidden.
  const isSecret = groupKindOf(live) === "Secret" && !hidden.some((path) => path.join() === "data");
  return { value, secret: showsSecret || isSecret };
}

/** All places refer to the object as it was. A map or list that is left empty goes too. */
function without(object: KubeObject, places: ExactPath[]): KubeObject {
  const gap = {};
  const closed = (path: ExactPath, rest: KubeObject): KubeObject => {
    const parent = valueAt(rest, path);
    if (path.length === 0 || typeof parent !== "object" || parent === null || parent === gap) return rest;
    const emptied = Object.values(parent).every((child) => child === gap);
    return emptied ? closed(path.slice(0, -1), withValue(rest, path, gap)) : rest;
  };
  const gapped = places.reduce(
    (rest, path) => (locate(rest, path).length > 0 ? closed(path.slice(0, -1), withValue(rest, path, gap)) : rest),
    object,
  );
  const dropGaps = (_key: string, value: unknown): unknown =>
    value === gap ? undefined : Array.isArray(value) ? value.filter((item) => item !== gap) : value;
  return JSON.parse(JSON.stringify(gapped, dropGaps)) as KubeObject;
}
