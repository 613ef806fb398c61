// What `get` and `list` give.
import { isDeepStrictEqual } from "node:util";
import type { Client } from "../cluster/client/client";
import { discoveryOf } from "../cluster/discovery/discovery";
import { findObjects, KIND_OPTIONS, notBeingDeleted, SELECTOR_OPTIONS, type Query } from "../cluster/find";
import { about, KubeError } from "../errors";
import { describeName, groupKindOf, nameOf, objectNamed, type KubeObject } from "../object/kube-object";
import { LAST_APPLIED_ANNOTATION } from "../object/marks";
import { locate, parsePath, valueAt, withValue, type ExactPath, type Path } from "../object/path";
import { FLAG, optional, PATHS, TEXT } from "../options/schema";
import { masked, secretPathsOfLive, secretValuesOfLive } from "../secrets/secret-paths";
import { awaitObjects } from "../wait/existence";
import { waitUntilReady } from "../wait/until-ready";
import { WAIT, waitTimeoutMs, type Wait } from "../wait/wait-options";
import { readinessTestFor } from "../wait/wait-tests";
import { WaitError } from "../wait/waiter";
import { inheritSecrets } from "./inherited-secrets";
import { NotYetError, type Read, type ReadContext, type ReadResult } from "./read-definition";

/** One only makes state large. The other is kubectl's copy of the object, which may hold secrets. */
const ALWAYS_HIDDEN: Path[] = [
  ["metadata", "managedFields"],
  ["metadata", "annotations", LAST_APPLIED_ANNOTATION],
];

export interface ReadRequest extends Query {
  wait?: Wait;
  hiddenFields?: string[];
}

const OPTIONS = { ...KIND_OPTIONS, ...optional({ resource: TEXT, wait: WAIT, hiddenFields: PATHS }) };

export const getRead: Read<
  Omit<ReadRequest, keyof typeof SELECTOR_OPTIONS | "allNamespaces">,
  KubeObject | undefined
> = {
  title: "kube.get",
  options: { ...OPTIONS, name: TEXT },
  query: (request) => request,
  mocked: (request) => objectNamed({ name: "", ...request }),
  async perform(request, context) {
    const { value, secret } = await readObjects(request, context);
    return { value: value[0], secret };
  },
};

export const listRead: Read<Omit<ReadRequest, "name">, KubeObject[]> = {
  title: "kube.list",
  options: { ...OPTIONS, ...SELECTOR_OPTIONS, ...optional({ allNamespaces: FLAG }) },
  query: (request) => request,
  mocked: () => [],
  perform: readObjects,
};

/** A preview never waits. */
export async function readObjects(request: ReadRequest, context: ReadContext): Promise<ReadResult<KubeObject[]>> {
  const { client, preview } = context;
  const objects = await (request.wait && !preview ? readWhenReady(request, context) : readNow(client, request));
  const hidden = [...ALWAYS_HIDDEN, ...(request.hiddenFields ?? []).map(parsePath)];
  const results = objects.map((live) => ({ live, ...resultOf(live, hidden) }));
  const secret = results.some((it) => it.secret) || (await inheritSecrets(client, results));
  return { value: results.map(({ value }) => value), secret };
}

export async function readNow(client: Client, request: ReadRequest): Promise<KubeObject[]> {
  const { name, wait } = request;
  const { resource, namespace, objects } = await findObjects(client, request);
  if (!resource) throw new NotYetError(await discoveryOf(client).whyNotServed(request));
  if (objects.length === 0 && name !== undefined) {
    throw new NotYetError(`it does not exist${namespace ? ` in the namespace ${namespace}` : ""}`);
  }
  if (!wait) return objects;
  const staying = notBeingDeleted(objects);
  const hasStatusSubresource = resource.subresources.includes("status");
  const isReady = (written: KubeObject): boolean => {
    const readiness = readinessTestFor({ written, hasStatusSubresource }, wait)(written);
    return ((readiness.state === "waiting" && readiness.grace?.readiness) || readiness).state === "ready";
  };
  if (staying.length === 0 || !staying.every(isReady)) throw new NotYetError("it is not ready");
  return staying;
}

async function readWhenReady(request: ReadRequest, { client, secrets }: ReadContext): Promise<KubeObject[]> {
  const { wait, name } = request;
  const { resource, objects } = await awaitObjects(client, request, waitTimeoutMs(wait));
  const others = new AbortController();
  const ready = objects.map((object) =>
    waitUntilReady({ client, resource, object, wait, signal: others.signal }).catch((error: unknown) => {
      if (!(error instanceof WaitError)) throw error;
      secrets.addValues([object, error.last ?? object].flatMap(secretValuesOfLive));
      throw new KubeError(about(name === undefined ? describeName(nameOf(object)) : "", error.text));
    }),
  );
  return Promise.all(ready).finally(() => others.abort());
}

function resultOf(live: KubeObject, hidden: Path[]): ReadResult<KubeObject> {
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
