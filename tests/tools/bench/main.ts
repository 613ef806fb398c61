// `npm run bench`: this package and its peers side by side, as whole commands, taking turns on one cluster.
import { mkdirSync, writeFileSync } from "node:fs";
import { cpus, totalmem } from "node:os";
import { dirname, join } from "node:path";
import { parseArgs } from "node:util";
import { outputOf, pulumiCli, pulumiEnv, runScript, startControlPlane } from "../../harness";
import { cacheDir } from "../../harness/environment";
import { buildNewestPulumi } from "../../harness/programs/go-builds";
import type { Contender, Venue } from "./contender";
import { atDistance } from "./distance";
import { countedUser } from "./meters";
import { markdown, type Result, type Series } from "./report";
import { allRows, type Row } from "./rows";
import { runTrial } from "./trial";
import type { Workload } from "./workloads";

const usage = `Usage: npm run bench -- [options]

  --rows A,B        ids, or their first word (floor), of: ${allRows()
    .map((row) => row.id)
    .join(", ")}
  --runs N          runs of each contender (3)
  --latency A,B     added round trips in ms (0,20)
  --ours-only       leave the peers out
  --limit N         at most N generated objects, for a quick try
  --transpile-only  do not type-check any Pulumi program
  --no-checkpoints  have Pulumi write state only at the end, which shows what that costs
  --json FILE       where every sample goes (a new file in ${join(cacheDir, "bench")})

It builds the newest Pulumi CLI, unless TEST_PULUMI is the path of another.`;

function readOptions() {
  const { values } = parseArgs({
    options: {
      rows: { type: "string" },
      runs: { type: "string", default: "3" },
      latency: { type: "string", default: "0,20" },
      "ours-only": { type: "boolean" },
      limit: { type: "string" },
      "transpile-only": { type: "boolean" },
      "no-checkpoints": { type: "boolean" },
      json: { type: "string", default: join(cacheDir, "bench", `${new Date().toISOString()}.json`) },
      help: { type: "boolean" },
    },
  });
  function whole(text: string, least: number): number {
    if (/^\d+$/.test(text) && Number(text) >= least) return Number(text);
    throw new Error(`"${text}" is not a whole number from ${least} up.\n\n${usage}`);
  }
  const every = allRows(values.limit ? whole(values.limit, 1) : undefined);
  const rows = values.rows?.split(",").flatMap((name) => {
    const matching = every.filter((row) => `${row.id}-`.startsWith(`${name}-`));
    if (matching.length === 0) throw new Error(`There is no row "${name}".\n\n${usage}`);
    return matching;
  });
  const latencies = values.latency.split(",").map((text) => whole(text, 0));
  return { ...values, rows: rows ?? every, runs: whole(values.runs, 1), latencies };
}

async function measure(row: Row, runs: number, venue: Venue, requests: () => Promise<number>) {
  const turns: { series: Series; contender: Contender; workload: Workload }[] = [];
  function enrol(contender: Contender, workload = row.workload, name = contender.name): Series {
    const series = { contender: name, trials: [] };
    turns.push({ series, contender, workload });
    return series;
  }
  const ours = enrol(row.ours);
  const rivals = row.rivals.map(({ contenders, workload, ...target }) => ({
    ...target,
    parts: contenders.map((contender) => enrol(contender, workload, workload && target.name)),
  }));

  for (let run = 1; run <= runs; run++) {
    for (const { series, contender, workload } of run % 2 ? turns : turns.toReversed()) {
      if (series.failure) continue;
      try {
        const trial = await runTrial(contender, workload, venue, requests);
        series.trials.push(trial);
        const times = Object.values(trial.phases).map(({ seconds }) => seconds.toFixed(2));
        console.error(`  run ${run}, ${series.contender}: ${times.join("  ")}`);
      } catch (error: any) {
        series.failure = error.message.slice(-3000);
        console.error(`  run ${run}, ${series.contender} failed: ${series.failure}`);
      }
    }
  }
  return { ours, rivals };
}

runScript(async () => {
  const options = readOptions();
  if (options.help) return console.log(usage);
  process.env.TEST_PULUMI ??= await buildNewestPulumi();

  const cluster = await startControlPlane({ audit: false });
  const { token, requests } = await countedUser(cluster);
  const [typeCheck, checkpoints] = [!options["transpile-only"], !options["no-checkpoints"]];
  const setup = [
    `${cpus().length} cores (${cpus()[0]!.model}), ${Math.round(totalmem() / 2 ** 30)} GB`,
    `Node ${process.version}`,
    `Pulumi CLI ${(await outputOf(await pulumiCli(), ["version"], { env: await pulumiEnv() })).trim()}`,
    `kube-apiserver ${(await cluster.api.send("GET", "/version")).gitVersion}`,
    `programs ${typeCheck ? "type-checked" : "not type-checked"}`,
    `checkpoints ${checkpoints ? "on" : "off"}`,
    `runs: ${options.runs}`,
  ].join("; ");

  const results: Result[] = [];
  mkdirSync(dirname(options.json), { recursive: true });
  for (const row of options.rows) {
    for (const roundTripMs of options.latencies.filter((ms) => ms === 0 || !row.loopbackOnly)) {
      console.error(`${row.id}, ${roundTripMs} ms`);
      const server = await atDistance(cluster.server, roundTripMs);
      const kubeconfig = cluster.kubeconfigFor({ server, token });
      const venue = { cluster, server, token, kubeconfig, typeCheck, checkpoints };
      const measured = await measure(
        options["ours-only"] ? { ...row, rivals: [] } : row,
        options.runs,
        venue,
        requests,
      );
      results.push({ id: row.id, title: row.title, roundTripMs, ...measured });
      writeFileSync(options.json, JSON.stringify({ setup, results }, null, 2));
    }
  }
  await cluster.stop();

  console.log(`${setup}\n\n${markdown(results)}`);
  console.error(`\nEvery sample is in ${options.json}`);
  return results.some((result) => result.ours.failure) ? 1 : 0;
});
