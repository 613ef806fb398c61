import assert from "node:assert/strict";
import { KubeError, quoted } from "../../provider/errors";
import { engineLog } from "../../provider/pulumi/host/host-internals";
import { Secrets } from "../../provider/secrets/redaction";
import { checkout, run } from "../harness";

/** Runs a script with the built package under mocks. `before` runs ahead of the program. */
function underMocks(before: string, program: string, ...flags: string[]) {
  const script = `
    const pulumi = require("@pulumi/pulumi");
    const mock = () => pulumi.runtime.setMocks({ newResource: ({ name }) => ({ id: name, state: {} }), call: () => ({}) });
    const kube = require("./dist");
    ${before};
    mock().then(async () => { ${program} });`;
  return run(process.execPath, [...flags, "-e", script], { cwd: checkout });
}

describe("a version of Pulumi that lacks a private member", () => {
  const declare = 'new kube.Resource("it", { manifest: { apiVersion: "v1", kind: "ConfigMap" } })';
  const hiding = (get: string) =>
    `Object.defineProperty(pulumi.Resource.prototype, "__transformations", { get() { return ${get} }, set(list) { this.list = list } })`;

  it("is named by the program, if the member is gone", async () => {
    const { output } = await underMocks(
      'delete require("@pulumi/pulumi/output").unknown; delete pulumi.unknown',
      "kube.get({ apiVersion: 'v1', kind: 'Pod', name: '04da6b54-80e4-46f7-96ec-b56ff0331ba9' })",
    );
    assert.match(output, /needs the private member unknown, which this version of @pulumi\/pulumi does not have/);
  });

  it("is named by the program, if its transformations run from a copy and so would start no plan", async () => {
    const { output } = await underMocks(hiding("[...(this.list ?? [])]"), declare);
    assert.match(output, /needs a live list of transformations/);
  });

  it("is named by the host", () => {
    assert.throws(() => engineLog("127.0.0.1:1", (() => ({})) as any)("info", "", ""), /needs EngineClient in /);
    assert.throws(() => engineLog("--flag")("info", "", ""), /needs the engine's address/);
  });
});

describe("a run that has ended", () => {
  it("leaves no credential in a process that goes on to other runs", async () => {
    const source = `
      const { currentRun } = require("./provider/pulumi/program/program-run");
      const connect = () => new WeakRef(currentRun().connect({ server: "https://127.0.0.1:1", token: "t" }, []).client);
      const collected = async (client) => (await new Promise(setImmediate), gc(), client.deref() === undefined);
      const client = connect();
      const during = await collected(client);
      await mock();
      console.log(during, await collected(client));`;
    const { output } = await underMocks("", source, "--expose-gc", "-r", "tsx/cjs");
    assert.equal(output.trim(), "false true");
  });
});

describe("a message", () => {
  const secrets = new Secrets();
  secrets.addValues(["true", "hunter2"]);
  secrets.addNames(["hidden-name"]);

  it("hides secret values in what it quotes, and leaves our own words whole", () => {
    const { text, message } = new KubeError(`${quoted("true is not hunter2")}. Set adopt: true.`);
    assert.equal(secrets.redact(text), "[secret] is not [secret]. Set adopt: true.");
    assert.equal(message, "true is not hunter2. Set adopt: true.");
  });

  it("hides a secret name wherever it stands", () => {
    assert.equal(secrets.redact(`hidden-name: ${quoted("no hidden-name")}`), "[secret]: no [secret]");
  });

  it("cannot be talked out of a quote by the quoted text", () => {
    assert.equal(secrets.redact(quoted(`a${quoted("b")}hunter2`)), "ab[secret]");
  });
});
