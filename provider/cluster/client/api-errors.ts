import { KubeError, quoted } from "../../errors";
import { tryParseJson } from "../../object/json";
import { isRecord } from "../../object/kube-object";

export type StatusCause = { reason?: string; field?: string; message?: string };

/** The body of the API server's refusals. */
export type Status = {
  kind: "Status";
  code?: number;
  reason?: string;
  message?: string;
  details?: { name?: string; group?: string; kind?: string; causes?: StatusCause[]; retryAfterSeconds?: number };
};

export type ReplyHeaders = Record<string, string | string[] | undefined>;

/** A refusal. With a Status, the message is the server's own. */
export class ApiError extends KubeError {
  override name = "ApiError";
  readonly reason?: string;
  readonly causes: StatusCause[];

  constructor(
    message: string,
    readonly code: number,
    readonly status?: Status,
    readonly headers: ReplyHeaders = {},
  ) {
    super(status && code !== 401 ? quoted(message) : message);
    this.reason = status?.reason;
    this.causes = status?.details?.causes ?? [];
  }
}

/** No answer came from the API server. */
export class ConnectionError extends KubeError {
  override name = "ConnectionError";

  constructor(
    message: string,
    /** `unsent`: the server cannot have seen the request. `lost`: it may have. `misconfigured`: retrying is futile. */
    readonly fate: "unsent" | "lost" | "misconfigured" = "lost",
  ) {
    super(message);
  }
}

export function apiErrorOf(server: string, code: number, headers: ReplyHeaders, body: string): ApiError {
  const parsed = tryParseJson(body);
  const status = isRecord(parsed) && parsed.kind === "Status" ? (parsed as Status) : undefined;
  if (status?.message && code !== 401) return new ApiError(status.message, code, status, headers);
  // Other bodies come from gateways, whose error pages may echo the request's headers or body.
  const detail = code === 401 ? ": Unauthorized. The credentials are missing, wrong or expired" : "";
  const page = /html/.test(String(headers["content-type"])) ? " with an HTML page" : "";
  return new ApiError(`${server} answered HTTP ${code}${page}${detail}.`, code, status, headers);
}

function hasCode(error: unknown, ...codes: number[]): error is ApiError {
  return error instanceof ApiError && codes.includes(error.code);
}

/** The API server says that a named object does not exist. For a write, that may be the namespace. */
export function isNotFound(error: unknown): boolean {
  return (
    hasCode(error, 404) &&
    error.reason === "NotFound" &&
    Boolean(error.status?.details?.name) &&
    // A path that is not served can come back with the name filled in.
    !error.message.startsWith("the server could not find the requested resource")
  );
}

/** Any other 404: a kind or version that is not served, or something that is no API server. */
export function isPathNotFound(error: unknown): boolean {
  return hasCode(error, 404) && !isNotFound(error);
}

/** A 403 from the authoriser. Admission and quota answer 403 too, and those are verdicts on the object. */
export function isRbacDenial(error: unknown): boolean {
  // Older servers give no reason when an apply may patch but not create.
  const denial = /^(\S+ ("[^"]*" )?is )?forbidden: (User ".*?" cannot |$)/;
  return hasCode(error, 403) && denial.test(error.message);
}

/** An apply would take a field from another manager. */
export function isFieldConflict(error: unknown): boolean {
  return error instanceof ApiError && error.causes.some(({ reason }) => reason === "FieldManagerConflict");
}

/** Server-side apply reports a misspelt field or a wrong type as an internal error. */
export function isSchemaRejection(error: unknown): boolean {
  const rejection = /failed to create typed (patch|live) object|failed to create manager for existing fields/;
  return hasCode(error, 500) && rejection.test(error.message);
}

/** An admission or conversion webhook gave no verdict. */
export function isWebhookUnreachable(error: unknown): boolean {
  return (
    hasCode(error, 500, 503) &&
    /failed calling (admission )?webhook|conversion webhook for .* failed: Post/.test(error.message)
  );
}

/** The same request may well succeed later. */
export function isTransient(error: unknown): boolean {
  if (error instanceof ConnectionError) return error.fate !== "misconfigured" && !(error instanceof StoppedError);
  return hasCode(error, 408, 429, 500, 502, 503, 504) && !isSchemaRejection(error);
}

/** The user has interrupted the run. */
export class StoppedError extends ConnectionError {
  constructor(fate: "unsent" | "lost") {
    super("the run was stopped. What it had written is recorded, and the next run goes on from there.", fate);
  }
}
