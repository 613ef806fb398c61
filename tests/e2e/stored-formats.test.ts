// Users' stacks and clusters hold the texts in stored-texts.ts. Code that stores others needs a migration.
import assert from "node:assert/strict";
import { createDecipheriv, createHash, X509Certificate } from "node:crypto";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { pulumiProject, startControlPlane, startProxy } from "../harness";
import { namespaceNamed } from "../harness/fixtures/manifests";
import { FAILING_PROGRAM, FILES, OTHERS_OBJECTS, program } from "../harness/fixtures/stored-programs";
import { OBJECTS, RESOURCES, STUBS } from "../harness/fixtures/stored-texts";
import { fails, succeeds } from "../harness/pulumi/expect";

const OURS = "pulumi-kube-dynamic";
const SECRET_SIGNATURE = "4dabf18193072939515e22adb298388d";
/** Optional fields that the released texts lack. The last tests hold them to texts of their own. */
const ADDED_FIELDS = /,"stackId":"[0-9a-f]{16}"|,"(hook|hiddenName)":true/g;

const list = (items) => ({ apiVersion: "v1", kind: "List", items });
const digest = (content) => createHash("sha256").update(content).digest("hex").slice(0, 12);
const publicKeyOf = (pem) => new X509Certificate(pem).toLegacyObject().pubkey;
const ourPart = (map = {}) => Object.fromEntries(Object.entries(map).filter(([key]) => key.startsWith(OURS)));
const shortName = (urn) => /\w+::[^:]+$/.exec(urn)![0];
const unwrapped = (value) => value?.secret ?? value;

/** Copies a value, with `change` applied from the leaves up. */
const mapped = (value, change) => JSON.parse(JSON.stringify(value), (key, child) => change(child, key));

/** A set lists its objects, and so their kinds, in the order in which the server happened to answer. */
function inOrder(state) {
  if (!state.resources) return state;
  const sorted = (items, key) => items.toSorted((a, b) => key(a).localeCompare(key(b)));
  const entries = (stored) =>
    sorted(
      stored.map((entry) => ({ ...entry, resource: state.resources[entry.resource] })),
      ({ resource, name }) => `${resource?.kind} ${name}`,
    );
  const resources = sorted(state.resources, ({ kind }) => kind);
  return { ...state, resources, objects: entries(state.objects), departed: entries(state.departed) };
}

