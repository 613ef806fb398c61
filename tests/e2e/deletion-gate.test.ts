// What may not be deleted, in the cases that depend on the engine's options, flags and order.
import assert from "node:assert/strict";
import { join } from "node:path";
import { checkout } from "../harness";
import { chartWith } from "../harness/fixtures/charts";
import { claim, configMap, declare, deployment, job, object, unique } from "../harness/fixtures/manifests";
import { fails, shows, succeeds } from "../harness/pulumi/expect";
import { freshStack, runBounded } from "../harness/pulumi/stack";

const destroy = (stack, ...flags) => stack.pulumi("destroy", "--yes", "--skip-preview", ...flags);
const namesInState = async (stack) => (await stack.resources()).map(({ urn }) => urn.split("::").at(-1));
const KINDS = "configmaps,persistentvolumeclaims,deployments";

describe("a claim without allowDataLoss", () => {
  let stack, uids;
  const program = (claims, value = "1") => `
    const first = new kube.Resource("first", { manifest: map("first", { value: "${value}" }) },
      { replaceOnChanges: ["manifest.data"], deleteBeforeReplace: true });
    ${claims.join(";\n")}`;
  const orders = (opts = "") => declare("orders", claim("orders"), "wait: false", opts);
  const photos = declare("photos", claim("photos"), "wait: false");
  const claims = () => stack.uids("persistentvolumeclaims");

  before(async () => {
    stack = await freshStack();
    const follows = (await stack.cliIsAtLeast("3.207.0")) ? "replaceWith: [first]" : "";
    stack.setProgram(program([orders(follows), photos]));
    await succeeds(stack.up());
    uids = await claims();
  });

  it("is not deleted for a replacement that the engine starts", async () => {
    if (await stack.cliIsAtLeast("3.207.0")) {
      stack.setProgram(program([orders("replaceWith: [first]"), photos], "2"));
      await fails(stack.preview(), /orders.*allowDataLoss/);
      await fails(stack.up(), /orders.*allowDataLoss/);
    } else {
      stack.setProgram(program([orders("deleteBeforeReplace: true"), photos]));
      await fails(stack.up("--replace=**::orders"), /orders.*allowDataLoss/);
    }
    assert.deepEqual(await claims(), uids);
  });

  it("is not deleted with its resource while another claim remains", async () => {
    stack.setProgram(program([orders()]));
    await fails(stack.up(), /photos.*allowDataLoss/);
    assert.deepEqual(await claims(), uids);
  });

  it("is not deleted with its resource when no claim remains, and the review says so first", async () => {
    stack.setProgram(program([]));
    const args = [join(checkout, "dist/cli.js"), "review", "--cwd", stack.dir, "--format=json"];
    const { code, stdout, output } = await runBounded(process.execPath, args, { env: stack.env });
    const rejected = JSON.parse(stdout).objects.filter(({ verdict }) => verdict.status === "rejected");
    assert.deepEqual(
      rejected.map(({ action, name }) => `${action} ${name}`).sort(),
      ["delete orders", "delete photos"],
      output,
    );
    assert.equal(code, 1);

    await fails(stack.up(), /(orders|photos).*allowDataLoss/);
    assert.deepEqual(await claims(), uids);
  });

  it("is deleted by destroy", async () => {
    await succeeds(destroy(stack));
    assert.deepEqual(await stack.uids(KINDS), {});
  });
});

