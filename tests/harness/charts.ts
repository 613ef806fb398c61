import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { scratchDir } from "./environment";
import { folderWith } from "./folder";
import { listen } from "./loopback";
import { outputOf } from "./processes";
import { toolPath } from "./tools";

/** A chart named `demo` with these files. */
export function chartWith(files: Record<string, string>): string {
  return folderWith({ "Chart.yaml": "apiVersion: v2\nname: demo\nversion: 1.0.0\n", ...files });
}

/** Serves these versions of a chart behind a password: as a repository at `/`, and as a registry under `charts/`. */
export async function serveChart(chart: string, versions: string[], credentials: string) {
  const [helm, dir] = [await toolPath("helm"), scratchDir("repository")];
  const routes = new Map<string, { body: Buffer; type?: string }>();
  const digestOf = (body: Buffer) => `sha256:${createHash("sha256").update(body).digest("hex")}`;
  const json = (value: object) => Buffer.from(JSON.stringify(value));
  const blob = (mediaType: string, body: Buffer) => {
    routes.set(`/v2/charts/demo/blobs/${digestOf(body)}`, { body });
    return { mediaType, digest: digestOf(body), size: body.length };
  };

  for (const version of versions) {
    await outputOf(helm, ["package", chart, "--version", version, "--destination", dir]);
    const archive = readFileSync(join(dir, `demo-${version}.tgz`));
    routes.set(`/demo-${version}.tgz`, { body: archive });
    const type = "application/vnd.oci.image.manifest.v1+json";
    const config = blob("application/vnd.cncf.helm.config.v1+json", json({ apiVersion: "v2", name: "demo", version }));
    const layers = [blob("application/vnd.cncf.helm.chart.content.v1.tar+gzip", archive)];
    const body = json({ schemaVersion: 2, mediaType: type, config, layers });
    for (const name of [version, digestOf(body)]) routes.set(`/v2/charts/demo/manifests/${name}`, { body, type });
  }
  await outputOf(helm, ["repo", "index", dir]);
  routes.set("/index.yaml", { body: readFileSync(join(dir, "index.yaml")) });
  routes.set("/v2/charts/demo/tags/list", { body: json({ tags: versions }) });

  const server = createServer((request, response) => {
    if (request.headers.authorization !== `Basic ${btoa(credentials)}`) {
      return response.writeHead(401, { "www-authenticate": 'Basic realm="charts"' }).end();
    }
    const route = routes.get(request.url!.split("?")[0]);
    if (!route) return response.writeHead(404).end();
    const { body, type = "application/octet-stream" } = route;
    const headers = { "content-type": type, "content-length": body.length, "docker-content-digest": digestOf(body) };
    response.writeHead(200, headers).end(body);
  });
  const { port, stop } = await listen(server);
  return { host: `127.0.0.1:${port}`, dir, stop };
}
