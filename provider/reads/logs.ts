import { ApiError } from "../cluster/client/api-errors";
import type { Client } from "../cluster/client/client";
import { resourcePath } from "../cluster/discovery/api-resource";
import { discoveryOf } from "../cluster/discovery/discovery";
import { KIND_OPTIONS, type Query } from "../cluster/find";
import { KubeError } from "../errors";
import { podSelectorOf } from "../kinds/readiness/pods";
import { groupKindOf, type KubeObject } from "../object/kube-object";
import { recordsAt, withValue } from "../object/path";
import { COUNT, exactlyOne, FLAG, LABEL_SELECTOR, mapOf, optional, satisfying, TEXT } from "../options/schema";
import { readNow } from "./get-and-list";
import { NotYetError, type Read } from "./read-definition";

const DEFAULT_CONTAINER = "kubectl.kubernetes.io/default-container";

export interface LogRequest {
  target: Query;
  container?: string;
  allContainers?: boolean;
  tailLines?: number;
  sinceSeconds?: number;
  previous?: boolean;
}

type LogTarget = Pick<Query, "apiVersion" | "kind" | "name" | "namespace" | "labelSelector">;

export const logsRead: Read<LogRequest, string> = {
  title: "kube.logs",
  options: {
    target: satisfying(
      mapOf<LogTarget>({ ...KIND_OPTIONS, ...optional({ name: TEXT, labelSelector: LABEL_SELECTOR }) }),
      (it) => exactlyOne(it, ["name", "labelSelector"]),
    ),
    ...optional({ container: TEXT, allContainers: FLAG, tailLines: COUNT, sinceSeconds: COUNT, previous: FLAG }),
  },
  query: ({ target }) => target,
  mocked: () => "",
  perform: async (request, { client }) => ({ value: await readLogs(client, request), secret: true }),
};

/** A kind that has a log is read directly. For any other, its newest pod is. */
export async function readLogs(client: Client, request: LogRequest): Promise<string> {
  if (request.allContainers && request.container) throw new KubeError("give container or allContainers, not both");
  const source = newest(await readNow(client, request.target));
  const resource = await discoveryOf(client).resolve({ apiVersion: source.apiVersion, kind: source.kind });
  const { namespace } = source.metadata;
  if (!resource.subresources.includes("log")) {
    // A Service selects pods without having a template for them.
    const labelSelector = podSelectorOf(withValue(source, ["spec", "template"], {}));
    if (!labelSelector) throw new KubeError(`it has no log, and no spec.selector by which to find its pods`);
    return readLogs(client, { ...request, target: { apiVersion: "v1", kind: "Pod", namespace, labelSelector } });
  }
  const path = resourcePath(resource, { ...source.metadata, subresource: "log" });
  const { tailLines, sinceSeconds, previous } = request;
  const limits = Object.entries({ tailLines, sinceSeconds, previous }).map(
    ([key, it]) => [key, it?.toString()] as const,
  );
  const logs = containersOf(source, request).map((container) =>
    client.text({ method: "GET", path, query: { ...Object.fromEntries(limits), container } }),
  );
  try {
    return (await Promise.all(logs)).reduce((all, log) => (/[^\n]$/.test(all) ? `${all}\n` : all) + log, "");
  } catch (error) {
    const early =
      error instanceof ApiError && /waiting to start|does not have a host|not available/.test(error.message);
    throw early ? new NotYetError(error.text) : error;
  }
}

/** One that is being deleted comes last. */
function newest(objects: KubeObject[]): KubeObject {
  const rank = ({ metadata }: KubeObject): string => `${+!metadata.deletionTimestamp}${metadata.creationTimestamp}`;
  const [first] = objects.toSorted((a, b) => rank(b).localeCompare(rank(a)));
  if (!first) throw new NotYetError("no pod matches");
  return first;
}

function containersOf(source: KubeObject, { container, allContainers }: LogRequest): (string | undefined)[] {
  if (container || groupKindOf(source) !== "Pod") return [container];
  const names = (list: string): string[] => recordsAt(source, `spec.${list}`).map(({ name }) => String(name));
  if (allContainers) return [...names("initContainers"), ...names("containers")];
  return [source.metadata.annotations?.[DEFAULT_CONTAINER] ?? names("containers")[0]];
}