describe("the objects of resources that are renamed without an alias", () => {
  let stack, uids;
  // With allowDataLoss, nothing but their declaration protects them.
  const program = (age, { opts = "", more = "" } = {}) => `
    ${declare(`${age}-one`, claim("data"), "wait: false, allowDataLoss: true", opts)};
    new kube.Manifests("${age}-set", { objects: ${JSON.stringify([deployment("web"), configMap("settings")])},
      wait: false, allowDataLoss: true, ${more} }, { ${opts} });`;
  async function current() {
    const { broken, ...others } = await stack.uids(KINDS);
    return others;
  }
  async function expectKept(...names) {
    assert.deepEqual(await current(), uids);
    const stored = await namesInState(stack);
    for (const name of names) assert.ok(stored.includes(name), `${name} is not among ${stored}`);
  }

  before(async () => {
    stack = await freshStack();
    stack.setProgram(program("old"));
    await succeeds(stack.up());
    uids = await current();
  });

  it("stay when flags leave the new resources out", async () => {
    stack.setProgram(program("new"));
    await fails(stack.up("--target=**::old-one", "--target=**::old-set", "--target-dependents"), /new-(one|set)/);
    await expectKept("old-one", "old-set");
    if (await stack.cliIsAtLeast("3.160.0")) {
      await fails(stack.up("--exclude=**::new-one", "--exclude=**::new-set", "--exclude-dependents"), /new-(one|set)/);
      await expectKept("old-one", "old-set");
    }
  });

  it("stay when the new resources are skipped, because what they depend on has failed", async () => {
    stack.setProgram(`
      const wait = { jsonPath: "{.data.ready}", timeout: "1s" };
      const broken = new kube.Resource("broken", { manifest: map("broken"), wait });
      ${program("new", { opts: "dependsOn: broken" })}`);
    await fails(stack.up("--continue-on-error"), /broken.*not ready/);
    await expectKept("old-one", "old-set");
  });

  it("stay when a new resource cannot be planned", async () => {
    stack.setProgram(program("new", { more: 'files: ["missing.yaml"]' }));
    await fails(stack.up("--continue-on-error"), /missing\.yaml/);
    await expectKept("old-set");
  });

  it("move to the new resources in the next plain run", async () => {
    stack.setProgram(program("new"));
    await succeeds(stack.up());
    await expectKept("new-one", "new-set");
    assert.doesNotMatch(String(await namesInState(stack)), /old-/);
  });

  it("are deleted by destroy, even if it runs the program that declares them", async () => {
    await succeeds(destroy(stack, ...((await stack.cliIsAtLeast("3.160.0")) ? ["--run-program"] : [])));
    assert.deepEqual(await stack.uids(KINDS), {});
  });
});

describe("a Namespace whose resource is removed", () => {
  it("stays for a retained or a protected object, with a warning that names it, and the rest goes", async () => {
    const stack = await freshStack();
    const [first, second] = [unique("first"), unique("second")];
    const guarded = declare("b", configMap("guarded"), `namespace: "${second}"`, "protect: true");
    stack.setProgram(`${guarded};
      new kube.Resource("first", { manifest: space("${first}") });
      new kube.Resource("second", { manifest: space("${second}") });
      ${declare("a", claim("keepsake"), `namespace: "${first}", wait: false`, "retainOnDelete: true")};
      ${declare("rest", configMap("rest"), `namespace: "${first}"`)};`);
    await succeeds(stack.up());

    stack.setProgram(guarded);
    shows(await succeeds(stack.up()), /warning.*keepsake/, /warning.*guarded/);
    const { get } = stack.cluster;
    for (const name of [first, second]) assert.equal((await get("namespace", name)).status.phase, "Active");
    assert.ok((await get("pvc", "keepsake", first)) && (await get("configmap", "guarded", second)));
    assert.equal(await get("configmap", "rest", first), undefined);
  });
});

describe("protect and retainOnDelete", () => {
  let stack, uids, chart;
  const program = ({ frozen = "1", pruned = false, retainedPruned = false, release = "1" }) => `
    const group = (name, opts) => new pulumi.ComponentResource("test:index:Group", name, {}, opts);
    const sealed = (name) => ({ ...map(name, { value: "${frozen}" }), immutable: true });
    const set = (name, shrunk, opts) =>
      new kube.Manifests(name, { objects: [sealed(name + "-frozen"), ...(shrunk ? [] : [map(name + "-extra")])] }, opts);
    set("own", ${pruned}, { protect: true });
    set("child", ${pruned}, { parent: group("guarding", { protect: true }) });
    new kube.Chart("chart", { chart: ${JSON.stringify(chart)}, values: { release: "${release}" } }, { protect: true });

    const parent = group("inner", { parent: group("outer", { retainOnDelete: true }) });
    set("kept", ${retainedPruned}, { parent });
    new kube.Resource("single", { manifest: sealed("kept-single") }, { parent });
    if (!${retainedPruned}) new kube.Resource("removed", { manifest: map("kept-removed") }, { parent });`;

  before(async () => {
    const hook = job("migrate", { image: "app:{{ .Values.release }}" });
    hook.metadata.annotations = { "helm.sh/hook": "pre-install,pre-upgrade" };
    chart = chartWith({
      "templates/hook.yaml": JSON.stringify(hook),
      "templates/settings.yaml": JSON.stringify(configMap("settings", { release: "{{ .Values.release }}" })),
    });
    stack = await freshStack({ tools: ["helm"] });
    stack.setProgram(program({}));
    await succeeds(stack.up());
    uids = await stack.uids();
  });

  it("refuse to replace an object, whether they are the resource's own or a parent's", async () => {
    stack.setProgram(program({ frozen: "2" }));
    const refusals = [/own-frozen.*protect/, /child-frozen.*protect/];
    await fails(stack.preview(), ...refusals, /kept-frozen.*retainOnDelete/, /kept-single.*retainOnDelete/);
    await fails(stack.up("--continue-on-error"), /protect|retainOnDelete/);
    assert.deepEqual(await stack.uids(), uids);
  });

  it("refuse to prune a protected set", async () => {
    stack.setProgram(program({ pruned: true }));
    await fails(stack.preview(), /own-extra.*protect/, /child-extra.*protect/);
    await fails(stack.up("--continue-on-error"), /-extra.*protect/);
    assert.deepEqual(await stack.uids(), uids);
  });

  it("let a protected chart's hook run again, and keep what leaves a retaining parent", async () => {
    const { migrate } = await stack.uids("jobs");
    stack.setProgram(program({ release: "2", retainedPruned: true }));
    await succeeds(stack.up());
    const { metadata, spec } = await stack.get("job", "migrate");
    assert.notEqual(metadata.uid, migrate);
    assert.equal(spec.template.spec.containers[0].image, "app:2");
    assert.deepEqual(await stack.uids(), uids);
  });
});

