import { connect, type Client } from "../provider/client/client";
import { ApiError } from "../provider/client/errors";
import { identify } from "../provider/client/identity";
import { checkClusterOptions, holdsCredentials } from "../provider/client/options";
import type { Connection } from "../provider/lifecycle/state";
import { KubeError } from "../provider/manifest/errors";
import type { JsonObject } from "../provider/manifest/object";
import type { ExactPath } from "../provider/manifest/path";
import { holdsUnknown } from "../provider/manifest/declared";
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
