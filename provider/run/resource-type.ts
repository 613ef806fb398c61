// Every resource has two halves. Its planner runs in the program, side by side with all others, and can only read.
// Its lifecycle runs in Pulumi's dynamic-provider host, which knows state and can write.
import type * as pulumi from "@pulumi/pulumi";
import type { Client } from "../cluster/client/client";
import type { Json, JsonObject, ObjectName } from "../object/kube-object";
import type { Owner } from "../object/marks";
import type { ExactPath } from "../object/path";
import type { Checked, OptionTable } from "../options/schema";
import type { Secrets } from "../secrets/redaction";
import type { State } from "../state/outputs";
import type { Declaration, Declarations } from "./declarations";
import type { ReportContent } from "./display";
import type { Payload } from "./handoff";
import type { HostRun } from "./host-run";

export interface Planner<Args, Plan> {
  className: string;
  /** The export of `pulumi-kube-dynamic/provider` that serves it. */
  provider: string;
  options: OptionTable<Args>;
  needsStackId?: boolean;
  /** The result travels to the host as JSON. */
  plan(args: Checked<Args>, planning: Planning): Promise<Plan>;
  /** The objects that it would declare if it were planned now, in the namespaces that they would have. */
  foresee?(args: Checked<Args>, planning: Planning): Promise<ObjectName[]>;
}

/** What the program knows while it plans one resource. */
export interface Planning {
  name: string;
  owner: Owner;
  /** It comes from the engine, so a plan that can do without it does not wait for it. */
  stackId: Promise<string | undefined>;
  preview: boolean;
  /** Cannot write. Absent while the cluster does not exist. */
  client?: Client;
  /** Where secret values stand in the arguments. */
  secretPaths: ExactPath[];
  /** After any transformations. The host does not pass these on to a provider. */
  pulumiOptions: pulumi.CustomResourceOptions;
  secrets: Secrets;
  dependencies: Dependencies;
  /** This resource's own entry in `declarations`. */
  declaration: Declaration;
  declarations: Declarations;
  /** Resolves the Inputs in a value, and adds their resources to the dependencies. */
  resolve(inputs: unknown): Promise<{ value: Json | undefined; secretPaths: ExactPath[] }>;
  /** Declares a resource that this one depends on, and gives a function that reads its outputs. */
  declareHelper(helper: HelperResource): () => Promise<Partial<Record<string, string>>>;
}

export interface HelperResource {
  className: string;
  provider: string;
  /** Goes after the name of the resource that it helps. */
  suffix: string;
  inputs: JsonObject;
  /** Reaches `check` as the JSON text `__plan`, which `check` must drop. */
  plan?: object;
  outputs: string[];
}

/** The resources that a resource or a read comes after. In `up`, those that the program gave it have finished. */
export interface Dependencies {
  has(resource: pulumi.Resource): boolean;
  add(resource: pulumi.Resource): void;
  /** Adds one and waits until it has registered. True in a preview in which it is about to change. */
  comeAfter(resource: pulumi.Resource): Promise<boolean>;
  /** Whether one that the program gave is about to change. In `up`, whether there is one: it may take time to act. */
  pending(): Promise<boolean>;
}

export interface Lifecycle<Plan, S extends State> {
  /** Brings the plan in line with the inputs that the engine really has, and gives the inputs to store. */
  revise?(payload: Payload<Plan>, olds: JsonObject, news: JsonObject): Promise<Revision<Plan>>;
  /** Without state, the resource is new. */
  diff(payload: Payload<Plan>, state: S | undefined): Diff | Promise<Diff>;
  /**
   * `base` has the token to use: a new one on creation, when `previous` is the state being replaced, if any.
   * With a `failure`, the state is stored all the same.
   */
  apply(payload: Payload<Plan>, previous: S | undefined, base: State): Promise<Applied<S>>;
  /** Undefined drops the resource from state. */
  read?(state: S, client: Client): Promise<S | undefined>;
  remove?(state: S, client: Client): Promise<void>;
  /** The form in which state is stored, with the places in it that are secret. The default is state as it is. */
  pack?(state: S): { stored: State; secretPaths: ExactPath[] };
  unpack?(stored: State): S;
}

export type Revision<Plan> = { plan: Plan; inputs: JsonObject };
export type Applied<S> = { state?: S; failure?: string };

export interface Diff {
  report: ReportContent;
  changes: boolean;
  replace?: "create-first" | "delete-first";
}

/** A resource that acts on objects which it does not own. */
export interface Operation<Args, Plan, S extends State> extends Planner<Args, Plan> {
  lifecycle: (run: HostRun) => Lifecycle<Plan, S>;
}
