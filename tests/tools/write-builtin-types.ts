// Writes the built-in types that the package ships, from the API server that the tests use.
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { emitTypes } from "../../sdk/cli/types/emit";
import { readCluster } from "../../sdk/cli/types/types-command";
import { checkout, startControlPlane } from "../harness";

async function main(): Promise<void> {
  const cluster = await startControlPlane();
  try {
    const { catalog, origin } = await readCluster({ kubeconfig: cluster.kubeconfig });
    const header =
      `Written by \`npm run generate:types\` from ${origin}. Do not edit.\n` +
      "The schemas and their descriptions are copyright The Kubernetes Authors, under the Apache License 2.0.";
    await writeFile(join(checkout, "sdk/types/builtin.generated.ts"), emitTypes(catalog, header, "built-in"));
  } finally {
    await cluster.stop();
  }
}

void main();
