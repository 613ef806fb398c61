import { KubeError } from "../../errors";
import type { ApiResource, KindQuery } from "./api-resource";

/** The cluster answered, and does not serve the kind at this apiVersion. */
export class KindNotFoundError extends KubeError {
  override name = "KindNotFoundError";

  constructor(
    readonly query: KindQuery,
    /** The versions that do serve the kind, or else the nearest spellings. */
    readonly candidates: ApiResource[] = [],
    unavailable: string[] = [],
  ) {
    const advice = candidates.length
      ? `Write one that it does serve:${linesFor(candidates, query.resource !== undefined)}`
      : "If it is a custom kind, its CustomResourceDefinition has to be installed first.";
    const caveat = unavailable.length ? `\nUnavailable, so not searched: ${unavailable.join(", ")}.` : "";
    super(`The cluster does not serve ${described(query)}. ${advice}${caveat}`);
  }
}

/** Several resources fit equally well. */
export class AmbiguousKindError extends KubeError {
  override name = "AmbiguousKindError";

  constructor(
    readonly query: KindQuery,
    readonly candidates: ApiResource[],
  ) {
    super(`The ${described(query)} is ambiguous. Write one of:${linesFor(candidates, true)}`);
  }
}

/** For a caller to whom a kind that cannot be looked up is as good as not served. */
export function ifUnavailable(error: unknown): undefined {
  if (error instanceof ApiUnavailableError) return undefined;
  throw error;
}

/** An API that might serve the kind did not answer, so nothing is known of the kind or its objects. */
export class ApiUnavailableError extends KubeError {
  override name = "ApiUnavailableError";

  constructor(
    kind: string,
    readonly failures: { apiVersion: string; reason: string }[],
  ) {
    const reasons = failures.map(({ apiVersion, reason }) => `${apiVersion} is unavailable (${reason})`).join("; ");
    super(`Cannot look up kind ${JSON.stringify(kind)}: the API ${reasons}. Check "kubectl get apiservices".`);
  }
}

function described({ apiVersion, kind, resource }: KindQuery): string {
  const plural = resource === undefined ? "" : ` as resource ${JSON.stringify(resource)}`;
  return `kind ${JSON.stringify(kind)}${plural} in apiVersion ${JSON.stringify(apiVersion)}`;
}

function linesFor(candidates: ApiResource[], withPlural: boolean): string {
  const lines = candidates.map(
    ({ apiVersion, kind, plural }) =>
      `\n  apiVersion: "${apiVersion}", kind: "${kind}"${withPlural ? `, resource: "${plural}"` : ""}`,
  );
  return [...new Set(lines)].join("");
}
