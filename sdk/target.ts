import type { CommonArgs } from "./options";
import type { DeepInput } from "./types";

/** An object that exists, whoever owns it. */
export interface Target {
  apiVersion: string;
  kind: string;
  name: string;
  /** The default is the context's. */
  namespace?: string;
}

export interface TargetArgs extends Pick<CommonArgs, "cluster" | "wait" | "resource" | "forceConflicts"> {
  target: DeepInput<Target>;
}
