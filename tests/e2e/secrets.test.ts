import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pulumiProject } from "../harness";
import * as make from "../harness/fixtures/manifests";
import { fails, succeeds } from "../harness/pulumi/expect";
import { setting } from "../harness/fixtures/setting";

describe("secrets", () => {
  it("appear nowhere in what runs print or store", async () => {
    const { cluster, namespace, kubectl, get } = await setting();
    await kubectl(["apply", "-f-"], make.secret("adopted", { key: "canary-manual" }));
    const exported = {
      metadata: { annotations: { "kubectl.kubernetes.io/last-applied-configuration": "canary-copy" } },
    };
    const program = (n, env, more = "") => `
      const web = ${JSON.stringify(make.deployment("web", { image: `app:${n}` }))};
      web.spec.template.spec.containers[0].env = [{ name: "MODE", value: "plain" }, ${env}];
      const made = {
        web: new kube.Resource("web", { manifest: web }),
        adopted: ${make.declare("adopted", make.secret("adopted", { key: `canary-adopted-${n}` }, exported), "adopt: true")},
        named: new kube.Resource("named", { manifest: { apiVersion: "v1", kind: "ConfigMap", metadata: { name: pulumi.secret("canary-name-${n}") } } }),
        plain: ${make.declare("plain", make.configMap("plain"))},
      };
      ${make.declare("listed", { apiVersion: "v1", kind: "List", items: [make.secret("listed", { key: "canary-listed" })] })};
      new kube.Manifests("set", {
        yaml: pulumi.secret(${JSON.stringify(JSON.stringify(make.configMap("text", { key: `canary-text-${n}` })))}),
        objects: [${JSON.stringify(make.secret("in-set", { key: `canary-set-${n}` }))}],
      });
      for (const [name, it] of Object.entries(made)) exports[name] = { object: it.object, name: it.name, uid: it.uid };
      ${more}`;
    const project = await pulumiProject({
      kubeconfig: cluster.kubeconfigFor({ namespace }),
      program: program(1, '{ name: "KEY", value: pulumi.secret("canary-env") }'),
    });
    const report = join(project.dir, "report.jsonl");
    project.env.PULUMI_KUBE_REPORT = report;
    const printed = [await succeeds(project.run(["up", "--yes", "--diff"])), await succeeds(project.refresh("--diff"))];
    const hidden = async () => {
      const outputs = JSON.parse(await succeeds(project.run(["stack", "output", "--json"])));
      return Object.entries<any>(outputs).flatMap(([name, it]) =>
        Object.keys(it)
          .filter((key) => it[key] === "[secret]")
          .map((key) => `${name}.${key}`),
      );
    };
    assert.deepEqual(await hidden(), ["adopted.object", "named.name", "named.object", "web.object"]);

    const invalid = `new kube.Resource("bad", { manifest: { apiVersion: "v1", kind: "ConfigMap", metadata: { name: "bad", labels: { a: pulumi.secret("canary bad") } } } });
      ${make.declare("numeric", make.secret("numeric", { text: "canary-beside", number: 1 }))}`;
    project.setProgram(program(2, "", invalid));
    printed.push(await fails(project.preview("--json"), /metadata.labels/));
    project.setProgram(program(2, ""));
    printed.push(await succeeds(project.run(["up", "--yes", "--diff"])));
    assert.match(printed.at(-1)!, /image: "app:1" => "app:2"[^]*- \S+env\[name=KEY\]/);
    assert.match(printed.at(-1)!, /~ data.key: \[secret\] => \[secret\]/);
    assert.deepEqual(await hidden(), ["adopted.object", "named.name", "named.object"]);
    assert.equal(atob((await get("secret", "adopted")).data.key), "canary-adopted-2");
    project.setProgram(program(2, "", invalid));
    printed.push(await fails(project.up(), /metadata.labels|stringData.number/));

    const { items } = JSON.parse(await kubectl(["get", "deployment,secret,configmap", "-o=json"]));
    printed.push(
      JSON.stringify(items.map(({ metadata }) => metadata.annotations)),
      await succeeds(project.destroy("--diff")),
    );
    const backend = project.env.PULUMI_BACKEND_URL!.replace("file://", "");
    const files = readdirSync(backend, { recursive: true, withFileTypes: true }).filter((it) => it.isFile());
    const stored = [report, ...files.map((it) => join(it.parentPath, it.name))].map((file) =>
      readFileSync(file, "utf8"),
    );
    assert.ok(stored.some((text) => text.includes("ciphertext")));
    const leaks = [...printed, ...stored].flatMap(
      (text) => text.match(new RegExp(`.{0,80}(canary|${btoa("canary")}).{0,20}`, "g")) ?? [],
    );
    assert.deepEqual(leaks, []);
  });
});
