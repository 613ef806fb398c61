// A hole in a well-known sentence would give the secret away, so only what is quoted from outside is hidden.
import assert from "node:assert/strict";
import { declare, deployment, secret, service } from "../harness/fixtures/manifests";
import { fails, shows } from "../harness/pulumi/expect";
import { freshStack } from "../harness/pulumi/stack";

const flags = secret("flags", { debug: "true", cache: "false", mode: "wait" });

describe("secrets that are words of our own advice", () => {
  describe("in a rejected preview", () => {
    let output;

    before(async () => {
      const stack = await freshStack();
      await stack.create(flags);
      const typed = declare("typed", service("typed", undefined, { type: "TYPE" }));
      stack.setProgram(`${declare("flags", flags)}; ${typed.replace('"TYPE"', 'pulumi.secret("wait")')};`);
      output = await fails(stack.preview());
    });

    it("leave the advice whole", () => void shows(output, /take it over with adopt: true/));

    it("are hidden where the server quotes them", () => {
      shows(output, /Unsupported value: "\[secret]"/);
      assert.doesNotMatch(output, /"wait"/);
    });
  });

  describe("in a failed wait", () => {
    let output;

    before(async () => {
      const stack = await freshStack();
      const web = deployment("web", { image: "sim/crash-loop", envFrom: [{ secretRef: { name: "flags" } }] });
      web.spec.template.metadata.annotations = { "sim/logs": "debug is true, cache is false, mode is wait" };
      stack.setProgram(declare("web", web, 'wait: { timeout: "3s" }', `dependsOn: ${declare("flags", flags)}`));
      output = await fails(stack.up(), /not ready after 3s/);
    });

    it("leave the advice whole", () => void shows(output, /wait\.timeout/, /wait: false/));

    it("are hidden where a container's log quotes them", () => {
      shows(output, /debug is \[secret], cache is \[secret], mode is \[secret]/);
      assert.doesNotMatch(output, /debug is true|cache is false|mode is wait/);
    });
  });
});
