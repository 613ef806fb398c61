import assert from "node:assert/strict";
import { type ControlPlane, eventually, sharedCluster } from "../harness";

describe("the simulated node", () => {
  let cluster: ControlPlane;
  let namespace: string;
  before(async () => {
    cluster = await sharedCluster();
    namespace = await cluster.namespace();
  });

  const kubectl = (command: string, input?: object) => cluster.kubectl([...command.split(" "), "-n", namespace], input);
  const until = (target: string, state: string) => kubectl(`wait ${target} --for=${state} --timeout=120s`);

  it("lets the real controllers finish rollouts, Jobs and deletions", async () => {
    const template = { metadata: { labels: { app: "agent" } }, spec: { containers: [{ name: "c", image: "agent" }] } };
    const spec = { selector: { matchLabels: { app: "agent" } }, template };
    await kubectl("create -f -", { apiVersion: "apps/v1", kind: "DaemonSet", metadata: { name: "agent" }, spec });
    await kubectl("create deployment web --image=sim/ready:300ms --replicas=3");
    await kubectl("create job once --image=busybox");
    await until("daemonset/agent", "jsonpath={.status.numberReady}=1");
    await until("deployment/web", "condition=Available");
    await until("job/once", "condition=Complete");
    await kubectl("delete deployment web --cascade=foreground");
    assert.equal(await kubectl("get pods -l app=web -o name"), "");
  });

  it("reports a crash with its event and its log", async () => {
    await kubectl("run crash --image=sim/crash-loop");
    await until("pod/crash", "jsonpath={.status.containerStatuses[0].state.waiting.reason}=CrashLoopBackOff");
    assert.match(await kubectl("get events --field-selector=involvedObject.name=crash"), /Warning +BackOff/);
    assert.equal(await kubectl("logs crash --previous --tail=1"), "crash line 3\n");
  });

  it("gives load balancers and volumes only where they are asked for", async () => {
    await kubectl("create service loadbalancer early --tcp=80");
    const spec = {
      storageClassName: "sim",
      accessModes: ["ReadWriteOnce"],
      resources: { requests: { storage: "1Gi" } },
    };
    await kubectl("create -f -", { apiVersion: "v1", kind: "PersistentVolumeClaim", metadata: { name: "data" }, spec });
    await until("pvc/data", "jsonpath={.status.phase}=Bound");
    await kubectl(`label namespace ${namespace} sim/cloud=true`);
    await kubectl("create service loadbalancer late --tcp=80");
    const addressOf = async (name: string) =>
      (await cluster.get("service", name, namespace)).status.loadBalancer.ingress;
    await eventually("an address", () => addressOf("late"));
    assert.equal(await addressOf("early"), undefined);
  });
});
