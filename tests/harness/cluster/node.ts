// The simulated node: scheduler and kubelet in one, so that the real controllers can drive every rollout.
// pod-status.ts lists the image names that it understands; cloud.ts adds load balancers and volumes.
import { createServer } from "node:https";
import { setTimeout as sleep } from "node:timers/promises";
import type { Api } from "./api";
import type { Certificate } from "./certificates";
import { simulateCloud } from "./cloud";
import { control, pathOf } from "./controller";
import { listen } from "../loopback";
import { behaviourOf, condition, containersOf, delayOf, podStatus } from "./pod-status";

const nodeName = "sim-node";

export async function startNode(api: Api, { cert, key }: Certificate) {
  const kubelet = await listen(
    createServer({ cert, key }, (req, res) =>
      containerLog(api, new URL(req.url!, "https://kubelet")).then(
        (log) => res.end(log),
        (error) => res.writeHead(404).end(error.message),
      ),
    ),
  );
  await register(api, kubelet.port);

  const stopped = new AbortController();
  const handled = new Set<string>();
  let podCount = 0;

  async function start(pod: any, path: string) {
    const { name, uid } = pod.metadata;
    const containers = containersOf(pod);
    if (containers.some((container) => behaviourOf(container) === "unschedulable")) {
      const message = "0/1 nodes are available: 1 Insufficient cpu.";
      await warn(api, pod, "FailedScheduling", message);
      const conditions = [condition("PodScheduled", false, "Unschedulable", message)];
      return api.merge(`${path}/status`, { status: { conditions } });
    }
    if (!pod.spec.nodeName)
      await api.send("POST", `${path}/binding`, { metadata: { name, uid }, target: { name: nodeName } });

    const podIP = pod.status.podIP ?? `10.244.${(++podCount >> 8) & 255}.${podCount & 255}`;
    const placement = { podIP, podIPs: [{ ip: podIP }], startTime: pod.status.startTime ?? new Date().toISOString() };
    let elapsed = 0;
    for (const moment of [...new Set([0, ...containers.map(delayOf)])].sort((a, b) => a - b)) {
      if (moment) await sleep(moment - elapsed, undefined, { signal: stopped.signal });
      const { status, warnings } = podStatus(pod, (elapsed = moment));
      for (const [reason, message] of warnings) await warn(api, pod, reason, message);
      // A StatefulSet's next Pod has the same name, so make sure that this is still the same one.
      if (moment && (await api.send("GET", path)).metadata.uid !== uid) return;
      await api.merge(`${path}/status`, { status: { ...placement, ...status } });
    }
  }

  void control(api, "/api/v1/pods", stopped.signal, async (pod) => {
    const { uid, deletionTimestamp, deletionGracePeriodSeconds } = pod.metadata;
    const path = pathOf("/api/v1", "pods", pod);
    if (deletionTimestamp) {
      if (deletionGracePeriodSeconds) await api.send("DELETE", path, { gracePeriodSeconds: 0, preconditions: { uid } });
      return;
    }
    const version = [uid, ...containersOf(pod).map((container) => container.image)].join();
    if (handled.has(version) || pod.spec.schedulingGates?.length) return;
    handled.add(version);
    await start(pod, path).catch((error) => {
      handled.delete(version);
      throw error;
    });
  });
  simulateCloud(api, stopped.signal);

  return {
    async stop() {
      stopped.abort();
      await kubelet.stop();
    },
  };
}

async function register(api: Api, port: number) {
  const capacity = { cpu: "1000", memory: "1000Gi", pods: "100000" };
  const labels = { "kubernetes.io/hostname": nodeName, "kubernetes.io/os": "linux", "kubernetes.io/arch": "amd64" };
  await api.send("POST", "/api/v1/nodes", {
    metadata: { name: nodeName, labels },
    status: {
      capacity,
      allocatable: capacity,
      conditions: [condition("Ready", true)],
      addresses: [{ type: "InternalIP", address: "127.0.0.1" }],
      daemonEndpoints: { kubeletEndpoint: { Port: port } },
    },
  });
  // Admission taints every new node as not ready.
  await api.merge(`/api/v1/nodes/${nodeName}`, { spec: { taints: null } });
}

function warn(api: Api, pod: any, reason: string, message: string) {
  const { name, namespace, uid } = pod.metadata;
  const now = new Date().toISOString();
  return api.send("POST", `/api/v1/namespaces/${namespace}/events`, {
    metadata: { generateName: `${name}-` },
    involvedObject: { apiVersion: "v1", kind: "Pod", name, namespace, uid },
    source: { component: "kubelet", host: nodeName },
    type: "Warning",
    reason,
    message,
    count: 1,
    firstTimestamp: now,
    lastTimestamp: now,
  });
}

/** Answers /containerLogs/NAMESPACE/POD/CONTAINER, which is where the API server sends `kubectl logs`. */
async function containerLog(api: Api, url: URL): Promise<string> {
  const [, , namespace, name, container] = url.pathname.split("/");
  const pod = await api.send("GET", `/api/v1/namespaces/${namespace}/pods/${name}`);
  const log: string =
    pod.metadata.annotations?.["sim/logs"] ?? [1, 2, 3].map((n) => `${container} line ${n}\n`).join("");
  const lines = log.split(/(?<=\n)/);
  const tail = Number(url.searchParams.get("tailLines") ?? lines.length);
  return lines.slice(Math.max(0, lines.length - tail)).join("");
}
