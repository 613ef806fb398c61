import type { Client } from "../cluster/client/client";
import type { Query } from "../cluster/find";
import { KubeError } from "../errors";
import type { OptionTable } from "../options/schema";
import type { ObjectPlan } from "../plan/object-plan";
import type { Secrets } from "../secrets/redaction";

/** A read of the cluster that a program gets as an Output. It takes the `cluster` option besides its own. */
export interface Read<Args, T> {
  /** Such as `kube.get`. */
  title: string;
  options: OptionTable<Args>;
  /** What is read. The read comes after an earlier resource that declares the object which this names. */
  query?(args: Args): Query;
  /** The plan of the object that is read, where the caller knows it. */
  member?(args: Args): Promise<ObjectPlan>;
  mocked(args: Args): T;
  perform(args: Args, context: ReadContext): Promise<ReadResult<T>>;
}

export type ReadContext = { client: Client; preview: boolean; secrets: Secrets };

export type ReadResult<T> = { value: T; secret: boolean };

/** What is asked for is not there, or not ready. A preview takes that for an unknown value. */
export class NotYetError extends KubeError {}
