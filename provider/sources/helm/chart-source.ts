import { readFile } from "node:fs/promises";
import { KubeError } from "../../errors";
import { nonEmpty, pathsUnder, UNKNOWN, unknownObjects } from "../../object/declared";
import type { JsonObject } from "../../object/kube-object";
import { FLAG, isKnown, listOf, MAP, optional, TEXT } from "../../options/schema";
import type { LoadContext, Loaded, Source } from "../../sets/source";
import { isBlank } from "../files";
import { printableUrl } from "../manifests/download";
import { ProgramError } from "../run-program";
import { withScratch } from "../scratch";
import { markVolatile, renamed, stableHookNames } from "./compare-renders";
import { helmMajorVersion, helmTemplate, type HelmInvocation, type Render } from "./helm-cli";
import { fetchChart, type ChartLocation } from "./pull";
import { refuseUnavailableKinds, startRelay, type Relay } from "./relay";
import {
  failureWithSecrets,
  findSecretValues,
  markSecrets,
  refuseSecretNames,
  secretKeys,
  type SecretValues,
} from "./secret-values";

/** A Helm chart, rendered by `helm template`. */
export interface ChartOptions extends ChartLocation {
  /** They win over `valueFiles`. Whatever a secret value changes in the objects is secret too. */
  values?: JsonObject;
  /** YAML files of values, from the program's folder. A later one wins. */
  valueFiles?: string[];
  /** Leave out the chart's `crds/` folder. Default: `false`. */
  skipCrds?: boolean;
  /** The chart's `.Release.Name`. The default is the resource's name. */
  release?: string;
}

export const chartSource: Source<ChartOptions> = {
  className: "Chart",
  options: {
    chart: TEXT,
    ...optional({ repo: TEXT, version: TEXT, username: TEXT, password: TEXT, caFile: TEXT, plainHttp: FLAG }),
    ...optional({ values: MAP, valueFiles: listOf(TEXT), skipCrds: FLAG, release: TEXT }),
  },
  async load(args, context) {
    const own = Object.fromEntries(Object.entries(args).filter(([name]) => name in chartSource.options)) as typeof args;
    // A template can do anything with a value, so no part of the output is certain while one is unknown.
    return isKnown(own) && context.namespace !== UNKNOWN
      ? withScratch((scratch) => renderChart(own, context, scratch))
      : { objects: unknownObjects("chart") };
  },
};

/** Without a cluster, lookups find nothing and the capabilities are helm's defaults. */
async function renderChart(source: ChartOptions, context: LoadContext, scratch: string): Promise<Loaded> {
  const { client, namespace, secretPaths } = context;
  const { chart, values = {}, valueFiles = [], skipCrds = false, release = context.name } = source;
  const secrets = findSecretValues(values, pathsUnder(secretPaths, "values"));
  const isSecret = (name: string): boolean => pathsUnder(secretPaths, name).length > 0;
  if (isSecret("chart") || (isSecret("repo") && source.repo?.startsWith("oci://"))) {
    throw new KubeError(
      "chart and an oci:// repo cannot be secret, since helm takes them only on its command line, which other users " +
        "of the machine can read; give credentials as username and password",
    );
  }
  let relay: Relay | undefined;
  try {
    const helmMajor = await helmMajorVersion();
    const path = await fetchChart(source, scratch);
    relay = client && (await startRelay(client));
    const setting = { release, namespace, valueFiles, skipCrds, scratch, helmMajor, secret: secrets !== undefined };
    const { render, contrast } = await compareRenders({ ...setting, path, server: relay?.url }, values, secrets);
    // helm shrugs off some failed reads, and would then render as if the cluster lacked what it asked for.
    if (relay?.outage) throw relay.outage;
    if (relay) await refuseUnavailableKinds(path, relay.unavailable);
    refuseSecretNames(render, contrast, secrets?.texts ?? []);
    const texts = [...(secrets?.texts ?? []), ...(relay?.secrets ?? [])];
    const objects = nonEmpty(markSecrets(render, contrast, texts), "it");
    const contents = await Promise.all(valueFiles.map((file) => readFile(file, "utf8")));
    const blank = valueFiles[contents.findIndex(isBlank)];
    const blankFile = blank && isSecret("valueFiles") ? "one of valueFiles" : blank;
    return { objects, blankFile, hidden: secrets && secretKeys(render, contrast, secrets.texts) };
  } catch (error) {
    if (relay?.outage || !(error instanceof KubeError)) throw relay?.outage ?? error;
    const credentials = [source.password, isSecret("repo") ? source.repo : undefined];
    context.secrets.addValues([...credentials.flatMap((text) => text ?? []), ...(relay?.secrets ?? [])]);
    const reason = relay && client ? error.text.replaceAll(relay.url, client.server) : error.text;
    throw new KubeError(`cannot render the chart ${printableUrl(chart)}: ${reason}`);
  } finally {
    relay?.close();
  }
}

/** Renders twice to find what is random, and once with stand-ins to find what the secret values reach. */
async function compareRenders(
  template: HelmInvocation,
  values: JsonObject,
  secrets: SecretValues | undefined,
): Promise<{ render: Render; contrast: Render }> {
  // All must have ended before their folder is removed.
  const [first, second, third] = await Promise.allSettled([
    helmTemplate(template, values),
    helmTemplate(template, values),
    secrets && helmTemplate(template, secrets.standIns, ["--skip-schema-validation"]),
  ]);
  if (first.status === "rejected") throw await safeFailure(first.reason, template, secrets);
  if (second.status === "rejected") throw await safeFailure(second.reason, template, secrets);

  const names = stableHookNames(first.value, second.value, template.release);
  const render = markVolatile(renamed(first.value, names), renamed(second.value, names));
  // If the chart refuses the stand-ins, nothing shows where the secrets went, and so every object is secret.
  if (third.status === "rejected") return { render, contrast: new Map() };
  return { render, contrast: third.value ? renamed(third.value, names) : render };
}

async function safeFailure(
  error: unknown,
  template: HelmInvocation,
  secrets: SecretValues | undefined,
): Promise<unknown> {
  if (!secrets || !(error instanceof ProgramError)) return error;
  const withStandIns = await helmTemplate(template, secrets.standIns).then(
    () => undefined,
    (failure: Error) => failure,
  );
  return failureWithSecrets(error, withStandIns);
}
