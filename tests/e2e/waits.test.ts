import assert from "node:assert/strict";
import { eventually, type Project, pulumiProject } from "../harness";
import { fails, succeeds } from "../harness/pulumi/expect";
import { configMap, declare, deployment, job, object } from "../harness/fixtures/manifests";
import { type Setting, setting } from "../harness/fixtures/setting";

const PASSWORD = "pass-90c4e1d2";

function crashing() {
  const manifest = deployment("crashing", { image: "sim/crash-loop", env: [{ name: "PASSWORD", value: "SECRET" }] });
  manifest.spec.template.metadata.annotations = { "sim/logs": `cannot log in with ${PASSWORD}` };
  const timeouts = 'customTimeouts: { create: "4s", update: "1s" }';
  return declare("crashing", manifest, "", timeouts).replace('"SECRET"', `pulumi.secret("${PASSWORD}")`);
}

describe("waits, as Pulumi shows them", () => {
  let place: Setting, project: Project;
  const held = object("v1", "ConfigMap", "held", { metadata: { finalizers: ["example.com/hold"] } });
  const program = [
    crashing(),
    declare("once", job("once", {}, { ttlSecondsAfterFinished: 0 })),
    declare("held", held, "", 'customTimeouts: { delete: "1s" }'),
  ];
  const timesRun = async () =>
    (await place.cluster.audit()).filter(
      ({ requestURI, responseStatus }) =>
        requestURI.includes(`${place.namespace}/jobs/once`) && !/dryRun/.test(requestURI) && responseStatus.code < 300,
    ).length;

  before(async () => {
    place = await setting();
    project = await pulumiProject({ kubeconfig: place.cluster.kubeconfigFor({ namespace: place.namespace }) });
  });

  it("says in a preview what it will wait for, and refuses a bad expression or duration", async () => {
    const more = [
      declare("condition", configMap("condition"), 'wait: { jsonPath: "{.data.never}", timeout: "1h" }'),
      declare("expression", configMap("expression"), 'wait: { jsonPath: "{.status[" }'),
      declare("duration", configMap("duration"), 'wait: { timeout: "soon" }'),
      declare("custom", configMap("custom"), "", 'customTimeouts: { create: "-5s" }'),
    ];
    project.setProgram([...program, ...more].join(";\n"));
    await fails(
      project.preview(),
      /waits for its rollout, for up to 4s/,
      /waits for \{\.data\.never}, for up to 1h/,
      /wait\.jsonPath: /,
      /wait\.timeout: .*soon/,
      /-5s/,
    );
  });

  it("shows progress on the row, and ends at customTimeouts with the cause and no secret", async () => {
    project.setProgram(program.join(";\n"));
    const output = await fails(
      project.up("--continue-on-error"),
      /Resource crashing creating .*CrashLoopBackOff/,
      /not ready after 4s/,
      /cannot log in with \[secret]/,
    );
    const { resources } = JSON.parse(await project.state()).deployment;
    const recorded = resources.flatMap(({ initErrors = [] }) => initErrors).join();
    assert.match(recorded, /not ready after 4s/);
    assert.ok(!(output + recorded).includes(PASSWORD), output);
  });

  it("flags the failed wait in the next preview, and waits again in the next up", async () => {
    await eventually("the Job to go", async () => !(await place.get("job", "once")));
    const output = await succeeds(project.preview());
    assert.match(output, /its last wait failed[^]*waits for its rollout, for up to 1s/);
    assert.doesNotMatch(output, /Job/);
    await fails(project.up("--refresh"), /not ready after 1s/);
    assert.equal(await timesRun(), 1, "the Job that deleted itself was run again");
  });

  it("destroys what never got ready, and names the finalizer that outlasts customTimeouts", async () => {
    await fails(project.destroy("--continue-on-error"), /held: not gone after 1s.*finalizer example\.com\/hold/);
    assert.equal(await place.get("deployment", "crashing"), undefined);
    assert.match(await project.state(), /Resource::held/);
  });
});
