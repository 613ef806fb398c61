import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { processTemplate } from "../../provider/sources/template/process-locally";
import { loadTemplate, renderTemplate } from "../../provider/sources/template/render";
import { sharedCluster } from "../harness";
import { startOpenShift, type OpenShift } from "../harness/openshift/index";
import { ocProcess } from "../harness/openshift/templates";
import { connect } from "../harness/pulumi/in-process";

assert.ok(process.env.CORPUS, "Set CORPUS to the corpus folder");
const folder = join(process.env.CORPUS, "templates");
const files = readdirSync(folder).filter((name) => /\.(json|ya?ml)$/.test(name));
const load = (name: string) => loadTemplate({ file: join(folder, name) });

/** A value for each parameter that would otherwise be random or missing. */
const valuesFor = ({ parameters }: any): Record<string, string> =>
  Object.fromEntries(
    parameters.filter((p) => !p.value && (p.generate || p.required)).map(({ name }, index) => [name, `value${index}`]),
  );

describe("published OpenShift templates", () => {
  it("are all there", () => assert.equal(files.length, 24));

  for (const name of files) {
    it(`${name} gives the same objects as oc process --local`, async () => {
      const template = await load(name);
      const values = valuesFor(template);
      // oc reads the file itself, but no longer accepts a group-less Template.
      const text = readFileSync(join(folder, name), "utf8");
      const grouped =
        template.apiVersion === "v1" ? text.replace(topLevelVersion(text), "$1template.openshift.io/v1") : text;
      const expected = await ocProcess(
        grouped,
        Object.entries(values).map(([key, value]) => `--param=${key}=${value}`),
      );
      assert.ok(expected.length > 0);
      assert.deepEqual(processTemplate(template, values).objects, expected);
    });
  }

  it("refuses the one whose secrets would be their own patterns", async () => {
    const refused: string[] = [];
    for (const name of files) {
      const template = await load(name);
      const values = valuesFor({ parameters: template.parameters.filter(({ generate }) => !generate) });
      try {
        processTemplate(template, values);
      } catch (error: any) {
        assert.match(error.message, /generates nothing random/);
        refused.push(name);
      }
    }
    assert.deepEqual(refused, ["orgbook-agent-deploy.yaml"]);
  });

  for (const [recording, legacy] of [
    ["openshift-origin-v3.11.0", true],
    ["openshift-v4.1.0-rc.3", false],
  ] as const) {
    describe(`with the discovery of ${recording}`, () => {
      let openshift: OpenShift;
      before(async () => {
        openshift = await startOpenShift(await sharedCluster(), {
          recording: join(folder, "../discovery", recording),
          legacy,
        });
      });
      after(() => openshift.stop());

      it("render on the server as they do locally", async () => {
        const client = await connect({ kubeconfig: openshift.kubeconfig }, { readOnly: true });
        for (const name of files) {
          const template = await load(name);
          const values = valuesFor(template);
          const render = (client: any) =>
            renderTemplate(template, values, Object.keys(values), { client, namespace: "default" });
          const before = openshift.requests.length;
          assert.deepEqual(await render(client), await render(undefined), name);
          assert.ok(
            openshift.requests.slice(before).some(({ url }) => url.includes("/processedtemplates")),
            name,
          );
        }
      });
    });
  }
});

function topLevelVersion(text: string): RegExp {
  const indent = /^\s*\{\s*?\n([ \t]*)/.exec(text)?.[1] ?? "";
  return new RegExp(`^(${indent}"?apiVersion"?: *["']?)v1`, "m");
}
