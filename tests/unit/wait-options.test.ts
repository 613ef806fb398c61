import assert from "node:assert/strict";
import { checkValue } from "../../provider/options/schema";
import { describeWait, WAIT, waitTimeoutMs } from "../../provider/wait/wait-options";

const checkWait = (wait) => checkValue(WAIT, wait, "wait");
const manifest = (apiVersion, kind, spec = {}) => ({ apiVersion, kind, metadata: {}, spec });

describe("the wait option", () => {
  it("accepts each documented form", () => {
    const full = {
      timeout: "5m",
      condition: ["Ready", "example.com/Synced=false", { type: "Done", status: "Unknown", reason: "Why" }],
      jsonPath: ["{.status.phase}=Running", "{.data.ca-cert}", "{.status.loads[?(@.value > 1.5)]}", "{..ip}"],
      failOn: { condition: "Failed", jsonPath: "$.status.phase=Failed" },
      kinds: ["Widget"],
    };
    for (const wait of [false, {}, full]) assert.deepEqual(checkWait(wait), wait);
    assert.deepEqual(checkWait(true), {});
  });

  const refusals: [unknown, RegExp][] = [
    ["5m", /wait must be a map/],
    [{ timeOut: "5m" }, /wait.timeOut is an unknown option; the options are condition,/],
    [{ timeout: "5 minutes" }, /wait.timeout: "5 minutes" is not a duration/],
    [{ condition: "Ready=Yes" }, /wait.condition: "Ready=Yes" is not a condition/],
    [{ condition: "" }, /wait.condition must be a string, but is empty/],
    [{ condition: null }, /wait.condition must be a string/],
    [{ condition: "{.status.phase}" }, /is not a condition/],
    [{ condition: { type: "Ready", state: "True" } }, /condition.state is an unknown option/],
    [{ jsonPath: "{.status[}" }, /wait.jsonPath: .* is not a JSONPath test/],
    [{ jsonPath: "phase=Running" }, /is not a JSONPath test/],
    [{ jsonPath: "{.status.phase}!=Running" }, /is not a JSONPath test/],
    [{ jsonPath: "{.a[?(process.exit(1))]}" }, /is not a JSONPath test/],
    [{ jsonPath: 3 }, /jsonPath must be a string/],
    [{ jsonPath: ".a".repeat(600) }, /limited to 1000 characters/],
    [{ failOn: "Failed" }, /wait.failOn must be a map with any of condition, jsonPath/],
    [{ failOn: { condition: "=" } }, /wait.failOn.condition/],
    [{ condition: "Ready", kinds: "Widget" }, /wait.kinds must be a list/],
    [{ kinds: ["Widget"] }, /none is given/],
  ];
  for (const [wait, message] of refusals) {
    it(`refuses ${JSON.stringify(wait).slice(0, 60)}`, () =>
      assert.throws(() => checkWait(wait), { name: "KubeError", message }));
  }

  it("allows ten minutes unless told otherwise", () => {
    assert.deepEqual(
      [undefined, {}, { timeout: 0 }, { timeout: "1m" }].map(waitTimeoutMs),
      [600_000, 600_000, 0, 60_000],
    );
  });

  it("says what each object will be waited for", () => {
    const [deployment, widget] = [manifest("apps/v1", "Deployment"), manifest("example.com/v1", "Widget")];
    const custom = { condition: "Synced", jsonPath: "{.status.url}", timeout: 90, kinds: ["Widget"] };
    assert.equal(describeWait(deployment, undefined), "its rollout, for up to 10m");
    assert.equal(describeWait(deployment, custom), "its rollout, for up to 1m30s");
    assert.equal(describeWait(widget, custom), "Synced=True and {.status.url}, for up to 1m30s");
    assert.equal(describeWait(widget, undefined), "its Ready condition if it reports one, for up to 10m");
    assert.equal(describeWait(manifest("v1", "Service", { type: "LoadBalancer" }), {}), "its address, for up to 10m");
  });

  it("says nothing where there is no wait", () => {
    assert.equal(describeWait(manifest("apps/v1", "Deployment"), false), undefined);
    for (const object of [
      manifest("v1", "ConfigMap"),
      manifest("v1", "Service"),
      manifest("rbac.authorization.k8s.io/v1", "Role"),
    ]) {
      assert.equal(describeWait(object, undefined), undefined);
    }
  });
});
