import assert from "node:assert/strict";
import { eventually, startProxy } from "../harness";
import * as make from "../harness/fixtures/manifests";
import { setInProcess } from "../harness/pulumi/set-in-process";
import { setting } from "../harness/fixtures/setting";

const verdicts = (preview) =>
  preview.objects.map(({ name, verdict }) => `${name}: ${verdict.reason ?? verdict.status}`);

describe("what the server says of a preview", () => {
  it("gives every rejection at once, each with its object, its field and the server's reason", async () => {
    const { set, namespace } = await setting();
    const misplaced = make.deployment("misplaced");
    misplaced.spec.template.spec.ports = [];
    const { objects, errors } = await set.preview([
      misplaced,
      make.deployment("typed", {}, { replicas: "two" }),
      make.deployment("negative", {}, { replicas: -1 }),
      make.configMap("fine"),
    ]);
    assert.deepEqual(
      objects.map(({ verdict }) => verdict.status),
      ["rejected", "rejected", "rejected", "verified"],
    );
    assert.match(
      errors,
      new RegExp(`Deployment ${namespace}/misplaced is rejected: spec.template.spec.ports: field not declared`),
    );
    assert.match(errors, /typed is rejected: spec.replicas: expected numeric/);
    assert.match(errors, /negative is rejected: spec.replicas: Invalid value: -1/);
  });

  it("shows the server's warnings", async () => {
    const { set, namespace, kubectl } = await setting();
    await kubectl(["label", "namespace", namespace, "pod-security.kubernetes.io/warn=baseline"]);
    const privileged = make.deployment("web", { securityContext: { privileged: true } });
    await eventually("a warning", async () =>
      /web: would violate PodSecurity/.test((await set.preview(privileged)).text),
    );
  });

  it("defers what is in a Namespace of the same run, and refuses a namespace that nobody declares", async () => {
    const { set, cluster } = await setting();
    const name = make.unique("new");
    const inside = { ...make.configMap("inside"), metadata: { name: "inside", namespace: name } };
    const stray = { ...make.configMap("stray"), metadata: { name: "stray", namespace: `${name}x` } };
    const found = verdicts(await set.preview([inside, make.namespaceNamed(name), stray]));
    assert.deepEqual(found.slice(0, 2), ["inside: its Namespace comes in this run", `${name}: verified`]);
    assert.match(found[2], /^stray: the Namespace ".*x" does not exist/);
    assert.match(verdicts(await set.preview(stray, { pending: true }))[0], /a dependency may bring it/);
    assert.match(
      (await set.preview([make.namespaceNamed(name), { ...inside, dta: {} }])).errors,
      /dta: field not declared/,
    );
    await set.up([inside, make.namespaceNamed(name)]);
    assert.equal((await cluster.get("configmap", "inside", name)).data.a, "1");
  });

  it("takes a CRD and its instance in one run, new or gaining a field, and refuses a misspelt kind", async () => {
    const { set, get } = await setting();
    const { crd, widget, plural } = make.widgets();
    assert.match(verdicts(await set.preview([widget("w"), crd()]))[0], /its CRD comes in this run/);
    await set.up([widget("w"), crd()]);
    const grown = [crd({ size: { type: "integer" }, hue: { type: "string" } }), widget("w", { size: 1, hue: "red" })];
    const preview = await set.preview(grown);
    assert.match(verdicts(preview)[1], /its CRD changes in this run/);
    assert.match(preview.text, /\+ spec.hue: "red"/);
    await set.up(grown);
    assert.equal((await get(plural, "w")).spec.hue, "red");
    assert.match(
      (await set.preview([grown[0], widget("w", { shade: "red" })])).errors,
      /spec.shade: field not declared/,
    );
    assert.match(
      (await set.preview([grown[0], { ...widget("w"), kind: "Widgit" }])).errors,
      /Widgit.*\n.*kind: "Widget"/,
    );
  });

  it("waits in `up` for a kind and a Namespace that a dependency brings late", async () => {
    const { cluster } = await setting();
    const { crd, widget, plural } = make.widgets();
    const namespace = make.unique("late");
    const proxy = await startProxy(cluster);
    try {
      const running = setInProcess(proxy, { namespace, pending: true, wait: false }).up(widget("w"));
      await eventually(
        "a second look",
        () => proxy.requests.filter(({ url }) => url.includes("example.com")).length > 2,
      );
      await cluster.kubectl(["create", "-f-"], crd());
      await cluster.kubectl(["create", "namespace", namespace]);
      await running;
    } finally {
      await proxy.stop();
    }
    assert.equal((await cluster.get(plural, "w", namespace)).spec.size, 1);
  });

  it("defers a Pod whose ServiceAccount comes in this run", async () => {
    const { set } = await setting();
    const pod = make.object("v1", "Pod", "pod", make.podTemplate("pod", {}, { serviceAccountName: "runner" }));
    assert.match((await set.preview(pod)).errors, /serviceaccount "runner" not found/);
    const both = [pod, make.object("v1", "ServiceAccount", "runner")];
    assert.deepEqual(verdicts(await set.preview(both)), ['pod: "runner" comes in this run', "runner: verified"]);
  });

  it("names unknown values, sends none, and plans no replacement for one", async () => {
    const { cluster, namespace } = await setting();
    const unknown = "04da6b54-80e4-46f7-96ec-b56ff0331ba9";
    const proxy = await startProxy(cluster);
    try {
      const set = setInProcess(proxy, { namespace, wait: false });
      await set.up(make.deployment("web"));
      proxy.requests.length = 0;
      const { objects, text } = await set.preview([
        make.deployment("web", { image: "app:2", args: unknown }, { replicas: unknown, selector: unknown }),
        make.configMap(unknown),
      ]);
      assert.deepEqual(
        objects.map(({ action, verdict }) => [action, verdict.status]),
        [
          ["update", "unverified"],
          ["create", "unverified"],
        ],
      );
      assert.match(text, /spec.selector, spec.template.spec.containers\[0\].args, spec.replicas are not known yet/);
      assert.match(text, /image: "app:1" => "app:2"/);
      assert.match(text, /spec.replicas: 1 => \[unknown\]/);
      assert.deepEqual(
        proxy.requests.filter(({ method, url }) => method !== "GET" || url.includes(unknown)),
        [],
      );
    } finally {
      await proxy.stop();
    }
  });

  it("does not promise a port that only the dry-run was given", async () => {
    const { set } = await setting();
    await set.up(make.service("web"));
    const { text } = await set.preview(make.service("web", undefined, { type: "NodePort" }));
    assert.match(text, /\(verified\)[^]*\+ spec.ports\[name=http\].nodePort: \[unknown\]/);
    assert.doesNotMatch(text, /clusterIP/);
  });

  it("gives a user who may only read a local diff, and still rejects what a quota refuses", async () => {
    const { set, cluster, kubectl } = await setting();
    const limits = (cpu) => ({ resources: { limits: { cpu, memory: "1.5Gi" } } });
    await set.up([make.deployment("web", { ...limits("1000m"), env: [{ name: "OLD", value: "1" }] })]);
    const reader = await cluster.user();
    await kubectl(["create", "role", "read", "--verb=get,list,watch", "--resource=deployments,configmaps"]);
    await kubectl(["create", "rolebinding", "read", "--role=read", `--user=${reader.name}`]);
    const asReader = { cluster: { kubeconfig: reader.kubeconfig } };
    const same = await set.preview(
      make.deployment("web", { ...limits("1000m"), env: [{ name: "OLD", value: "1" }] }),
      asReader,
    );
    assert.deepEqual(same.objects, []);
    const { objects } = await set.preview(
      [make.deployment("web", { ...limits("1000m"), image: "app:2" }), make.configMap("new")],
      asReader,
    );
    for (const { verdict } of objects) assert.match(verdict.reason, /^the user may not write it/);
    assert.deepEqual(objects[0].changes.map(({ path }) => path.replace(/.*\]\./, "")).sort(), ["env", "image"]);

    await kubectl(["create", "quota", "none", "--hard=secrets=0"]);
    await eventually("the quota", async () =>
      /is rejected: .*exceeded quota/.test((await set.preview(make.secret("s", {}))).errors),
    );
  });

  it("calls a dry-run that a webhook refuses unverified, not invalid", async () => {
    const { cluster, namespace } = await setting();
    const proxy = await startProxy(cluster);
    // No server since 1.22 accepts such a webhook, so the proxy gives the answer that older ones do.
    const refusal = {
      kind: "Status",
      code: 400,
      reason: "BadRequest",
      message: 'admission webhook "w" does not support dry run',
    };
    proxy.intercept((req, res, forward) =>
      req.url!.includes("dryRun")
        ? res.writeHead(400, { "content-type": "application/json" }).end(JSON.stringify(refusal))
        : forward(),
    );
    try {
      const { objects } = await setInProcess(proxy, { namespace }).preview(make.configMap("c"));
      assert.deepEqual(objects[0].verdict, { status: "unverified", reason: refusal.message });
    } finally {
      await proxy.stop();
    }
  });

  it("writes nothing: every request in the audit log is a dry-run, and no version moves", async () => {
    const { set, cluster, namespace, kubectl } = await setting();
    await set.up([make.configMap("updated"), make.job("replaced"), make.deployment("cleared")]);
    await kubectl(["apply", "-f-"], make.configMap("adopted"));
    const versions = () =>
      kubectl(["get", "configmap", "updated", "adopted", "-o=jsonpath={.items[*].metadata.resourceVersion}"]);
    const writes = async () => (await cluster.audit()).filter(({ objectRef }) => objectRef?.namespace === namespace);
    const [before, logged] = [await versions(), (await writes()).length];
    const { objects } = await set.preview(
      [
        make.configMap("created"),
        make.configMap("updated", { a: "2" }),
        make.configMap("adopted", { a: "2" }),
        make.job("replaced", { image: "app:2" }),
        make.deployment("cleared", {}, { strategy: { type: "Recreate" } }),
      ],
      { adopt: true },
    );
    assert.deepEqual(
      objects.map(({ action, verdict }) => `${action} ${verdict.status}`),
      ["create", "update", "update", "replace", "update"].map((action) => `${action} verified`),
    );
    const sent = (await writes()).slice(logged).map(({ requestURI }) => requestURI);
    assert.ok(sent.length >= objects.length);
    assert.deepEqual(
      sent.filter((uri) => !uri.includes("dryRun=All")),
      [],
    );
    assert.equal(await versions(), before);
  });

  it("sends manifests as they are: `from`, an empty rule, and characters that YAML would change", async () => {
    const { set, get } = await setting();
    const policy = (name, ingress) =>
      make.object("networking.k8s.io/v1", "NetworkPolicy", name, { spec: { podSelector: {}, ingress } });
    const from = [{ from: [{ podSelector: { matchLabels: { app: "web" } } }] }];
    const data = { odd: "a\u0085b\u007f c\u2028 d\ufeff é 😀 \u001b[0m" };
    const objects = [policy("from", from), policy("open", [{}]), make.configMap("text", data)];
    await set.up(objects);
    assert.deepEqual((await get("networkpolicy", "from")).spec.ingress, from);
    assert.deepEqual((await get("networkpolicy", "open")).spec.ingress, [{}]);
    assert.deepEqual((await get("configmap", "text")).data, data);
    assert.equal((await set.preview(objects)).text, "");
  });
});
