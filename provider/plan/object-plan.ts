import type { Client } from "../cluster/client/client";
import type { ApiResource } from "../cluster/discovery/api-resource";
import type { DeletionFacts } from "../deletion/delete-guards";
import type { Declared } from "../object/declared";
import { keyOf, liveKeyOf, nameOf, type KubeObject, type ObjectName } from "../object/kube-object";
import type { Marks, Owner } from "../object/marks";
import type { ExactPath, Path } from "../object/path";
import { VERIFIED, type Action, type FieldChange, type ObjectReport, type Verdict } from "../report/resource-report";
import type { Redactor } from "../secrets/redaction";
import type { CommonOptions } from "./common-options";

/** A declared object in the form in which it is sent: named, in its namespace, and of its canonical kind. */
export interface Desired extends Declared {
  /** Absent while the cluster does not serve the kind. */
  resource?: ApiResource;
  /** The secret paths, in the form in which they are written on the object. */
  secrets: Path[];
  secretKeys?: Path[];
  /** What a diff must not show, though it is no secret. */
  unshown?: Path[];
}

/** What a plan keeps of the live object. */
export interface LiveSummary {
  uid: string;
  resourceVersion: string;
  marks?: Marks;
  /** Whoever manages it, if it has no marks. */
  managers?: string;
  holdsData: boolean;
  terminating: boolean;
}

/** What a plan says will happen to one object, whoever owns it. */
export interface PlannedChange {
  action: Action;
  verdict: Verdict;
  changes: FieldChange[];
  forcedBy?: string[];
  notes: string[];
  warnings: string[];
  /** Old and new, for hiding them in whatever is quoted about the object. */
  secretValues: string[];
}

/** What it takes to bring one object to its manifest. It is made without state, and is plain JSON. */
export interface ObjectPlan extends PlannedChange {
  desired: Desired;
  digest: string;
  live?: LiveSummary;
  /** The cluster could not be asked, so the kind's spelling and scope are a guess. */
  unseen?: boolean;
  /** What is sent, where ignored fields make that differ from the manifest. */
  body?: KubeObject;
  force?: boolean;
  clear?: ExactPath[];
  /** What it needs and does not have yet. `up` tries again for a while. */
  awaits?: "prerequisite" | "webhook";
  /** The update is rejected, but the server would take the manifest as a new object. */
  validAsNew?: boolean;
  /** For a replacement: what the gate needs to know. */
  replacement?: Pick<DeletionFacts, "unchanged" | "uncheckedCreation" | "ownsClaim">;
}

/** What a resource asks of all its objects. */
export interface PlanRequest {
  owner: Owner;
  options: CommonOptions;
  /** Values that are secret wherever they stand, even in names and keys. */
  hidden: string[];
  /** Pulumi's `retainOnDelete` and `protect`, the resource's own or a parent's. */
  retain?: boolean;
  protect?: boolean;
  /** Pulumi's `hideDiffs`, as paths into an object. */
  hideDiffs?: string[];
  /** Pulumi's `customTimeouts`. */
  timeouts?: { create?: string; update?: string };
}

/** What may still happen before the object is written. */
export interface PendingWork {
  /** Whether this run creates or changes the prerequisite with this key. */
  willCreate: (key: string) => Promise<boolean>;
  /** Whether something that the resource depends on is still to be applied, and so may bring anything. */
  dependenciesPending: () => Promise<boolean>;
}

export interface PlanContext extends PendingWork {
  /** Cannot write. Absent while the cluster does not exist. */
  client?: Client;
  request: PlanRequest;
  hidden: Redactor;
  /** Which dry-runs to send. `up` leaves out those whose answer the write itself will give. */
  dryRun: "always" | "for-updates" | "only-if-ambiguous";
}

export function plannedChange(action: Action, more: Partial<PlannedChange> = {}): PlannedChange {
  return { action, verdict: VERIFIED, changes: [], notes: [], warnings: [], secretValues: [], ...more };
}

/** The part of a change that is reported. */
export function reportOfChange(name: ObjectName, change: PlannedChange): ObjectReport {
  const { action, verdict, changes, forcedBy, notes, warnings } = change;
  return { ...name, action, verdict, changes, forcedBy, notes, warnings };
}

export const keyOfPlan = ({ desired }: ObjectPlan): string => keyOf(nameOf(desired.object));
export const liveKeyOfPlan = ({ desired, live }: ObjectPlan): string | undefined =>
  liveKeyOf(nameOf(desired.object).name, live?.uid);

/** Pulumi's `customTimeouts` count where `wait` has no timeout of its own. */
export function withTimeout<R extends PlanRequest>(request: R, action: "create" | "update"): R {
  const [{ wait }, timeout] = [request.options, request.timeouts?.[action]];
  return timeout && wait !== false
    ? { ...request, options: { ...request.options, wait: { timeout, ...wait } } }
    : request;
}
