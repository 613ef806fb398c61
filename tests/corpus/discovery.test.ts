import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { resourcePath } from "../../provider/cluster/discovery/api-resource";
import { discoveryOf } from "../../provider/cluster/discovery/discovery";
import { AmbiguousKindError } from "../../provider/cluster/discovery/lookup-errors";
import { reply, scriptedServers } from "../harness/cluster/scripted";

describe("discovery, on recordings of OpenShift", () => {
  const serve = scriptedServers();
  const recorded = (...path: string[]) =>
    join(process.env.CORPUS ?? assert.fail("Set CORPUS to the corpus folder."), "discovery", ...path);

  async function replay(fileFor: (url: string) => string) {
    const { client } = await serve(({ url }, res) =>
      existsSync(fileFor(url!))
        ? reply(res, 200, JSON.parse(readFileSync(fileFor(url!), "utf8")))
        : reply(res, 404, "404 page not found"),
    );
    const discovery = discoveryOf(client);
    const where = async (apiVersion: string, kind: string, resource?: string) =>
      resourcePath(await discovery.resolve({ apiVersion, kind, resource }));
    return { discovery, where };
  }

  for (const recording of ["openshift-origin-v3.11.0", "openshift-v4.1.0-rc.3"]) {
    const cluster = () => replay((url) => recorded(recording, url, "index.json"));

    it(`${recording}: resolves every resource by its kind, list kind and plural`, async () => {
      const { discovery } = await cluster();
      const { resources, unavailable } = await discovery.all();
      assert.deepEqual(unavailable, []);
      assert.ok(resources.length > 100);
      for (const resource of resources) {
        const { apiVersion, kind, plural } = resource;
        assert.deepEqual(await discovery.resolve({ apiVersion, kind, resource: plural }), resource);
        assert.deepEqual(await discovery.resolve({ apiVersion, kind: plural.toUpperCase() }), resource);
        for (const name of [kind, kind.toLowerCase(), `${kind}List`]) {
          const found = await discovery.resolve({ apiVersion, kind: name });
          assert.equal(found.plural, plural === "processedtemplates" ? "templates" : plural);
        }
      }
    });

    it(`${recording}: reads a bare v1 as OpenShift does`, async () => {
      const { where } = await cluster();
      assert.equal(await where("v1", "Template"), "/apis/template.openshift.io/v1/templates");
      assert.equal(await where("v1", "Build"), "/apis/build.openshift.io/v1/builds");
      assert.equal(await where("v1", "RoleBinding"), "/apis/authorization.openshift.io/v1/rolebindings");
      assert.equal(await where("v1", "dc"), "/apis/apps.openshift.io/v1/deploymentconfigs");
      assert.equal(await where("v1", "StatefulSet"), "/apis/apps/v1/statefulsets");
      await assert.rejects(where("v1beta1", "Deployment"), AmbiguousKindError);
    });
  }

  for (const [what, oapi] of [
    ["with kinds", ["openshift-origin-v3.11.0", "oapi/v1/index.json"]],
    ["without kinds", ["kubeclient", "core_oapi_resource_list_without_kind.json"]],
  ] as const) {
    it(`uses an /oapi list ${what} where no group serves the kind`, async () => {
      const { where } = await replay((url) =>
        url === "/oapi/v1"
          ? recorded(...oapi)
          : recorded("openshift-origin-v3.11.0", url.includes("openshift") ? "none" : url, "index.json"),
      );
      assert.equal(await where("v1", "DeploymentConfig"), "/oapi/v1/deploymentconfigs");
      assert.equal(await where("v1", "Template"), "/oapi/v1/templates");
      assert.equal(await where("v1", "Template", "processedtemplates"), "/oapi/v1/processedtemplates");
    });
  }
});
