import { parseArgs } from "node:util";
import { ClientPool } from "../../../provider/cluster/client/client";
import { serverVersion } from "../../../provider/cluster/identity";
import { KubeError, unquoted } from "../../../provider/errors";
import { loadManifests } from "../../../provider/sources/manifests/manifests-source";
import { writeOutput } from "../output";
import { EXIT, UsageError } from "../usage";
import { catalogOfCluster, catalogOfCrds, type Catalog } from "./catalog";
import { emitTypes } from "./emit";

export async function types(args: string[]): Promise<number> {
  const { out, crd, ...cluster } = parseArgs({
    args,
    options: {
      out: { type: "string" },
      crd: { type: "string", multiple: true },
      kubeconfig: { type: "string" },
      context: { type: "string" },
    },
  }).values;
  if (crd && Object.keys(cluster).length > 0) {
    throw new UsageError("--crd asks no cluster, so it takes neither --kubeconfig nor --context.");
  }
  const { catalog, origin } = crd ? await readCrds(crd) : await readCluster(cluster);
  if (catalog.kinds.length === 0) throw new KubeError(`Found no served kind in ${origin}, so nothing was written.`);
  await writeOutput(
    out,
    emitTypes(catalog, `Written by \`pulumi-kube types\` from ${origin}. Do not edit.`, "project"),
  );
  if (out !== undefined) process.stderr.write(`Wrote the types of ${catalog.kinds.length} kinds to ${out}.\n`);
  return EXIT.ok;
}

interface CatalogSource {
  catalog: Catalog;
  origin: string;
}

async function readCrds(files: string[]): Promise<CatalogSource> {
  const declared = await loadManifests({ files }, []);
  return { catalog: catalogOfCrds(declared.map(({ object }) => object)), origin: "CRD files" };
}

export async function readCluster(options: { kubeconfig?: string; context?: string }): Promise<CatalogSource> {
  const client = new ClientPool().connect(options, { readOnly: true });
  const catalog = await catalogOfCluster(client, (text) => process.stderr.write(`warning: ${unquoted(text)}\n`));
  return { catalog, origin: `the OpenAPI of Kubernetes ${(await serverVersion(client)).gitVersion}` };
}
