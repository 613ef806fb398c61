import assert from "node:assert/strict";
import { join } from "node:path";
import { processTemplate } from "../../provider/sources/template/process-locally";
import { loadTemplate } from "../../provider/sources/template/render";
import { pulumiProject, sharedCluster, type ControlPlane } from "../harness";
import { succeeds } from "../harness/pulumi/expect";
import { object, unique } from "../harness/fixtures/manifests";
import { startOpenShift, type OpenShift } from "../harness/openshift/index";
import { setInProcess } from "../harness/pulumi/set-in-process";

const corpus = (...path: string[]) =>
  join(process.env.CORPUS ?? assert.fail("Set CORPUS to the corpus folder."), ...path);
const load = (name: string): Promise<any> => loadTemplate({ file: corpus("templates", name) });

const DEPLOYED = [
  "library-redis-ephemeral.json",
  "library-nginx-example.json",
  "library-rails-pgsql-persistent.json",
  "legacy-library-amq63-basic.json",
];

for (const [recording, legacy] of [
  ["openshift-origin-v3.11.0", true],
  ["openshift-v4.1.0-rc.3", false],
] as const) {
  describe(`published templates, with the discovery of ${recording}`, () => {
    let cluster: ControlPlane, openshift: OpenShift;
    before(async () => {
      cluster = await sharedCluster();
      openshift = await startOpenShift(cluster, {
        recording: corpus("discovery", recording),
        legacy,
        controllers: true,
      });
    });
    after(() => openshift.stop());
    const listed = (kinds: string, namespace: string) => cluster.kubectl(["get", kinds, "-n", namespace, "-oname"]);

    it("are stored through templates, and processed through processedtemplates", async () => {
      const namespace = await cluster.namespace();
      const written = await Promise.all(DEPLOYED.map(load));
      const [stored, processed] = [undefined, "processedtemplates"].map((resource) =>
        setInProcess(openshift, { namespace, resource }),
      );
      await processed.up(written);
      assert.equal(await listed("templates", namespace), "");
      await stored.up(written);
      for (const { metadata, objects } of written) {
        assert.deepEqual((await cluster.get("template", metadata.name, namespace)).objects, objects);
      }
      assert.deepEqual([(await stored.preview(written)).text, (await processed.preview(written)).text], ["", ""]);
      await Promise.all([stored.destroy(), processed.destroy()]);
      assert.equal(await listed("templates", namespace), "");
      const methods = openshift.requests.filter(({ url }) => url.includes("processedtemplates")).map((it) => it.method);
      assert.deepEqual(methods, Array(written.length).fill("POST"));
    });

    it("go up in an ordinary user's Project, show no change afterwards, and go down", async () => {
      const namespace = unique("corpus");
      const user = await openshift.user();
      await setInProcess(user).up(object("v1", "Project", namespace));
      const files = DEPLOYED.map((name) => corpus("templates", name));
      // No build runs here, so nothing would fill the image streams.
      const program = `for (const [index, file] of ${JSON.stringify(files)}.entries())
        new kube.ProcessedTemplate("t" + index, { file, namespace: "${namespace}", wait: false });`;
      const project = await pulumiProject({ kubeconfig: user.kubeconfig, program });
      await succeeds(project.preview());
      await succeeds(project.up());

      const expected = (await Promise.all(DEPLOYED.map(load))).flatMap((it) => processTemplate(it).objects);
      const kinds = [...new Set(expected.map(({ kind }) => kind))].join();
      const ours = () =>
        cluster.kubectl(["get", kinds, "-n", namespace, "-l", "pulumi-kube-dynamic/managed", "-ojson"]);
      const names = (objects: any[]) => objects.map(({ kind, metadata }) => `${kind}/${metadata.name}`).sort();
      assert.deepEqual(names(JSON.parse(await ours()).items), names(expected));
      await succeeds(project.preview("--expect-no-changes"));
      await succeeds(project.destroy());
      assert.deepEqual(JSON.parse(await ours()).items, []);
      if (legacy) assert.ok(!openshift.requests.some(({ url }) => url.includes("dryRun")));
    });
  });
}
