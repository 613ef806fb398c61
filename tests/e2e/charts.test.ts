import assert from "node:assert/strict";
import { type Project, pulumiProject } from "../harness";
import { chartWith } from "../harness/fixtures/charts";
import { fails, shows, succeeds } from "../harness/pulumi/expect";
import { configMap, deployment, job, secret } from "../harness/fixtures/manifests";
import { type Setting, setting } from "../harness/fixtures/setting";

const API_KEY = "key-3f9a1c7e55";
const ADDED = "added-81d0b6";
const annotated = (manifest: any, annotations: object) =>
  JSON.stringify({ ...manifest, metadata: { ...manifest.metadata, annotations } });
const hook = (name: string, events: string, weight: number, policy = "before-hook-creation", image = "app:1") =>
  annotated(job(name, { image }, { backoffLimit: 0 }), {
    "helm.sh/hook": events,
    "helm.sh/hook-weight": String(weight),
    "helm.sh/hook-delete-policy": policy,
  });
const kept = (name: string) => annotated(configMap(name), { "helm.sh/resource-policy": "keep" });
const documents = (...texts: string[]) => texts.join("\n---\n");

const env = [
  { name: "SALT", value: "{{ randAlphaNum 16 }}" },
  { name: "API_KEY", value: "{{ .Values.apiKey }}" },
];
const CHART = {
  "templates/web.yaml": JSON.stringify(deployment("web", { image: "app:{{ .Values.version }}", env })),
  "templates/random.yaml": JSON.stringify(secret("random", { password: "{{ randAlphaNum 20 }}" })),
  "templates/looked-up.yaml": [
    '{{- $old := lookup "v1" "Secret" .Release.Namespace "looked-up" }}',
    "apiVersion: v1\nkind: Secret\nmetadata: { name: looked-up }\ndata:",
    "  password: {{ if $old }}{{ $old.data.password }}{{ else }}{{ randAlphaNum 20 | b64enc }}{{ end }}",
  ].join("\n"),
  "templates/dropped.yaml": JSON.stringify(configMap("dropped")),
  "templates/kept.yaml": kept("kept-at-destroy"),
  "templates/first-only.yaml": `{{ if eq .Values.version "1" }}\n${documents(kept("kept-at-prune"), JSON.stringify(configMap("pruned")))}\n{{ end }}`,
  "templates/hooks.yaml": documents(
    hook("after", "post-install,post-upgrade", 0, "hook-failed", "{{ .Values.hookImage }}"),
    hook("tie-b", "pre-install", 10, "hook-succeeded"),
    hook("tie-a", "pre-install", 10, "hook-succeeded"),
    hook("z-lightest", "pre-install", 9),
    hook("upgrade", "pre-upgrade", 0, "hook-succeeded"),
    hook("check", "test", 0),
  ),
};

const program = (chart: string) => `
  const { VERSION = "1", HOOK_IMAGE = "app:1" } = process.env;
  new kube.Chart("app", {
    chart: ${JSON.stringify(chart)},
    values: { version: VERSION, hookImage: HOOK_IMAGE, apiKey: pulumi.secret("${API_KEY}") },
    wait: { timeout: "2m" },
    transform(object) {
      if (object.metadata.name === "dropped") return null;
      if (object.kind !== "Deployment") return;
      const { env } = object.spec.template.spec.containers[0];
      object.metadata.annotations = { copied: "v" + VERSION + " " + env[1].value, added: pulumi.secret("${ADDED}" + VERSION) };
      env.unshift({ name: "VERSION", value: VERSION });
    },
  });`;

describe("a Chart", () => {
  let place: Setting, project: Project, generated: string[];
  let seen = 0;
  const said: string[] = [];
  const say = (output: string) => (said.push(output), output);

  /** The writes to Jobs and Deployments since the last call. */
  async function workloadWrites() {
    const events = (await place.cluster.audit()).filter(
      ({ objectRef, requestURI }) =>
        objectRef.namespace === place.namespace &&
        /\/(jobs|deployments)\//.test(requestURI) &&
        !/dryRun/.test(requestURI),
    );
    return events.slice(seen, (seen = events.length)).map(({ verb, objectRef }) => `${verb} ${objectRef.name}`);
  }
  const names = async (kinds: string) =>
    (await place.kubectl(["get", kinds, "-l=pulumi-kube-dynamic/managed", "-oname"])).match(/[\w-]+$/gm);
  const envOfWeb = async () => (await place.get("deployment", "web")).spec.template.spec.containers[0].env;
  async function generatedValues() {
    const secrets = await Promise.all(["random", "looked-up"].map((name) => place.get("secret", name)));
    return [...secrets.map(({ data }) => atob(data.password)), (await envOfWeb())[1].value];
  }

  before(async () => {
    place = await setting();
    const kubeconfig = place.cluster.kubeconfigFor({ namespace: place.namespace });
    project = await pulumiProject({ kubeconfig, program: program(chartWith(CHART)), tools: ["helm"] });
    say(await succeeds(project.up()));
    generated = await generatedValues();
  });

  it("runs install hooks by weight and name around its objects, and deletes those that ask for it", async () => {
    assert.deepEqual(await workloadWrites(), [
      ...["patch z-lightest", "patch tie-a", "patch tie-b", "delete tie-b", "delete tie-a"],
      ...["patch web", "patch after"],
    ]);
    assert.deepEqual(await names("jobs,cm"), ["after", "z-lightest", "kept-at-destroy", "kept-at-prune", "pruned"]);
  });

  it("has an empty second preview, with random values and a lookup", async () => {
    assert.doesNotMatch(await succeeds(project.preview("--expect-no-changes")), /Diagnostics/);
  });

  it("stops at a hook that fails, and applies its delete policy", async () => {
    project.env.VERSION = "2";
    shows(say(await succeeds(project.preview("--diff"))), /"app:1" => "app:2"/, /copied: \[secret] => \[secret]/);
    const failing = { env: { HOOK_IMAGE: "sim/failed" } };
    say(
      await fails(project.run(["up", "--yes", "--skip-preview"], failing), /Job \S+\/after: .*BackoffLimitExceeded/s),
    );
    assert.deepEqual(await workloadWrites(), [
      ...["patch upgrade", "delete upgrade", "patch web"],
      ...["delete after", "patch after", "delete after"],
    ]);
  });

  it("upgrades without rotating anything, and prunes all but what is to be kept", async () => {
    say(await succeeds(project.up()));
    assert.deepEqual(await workloadWrites(), ["patch upgrade", "delete upgrade", "patch after"]);
    assert.deepEqual(await generatedValues(), generated);
    assert.deepEqual((await envOfWeb())[0], { name: "VERSION", value: "2" });
    assert.deepEqual(await names("cm"), ["kept-at-destroy", "kept-at-prune"]);
  });

  it("shows and stores no secret or generated value, even where a transform has copied it", async () => {
    const everything = [...said, await project.state()].join("\n");
    for (const value of [API_KEY, ADDED, ...generated]) {
      assert.ok(!everything.includes(value) && !everything.includes(btoa(value)), `${value} is in:\n${everything}`);
    }
  });

  it("is destroyed with its hooks, but for what is to be kept", async () => {
    await succeeds(project.destroy());
    assert.deepEqual(await names("cm,secrets,jobs,deployments"), ["kept-at-destroy", "kept-at-prune"]);
  });
});
