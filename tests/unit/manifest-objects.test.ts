import assert from "node:assert/strict";
import { foldStringData, withHashedName } from "../../provider/kinds/config-data";
import { declaredFrom, UNKNOWN } from "../../provider/object/declared";
import { parseSelector } from "../../provider/options/selector";

const make = (kind: string, fields: any = {}) => ({ apiVersion: "v1", kind, metadata: { name: "foo" }, ...fields });

describe("declaredFrom", () => {
  it("flattens nested lists and carries secret paths into their items", () => {
    const value = [make("A"), make("List", { items: [make("B"), make("List", { items: [make("C")] })] })];
    const declared = declaredFrom(value, "objects", [
      [1, "items", 0, "data", "k"],
      [1, "items", 1],
    ]);
    assert.deepEqual(
      declared.map(({ object, origin, secretPaths }) => [object.kind, origin, secretPaths]),
      [
        ["A", "objects[0]", undefined],
        ["B", "objects[1] items[0]", [["data", "k"]]],
        ["C", "objects[1] items[1] items[0]", [[]]],
      ],
    );
  });

  it("types the items of a typed list, and leaves alone a kind that only ends in List", () => {
    const objects = (value: any) => declaredFrom(value, "x").map(({ object }) => object);
    assert.deepEqual(objects(make("PodList", { items: [{ metadata: { name: "foo" } }] })), [make("Pod")]);
    assert.deepEqual(objects(make("List")), []);
    for (const fields of [{}, { items: ["10.0.0.0/8"] }, { items: [{ cidr: "x" }] }]) {
      assert.deepEqual(objects(make("IPAllowList", fields)), [make("IPAllowList", fields)]);
    }
  });

  it("allows a missing name, a blank namespace and missing metadata", () => {
    for (const metadata of [undefined, null, {}, { namespace: null, labels: null }, { namespace: "" }]) {
      assert.deepEqual(declaredFrom(make("A", { metadata }), "x")[0].object.metadata, {});
    }
  });

  it("passes unknown values through", () => {
    const known = make("A", { metadata: { name: UNKNOWN, labels: UNKNOWN }, spec: [UNKNOWN] });
    const [first, second] = declaredFrom([known, UNKNOWN], "x");
    assert.deepEqual(first.object, known);
    assert.deepEqual([second.object.kind, second.object.metadata.name], [UNKNOWN, UNKNOWN]);
  });

  it("names what is wrong", () => {
    const cases: [any, RegExp][] = [
      [{}, /x: the object is empty/],
      [{ apiVersion: "v1" }, /has no kind$/],
      [{ kind: "A" }, /has no apiVersion$/],
      [make("A", { apiVersion: 1 }), /apiVersion must be a string, but is a number/],
      [make("A", { metadata: { name: 123 } }), /metadata\.name must be a string, but is a number; put it in quotes/],
      [make("A", { metadata: { namespace: false } }), /metadata\.namespace must be a string, but is a boolean/],
      [make("A", { metadata: [] }), /metadata must be a map, but is a list/],
      [make("A", { metadata: { labels: ["a"] } }), /metadata\.labels must be a map/],
      [[undefined], /x\[0\]: expected a Kubernetes object, but found nothing/],
    ];
    for (const [value, message] of cases) assert.throws(() => declaredFrom(value, "x"), message);
  });
});

describe("foldStringData", () => {
  it("encodes stringData into data, where it wins", () => {
    const secret = make("Secret", { data: { a: "b2xk", b: "Yg==" }, stringData: { a: "é", c: UNKNOWN, d: null } });
    assert.deepEqual(foldStringData(secret), make("Secret", { data: { a: "w6k=", b: "Yg==", c: UNKNOWN, d: "" } }));
    assert.deepEqual(foldStringData(make("Secret", { stringData: UNKNOWN })), make("Secret", { data: UNKNOWN }));
  });

  it("leaves a Secret of another group alone", () => {
    const other = make("Secret", { apiVersion: "vault.io/v1", stringData: { a: "x" } });
    assert.deepEqual(foldStringData(other), other);
  });

  it("names the path of a value that is not a string, and not the value", () => {
    assert.throws(() => foldStringData(make("Secret", { stringData: { "db.pin": 4711 } })), {
      message: 'stringData["db.pin"] must be a string, but is a number; put it in quotes',
    });
  });
});

describe("withHashedName", () => {
  const nameOf = (kind: string, fields: any) => withHashedName(make(kind, fields)).metadata.name;

  it("gives the names that Ansible's append_hash gives", () => {
    assert.equal(nameOf("ConfigMap", { data: { key2: "value2", key1: "value1" } }), "foo-gcb75dd9gb");
    assert.equal(nameOf("ConfigMap", { data: {} }), "foo-867km9574f");
    assert.equal(nameOf("Secret", { data: {} }), "foo-949tdgdkgg");
    assert.equal(nameOf("Secret", { data: {}, type: "my-type" }), "foo-dg474f9t76");
  });

  it("covers stringData and binaryData", () => {
    assert.equal(nameOf("Secret", { stringData: { a: "b" } }), nameOf("Secret", { data: { a: "Yg==" } }));
    assert.notEqual(nameOf("ConfigMap", { binaryData: { a: "YQ==" } }), nameOf("ConfigMap", { binaryData: {} }));
  });

  it("is unknown while the content is, and refuses other kinds", () => {
    assert.equal(nameOf("Secret", { stringData: { a: UNKNOWN } }), UNKNOWN);
    assert.throws(() => nameOf("Pod", {}), /applies to a ConfigMap or a Secret/);
  });
});

describe("parseSelector", () => {
  const labels = { a: "1", "x.io/tier": "web", blank: "" };

  it("reads every operator", () => {
    const matching = ["a", "!b", "a=1", "a == 1", "b!=1", "blank=", "a>0", "a<2", "x.io/tier in (db, web),a notin(2)"];
    const others = ["b", "!a", "a=2", "a!=1", "b=", "a>1", "b<1", "a in (2)", "a notin (1,2)", "a,b", "constructor"];
    assert.deepEqual(
      [...matching, ...others].filter((text) => parseSelector(text)(labels)),
      matching,
    );
    assert.equal(parseSelector("!a,b!=1,c notin (1)")(undefined), true);
  });

  it("refuses what is not a selector", () => {
    for (const text of ["", " ", "a,", ",a", "a,,b", "a b", "a=b=c", "!a=1", "a in b", "a in (b", "a>x", "a: b"]) {
      assert.throws(() => parseSelector(text), /is not a label selector/, text);
    }
  });
});
