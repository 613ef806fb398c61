import { ApiError } from "../provider/cluster/client/api-errors";
import { connect, type Client } from "../provider/cluster/client/client";
import { checkClusterOptions, holdsCredentials } from "../provider/cluster/client/cluster-options";
import { identify } from "../provider/cluster/identity";
import { KubeError } from "../provider/errors";
import { holdsUnknown } from "../provider/object/declared";
import type { JsonObject } from "../provider/object/kube-object";
import type { ExactPath } from "../provider/object/path";
import type { Connection } from "../provider/state/outputs";
import { currentRun } from "./run";

/** The program's process only ever reads, and dry-runs. There is no client while the `cluster` option is unknown. */
export async function connectionOf(
  { cluster }: JsonObject,
  secretPaths: ExactPath[],
): Promise<{ connection: Connection; client?: Client }> {
  if (holdsUnknown(cluster)) return { connection: {} };
  const options = cluster === undefined ? undefined : checkClusterOptions(cluster);
  const secret =
    options && (holdsCredentials(options) || secretPaths.some(([option = "cluster"]) => option === "cluster"));
  return {
    connection: { options, secret: secret || undefined },
    client: await connect(options, { readOnly: true, run: currentRun().id }),
  };
}

/** For a preview in which a dependency may be what makes the cluster, or writes its kubeconfig. */
export function connectionOnceMade(dependenciesPending: () => Promise<boolean>): typeof connectionOf {
  return async (args, secretPaths) => {
    try {
      const reached = await connectionOf(args, secretPaths);
      if (reached.client) await identify(reached.client);
      return reached;
    } catch (error) {
      // A server that answers does exist.
      if (error instanceof KubeError && !(error instanceof ApiError) && (await dependenciesPending()))
        return { connection: {} };
      throw error;
    }
  };
}
