import assert from "node:assert/strict";
import { packInventory, unpackInventory } from "../../provider/state/inventory";
import { fromOutputs, toOutputs } from "../../provider/state/outputs";
import { ownerOf, urnOf } from "../../provider/state/stub";

const resource = {
  apiVersion: "v1",
  kind: "PersistentVolumeClaim",
  plural: "persistentvolumeclaims",
  namespaced: true,
  verbs: ["delete"],
  subresources: [],
};
const entry = {
  resource,
  namespace: "shop",
  name: "data",
  uid: "u",
  version: "7",
  digest: "d",
  holdsData: true as const,
};
const common = {
  owner: { stack: "organization/shop/live", resource: "Manifests::app" },
  token: "t",
  cluster: { id: "c", server: "https://cluster.example.com" },
};

describe("stored state", () => {
  // This text stands for users' stacks. It must go on opening, unchanged.
  const format1 = {
    __state:
      '{"format":1,"owner":{"stack":"organization/shop/live","resource":"Manifests::app"},"token":"t",' +
      '"cluster":{"id":"c","server":"https://cluster.example.com"},"connection":{"options":"[secret]","secret":true},' +
      '"objects":[{"resource":0,"namespace":"shop","name":"data","uid":"u","version":"7","digest":"d","holdsData":true}],' +
      '"departed":[],"resources":[{"apiVersion":"v1","kind":"PersistentVolumeClaim","plural":"persistentvolumeclaims",' +
      '"verbs":["delete"]}]}',
    __sealed: '[[["connection","options"],{"token":"credential"}]]',
  };
  const connection = { options: { token: "credential" }, secret: true };

  it("opens format 1", () => {
    const state: any = fromOutputs(format1);
    assert.deepEqual(
      [state.owner, state.connection, unpackInventory(state).objects],
      [common.owner, connection, [entry]],
    );
  });

  it("writes format 1, with what is secret apart and marked so", () => {
    const { packed, secretPaths } = packInventory([entry], []);
    const outputs: any = toOutputs({ ...common, connection, ...packed }, secretPaths);
    assert.deepEqual({ __state: outputs.__state, __sealed: outputs.__sealed.value }, format1);
  });

  it("keeps secret names and digests of secrets out of the readable part", () => {
    const { packed, secretPaths } = packInventory(
      [{ ...entry, name: "canary", secretName: true, secretDigest: "canary" }],
      [],
    );
    assert.doesNotMatch(String(toOutputs({ ...common, connection: {}, ...packed }, secretPaths).__state), /canary/);
  });

  it("finds the URN again from the owner", () => {
    const urn =
      "urn:pulumi:live::shop::my:app:App$pulumi-nodejs:dynamic/kube:Chart$pulumi-nodejs:dynamic/kube:Resource::a::b";
    const owner = ownerOf("organization/shop/live", urn);
    assert.equal(owner.resource, "my:app:App$pulumi-nodejs:dynamic/kube:Chart$Resource::a::b");
    assert.equal(urnOf(owner), urn);
  });

  it("refuses a later format", () => {
    assert.throws(() => fromOutputs({ __state: '{"format":2}' }), /format 2, and this version reads 1\. Upgrade/);
  });
});
