import assert from "node:assert/strict";
import type { ServerResponse } from "node:http";
import { objectsInState } from "../harness/pulumi/recorded";
import { eventually, type Project, pulumiProject, startProxy } from "../harness";
import { fails, succeeds } from "../harness/pulumi/expect";
import { configMap, declare, widgets } from "../harness/fixtures/manifests";
import { setting } from "../harness/fixtures/setting";

const status = (code: number, reason: string) => (response: ServerResponse) =>
  response
    .writeHead(code, { "content-type": "application/json" })
    .end(JSON.stringify({ kind: "Status", code, reason, message: `${reason} today` }));

const FAULTS: Record<string, [answer: (response: ServerResponse) => unknown, message: RegExp]> = {
  unauthorized: [status(401, "Unauthorized"), /HTTP 401/],
  forbidden: [status(403, "Forbidden"), /Forbidden today/],
  unavailable: [status(503, "ServiceUnavailable"), /ServiceUnavailable today/],
  html: [(response) => response.writeHead(404, { "content-type": "text/html" }).end("<h1>Not Found</h1>"), /HTTP 404/],
  reset: [(response) => response.destroy(), /127\.0\.0\.1/],
};

async function resourcesOf(project: Project): Promise<any[]> {
  const { resources = [] } = JSON.parse(await project.state()).deployment;
  // A newer engine drops the empty lists when it writes state again.
  for (const resource of resources) {
    const lists = Object.entries<string[] | null>(resource.propertyDependencies ?? {});
    resource.propertyDependencies = Object.fromEntries(lists.filter(([, urns]) => urns?.length));
  }
  return resources.sort((a, b) => a.urn.localeCompare(b.urn));
}

describe("a refresh or destroy", () => {
  it("fails at a 401, 403, 503, HTML 404, reset or dead server, and leaves state whole", async () => {
    const { cluster, namespace } = await setting();
    // Each fault meets one resource on every path, and another only once the cluster has shown who it is.
    const cases = Object.entries(FAULTS).flatMap(([fault, [answer, message]]) => [
      { name: `${fault}-at-once`, answer, message, spares: /^$/ },
      { name: `${fault}-later`, answer, message, spares: /\/kube-system$/ },
    ]);
    const names = [...cases.map(({ name }) => name), "dead"];
    const proxies = await Promise.all(names.map(() => startProxy(cluster)));
    try {
      const program = names.map((name, index) => {
        const options = { namespace, cluster: { kubeconfig: proxies[index].kubeconfig } };
        return declare(name, configMap(name), `...${JSON.stringify(options)}`);
      });
      const project = await pulumiProject({ program: program.join(";\n") });
      await succeeds(project.up());
      const before = await resourcesOf(project);

      cases.forEach(({ answer, spares }, index) =>
        proxies[index].intercept(({ url }, response, forward) => (spares.test(url!) ? forward() : answer(response))),
      );
      await proxies.at(-1)!.stop();
      project.env.PULUMI_KUBE_RETRY_SECONDS = "0";
      const output = await fails(project.refresh());
      for (const { name, message } of [...cases, { name: "dead", message: /PULUMI_KUBE_FORGET_CLUSTER/ }]) {
        assert.match(output.split(`(${name}):`)[1]?.split("\n\n")[0] ?? `no error for ${name}`, message);
      }
      await fails(project.destroy("--continue-on-error"));
      const ours = (resources: any[]) => resources.filter(({ type }) => type.endsWith(":Resource"));
      assert.deepEqual(ours(await resourcesOf(project)), ours(before));
    } finally {
      await Promise.all(proxies.map((proxy) => proxy.stop()));
    }
  });
});

describe("a CRD that is deleted out of band", () => {
  it("leaves state with its instances in a refresh, and does not hinder a destroy", async () => {
    const { cluster, namespace, get } = await setting();
    const [refreshed, destroyed] = [widgets(), widgets()];
    const declared = (name: string, { crd, widget }: typeof refreshed) => `
      new kube.Manifests("${name}-set", { objects: ${JSON.stringify([crd(), widget("a"), configMap(name)])} });
      ${declare(`${name}-single`, widget("b"))};`;
    const project = await pulumiProject({
      kubeconfig: cluster.kubeconfigFor({ namespace }),
      program: declared("refreshed", refreshed) + declared("destroyed", destroyed),
    });
    await succeeds(project.up());
    async function remove({ plural, group }: typeof refreshed) {
      await cluster.kubectl(["delete", "crd", plural]);
      await eventually("the kind to go", async () => !(await cluster.api.answers(`/apis/${group}/v1/widgets`)));
    }

    await remove(refreshed);
    await succeeds(project.refresh());
    const recorded = (await resourcesOf(project)).flatMap(({ outputs }) => objectsInState(outputs));
    assert.deepEqual(recorded.map(({ name }) => name).sort(), ["a", "b", "destroyed", "refreshed", destroyed.plural]);

    await remove(destroyed);
    await succeeds(project.destroy());
    assert.deepEqual([await get("cm", "refreshed"), await get("cm", "destroyed")], [undefined, undefined]);
  });
});
