import assert from "node:assert/strict";
import { stubOf } from "../../provider/lifecycle/stub";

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