describe("a stack of the same name in another backend", () => {
  let first, second, uids;
  const program = declare("data", claim("data"), "wait: false");
  const stackIdOnClaim = async () =>
    JSON.parse((await first.get("pvc", "data")).metadata.annotations["pulumi-kube-dynamic/marks"]).stackId;

  before(async () => {
    const name = unique("twin");
    first = await freshStack({ name });
    second = await freshStack({ name, kubeconfig: first.kubeconfig });
    for (const stack of [first, second]) stack.setProgram(program);
    await succeeds(first.up());
    uids = await first.uids(KINDS);
  });

  it("takes nothing without adopt, and its destroy deletes nothing", async () => {
    const id = await stackIdOnClaim();
    await fails(second.up(), /data.*adopt/s);
    await succeeds(destroy(second));
    assert.deepEqual([await first.uids(KINDS), await stackIdOnClaim()], [uids, id]);
  });

  it("is the same stack once it has imported the state", async () => {
    const id = await stackIdOnClaim();
    const state = await first.pulumi("stack", "export");
    assert.ok(id && state.stdout.includes(id));
    second.writeFile("exported.json", state.stdout);
    await succeeds(second.pulumi("stack", "import", "--file=exported.json"));

    // Under a new name the resource has no UID in state, so only the marks say whose the claim is.
    second.setProgram(declare("renamed", claim("data"), "wait: false"));
    await succeeds(second.up());
    assert.deepEqual([await first.uids(KINDS), await stackIdOnClaim()], [uids, id]);
  });
});

describe("one Event that is declared through both of its groups", () => {
  let stack;
  before(async () => (stack = await freshStack()));

  function events(name) {
    const subject = { kind: "Pod", name: "web", namespace: stack.namespace };
    const common = { eventTime: "2024-01-01T00:00:00.000000Z", action: "Test", reason: "Tested", type: "Normal" };
    const [reporter, reportingInstance] = ["example.com/test", "test"];
    return [
      object("v1", "Event", name, {
        ...common,
        reportingInstance,
        reportingComponent: reporter,
        involvedObject: subject,
        message: "one",
      }),
      object("events.k8s.io/v1", "Event", name, {
        ...common,
        reportingInstance,
        reportingController: reporter,
        regarding: subject,
        note: "two",
      }),
    ];
  }

  it("is an error on the first run, in one set", async () => {
    stack.setProgram(`new kube.Manifests("set", { objects: ${JSON.stringify(events("in-set"))} });`);
    await fails(stack.up(), /in-set.*declare|declare.*in-set/);
    assert.deepEqual(await stack.uids("events"), {});
  });

  it("is an error on the first run, in two resources", async () => {
    stack.setProgram(
      events("apart")
        .map((event, index) => declare(`event-${index}`, event))
        .join(";\n"),
    );
    await fails(stack.up(), /apart.*declare|declare.*apart/);
  });
});