/** Key order is free in a JSON text, but it must stay a text. */
const parsed = (value) =>
  mapped(value, (it) => (typeof it === "string" && /^[[{]["[{]/.test(it) ? { json: inOrder(JSON.parse(it)) } : it));

async function resourcesOf(project) {
  const { code, stdout, output } = await project.run(["stack", "export", "--show-secrets"]);
  assert.equal(code, 0, output);
  const opened = mapped(JSON.parse(stdout), (it) =>
    it?.[SECRET_SIGNATURE] ? { secret: JSON.parse(it.plaintext) } : it,
  );
  return opened.deployment.resources.filter(({ type }) => type.startsWith("pulumi-nodejs:"));
}

/** What an old Patch has left for its successor: AES-256-GCM, as the nonce, the text and the tag. */
function decrypted(base64, key) {
  const bytes = Buffer.from(base64, "base64");
  const decipher = createDecipheriv("aes-256-gcm", Buffer.from(key, "hex"), bytes.subarray(0, 12));
  decipher.setAuthTag(bytes.subarray(-16));
  return Buffer.concat([decipher.update(bytes.subarray(12, -16)), decipher.final()]).toString();
}

describe("what users have stored", () => {
  // A cluster of its own, since the names are fixed.
  let cluster, proxy, user, project, stored, live;
  let resources, objects, stackIds;

  /** Each random text is traced to its source, so that a token or UID in the wrong place still fails. */
  async function placeholders() {
    const get = (path) => cluster.api.send("GET", path);
    const level = async (name) =>
      digest((await get(`/apis/flowcontrol.apiserver.k8s.io/v1/prioritylevelconfigurations/${name}`)).metadata.uid);
    const { uid } = (await get("/api/v1/namespaces/kube-system")).metadata;
    const userLevel = await level("global-default");
    return [
      [uid, "kube-system uid"],
      [uid.slice(0, 8), "start of kube-system uid"],
      [await level("exempt"), "admin level"],
      [userLevel, "user level"],
      [userLevel.slice(0, 8), "start of user level"],
      [digest(publicKeyOf(readFileSync(cluster.caFile))), "ca digest"],
      [digest(publicKeyOf(cluster.tls.cert)), "key digest"],
      [cluster.server, "server"],
      [cluster.caFile, "ca file"],
      [user.token, "bearer token"],
      [proxy.url, "proxy"],
      [proxy.kubeconfig, "proxy kubeconfig"],
      ...live.map(({ kind, metadata }) => [metadata.uid, `uid of ${kind} ${metadata.name}`]),
      ...stored.flatMap(({ urn, id, outputs }) => {
        assert.match(id, /^[0-9a-f]{16}$/);
        const name = shortName(urn);
        return [[id, `id of ${name}`], ...(outputs.value ? [[unwrapped(outputs.value), `value of ${name}`]] : [])];
      }),
      ...Object.entries(STUBS).map(([name, stub]) => [stub, `stub of ${name}`]),
    ].sort(([a], [b]) => b.length - a.length);
  }

  function withPlaceholders(value, known) {
    return mapped(value, (it) => {
      if (typeof it !== "string") return it;
      return known
        .reduce((text, [random, name]) => text.replaceAll(random, `<${name}>`), it)
        .replace(ADDED_FIELDS, "")
        .replace(/"(version|resourceVersion|basis)":"\d+"/g, '"$1":"<version>"')
        .replace(/"creationTimestamp":"[\dT:-]+Z"/g, '"creationTimestamp":"<time>"')
        .replace(/"uid":"[0-9a-f-]{36}"/g, '"uid":"<uid of no live object>"')
        .replace(/"key":"[0-9a-f]{64}"/g, '"key":"<key>"')
        .replace(/"inherited":"[\w+/=]+"/g, '"inherited":"<encrypted>"');
    });
  }

  /** A status and a workload's defaults are the server's, and differ between its versions. */
  function shortened(outputs) {
    if (!outputs.__object) return outputs;
    const object = JSON.parse(unwrapped(outputs.__object));
    if (object.status) object.status = "<status>";
    if (object.spec?.template) {
      assert.deepEqual(object.spec, live.find(({ metadata }) => metadata.uid === object.metadata.uid).spec);
      object.spec = "<live spec>";
    }
    const text = JSON.stringify(object);
    return { ...outputs, __object: outputs.__object.secret ? { secret: text } : text };
  }

  function tracesOn({ metadata }) {
    const managers = (metadata.managedFields ?? [])
      .filter(({ manager }) => manager.startsWith(OURS))
      .map(({ manager, operation, subresource }) => [manager, operation, subresource].filter(Boolean).join(" "));
    return { labels: ourPart(metadata.labels), annotations: ourPart(metadata.annotations), managers: managers.sort() };
  }

  before(async () => {
    cluster = await startControlPlane({ audit: false });
    [proxy, user] = await Promise.all([startProxy(cluster), cluster.user()]);
    proxy.intercept((req, res, forward) =>
      req.headers["content-type"]?.includes("apply-patch") ? res.writeHead(415).end() : forward(),
    );
    const create = (args, input?) => cluster.kubectl(["create", "-n=stored", ...args], input);
    await create(["-f-"], list([...["stored", "stored-hidden"].map(namespaceNamed), ...OTHERS_OBJECTS]));
    await create(["role", "writer", "--verb=get,list,watch,create,patch", "--resource=configmaps"]);
    await create(["rolebinding", "writer", "--role=writer", `--user=${user.name}`]);

    const projectWith = (stack, program) =>
      pulumiProject({
        name: "shop",
        stack,
        program,
        files: FILES,
        tools: ["helm", "kustomize"],
        kubeconfig: cluster.kubeconfigFor({ namespace: "stored" }),
        env: {
          INLINE_TOKEN: user.token,
          SERVER: cluster.server,
          CA_FILE: cluster.caFile,
          WITHOUT_APPLY: proxy.kubeconfig,
        },
      });
    async function succeeding() {
      project = await projectWith("prod", program(1));
      await succeeds(project.up());
      project.setProgram(program(2));
      // The set's Pruner is left out, so the departed object stays in state.
      await succeeds(project.up("--target", "**:Manifests::set", "--target", "**::renamed*"));
      return resourcesOf(project);
    }
    async function failing() {
      const project = await projectWith("failed", FAILING_PROGRAM);
      await fails(project.up("--continue-on-error"));
      return resourcesOf(project);
    }
    const runs = [succeeding(), failing()];
    // If one fails, the other must not outlive the cluster.
    await Promise.allSettled(runs);
    const all = (await Promise.all(runs)).flat();
    stackIds = all.filter(({ urn }) => urn.endsWith(":StackId::stack-id"));
    stored = all.filter((it) => !stackIds.includes(it));
    const kinds = "namespaces,configmaps,secrets,serviceaccounts,deployments,jobs";
    live = JSON.parse(await cluster.kubectl(["get", kinds, "-A", "-ojson", "--show-managed-fields"])).items;

    const known = await placeholders();
    const states = stored.map(({ urn, id, inputs, outputs }) => [urn, { id, inputs, outputs: shortened(outputs) }]);
    resources = withPlaceholders(Object.fromEntries(states), known);
    const traces = live
      .filter(({ metadata }) => JSON.stringify(metadata).includes(OURS))
      .map((it) => [`${it.kind} ${[it.metadata.namespace, it.metadata.name].filter(Boolean).join("/")}`, tracesOn(it)]);
    objects = withPlaceholders(Object.fromEntries(traces), known);
  });
  after(() => Promise.all([proxy?.stop(), cluster?.stop()]));

  it("has the stub of each provider", () => {
    assert.deepEqual(new Set(stored.map(({ outputs }) => outputs.__provider)), new Set(Object.values(STUBS)));
  });

  it("exports the providers that the stubs name", () => {
    const providers = createRequire(join(project.dir, "index.js"))(`${OURS}/provider`);
    assert.deepEqual(Object.keys(providers).sort(), [...Object.keys(STUBS), "stackId"].sort());
  });

  it("has the same URNs", () => {
    assert.deepEqual(Object.keys(resources).sort(), Object.keys(RESOURCES).sort());
  });

  for (const [urn, expected] of Object.entries(RESOURCES)) {
    it(`has the state of ${shortName(urn)}`, () => {
      assert.deepEqual(parsed(resources[urn] ?? null), parsed(expected));
    });
  }

  it("marks the same objects, under the same names", () => {
    assert.deepEqual(Object.keys(objects).sort(), Object.keys(OBJECTS).sort());
  });

  for (const [name, expected] of Object.entries(OBJECTS)) {
    it(`has the marks and field managers of ${name}`, () => {
      assert.deepEqual(parsed(objects[name] ?? null), parsed(expected));
    });
  }

  it("has an id for each stack, which its sets and their objects carry", () => {
    const __provider = STUBS.set.replace(/set}$/, "stackId}");
    for (const [index, stack] of ["prod", "failed"].entries()) {
      const { urn, id, inputs, outputs } = stackIds[index];
      assert.equal(urn, `urn:pulumi:${stack}::shop::pulumi-nodejs:dynamic/kube:StackId::stack-id`);
      assert.deepEqual([inputs, outputs], [{ __provider }, { __provider, __format: 1 }]);
      const sets = stored
        .filter((it) => it.outputs.__provider === STUBS.set)
        .map((it) => JSON.parse(it.outputs.__state).owner);
      const marks = live.map(({ metadata }) => JSON.parse(metadata.annotations?.[`${OURS}/marks`] ?? "{}"));
      for (const owners of [sets, marks]) {
        const ids = owners.filter((it) => it.stack === `organization/shop/${stack}`).map(({ stackId }) => stackId);
        assert.deepEqual([...new Set(ids)], [id]);
      }
    }
  });

  it("marks an object whose namespace is secret", () => {
    const { annotations } = live.find(({ metadata }) => metadata.name === "secret-namespace").metadata;
    assert.equal(JSON.parse(annotations[`${OURS}/marks`]).hiddenName, true);
  });

  it("says in state which objects are hooks", () => {
    const { outputs } = stored.find(({ urn }) => urn.endsWith(":Chart::unfinished"));
    const hooks = JSON.parse(outputs.__state).objects.filter(({ hook }) => hook === true);
    assert.deepEqual(
      hooks.map(({ name }) => name),
      ["failing-hook"],
    );
  });

  it("hands a renamed Patch the old values, encrypted with the key in its state", () => {
    const { outputs } = stored.find(({ urn }) => urn.endsWith(":Patch::renamed"));
    const [[, { id, key }]] = JSON.parse(outputs.__sealed.secret);
    const { annotations } = live.find(({ metadata }) => metadata.name === "for-rename").metadata;
    const { inherited } = JSON.parse(annotations[`${OURS}/patch-${id}`]);
    assert.deepEqual(JSON.parse(decrypted(inherited, key)), {
      before: { data: { a: "1" } },
      after: { data: { a: "2" } },
    });
  });
});
