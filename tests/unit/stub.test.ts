import assert from "node:assert/strict";
import { describeResource } from "../../provider/object/marks";
import { ownerOf, stubOf, urnOf } from "../../provider/state/stub";

describe("the text stored in __provider", () => {
  it("never changes, since existing stacks hold it", () => {
    assert.equal(
      stubOf("set"),
      'exports.handler=()=>{let n="pulumi-kube-dynamic/provider",c=require("module").createRequire,r=c(process.cwd()+"/");try{r.resolve(n)}catch{r=c(process.argv[1])}return r(n).set}',
    );
  });

  it("loads each of the built package's providers, in at most 300 bytes", () => {
    const providers = require("pulumi-kube-dynamic/provider");
    assert.ok(providers.set && providers.pruner);
    for (const name of Object.keys(providers)) {
      const text = stubOf(name as "set");
      assert.ok(Buffer.byteLength(text) <= 300, text);
      assert.equal(
        new Function("exports", "require", `${text};return exports.handler()`)({}, require),
        providers[name],
      );
    }
  });
});

describe("an owner", () => {
  for (const parents of ["", "shop:index:App$", "shop:index:Site$shop:index:App$"]) {
    it(`is named by its class and gives back its URN, under ${parents || "the stack"}`, () => {
      const urn = `urn:pulumi:dev::shop::${parents}pulumi-nodejs:dynamic/kube:Resource::web::1`;
      const owner = ownerOf("organization/shop/dev", urn);
      assert.equal(describeResource(owner), 'Resource "web::1"');
      assert.equal(urnOf(owner), urn);
    });
  }
});
