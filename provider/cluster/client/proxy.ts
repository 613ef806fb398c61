import type { Agent, AgentOptions } from "node:http";
import { BlockList, isIP } from "node:net";
import { KubeError } from "../../errors";

/** The host without the brackets of an IPv6 address. */
export function hostOf(url: URL): string {
  return url.hostname.replace(/^\[|\]$/g, "");
}

export function isLoopback(url: URL): boolean {
  return /^(localhost|127(\.\d+){3}|::1)$/.test(hostOf(url));
}

/** The proxy for this server. As in kubectl, `NO_PROXY` and loopback exempt only from the variables' proxy. */
export function proxyFor(
  server: URL,
  proxy: string | false | undefined,
  noProxy?: string | string[],
): string | undefined {
  const chosen = proxy ?? ambientProxy(server, noProxy === undefined);
  if (!chosen || bypasses(server, noProxy)) return undefined;
  const url = URL.parse(chosen.includes("://") ? chosen : `http://${chosen}`);
  if (!url || !/^(https?|socks5h?):$/.test(url.protocol)) {
    throw new KubeError("The cluster's proxy must be an http:, https: or socks5: URL.");
  }
  return url.href;
}

function ambientProxy(server: URL, heedNoProxy: boolean): string | undefined {
  const variable = (name: string): string | undefined => process.env[name] || process.env[name.toLowerCase()];
  const proxy = isLoopback(server) ? undefined : variable(server.protocol === "https:" ? "HTTPS_PROXY" : "HTTP_PROXY");
  return proxy && heedNoProxy && bypasses(server, variable("NO_PROXY")) ? undefined : proxy;
}

/** Go's rules, which the npm libraries lack the CIDR ranges of. A malformed entry matches nothing. */
function bypasses(server: URL, noProxy: string | string[] = []): boolean {
  const host = hostOf(server);
  const port = server.port || (server.protocol === "https:" ? "443" : "80");
  const entries = [noProxy].flat().flatMap((list) => list.toLowerCase().split(/[\s,]+/));
  return entries.some((entry) => {
    if (entry === "*") return true;
    const [, name = entry, onlyPort = port] =
      /^\[(.+)\](?::(\d+))?$/.exec(entry) ?? /^([^:]+):(\d+)$/.exec(entry) ?? [];
    if (onlyPort !== port || name === "") return false;
    if (isIP(host)) return inRange(host, name);
    return /^\*?\./.test(name) ? host.endsWith(name.replace(/^\*/, "")) : `.${host}`.endsWith(`.${name}`);
  });
}

function inRange(address: string, range: string): boolean {
  const [family, width] = isIP(address) === 4 ? (["ipv4", 32] as const) : (["ipv6", 128] as const);
  const [, network = "", bits = width] = /^([^/]+)(?:\/(\d+))?$/.exec(range) ?? [];
  if (isIP(network) !== isIP(address) || Number(bits) > width) return false;
  const subnet = new BlockList();
  subnet.addSubnet(network, Number(bits), family);
  return subnet.check(address, family);
}

export async function proxyAgent(
  proxy: string,
  options: AgentOptions & { headers?: Record<string, string> },
): Promise<Agent> {
  if (proxy.startsWith("socks")) {
    const { SocksProxyAgent } = await import("socks-proxy-agent");
    // kubectl lets the proxy resolve the server's name, which this library spells "socks5h".
    return new SocksProxyAgent(proxy.replace("socks5:", "socks5h:"), options);
  }
  const { HttpsProxyAgent } = await import("https-proxy-agent");
  return new HttpsProxyAgent(proxy, options);
}
