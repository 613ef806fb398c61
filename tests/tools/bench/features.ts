// Times the features that the main benchmark leaves out, each through the command that users run, small and large.
import { join } from "node:path";
import { checkout, pulumiProject, run, runScript, startControlPlane, type Project } from "../../harness";
import { succeeds } from "../../harness/pulumi/expect";
import * as make from "../../harness/fixtures/manifests";

const corpus = process.env.CORPUS ?? join(checkout, "../shared/corpus");
const times = (count: number) => Array.from({ length: count }, (_, index) => index);
const configMaps = (count: number, a = "1") => times(count).map((index) => make.configMap(`c${index}`, { a }));
const manifests = 'new kube.Manifests("all", { files: ["objects.json"] });';
const asFile = (items: object[]) => JSON.stringify({ apiVersion: "v1", kind: "List", items });

const template = (count: number) => ({
  ...make.object("template.openshift.io/v1", "Template", "t"),
  parameters: [{ name: "PASSWORD", generate: "expression", from: "[a-z]{20}" }],
  objects: times(count).map((index) => make.secret(`s${index}`, { password: "${PASSWORD}" })),
});

const chart = (count: number) => ({
  "chart/Chart.yaml": "apiVersion: v2\nname: bench\nversion: 1.0.0\n",
  "chart/templates/all.yaml": `{{ range until ${count} }}\n---\napiVersion: v1\nkind: ConfigMap\nmetadata: {name: c{{ . }}}\n{{ end }}`,
});

runScript(async () => {
  const cluster = await startControlPlane({ audit: false });
  const cli = join(checkout, "dist/cli.js");
  console.log("| feature | input | command | seconds |\n| --- | --- | --- | --- |");

  async function time(feature: string, input: string, command: string, action: () => ReturnType<typeof run>) {
    const start = performance.now();
    await succeeds(action());
    console.log(`| ${feature} | ${input} | \`${command}\` | ${((performance.now() - start) / 1000).toFixed(1)} |`);
  }
  const projectOf = async (program: string, files = {}) =>
    pulumiProject({
      kubeconfig: cluster.kubeconfigFor({ namespace: await cluster.namespace() }),
      program,
      files,
      tools: ["helm"],
    });
  async function upAndPreview(feature: string, input: string, project: Project) {
    await time(feature, input, "up", () => project.up());
    await time(feature, input, "preview, no change", () => project.preview("--expect-no-changes"));
  }
  const types = (input: string) =>
    time("`types`", input, "pulumi-kube types", () =>
      run(process.execPath, [cli, "types", "--kubeconfig", cluster.kubeconfig]),
    );

  for (const count of [3, 1000]) {
    const input = `${count} objects`;
    const processed = 'new kube.ProcessedTemplate("t", { file: "t.json" });';
    await upAndPreview(
      "`ProcessedTemplate`",
      input,
      await projectOf(processed, { "t.json": JSON.stringify(template(count)) }),
    );
    await upAndPreview("`Chart`", input, await projectOf('new kube.Chart("c", { chart: "./chart" });', chart(count)));

    const project = await projectOf(manifests, { "objects.json": asFile(configMaps(count)) });
    await succeeds(project.up());
    await time("refresh", input, "refresh", () => project.refresh());
    project.writeFile("objects.json", asFile(configMaps(count, "2")));
    await time("`review`", `${count} changes`, "pulumi-kube review", () =>
      run(process.execPath, [cli, "review"], { cwd: project.dir, env: project.env }),
    );
    project.setProgram('exports.count = kube.list({ apiVersion: "v1", kind: "ConfigMap" }).apply((it) => it.length);');
    await time("`list`", input, "preview", () => project.preview());
  }
  await types("built-in kinds");
  for (const [input, files] of [
    ["0.1 MB", "metallb/metallb-native.yaml"],
    ["2.3 MB", "kube-prometheus/0*.yaml"],
  ]) {
    const onlyCrds = 'transform: (it) => (it.kind === "CustomResourceDefinition" ? it : null)';
    const program = `new kube.Manifests("crds", { files: [${JSON.stringify(join(corpus, "manifests", files!))}], ${onlyCrds} });`;
    await upAndPreview("YAML with CRDs", input!, await projectOf(program));
  }
  await types("with those CRDs");
  for (const count of [3, 500]) {
    const project = await projectOf(manifests, {
      "objects.json": asFile(times(count).map((index) => make.deployment(`d${index}`))),
    });
    await time("waits", `${count} rollouts`, "up", () => project.up());
  }
  await cluster.stop();
});
