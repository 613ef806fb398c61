import { KubeError } from "../../errors";
import { digestOf } from "../../object/json";
import { collect, decode } from "../files";

const TIMEOUT_SECONDS = 120;
const MAX_REDIRECTS = 10;

/** A manifest on a web server. */
export interface ManifestUrl {
  /** An `https` URL. Plain `http` is allowed only with `sha256`. */
  url: string;
  /** The SHA-256 of the file in hex, as `sha256sum` prints it. Any other content is refused. */
  sha256?: string;
}

/** A URL without the parts that may hold a credential. */
export function printableUrl(url: string): string {
  return url.replace(/[?#].*/s, "").replace(/\/\/[^/]*@/, "//");
}

export async function download({ url, sha256 }: ManifestUrl, shown: string): Promise<string> {
  if (sha256 !== undefined && !/^[\da-f]{64}$/i.test(sha256)) {
    throw new KubeError(`the sha256 of ${shown} must be 64 hexadecimal digits`);
  }
  const bytes = await fetchBytes(url, sha256 === undefined ? ["https:"] : ["https:", "http:"], shown);
  const actual = digestOf(bytes, 64);
  if (sha256 !== undefined && actual !== sha256.toLowerCase()) {
    throw new KubeError(`${shown} has the sha256 ${actual}, not ${sha256}; check what changed before you update it`);
  }
  return decode(bytes, shown);
}

async function fetchBytes(url: string, protocols: string[], shown: string): Promise<Buffer> {
  // Node's own fetch ignores HTTPS_PROXY.
  const { fetch, EnvHttpProxyAgent } = await import("undici");
  const dispatcher = new EnvHttpProxyAgent();
  const signal = AbortSignal.timeout(TIMEOUT_SECONDS * 1000);
  try {
    let target = new URL(url);
    for (let redirects = 0; redirects <= MAX_REDIRECTS; redirects++) {
      if (!protocols.includes(target.protocol)) {
        const verb = redirects > 0 ? "redirects to a URL that is" : "is";
        throw new KubeError(`${shown} ${verb} not https; use https, or http with { url, sha256 }`);
      }
      if (target.username || target.password) throw new KubeError(`${shown} must not hold a user name or password`);
      const response = await fetch(target, { dispatcher, signal, redirect: "manual" });
      if (response.ok && response.headers.get("content-type")?.startsWith("text/html")) {
        throw new KubeError(`${shown} is a web page; use the URL of the raw file`);
      }
      if (response.ok) return response.body ? await collect(response.body, shown) : Buffer.alloc(0);
      const location = response.headers.get("location");
      if (location === null) throw new KubeError(`cannot download ${shown}: HTTP ${response.status}`);
      target = new URL(location, target);
    }
    throw new KubeError(`cannot download ${shown}: more than ${MAX_REDIRECTS} redirects`);
  } catch (error) {
    if (error instanceof KubeError) throw error;
    const { message, cause } = error as Error & { cause?: NodeJS.ErrnoException };
    const reason = signal.aborted ? `not done after ${TIMEOUT_SECONDS}s` : cause?.message || cause?.code || message;
    throw new KubeError(`cannot download ${shown}: ${reason}`);
  } finally {
    await dispatcher.destroy();
  }
}
