// How soon a wait notices readiness, and what 500 waits cost the server. Run with: npx tsx tests/tools/bench/waits.ts
import { setTimeout as sleep } from "node:timers/promises";
import { startControlPlane, startProxy } from "../../harness";
import { clientFor, definitionOf, rightsTo, write } from "../../harness/fixtures/waits";

const WAITS = 500;
const many = <T>(count: number, make: (index: number) => Promise<T>) =>
  Promise.all(Array.from({ length: count }, (_, index) => make(index)));

async function main() {
  const cluster = await startControlPlane({ controllers: false, audit: false });
  let serial = 0;
  const widget = (namespace: string, more = {}) =>
    write(
      cluster,
      { apiVersion: "example.com/v1", kind: "Widget", metadata: { name: `w${serial++}`, ...more } },
      namespace,
    );

  /** Makes the objects ready one by one, timing each from the start of its status write to the end of its wait. */
  async function measure(objects: Awaited<ReturnType<typeof write>>[], token?: string) {
    const proxy = await startProxy(cluster);
    const client = await clientFor(cluster.kubeconfigFor({ server: proxy.url, token }));
    const ends = objects.map((object) =>
      object.ready({ condition: "Ready" }, { client }).then(() => performance.now()),
    );
    await sleep(1000);
    const starts: number[] = [];
    for (const object of objects) {
      starts.push(performance.now());
      await object.setStatus({ conditions: [{ type: "Ready", status: "True" }] });
    }
    const delays = (await Promise.all(ends))
      .map((end, index) => Math.round(end - starts[index]!))
      .sort((a, b) => a - b);
    await proxy.stop();
    const [medianMs, worstMs] = [delays[delays.length >> 1], delays.at(-1)];
    return { medianMs, worstMs, connections: proxy.connections, requests: proxy.requests.length };
  }

  try {
    await (await write(cluster, definitionOf("example.com"))).ready();
    const [quiet, busy] = [await cluster.namespace(), await cluster.namespace()];
    const spaces = await many(WAITS, () => cluster.namespace());
    const confined = await rightsTo(cluster, "get,list,watch", spaces);
    await many(5000, () => widget(busy, { labels: {} }));
    console.table({
      "one namespace": await measure(await many(WAITS, () => widget(quiet))),
      "beside 5,000 others": await measure(await many(WAITS, () => widget(busy))),
      "500 namespaces": await measure(await many(WAITS, (index) => widget(spaces[index]!))),
      "500 namespaces, no cluster-wide right": await measure(
        await many(WAITS, (index) => widget(spaces[index]!)),
        confined,
      ),
      "other people's objects": await measure(await many(WAITS, () => widget(quiet, { labels: {} }))),
    });
  } finally {
    await cluster.stop();
  }
}

void main();
