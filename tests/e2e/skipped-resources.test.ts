// Some commands run the whole program and apply only a part of it, or none.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { succeeds } from "../harness/pulumi/expect";
import { freshStack } from "../harness/pulumi/stack";

const reads = {
  "set.get in a new set": 'fresh.get("ConfigMap", "in-fresh")',
  "set.get of a new member": 'grown.get("ConfigMap", "added")',
  "kube.get in a new set": 'kube.get({ ...at("in-fresh"), wait: {} })',
  "kube.get of a new member": 'kube.get({ ...at("added"), wait: {} })',
  "kube.get of a new Resource": 'kube.get({ ...at("single"), wait: {} })',
};

describe("an object whose resource is skipped", () => {
  it("is unknown to set.get and to a kube.get that waits, under --target and --run-program", async () => {
    const stack = await freshStack();
    const targeted = 'new kube.Resource("targeted", { manifest: map("targeted") });';
    stack.setProgram(`${targeted} new kube.Manifests("grown", { objects: [map("kept")] });`);
    await succeeds(stack.up());

    stack.setProgram(`${targeted}
      const grown = new kube.Manifests("grown", { objects: [map("kept"), map("added")] });
      const fresh = new kube.Manifests("fresh", { objects: [map("in-fresh")] });
      new kube.Resource("single", { manifest: map("single") });
      const reads = [${Object.values(reads).join()}];
      exports.values = reads.map((read) => read.data.a);
      Promise.all(reads.map((read) => read.isKnown)).then((known) => {
        const unknown = ${JSON.stringify(Object.keys(reads))}.filter((_, index) => !known[index]);
        require("node:fs").writeFileSync("unknown.json", JSON.stringify(unknown));
      });`);
    const commands = [["up", "--target=**::targeted"]];
    if (await stack.cliIsAtLeast("3.160.0")) commands.push(["refresh", "--run-program"], ["destroy", "--run-program"]);

    for (const command of commands) {
      stack.writeFile("unknown.json", "null");
      await succeeds(stack.pulumi(...command, "--yes", "--skip-preview"));
      const unknown = JSON.parse(readFileSync(join(stack.dir, "unknown.json"), "utf8"));
      assert.deepEqual({ command, unknown }, { command, unknown: Object.keys(reads) });
      assert.deepEqual(Object.keys(await stack.uids()), command[0] === "destroy" ? [] : ["kept", "targeted"]);
    }
  });
});
