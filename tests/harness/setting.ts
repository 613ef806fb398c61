// A fresh namespace on the shared cluster, with the tools that most tests of the pipeline need.
import { sharedCluster } from "./control-plane";
import { pipeline, type RunOptions } from "./pipeline";

export type Setting = Awaited<ReturnType<typeof setting>>;

export async function setting(options: RunOptions = {}) {
  const cluster = await sharedCluster();
  const namespace = await cluster.namespace();
  const kubectl = (args: string[], input?: string | object) => cluster.kubectl([`-n=${namespace}`, ...args], input);
  return {
    cluster,
    namespace,
    kubectl,
    set: pipeline(cluster, { namespace, wait: false, ...options }),
    get: (kind: string, name: string) => cluster.get(kind, name, namespace),
    /** Changes an object as another field manager. */
    edit: (target: string, patch: object, manager = "editor", type = "strategic") =>
      kubectl(["patch", target, `--type=${type}`, `--field-manager=${manager}`, `-p=${JSON.stringify(patch)}`]),
  };
}
