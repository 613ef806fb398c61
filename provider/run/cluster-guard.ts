// Holds every operation to the cluster that state records.
import { ConnectionError } from "../cluster/client/api-errors";
import type { Client, ClientPool } from "../cluster/client/client";
import { identify, sameCluster, type ClusterIdentity } from "../cluster/identity";
import { explanationOf, KubeError } from "../errors";
import type { State } from "../state/outputs";

/** Each names clusters by their ids, with commas between. */
const FORGET = "PULUMI_KUBE_FORGET_CLUSTER";
const MOVE_FROM = "PULUMI_KUBE_MOVE_FROM";
/** Names a kubeconfig file to use in place of the stored connection, for the cluster that it reaches. */
const RECONNECT = "PULUMI_KUBE_RECONNECT";

const names = (variable: string, { id }: ClusterIdentity): boolean =>
  process.env[variable]?.split(",").includes(id) === true;
const describe = ({ id, server }: ClusterIdentity): string => `cluster ${id} (${server})`;

export const isForgotten = (cluster: ClusterIdentity): boolean => names(FORGET, cluster);

/** Whether state is about another cluster, which the user has chosen to leave. Throws if they have not. */
export function isMoving(cluster: ClusterIdentity, reached: ClusterIdentity | undefined): boolean {
  if (!reached || sameCluster(cluster, reached)) return false;
  if (names(MOVE_FROM, cluster) || names(FORGET, cluster)) return true;
  throw wrongCluster(cluster, reached);
}

function wrongCluster(recorded: ClusterIdentity, reached: ClusterIdentity): KubeError {
  return new KubeError(
    `it is in ${describe(recorded)}, but the connection leads to ${describe(reached)}. Check the context and the ` +
      `cluster option. To move on purpose, run \`up\` with ${MOVE_FROM}=${recorded.id}. ${forgetHint(recorded)}`,
  );
}

function forgetHint({ id }: ClusterIdentity): string {
  return `If that cluster is gone for good, run \`refresh\` or \`destroy\` with ${FORGET}=${id}.`;
}

type Destination = Pick<State, "connection" | "cluster">;

/** Gives out clients only for the cluster that a plan or state is about. */
export class ClusterGuard {
  constructor(private readonly clients: ClientPool) {}

  /** For refresh and delete, in which no program runs. */
  async forState({ cluster, connection }: Destination, mode: { readOnly: boolean }): Promise<Client> {
    const kubeconfig = process.env[RECONNECT];
    const other = kubeconfig && this.clients.connect({ kubeconfig }, mode);
    if (other && sameCluster(cluster, await identify(other))) return other;
    let client: Client;
    let reached: ClusterIdentity;
    try {
      client = this.clients.connect(connection.options, mode);
      reached = await identify(client);
    } catch (error) {
      const hint =
        error instanceof ConnectionError ? forgetHint(cluster) : `${RECONNECT} can name a kubeconfig to use.`;
      throw new KubeError(`${explanationOf(error)}\n${hint}`, { cause: error });
    }
    if (!sameCluster(cluster, reached)) throw wrongCluster(cluster, reached);
    return client;
  }

  /** For carrying out a plan. An inline program's environment may differ from the engine's, so this is checked too. */
  async forPlan({ cluster, connection }: Destination, mode: { readOnly: boolean }): Promise<Client> {
    const client = this.clients.connect(connection.options, mode);
    const reached = client.server === cluster.server ? cluster : await identify(client);
    if (sameCluster(cluster, reached)) return client;
    throw new KubeError(
      `the program planned for ${describe(cluster)}, but Pulumi's own environment leads to ${describe(reached)}. ` +
        "Give the cluster option a kubeconfig by its full path.",
    );
  }
}
