import { connect, createServer, type Socket } from "node:net";
import { listen } from "../../harness";

/**
 * Puts a loopback server one round trip further away. It delays bytes, not requests, so TLS handshakes pay too and
 * each client keeps its own protocol, HTTP/2 included.
 */
export async function atDistance(server: string, roundTripMs: number): Promise<string> {
  if (roundTripMs === 0) return server;
  const later = (step: () => unknown) => setTimeout(step, roundTripMs / 2);
  function relay(from: Socket, to: Socket) {
    from.setNoDelay();
    from.on("data", (chunk) => later(() => to.write(chunk)));
    from.on("close", () => later(() => to.destroySoon()));
  }
  const { port } = await listen(
    createServer((client) => {
      const upstream = connect(Number(new URL(server).port), "127.0.0.1");
      for (const socket of [client, upstream]) socket.on("error", () => socket.destroy());
      relay(upstream, client);
      // TCP's own handshake takes a round trip, which loopback has just answered at once.
      setTimeout(() => (client.destroyed ? upstream.destroy() : relay(client, upstream)), roundTripMs);
    }),
  );
  return `https://127.0.0.1:${port}`;
}
