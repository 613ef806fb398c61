import assert from "node:assert/strict";
import { chmodSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { UNKNOWN } from "../../provider/object/declared";
import { formatPath } from "../../provider/object/path";
import { chartSource } from "../../provider/sources/helm/chart-source";
import { scratchDir, toolPath } from "../harness";
import { chartWith, serveChart } from "../harness/fixtures/charts";
import { folderWith, withEnv } from "../harness/fixtures/folder";
import { loadSource } from "../harness/pulumi/in-process";

const document = (kind: string, name: string, rest = "") =>
  `apiVersion: v1\nkind: ${kind}\nmetadata:\n  name: ${name}\n${rest}\n`;
const hook = (name: string, annotations: string) => document("Pod", name, `  annotations: {${annotations}}`);
const only = (...documents: string[]) => chartWith({ "templates/all.yaml": documents.join("---\n") });
const shown = (paths: any[] | undefined) => paths?.map(formatPath).sort();

describe("a chart without a cluster", () => {
  let PATH: string, log: string;
  const TMPDIR = scratchDir("tmp");
  const load = (source: any, secretPaths: any[] = []) =>
    withEnv({ PATH, TMPDIR }, () =>
      loadSource(chartSource, source, { secretPaths, client: undefined, name: "rel", namespace: "shop" }),
    );
  const render = async (source: any, secretPaths?: any[]): Promise<any[]> => (await load(source, secretPaths)).objects;
  const failure = (source: any, secretPaths?: any[]) =>
    render(source, secretPaths).then(
      () => assert.fail("it rendered"),
      (error) => error.message,
    );

  before(async () => {
    // The real helm, behind a script that notes its command line.
    log = join(scratchDir(), "commands");
    PATH = folderWith({ helm: `#!/bin/sh\necho "$@" >> '${log}'\nexec '${await toolPath("helm")}' "$@"\n` });
    chmodSync(join(PATH, "helm"), 0o755);
  });
  after(() => {
    assert.doesNotMatch(readFileSync(log, "utf8"), /hunter2/, "a secret reached a command line");
    assert.deepEqual(readdirSync(TMPDIR), [], "temporary files were left");
  });

  it("layers values over value files over the chart's own, and includes CRDs", async () => {
    const chart = chartWith({
      "values.yaml": "a: chart\nb: chart\nc: chart\nd: chart",
      "crds/thing.yaml": document("CustomResourceDefinition", "things"),
      "templates/NOTES.txt": "Thank you",
      "templates/map.yaml": document(
        "ConfigMap",
        "{{ .Release.Name }}-{{ .Release.Namespace }}",
        "data: {{ toJson .Values }}",
      ),
    });
    const files = folderWith({ "one, two.yaml": "b: one\nc: one", "two.yaml": "c: two\nd: two" });
    const source = {
      chart,
      valueFiles: [`${files}/one, two.yaml`, `${files}/two.yaml`],
      values: { d: "a,b=\\ é😀\u2028" },
    };
    const [crd, map] = await render(source);
    assert.equal(crd.object.metadata.name, "things");
    assert.deepEqual(map, {
      origin: "demo/templates/map.yaml",
      object: {
        ...{ apiVersion: "v1", kind: "ConfigMap", metadata: { name: "rel-shop" } },
        data: { a: "chart", b: "one", c: "two", d: source.values.d },
      },
    });
    assert.equal((await render({ chart, skipCrds: true })).length, 1);
  });

  it("describes install and upgrade hooks, drops the others, and notes what to keep", async () => {
    const chart = only(
      document("ConfigMap", "kept", "  annotations: {helm.sh/resource-policy: keep}"),
      hook("a", 'helm.sh/hook: "pre-install, post-upgrade,pre-delete", helm.sh/hook-weight: "-5"'),
      hook("b", 'helm.sh/hook: post-install, helm.sh/hook-delete-policy: "hook-succeeded,hook-failed"'),
      ...["test", "test-success", "post-delete", "pre-rollback"].map((event) => hook(event, `helm.sh/hook: ${event}`)),
    );
    assert.deepEqual(
      (await render({ chart })).map(({ object, hook, retain }) => [object.metadata.name, hook ?? retain]),
      [
        ["kept", true],
        ["a", { events: ["pre-install", "post-upgrade"], weight: -5, deleteOnSuccess: false, deleteOnFailure: false }],
        ["b", { events: ["post-install"], weight: 0, deleteOnSuccess: true, deleteOnFailure: true }],
      ],
    );
  });

  it("finds generated fields, and treats them as secret", async () => {
    const chart = only(
      document("Secret", "s", "stringData: {user: admin, password: {{ randAlphaNum 20 | quote }} }"),
      document("Pod", "p", "spec: {args: [a, {{ uuidv4 }}], keys: { k{{ randAlpha 20 }}: 1}}"),
    );
    const [secret, pod] = await render({ chart });
    assert.deepEqual(secret.volatilePaths, [["stringData", "password"]]);
    assert.deepEqual(shown(pod.volatilePaths), ["spec.args[1]", "spec.keys"]);
    assert.deepEqual([secret.secretPaths, pod.secretPaths], [secret.volatilePaths, pod.volatilePaths]);
  });

  it("gives a hook with a random name a fixed one, and refuses any other such object", async () => {
    const name = '{{ $name := printf "rel-migrate-%s" (randAlpha 12 | lower) }}\n';
    const chart = only(`${name}${hook("{{ $name }}", "helm.sh/hook: pre-install")}spec: {hostname: {{ $name }} }`);
    const [[first], [second]] = [await render({ chart }), await render({ chart })];
    assert.match(first.object.metadata.name, /^rel-migrate-[\da-f]{8}$/);
    assert.equal(first.object.spec.hostname, first.object.metadata.name);
    assert.deepEqual(first, second);
    const random = only(name + document("Pod", "{{ $name }}"));
    assert.match(
      await failure({ chart: random }),
      /demo\/templates\/all\.yaml gives a Pod another name in each render/,
    );
  });

  describe("with secret values", () => {
    const values = { auth: { password: "hunter2", pin: 4711 }, user: "admin" };
    const secretPaths = [["values", "auth"]];
    const password = ".Values.auth.password";

    it("marks every place that they reach, in any encoding, and no other", async () => {
      const chart = only(
        document("Secret", "s", `stringData: {p: {{ ${password} }}, user: {{ .Values.user }} }`),
        document(
          "Pod",
          "p",
          `  annotations: {sum: s{{ sha256sum ${password} }}, plain: x}\nspec:\n  pin: {{ .Values.auth.pin }}\n` +
            `  args: [run, {{ b64enc ${password} }}, "db://{{ .Values.user }}:{{ ${password} }}@db"]\n` +
            `  users: { {{ ${password} }}: admin }`,
        ),
        document("Service", "untouched"),
      );
      const declared = await render({ chart, values }, secretPaths);
      assert.deepEqual(Object.fromEntries(declared.map((one) => [one.object.kind, shown(one.secretPaths)])), {
        Secret: ["stringData.p"],
        Pod: ["metadata.annotations.sum", "spec.args[1]", "spec.args[2]", "spec.pin", "spec.users"],
        Service: undefined,
      });
      assert.equal(declared[0].object.stringData.p, "hunter2");
    });

    it("marks whole objects if the chart refuses stand-ins", async () => {
      const chart = only(`{{ if ne (len ${password}) 7 }}{{ fail "length" }}{{ end }}\n${document("Pod", "p")}`);
      assert.deepEqual((await render({ chart, values }, secretPaths))[0].secretPaths, [[]]);
    });

    it("hides the keys that are made of one, in any encoding, and no other key", async () => {
      const data = `data: {plain: a, {{ ${password} }}: admin, x-{{ upper ${password} }}: admin }`;
      const chart = only(`{apiVersion: v1, kind: ConfigMap, metadata: {name: a}, ${data} }`);
      assert.deepEqual((await load({ chart, values }, secretPaths)).hidden, ["hunter2", "x-HUNTER2"]);
    });

    it("refuses a secret location that helm would take on its command line", async () => {
      const messages = [
        await failure({ chart: "http://127.0.0.1:1/demo.tgz?key=hunter2" }, [["chart"]]),
        await failure({ chart: "demo", repo: "oci://127.0.0.1:1/hunter2" }, [["repo"]]),
      ];
      for (const message of messages) assert.match(message, /^chart and an oci:\/\/ repo cannot be secret/);
      assert.doesNotMatch(messages.join(), /hunter2/);
    });

    it("refuses to put one in a name", async () => {
      const message = await failure({ chart: only(document("Pod", `p-{{ ${password} }}`)), values }, secretPaths);
      assert.match(message, /puts a secret value into the name or namespace of a Pod/);
      assert.doesNotMatch(message, /hunter2/);
    });

    it("keeps them out of helm's errors", async () => {
      const fail = `{{ fail (printf "refused %s %s" ${password} (b64enc ${password})) }}`;
      const always = await failure({ chart: only(fail), values }, secretPaths);
      assert.match(always, /refused \[secret\]/);
      const chart = only(`{{ if eq (len ${password}) 7 }}${fail}{{ end }}`);
      const onlyReal = await failure({ chart, values }, secretPaths);
      assert.match(onlyReal, /helm fails at demo\/templates\/all\.yaml:1:\d+ with the secret values/);
      assert.doesNotMatch(always + onlyReal, RegExp(`hunter2|${btoa("hunter2")}`));
    });
  });

  describe("from a server", () => {
    const login = { username: "me", password: "hunter2" };
    let server: Awaited<ReturnType<typeof serveChart>>;
    const versionOf = async (source: any) => (await render(source))[0].object.metadata.name;
    before(async () => {
      server = await serveChart(
        only(document("Pod", "v{{ .Chart.Version }}")),
        ["1.0.0", "1.1.0", "2.0.0"],
        "me:hunter2",
      );
    });
    after(() => server.stop());

    it("takes a version, a range or the newest from a repository", async () => {
      const source = { chart: "demo", repo: `http://${server.host}`, ...login };
      assert.equal(await versionOf({ ...source, version: "1.0.0" }), "v1.0.0");
      assert.equal(await versionOf({ ...source, version: "^1" }), "v1.1.0");
      assert.equal(await versionOf(source), "v2.0.0");
      assert.match(await failure({ ...source, version: "3.0.0" }), /3\.0\.0/);
      assert.match(await failure({ ...source, password: "hunter22" }), /401/);
    });

    it("pulls from an OCI registry", async () => {
      const [repo, access] = [`oci://${server.host}/charts`, { plainHttp: true, ...login }];
      assert.equal(await versionOf({ chart: `${repo}/demo`, version: "1.1.0", ...access }), "v1.1.0");
      assert.equal(await versionOf({ chart: "demo", repo, ...access }), "v2.0.0");
      assert.match(await failure({ chart: "demo", repo, plainHttp: true }), /credential|401/);
    });

    it("reads an archive on disk", async () => {
      assert.equal(await versionOf({ chart: `${server.dir}/demo-1.1.0.tgz` }), "v1.1.0");
    });
  });

  it("yields an unknown object while a value is unknown", async () => {
    const [{ object }] = await render({ chart: only(document("Pod", "p")), values: { a: [UNKNOWN] } });
    assert.equal(object.kind, UNKNOWN);
  });

  it("names the cause of a failure", async () => {
    const chart = only(document("Pod", "p"));
    const cases: [any, RegExp][] = [
      [{ chart: only('{{ required "set a host" .Values.host }}') }, /all\.yaml:1:\d+.*set a host/s],
      [{ chart: only("# nothing") }, /holds no objects/],
      [{ chart: "./no-such-chart" }, /no such folder or file/],
      [{ chart, version: "1.0.0" }, /remove version/],
      [{ chart, valueFiles: ["gone.yaml"] }, /gone\.yaml: no such file/],
      [{ chart, values: "a: 1" }, /values must be a map, but is a string/],
      [{ chart: "demo", repo: "http://me:hunter2@127.0.0.1:1" }, /give them as username and password$/],
    ];
    for (const [source, message] of cases) assert.match(await failure(source), message);
    const target = { client: undefined, name: "rel", namespace: "shop" };
    const withoutHelm = withEnv({ PATH: scratchDir() }, () => loadSource(chartSource, { chart }, target));
    await assert.rejects(withoutHelm, /helm is not on PATH; install Helm/);
  });
});
