import type { CustomTimeouts } from "@pulumi/pulumi";
import { CLUSTER, type ClusterOptions } from "../cluster/client/cluster-options";
import { DELETION, type DeletionOptions } from "../deletion/delete-object";
import type { Owner } from "../object/marks";
import { parseDuration } from "../options/duration";
import { FLAG, knownAmong, optional, PATHS, TEXT, type Checked, type OptionTable } from "../options/schema";
import { WAIT, type Wait } from "../wait/wait-options";
import type { PlanRequest } from "./object-plan";

export interface CommonOptions {
  /** How to reach the cluster. The default is what `kubectl` would use. */
  cluster?: ClusterOptions;
  /** For namespaced objects that name none. The default is the context's. */
  namespace?: string;
  /** What to wait for after a write. The default is the kind's own rule; `false` does not wait. */
  wait?: Wait;
  /** The plural name, where one kind has several resources: `"templates"` or `"processedtemplates"`. */
  resource?: string;
  /** Take over an object that exists and is not this stack's. */
  adopt?: boolean;
  /** Take fields that another field manager holds. */
  forceConflicts?: boolean;
  /** Paths that are set at creation and then left to others, such as `"spec.replicas"` under an autoscaler. */
  ignoreFields?: string[];
  /** Permit replacing or pruning a kind that holds data, or deleting a CRD that has other people's instances. */
  allowDataLoss?: boolean;
  /** Suffix the name of a ConfigMap or Secret with a hash of its content, so that a change rolls its consumers. */
  appendHash?: boolean;
  /** How objects are deleted. The default is in the background, and waited for. */
  deletion?: DeletionOptions;
}

export const COMMON_OPTIONS: OptionTable<CommonOptions> = optional({
  cluster: CLUSTER,
  namespace: TEXT,
  wait: WAIT,
  resource: TEXT,
  adopt: FLAG,
  forceConflicts: FLAG,
  ignoreFields: PATHS,
  allowDataLoss: FLAG,
  appendHash: FLAG,
  deletion: DELETION,
});

/** The options that are known, with Pulumi's `customTimeouts` folded in. The connection travels apart. */
export function requestOf(
  args: Checked<CommonOptions>,
  owner: Owner,
  customTimeouts: CustomTimeouts = {},
): PlanRequest {
  const { cluster, ...options } = knownAmong<CommonOptions>(COMMON_OPTIONS, args);
  const { delete: timeout, create, update } = customTimeouts;
  for (const duration of [timeout, create, update]) if (duration) parseDuration(duration);
  const deletion = timeout ? { timeout, ...options.deletion } : options.deletion;
  return {
    owner,
    options: { ...options, namespace: args.namespace, deletion },
    hidden: [],
    timeouts: { create, update },
  };
}
