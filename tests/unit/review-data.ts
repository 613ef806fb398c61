// Previews as data, for the tests of the review.
import { packEntries, toOutputs } from "../../provider/lifecycle/state";
import { buildReview } from "../../sdk/cli/review/model";

const SERVER = "https://cluster.example";
export const urnOf = (name: string, type = "Manifests") =>
  `urn:pulumi:prod::shop::${type.includes(":") ? type : `pulumi-nodejs:dynamic/kube:${type}`}::${name}`;

export const object = (name: string, action: string, more: any = {}) => ({
  ...{ apiVersion: "v1", kind: "ConfigMap", namespace: "shop", name, action },
  ...{ verdict: { status: "verified" }, changes: [], notes: [], warnings: [] },
  ...more,
});

export const change = (path: string, before: unknown, after: unknown, more: any = {}) => ({
  path,
  before: JSON.stringify(before),
  after: JSON.stringify(after),
  ...more,
});

export const report = (objects: any[], more: any = {}) => ({
  ...{ urn: urnOf("app"), cluster: SERVER, objects, unchanged: 0, errors: [], notes: [] },
  ...more,
});

export const step = (op: string, urn: string, state: any = {}): any => ({
  op,
  urn,
  [op === "create" ? "newState" : "oldState"]: { custom: true, ...state },
});

/** The engine's step that deletes a resource holding these ConfigMaps. */
export function deleteStep(urn: string, names: string[], more: any = {}) {
  const resource = { apiVersion: "v1", kind: "ConfigMap", plural: "configmaps", verbs: ["get", "delete"] };
  const entries: any = names.map((name) => ({ resource, namespace: "shop", name, uid: name, digest: "" }));
  const state: any = { cluster: { server: SERVER }, connection: {}, ...packEntries(entries, []).packed };
  return step("delete", urn, { outputs: toOutputs(state, []), ...more });
}

export function reviewOf({ reports = [], steps = [], diagnostics = [], succeeded = true }: any) {
  const stack = step("same", urnOf("shop-prod", "pulumi:pulumi:Stack"), { custom: false });
  return buildReview({ reports, steps: [stack, ...steps], diagnostics, succeeded });
}
