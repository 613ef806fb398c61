import type { KubeObject } from "./object";
import type { ExactPath } from "./path";

/** What stands in a manifest for a value that is not known until `up`. It is never sent to a server. */
export const UNKNOWN = "04da6b54-80e4-46f7-96ec-b56ff0331ba9";

export function holdsUnknown(value: unknown): boolean {
  if (typeof value !== "object" || value === null) return value === UNKNOWN;
  return Object.values(value).some(holdsUnknown);
}

/** One object as a source hands it to the pipeline. */
export interface Declared {
  object: KubeObject;
  /** Where it was written, such as `k8s/web.yaml:12`. */
  origin?: string;
  /** Where secret values stand. The empty path covers every value but the object's identity. */
  secretPaths?: ExactPath[];
  /** Values that differ from one render to the next. They are set at creation and then kept. */
  volatilePaths?: ExactPath[];
  /** Left in the cluster when it would be pruned or destroyed. */
  retain?: boolean;
  hook?: Hook;
}

/** An object that is run around a change to its set, not kept in step with it. */
export interface Hook {
  events: ("pre-install" | "post-install" | "pre-upgrade" | "post-upgrade")[];
  /** Lower runs first. */
  weight: number;
  deleteOnSuccess: boolean;
  deleteOnFailure: boolean;
}
