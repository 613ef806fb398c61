// What the simulated node reports for a Pod. No container runs; the image's name says how it behaves.
//
//   any other image     ready at once; in a Job, completed at once
//   sim/ready           ready, and keeps running even in a Job
//   sim/never-ready     running, but its readiness probe fails
//   sim/crash-loop      CrashLoopBackOff, after exit code 1
//   sim/not-found       ImagePullBackOff
//   sim/invalid-name    InvalidImageName
//   sim/config-error    CreateContainerConfigError
//   sim/completed       exits with 0 } under restartPolicy: Always, both are a crash loop
//   sim/failed          exits with 1 }
//   sim/unschedulable   never bound to the node
//
// A tag that is a duration delays the outcome: sim/ready:2s, sim/completed:500ms. Until then the container is running
// and not ready. Any other tag changes nothing, so sim/ready:v2 rolls a workload. Init containers follow the same names.
// A container's log is its Pod's "sim/logs" annotation, or else three lines that name the container.

const waiting = (reason: string, message: string) => ({ state: { waiting: { reason, message } } });
const running = (ready: boolean) => ({ ready, started: true, state: { running: { startedAt: now() } } });
const exited = (exitCode: number) => ({
  terminated: { exitCode, reason: exitCode ? "Error" : "Completed", startedAt: now(), finishedAt: now() },
});
const now = () => new Date().toISOString().replace(/\.\d+/, "");

interface Outcome {
  status: object;
  /** The reason and message of the Warning event that a kubelet would record. */
  warning?: [string, string];
}

const outcomes: Record<string, (container: any) => Outcome> = {
  ready: () => ({ status: running(true) }),
  starting: () => ({ status: running(false) }),
  initializing: () => ({ status: waiting("PodInitializing", "") }),
  "never-ready": () => ({
    status: running(false),
    warning: ["Unhealthy", "Readiness probe failed: HTTP probe failed with statuscode: 503"],
  }),
  "crash-loop": ({ name }) => ({
    status: {
      ...waiting("CrashLoopBackOff", `back-off 40s restarting failed container=${name}`),
      lastState: exited(1),
      restartCount: 3,
    },
    warning: ["BackOff", `Back-off restarting failed container ${name}`],
  }),
  "not-found": ({ image }) => ({
    status: waiting("ImagePullBackOff", `Back-off pulling image "${image}"`),
    warning: ["Failed", `Failed to pull image "${image}": not found`],
  }),
  "invalid-name": ({ image }) => ({
    status: waiting("InvalidImageName", `couldn't parse image name "${image}"`),
    warning: ["InspectFailed", `Failed to apply default image tag "${image}"`],
  }),
  "config-error": () => ({
    status: waiting("CreateContainerConfigError", 'secret "missing" not found'),
    warning: ["Failed", 'Error: secret "missing" not found'],
  }),
  completed: () => ({ status: { state: exited(0) } }),
  failed: () => ({ status: { state: exited(1) } }),
};

export const containersOf = (pod: any): any[] => [...(pod.spec.initContainers ?? []), ...pod.spec.containers];
export const behaviourOf = (container: any) => /^sim\/([a-z-]+)/.exec(container.image)?.[1] ?? "";

export function delayOf(container: any): number {
  const [, amount = 0, unit] = /^sim\/.*:(\d+)(ms|s)$/.exec(container.image) ?? [];
  return Number(amount) * (unit === "s" ? 1000 : 1);
}

/** The status of a Pod `elapsedMs` after it started, and the warnings that go with it. */
export function podStatus(pod: any, elapsedMs: number) {
  const warnings: [string, string][] = [];

  function report(container: any, usual: string, mayExit: boolean, blocked: boolean): any {
    let behaviour = behaviourOf(container) in outcomes ? behaviourOf(container) : usual;
    if (["completed", "failed"].includes(behaviour) && !mayExit) behaviour = "crash-loop";
    if (elapsedMs < delayOf(container)) behaviour = "starting";
    const { status, warning } = outcomes[blocked ? "initializing" : behaviour]!(container);
    if (warning) warnings.push(warning);
    return { name: container.name, image: container.image, imageID: "", ready: false, restartCount: 0, ...status };
  }

  const restarts = pod.spec.restartPolicy === "Always";
  const exitCode = (status: any) => status.state.terminated?.exitCode;
  const init = (pod.spec.initContainers ?? []).map((container: any) =>
    container.restartPolicy === "Always"
      ? report(container, "ready", false, false)
      : report(container, "completed", !restarts || behaviourOf(container) !== "failed", false),
  );
  const initialized = init.every((status: any) => status.ready || exitCode(status) === 0);
  const inJob = pod.metadata.ownerReferences?.some((owner: any) => owner.kind === "Job");
  const main = pod.spec.containers.map((c: any) => report(c, inJob ? "completed" : "ready", !restarts, !initialized));

  let phase = "Running";
  if (init.some(exitCode)) phase = "Failed";
  else if (main.every((status: any) => status.state.terminated)) phase = main.some(exitCode) ? "Failed" : "Succeeded";
  else if (main.some((status: any) => status.state.waiting && !status.restartCount)) phase = "Pending";

  const ready = main.every((status: any) => status.ready);
  const notReady = { Succeeded: "PodCompleted", Failed: "PodFailed" }[phase] ?? "ContainersNotReady";
  const status = {
    phase,
    initContainerStatuses: init,
    containerStatuses: main,
    conditions: [
      condition("PodScheduled", true),
      condition("Initialized", initialized, "ContainersNotInitialized"),
      condition("ContainersReady", ready, notReady),
      condition("Ready", ready, notReady),
    ],
  };
  return { status, warnings };
}

export function condition(type: string, holds: boolean, reasonIfNot?: string, message?: string) {
  return {
    type,
    lastTransitionTime: now(),
    ...(holds ? { status: "True" } : { status: "False", reason: reasonIfNot, message }),
  };
}
