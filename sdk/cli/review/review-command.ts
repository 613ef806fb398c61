import { parseArgs } from "node:util";
import { writeOutput } from "../output";
import { EXIT, UsageError } from "../usage";
import { renderMarkdown } from "./markdown";
import { buildReview, GATES, gatesHit, type Gate } from "./model";
import { runPreview } from "./preview";
import { askAboutRemovals } from "./removals";

export async function review(args: string[]): Promise<number> {
  const { values } = parseArgs({
    args,
    options: {
      stack: { type: "string", short: "s" },
      cwd: { type: "string", short: "C", default: "." },
      format: { type: "string", default: "markdown" },
      out: { type: "string" },
      full: { type: "string" },
      "fail-on": { type: "string", multiple: true, default: [] },
    },
  });
  if (values.format !== "markdown" && values.format !== "json") {
    throw new UsageError(`--format takes markdown or json, not ${JSON.stringify(values.format)}.`);
  }
  const gates = values["fail-on"].flatMap((list) => list.split(",")).map(gateNamed);

  const preview = await runPreview(values.cwd, values.stack);
  const result = buildReview(preview, await askAboutRemovals(preview, values.cwd));
  const text = values.format === "json" ? `${JSON.stringify(result, undefined, 2)}\n` : renderMarkdown(result);
  await writeOutput(values.out, text);
  if (values.full !== undefined) await writeOutput(values.full, renderMarkdown(result, Infinity));

  if (result.outcome === "failed" || result.outcome === "rejected") {
    process.stderr.write("error: the preview failed; the report says why\n");
    return EXIT.failed;
  }
  const hit = gatesHit(result, gates);
  if (hit.length > 0) process.stderr.write(`error: stopped by --fail-on ${hit.join(",")}\n`);
  return hit.length > 0 ? EXIT.gated : EXIT.ok;
}

function gateNamed(name: string): Gate {
  const gate = GATES.find((known) => known === name.trim());
  if (!gate) throw new UsageError(`--fail-on takes any of ${GATES.join(",")}, not ${JSON.stringify(name)}.`);
  return gate;
}
