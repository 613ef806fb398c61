// `npm run demo`: the root Pulumi.yaml, from first preview to destroy, on a throw-away local control plane.
import assert from "node:assert/strict";
import type { ChildProcess } from "node:child_process";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { checkout, pulumiProject, runScript, startControlPlane } from "../harness";

runScript(async () => {
  console.log("Starting etcd, kube-apiserver, kube-controller-manager and a simulated node on loopback.");
  const cluster = await startControlPlane({ audit: false });

  const stack = `demo-${process.pid}`;
  process.on("exit", () => rmSync(join(checkout, `Pulumi.${stack}.yaml`), { force: true }));
  const project = await pulumiProject({ cluster, dir: checkout, stack });

  async function pulumi(command: string) {
    console.log(`\n$ pulumi ${command}`);
    const onSpawn = (child: ChildProcess) => {
      child.stdout!.pipe(process.stdout);
      child.stderr!.pipe(process.stderr);
    };
    const { code } = await project.run(command.split(" "), { onSpawn });
    if (code !== 0) throw new Error(`pulumi ${command} exited with ${code}`);
  }
  async function kubectl(command: string) {
    const output = await cluster.kubectl(command.split(" "));
    console.log(`\n$ kubectl ${command}\n${output.trimEnd()}`);
    return output;
  }

  // No container runs here. The simulated node reports this image ready after two seconds.
  await pulumi("config set image sim/ready:2s");
  await pulumi("preview");
  await pulumi("up --yes --skip-preview");
  assert.match(await kubectl("-n quick-start rollout status deployment/web --watch=false"), /successfully rolled out/);
  await kubectl("-n quick-start get greetings,configmap,deployment,pods,service");

  await pulumi("config set greeting Bonjour");
  await pulumi("preview");
  await pulumi("up --yes --skip-preview");
  assert.equal(await kubectl("-n quick-start get greeting hello -o jsonpath={.spec.text}"), "Bonjour");

  await pulumi("destroy --yes --skip-preview");
  assert.doesNotMatch(await kubectl("get namespaces"), /quick-start/);
  await cluster.stop();
  console.log("\nDone. The control plane is stopped, and its data and the stack are removed.");
});
