import assert from "node:assert/strict";
import { resourcePath } from "../../provider/cluster/discovery/api-resource";
import { discoveryOf } from "../../provider/cluster/discovery/discovery";
import {
  AmbiguousKindError,
  ApiUnavailableError,
  KindNotFoundError,
} from "../../provider/cluster/discovery/lookup-errors";
import { groupOf } from "../../provider/object/kube-object";
import { reply, scriptedServers, times } from "../harness/cluster/scripted";

const verbs = ["create", "delete", "get", "list", "patch"];
const entry = (name: string, kind?: string, more = {}) => ({
  name,
  kind,
  namespaced: true,
  singularName: "",
  verbs,
  ...more,
});
const templates = [entry("processedtemplates", "Template", { verbs: ["create"] }), entry("templates", "Template")];
const deployments = [
  entry("deployments/scale", "Scale"),
  entry("deployments", "Deployment", { shortNames: ["deploy"] }),
];

describe("discovery", () => {
  const serve = scriptedServers();

  /** Each group version maps to its entries, or to the status code that it fails with. */
  async function cluster(more: Record<string, unknown> = {}) {
    const served: Record<string, unknown> = {
      v1: [entry("namespaces", "Namespace", { namespaced: false, shortNames: ["ns"] }), entry("events", "Event")],
      "apps/v1": deployments,
      "apps/v1beta1": deployments,
      "extensions/v1beta1": deployments,
      "events.k8s.io/v1": [entry("events", "Event")],
      "template.openshift.io/v1": templates,
      "other.example/v1": [entry("templates", "Template"), entry("mice", "Mouse", { singularName: "rodent" })],
      "empty.example/v1": null,
      "vanished.example/v1": 404,
      ...more,
    };
    const { client, requests, paths } = await serve(
      ({ url }, res) => {
        const versions = Object.keys(served).filter(groupOf);
        const groups = [...new Set(versions.map(groupOf))].map((name) => ({
          name,
          versions: versions.filter((version) => groupOf(version) === name).map((groupVersion) => ({ groupVersion })),
        }));
        if (url === "/apis") return reply(res, 200, { kind: "APIGroupList", groups });
        const resources = served[url === "/oapi/v1" ? "oapi" : url!.replace(/^\/apis?\//, "")];
        if (resources === undefined) return reply(res, 404, "404 page not found");
        if (typeof resources === "string") return reply(res, 404, resources);
        return typeof resources === "number" ? reply(res, resources, "no") : reply(res, 200, { resources });
      },
      { retrySeconds: 0 },
    );
    const discovery = discoveryOf(client);
    const where = async (apiVersion: string, kind: string, resource?: string) =>
      resourcePath(await discovery.resolve({ apiVersion, kind, resource }));
    return { discovery, served, requests, paths, where };
  }

  it("asks once, and only for the group version that is needed", async () => {
    const { where, paths, discovery } = await cluster();
    await Promise.all(times(100, () => where("apps/v1", "Deployment")));
    assert.equal(await where("v1", "Event"), "/api/v1/events");
    assert.deepEqual(await discovery.resolve({ apiVersion: "apps/v1", kind: "deploy" }), {
      apiVersion: "apps/v1",
      kind: "Deployment",
      plural: "deployments",
      namespaced: true,
      verbs,
      subresources: ["scale"],
    });
    assert.deepEqual(paths(), ["/apis/apps/v1", "/api/v1"]);
    discovery.invalidate("apps/v1");
    await Promise.all([where("apps/v1", "Deployment"), where("v1", "Event")]);
    assert.deepEqual(paths().slice(2), ["/apis/apps/v1"]);
  });

  it("knows a kind by any of its names, in any case", async () => {
    const { where } = await cluster();
    for (const name of ["Namespace", "namespace", "NAMESPACES", "Ns", "NamespaceList"])
      assert.equal(await where("v1", name), "/api/v1/namespaces");
    assert.equal(await where("other.example/v1", "Rodent"), "/apis/other.example/v1/mice");
    await assert.rejects(where("apps/v1", "Scale"), KindNotFoundError);
  });

  it("takes Template for templates, and reaches either resource by its plural", async () => {
    const { where } = await cluster();
    const base = "/apis/template.openshift.io/v1";
    for (const apiVersion of ["template.openshift.io/v1", "v1"]) {
      for (const kind of ["Template", "TemplateList"]) assert.equal(await where(apiVersion, kind), `${base}/templates`);
      assert.equal(await where(apiVersion, "Template", "processedtemplates"), `${base}/processedtemplates`);
    }
    await assert.rejects(where("v1", "Template", "tmpl"), /as resource "tmpl"[^]*resource: "processedtemplates"/);
  });

  it("searches other groups for a bare version, past broken ones, and remembers", async () => {
    const { where, requests } = await cluster({ "metrics.example/v1": 503 });
    assert.equal(await where("v1", "Deployment"), "/apis/apps/v1/deployments");
    const asked = requests.length;
    await where("v1", "Deployment");
    assert.equal(requests.length, asked);
  });

  it("falls back to /oapi, whose entries may have no kind", async () => {
    const { where, discovery } = await cluster({ oapi: [entry("policies"), entry("builds"), entry("builds/log")] });
    assert.equal(await where("v1", "Policy"), "/oapi/v1/policies");
    const build = await discovery.anyVersion("", "Build");
    assert.deepEqual([build?.kind, build?.root, build?.subresources], ["Build", "/oapi", ["log"]]);
  });

  it("lists the lines to write for an ambiguous kind", async () => {
    const { where } = await cluster({ "twins.example/v2": [entry("as", "Twin"), entry("bs", "Twin")] });
    await assert.rejects(where("v1beta1", "Deployment"), {
      name: "AmbiguousKindError",
      message: [
        'The kind "Deployment" in apiVersion "v1beta1" is ambiguous. Write one of:',
        '  apiVersion: "apps/v1beta1", kind: "Deployment", resource: "deployments"',
        '  apiVersion: "extensions/v1beta1", kind: "Deployment", resource: "deployments"',
      ].join("\n"),
    });
    await assert.rejects(where("twins.example/v2", "Twin"), AmbiguousKindError);
  });

  it("lists the versions that serve a missing kind, or its nearest spelling", async () => {
    const { where } = await cluster({ "metrics.example/v2": 503 });
    await assert.rejects(where("other.example/v9", "Mouse"), {
      name: "KindNotFoundError",
      message: [
        'The cluster does not serve kind "Mouse" in apiVersion "other.example/v9". Write one that it does serve:',
        '  apiVersion: "other.example/v1", kind: "Mouse"',
        "Unavailable, so not searched: metrics.example/v2.",
      ].join("\n"),
    });
    await assert.rejects(where("apps/v1", "Deploymnet"), /apiVersion: "apps\/v1", kind: "Deployment"/);
    await assert.rejects(where("empty.example/v1", "Zebra"), /CustomResourceDefinition has to be installed/);
  });

  it("never reports an unavailable API as a missing kind, and sees it recover", async () => {
    for (const failure of [503, 403, "<html>Not Found</html>"]) {
      const { discovery, served, where } = await cluster({ "metrics.example/v1": failure });
      for (const apiVersion of ["metrics.example/v1", "v1"])
        await assert.rejects(discovery.find({ apiVersion, kind: "Meter" }), ApiUnavailableError);
      await assert.rejects(
        discovery.anyVersion("metrics.example", "Meter"),
        /metrics.example\/v1 is unavailable \(.*HTTP/,
      );
      assert.deepEqual((await discovery.all()).unavailable, ["metrics.example/v1"]);
      served["metrics.example/v1"] = [entry("meters", "Meter")];
      assert.equal(await where("v1", "Meter"), "/apis/metrics.example/v1/meters");
    }
  });

  it("takes no namesake for a kind whose own group is down", async () => {
    await assert.rejects((await cluster({ v1: 404 })).where("v1", "Event"), ApiUnavailableError);
    await assert.rejects(
      (await cluster({ "template.openshift.io/v1": 503 })).where("v1", "Template"),
      ApiUnavailableError,
    );
  });

  it("shares one fresh look among many misses, and finds a new kind", async () => {
    const { discovery, served, requests } = await cluster();
    const query = { apiVersion: "new.example/v1", kind: "Widget" };
    await discovery.find(query);
    assert.deepEqual(new Set(await Promise.all(times(1000, () => discovery.find(query)))), new Set([undefined]));
    assert.equal(requests.length, 2);
    await Promise.all(times(1000, () => assert.rejects(discovery.resolve(query), KindNotFoundError)));
    assert.ok(requests.length < 20, `${requests.length} requests`);
    served["new.example/v1"] = [entry("widgets", "Widget")];
    assert.equal((await discovery.find(query))?.plural, "widgets");
  });

  it("does not answer a miss from a look that began before it", async () => {
    const query = { apiVersion: "new.example/v1", kind: "Widget" };
    let later: Promise<any> | undefined;
    const { client } = await serve((_req, res, count) => {
      if (count === 1) later = discoveryOf(client).find(query);
      reply(res, 200, { resources: count === 1 ? [] : [entry("widgets", "Widget")] });
    });
    assert.equal(await discoveryOf(client).find(query), undefined);
    assert.equal((await later).plural, "widgets");
  });

  it("finds a kind in any version, and calls it absent only from the server's own word", async () => {
    const { discovery } = await cluster({ "apps/v1": 503 });
    assert.equal((await discovery.anyVersion("apps", "Deployment"))?.apiVersion, "apps/v1beta1");
    for (const group of ["gone.example", "vanished.example", ""])
      assert.equal(await discovery.anyVersion(group, "Widget"), undefined);
    const stranger = await serve((_req, res) => reply(res, 404, "404 page not found"));
    for (const group of ["apps", ""])
      await assert.rejects(discoveryOf(stranger.client).anyVersion(group, "Widget"), /404/);
  });

  it("refuses a malformed query before any request", async () => {
    const { where, requests } = await cluster();
    await assert.rejects(where("v1", ""), /kind must be a non-empty string/);
    for (const apiVersion of ["a/b/c", "../v1", "apps/", "v1?x"])
      await assert.rejects(where(apiVersion, "X"), /is not an apiVersion/);
    assert.equal(requests.length, 0);
  });

  it("keeps a name within its own path segment", () => {
    const pods = { apiVersion: "v1", kind: "Pod", plural: "pods", namespaced: true, verbs, subresources: [] };
    assert.equal(
      resourcePath(pods, { namespace: "n", name: "a?b#%", subresource: "log" }),
      "/api/v1/namespaces/n/pods/a%3Fb%23%25/log",
    );
    assert.equal(resourcePath({ ...pods, namespaced: false }, { namespace: "n", name: "a" }), "/api/v1/pods/a");
    for (const bad of ["", ".", "..", "a/b", "\ud800"]) {
      for (const parts of [{ name: bad }, { namespace: bad }])
        assert.throws(() => resourcePath(pods, parts), /is not a valid/);
    }
  });
});
