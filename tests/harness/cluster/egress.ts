import { writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { connect } from "node:net";
import { join } from "node:path";
import { pipeline } from "node:stream";
import { listen } from "../loopback";

/**
 * The API server dials Service addresses for webhooks and aggregated APIs. Those addresses are made up here, and may
 * be somebody's real hosts. So that traffic goes through this gate, which refuses all but loopback.
 */
export async function startEgressGate(dir: string) {
  const udsName = join(dir, "egress.sock");
  const routes = new Map<string, number>();
  const server = createServer().on("connect", (request, client) => {
    const port = /^(?:127\.0\.0\.1|localhost):(\d+)$/.exec(request.url!)?.[1] ?? routes.get(request.url!);
    const refuse = () => client.end("HTTP/1.1 502 connection refused\r\n\r\n");
    client.on("error", () => client.destroy());
    if (!port) return void refuse();
    const target = connect(Number(port), "127.0.0.1", () => {
      client.write("HTTP/1.1 200 OK\r\n\r\n");
      pipeline(client, target.off("error", refuse), client, () => {});
    }).on("error", refuse);
  });
  const configFile = join(dir, "egress.json");
  const connection = { proxyProtocol: "HTTPConnect", transport: { uds: { udsName } } };
  writeFileSync(
    configFile,
    JSON.stringify({
      apiVersion: "apiserver.k8s.io/v1beta1",
      kind: "EgressSelectorConfiguration",
      egressSelections: [{ name: "cluster", connection }],
    }),
  );
  return { configFile, routes, stop: (await listen(server, udsName)).stop };
}
