// Values that the engine's own options make secret or hide.
import assert from "node:assert/strict";
import { shows, succeeds } from "../harness/pulumi/expect";
import { freshStack } from "../harness/pulumi/stack";

describe("a secret that an engine transform puts in an object's metadata", () => {
  it("is in clear neither in state nor in the output, as a label, a name or a namespace", async () => {
    const stack = await freshStack();
    const namespace = await stack.cluster.namespace("canary");
    stack.setProgram(`
      const setting = (more) => ({ props, opts }) => props.manifest &&
        { props: { ...props, manifest: { ...props.manifest, metadata: { ...props.manifest.metadata, ...more } } }, opts };
      const one = (name, more) => new kube.Resource(name, { manifest: map(name) }, { transforms: [setting(more)] });
      one("labelled", { labels: { team: pulumi.secret("canary-label") } });
      one("named", { name: pulumi.secret("canary-name") });
      one("moved", { namespace: pulumi.secret("${namespace}") });`);

    const output = await succeeds(stack.pulumi("up", "--yes", "--diff"));
    assert.equal((await stack.get("configmap", "labelled")).metadata.labels.team, "canary-label");
    assert.ok((await stack.get("configmap", "canary-name")) && (await stack.cluster.get("cm", "moved", namespace)));
    const state = JSON.stringify(await stack.resources());
    const farewell = await succeeds(stack.pulumi("destroy", "--yes", "--skip-preview", "--diff"));
    const leaks = Object.entries({ output, state, farewell }).flatMap(([where, text]) =>
      (text.match(/.{0,80}canary-\w+/g) ?? []).map((line) => `${where}: ${line}`),
    );
    assert.deepEqual(leaks, []);
    assert.deepEqual(await stack.uids(), {});
  });
});

describe("hideDiffs", () => {
  it("hides the values under its path in our diff, and no others", async () => {
    const stack = await freshStack();
    const program = (age) => `
      const manifest = map("settings", { text: "${age}-hidden" });
      manifest.metadata.labels = { team: "${age}-shown" };
      new kube.Resource("settings", { manifest }, { hideDiffs: ["manifest.data"] });`;
    stack.setProgram(program("old"));
    await succeeds(stack.up());

    stack.setProgram(program("new"));
    const output = shows(await succeeds(stack.preview()), /update ConfigMap \S+\/settings/, /old-shown.*new-shown/);
    assert.doesNotMatch(output, /(old|new)-hidden/);
  });
});
