// Plays Pulumi's engine for one resource, in this process. The planner and the provider objects are the real ones.
import { randomBytes } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ClientPool } from "../../../provider/cluster/client/client";
import { identify } from "../../../provider/cluster/identity";
import { explanationOf } from "../../../provider/errors";
import { holdsUnknown } from "../../../provider/object/declared";
import { checkOptions } from "../../../provider/options/schema";
import { providerOf, withPlainErrors } from "../../../provider/pulumi/host/dynamic-provider";
import { REPORT_FILE_VARIABLE } from "../../../provider/report/resource-report";
import { Declarations } from "../../../provider/run/declarations";
import { packHandoff } from "../../../provider/run/handoff";
import { HostRun } from "../../../provider/run/host-run";
import { Stalls } from "../../../provider/run/stalls";
import { Secrets } from "../../../provider/secrets/redaction";
import { prunerProvider } from "../../../provider/sets/pruner";
import { scratchDir } from "../environment";

export interface RunSettings {
  /** Into the arguments. */
  secretPaths?: (string | number)[][];
  /** Whether something that the resource depends on is still to be applied. */
  pending?: boolean;
}

/** A client of its own, which shares no connection and no discovery with any other. */
export const connect = async (options: any, mode: { readOnly: boolean }) => new ClientPool().connect(options, mode);

/** What the program gives the planner of a resource that is alone in its stack. */
export function planningAlone(more: any = {}): any {
  const { owner = { stack: "organization/project/test", resource: "Test::it" }, pending = false } = more;
  const declarations = new Declarations(owner.stack, new Stalls(false));
  const declaration = declarations.add({ className: "Test", name: "it", waitsFor: () => undefined } as any);
  const dependencies = { pending: async () => pending };
  return {
    owner,
    stackId: Promise.resolve(owner.stackId),
    secretPaths: [],
    pulumiOptions: {},
    secrets: new Secrets(),
    dependencies,
    declarations,
    declaration,
    ...more,
  };
}

/** Checks a source's options and loads it. An error is as the program would show it. */
export async function loadSource(source: any, args: any, context: any = {}): Promise<any> {
  const planning = planningAlone({ namespace: "default", ...context });
  try {
    return await source.load(checkOptions(source.options, args), planning);
  } catch (error) {
    throw Object.assign(error as Error, { message: planning.secrets.redact(explanationOf(error)) });
  }
}

/** The engine hands a provider its secret outputs as plain text. */
const plain = (outputs: any) =>
  Object.fromEntries(Object.entries(outputs).map(([name, it]: any) => [name, it?.value ?? it]));

/** The engine shows an error's message alone. */
const asShown = ({ message }: Error) => Promise.reject(new Error(message));

export function resourceInProcess(planner: any, lifecycle: any) {
  const owner = {
    stack: `organization/project/${randomBytes(8).toString("hex")}`,
    resource: `${planner.className}::it`,
    stackId: "0123456789abcdef",
  };
  const dir = scratchDir("run");
  let stored: { id: string; inputs: any; outputs: any } | undefined;

  function newHost() {
    const lines: Record<string, string[]> = { info: [], warning: [], error: [], progress: [] };
    const run = new HostRun(async (severity, _urn, text) => void lines[severity].push(text));
    return {
      lines,
      provider: providerOf(lifecycle, run) as any,
      pruner: withPlainErrors(run, prunerProvider(run)) as any,
    };
  }

  async function handoffOf(args: any, settings: RunSettings, preview: boolean) {
    const envelope = { urn: owner.stack, owner, preview, failureFile: join(dir, "failed") };
    const planning = planningAlone({ ...settings, owner, preview });
    try {
      const checked = checkOptions(planner.options, args);
      const client = await connect(args.cluster, { readOnly: true });
      const [cluster, plan] = await Promise.all([identify(client), planner.plan(checked, { ...planning, client })]);
      const unknownOptions = Object.keys(args).filter((name) => holdsUnknown(args[name]));
      return { ...envelope, unknownOptions, cluster, connection: { options: args.cluster }, plan };
    } catch (error) {
      return { ...envelope, error: planning.secrets.redact(explanationOf(error)) };
    }
  }

  async function run(args: any, settings: RunSettings, preview: boolean, beforeWrite?: () => Promise<unknown>) {
    const { lines, provider, pruner } = newHost();
    const news = { __key: owner.resource, __plan: packHandoff(await handoffOf(args, settings, preview)) };
    const old = stored;
    const { inputs, failures } = await provider.check(old?.inputs ?? {}, news);
    if (failures) throw new Error(failures[0].reason);
    const diff = old && (await provider.diff(old.id, old.outputs, inputs));
    const replaces = diff?.replaces.length > 0;
    await beforeWrite?.();
    if (!preview && (!old || diff.changes)) {
      if (diff?.deleteBeforeReplace) await provider.delete(old!.id, old!.outputs);
      try {
        const result = await (old && !replaces
          ? provider.update(old.id, old.outputs, inputs)
          : provider.create(inputs));
        stored = { id: result.id, inputs, outputs: plain(result.outs) };
      } catch (error: any) {
        if (error.properties) stored = { id: error.id, inputs, outputs: plain(error.properties) };
        throw error;
      }
      if (replaces && !diff.deleteBeforeReplace) await provider.delete(old!.id, old!.outputs);
    }
    const prunes = old && (await pruner.diff("pruner", {}, { __set: owner.resource })).changes;
    if (prunes && !preview) await pruner.delete("pruner");
    return lines;
  }

  return {
    /** What `__state` holds. */
    get state() {
      return stored && JSON.parse(stored.outputs.__state);
    },
    get outputs() {
      return stored?.outputs;
    },
    /** `objects` are the reports that a review would get. `text` is all that a preview would print. */
    async preview(args: any, settings: RunSettings = {}) {
      const file = join(dir, "reports");
      writeFileSync(file, "");
      process.env[REPORT_FILE_VARIABLE] = file;
      const { info, warning, error } = await run(args, settings, true).finally(
        () => delete process.env[REPORT_FILE_VARIABLE],
      );
      const reports = readFileSync(file, "utf8").split("\n").filter(Boolean);
      const objects: any[] = reports.flatMap((line) => JSON.parse(line).objects);
      return { objects, errors: error.join("\n"), text: [...info, ...warning, ...error].join("\n") };
    },
    /** Rejects with what `up` would say. `beforeWrite` runs between the plan and its execution. */
    async up(args: any, settings: RunSettings = {}, beforeWrite?: () => Promise<unknown>) {
      await run(args, settings, false, beforeWrite).catch(asShown);
    },
    /** Gives the warnings. `edit` changes the stored state first. */
    async destroy(edit: (state: any) => unknown = () => undefined) {
      const { lines, provider } = newHost();
      const { state } = this;
      if (state) edit(state);
      if (stored)
        await provider.delete(stored.id, { ...stored.outputs, __state: JSON.stringify(state) }).catch(asShown);
      stored = undefined;
      return lines.warning;
    },
  };
}
