import { readdirSync, readFileSync, readlinkSync } from "node:fs";
import type { ControlPlane } from "../../harness";

/**
 * An admin whose requests the server counts by itself, at no cost: they have a FlowSchema of their own, which is
 * exempt from queueing as that of `system:masters` is.
 */
export async function countedUser(cluster: ControlPlane) {
  const { name, token } = await cluster.user();
  await cluster.kubectl(["create", "clusterrolebinding", "bench", "--clusterrole=cluster-admin", `--user=${name}`]);
  const everything = { verbs: ["*"], apiGroups: ["*"], resources: ["*"], namespaces: ["*"], clusterScope: true };
  const rule = {
    subjects: [{ kind: "User", user: { name } }],
    resourceRules: [everything],
    nonResourceRules: [{ verbs: ["*"], nonResourceURLs: ["*"] }],
  };
  await cluster.kubectl(["create", "--filename=-"], {
    apiVersion: "flowcontrol.apiserver.k8s.io/v1",
    kind: "FlowSchema",
    metadata: { name: "bench" },
    spec: { matchingPrecedence: 2, priorityLevelConfiguration: { name: "exempt" }, rules: [rule] },
  });
  await cluster.kubectl(["wait", "flowschema/bench", "--for=condition=Dangling=False"]);

  const counter = /^apiserver_flowcontrol_dispatched_requests_total\{flow_schema="bench".*\} (\S+)$/m;
  return { token, requests: async () => Number(counter.exec(await cluster.api.send("GET", "/metrics"))?.[1] ?? 0) };
}

export interface PeakMemory {
  /** Of the largest single process, and of the largest Node process, in MB. */
  largest: number;
  node: number;
}

/** Samples the peak resident size of a process and its descendants. It reads /proc, so it needs Linux. */
export function watchMemory(root: number): () => PeakMemory {
  const peak = { largest: 0, node: 0 };
  const family = new Set([root]);
  const strangers = new Set<number>();

  function sample() {
    for (const pid of readdirSync("/proc").map(Number).filter(Boolean)) {
      if (strangers.has(pid)) continue;
      try {
        const status = readFileSync(`/proc/${pid}/status`, "utf8");
        const field = (name: string) => Number(new RegExp(`^${name}:\\s+(\\d+)`, "m").exec(status)?.[1] ?? 0);
        (family.has(pid) || family.has(field("PPid")) ? family : strangers).add(pid);
        if (!family.has(pid)) continue;
        const megabytes = field("VmHWM") / 1024;
        peak.largest = Math.max(peak.largest, megabytes);
        if (readlinkSync(`/proc/${pid}/exe`).endsWith("/node")) peak.node = Math.max(peak.node, megabytes);
      } catch {
        // It has just exited.
      }
    }
  }

  const timer = setInterval(sample, 50).unref();
  return () => {
    clearInterval(timer);
    return peak;
  };
}
