import type { Client } from "../cluster/client/client";
import type { ApiResource } from "../cluster/discovery/api-resource";
import type { ClusterIdentity } from "../cluster/identity";
import type { Declared } from "../object/declared";
import type { KubeObject } from "../object/kube-object";
import type { Marks, Owner } from "../object/marks";
import type { ExactPath, Path } from "../object/path";
import type { Action, FieldChange, Verdict } from "../report/resource-report";
import type { Redactor } from "../secrets/redaction";
import type { CommonOptions } from "./common-options";

/** A declared object in the form in which it is sent: named, in its namespace, and of its canonical kind. */
export interface Desired extends Declared {
  /** Absent while the cluster does not serve the kind. */
  resource?: ApiResource;
  /** The secret paths, in the form in which they are written on the object. */
  secrets: Path[];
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

/** What it takes to bring one object to its manifest. It is made without state, and is plain JSON. */
export interface ObjectPlan {
  desired: Desired;
  digest: string;
  live?: LiveSummary;
  action: Action;
  verdict: Verdict;
  changes: FieldChange[];
  forcedBy?: string[];
  notes: string[];
  warnings: string[];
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
  /** Old and new, for hiding them in whatever is said about the object. */
  secretValues: string[];
}

/** One Pulumi resource's objects. A `Resource` is a set of one. */
export interface SetRequest {
  owner: Owner;
  options: CommonOptions;
  /** Values that are secret wherever they stand, even in names and keys. */
  hidden: string[];
  /** Pulumi's `retainOnDelete`. */
  retain: boolean;
  /** Whether it is a `Resource`. */
  single: boolean;
}

export interface SetPlan {
  /** Absent while the cluster does not exist. */
  cluster?: ClusterIdentity;
  objects: ObjectPlan[];
}

export interface PlanContext {
  /** Cannot write. Absent while the cluster does not exist. */
  client?: Client;
  request: SetRequest;
  hidden: Redactor;
  /** Which dry-runs to send. `up` leaves out those whose answer the write itself will give. */
  verify: "all" | "updates" | "doubts";
  /** Whether this run creates or changes the prerequisite with this key. */
  willCreate(key: string): Promise<boolean>;
  /** Whether something that the resource depends on is still to be applied, and so may bring anything. */
  dependenciesPending(): Promise<boolean>;
}
