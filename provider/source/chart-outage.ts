import { readdir, readFile, stat } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { gunzip } from "node:zlib";
import { KubeError } from "../manifest/errors";

/** Helm's own limit for an unpacked chart. */
const MAX_CHART_BYTES = 100 * 2 ** 20;

/**
 * An API that is down cannot list its kinds, so `.Capabilities` would deny them all. Helm does not tell what a chart
 * asked it, which leaves the chart's text to go by.
 */
export async function refuseUnavailableKinds(chart: string, unavailable: Set<string>): Promise<void> {
  if (unavailable.size === 0) return;
  for (const file of await filesOf(chart)) {
    const bytes = await readFile(file);
    const text = file.endsWith(".tgz") ? await promisify(gunzip)(bytes, { maxOutputLength: MAX_CHART_BYTES }) : bytes;
    for (const [, apiVersion = "", kind] of text.toString().matchAll(/["`]([\w.-]+\/\w+)\/([A-Z]\w*)["`]/g)) {
      if (!unavailable.has(apiVersion)) continue;
      throw new KubeError(
        `it asks whether the cluster has the kind ${kind} in ${apiVersion}, and that API is unavailable; ` +
          'run again once "kubectl get apiservices" shows it as available',
      );
    }
  }
}

async function filesOf(path: string): Promise<string[]> {
  if ((await stat(path)).isFile()) return [path];
  const entries = await readdir(path, { recursive: true, withFileTypes: true });
  return entries.filter((entry) => entry.isFile()).map((entry) => join(entry.parentPath, entry.name));
}
