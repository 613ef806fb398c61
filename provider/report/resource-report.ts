import type { ObjectName } from "../object/kube-object";

// What a preview found, as data.

export type Action = "create" | "update" | "replace" | "delete" | "run" | "none";

export type Verdict = { status: "verified" } | { status: "unverified"; reason: string } | Rejection;

/** `unless` is the option that would lift it, and is not part of what is shown. */
export type Rejection = { status: "rejected"; reason: string; unless?: Permission };

export type Permission = "adopt" | "allowDataLoss" | "forceConflicts";

export const VERIFIED: Verdict = { status: "verified" };
export const unverified = (reason: string): Verdict => ({ status: "unverified", reason });
export const rejected = (reason: string, unless?: Permission): Rejection => ({ status: "rejected", reason, unless });

/** A rejection stands only if the option that would lift it is known. */
export function givenUnknown(verdict: Verdict, unknownOptions: string[] = []): Verdict {
  if (verdict.status !== "rejected" || !unknownOptions.includes(verdict.unless ?? "")) return verdict;
  return unverified(`${verdict.unless} is not known yet, and without it ${verdict.reason}`);
}

export interface FieldChange {
  /** Such as `spec.template.spec.containers[name=app].image`. */
  path: string;
  /** JSON text, in which `[secret]` and `[unknown]` may stand for values. Absent where the field is added. */
  before?: string;
  /** Absent where the field is removed. */
  after?: string;
  /** Present where the live value is not what we last applied. `manager` made it so, if the server knows. */
  drift?: { manager?: string };
}

export interface ObjectReport extends ObjectName {
  action: Action;
  verdict: Verdict;
  /** For a creation: its top-level fields. */
  changes: FieldChange[];
  /** The fields that force a replacement. */
  forcedBy?: string[];
  /** Somebody deleted the object, and it will be made again. */
  vanished?: boolean;
  /** Deleting or replacing it loses data. */
  holdsData?: boolean;
  /** What `up` will wait for, and how long. */
  wait?: string;
  /** Such as an adoption, a move, or a failed last wait. */
  notes: string[];
  /** From the server. */
  warnings: string[];
}

/** One Pulumi resource's part in a preview. A resource may report more than once; the reports add up. */
export interface ResourceReport {
  urn: string;
  /** The server's address, where known. */
  cluster?: string;
  /** Only those that change or are rejected. */
  objects: ObjectReport[];
  unchanged: number;
  /** It was compared with no state, so it cannot say which objects have left. */
  stateless?: boolean;
  /** Failures that belong to no one object: bad options, an unreachable server, another cluster. */
  errors: string[];
  notes: string[];
}

/** Names a file to which a preview appends each `ResourceReport` as a line of JSON. */
export const REPORT_FILE_VARIABLE = "PULUMI_KUBE_REPORT";
