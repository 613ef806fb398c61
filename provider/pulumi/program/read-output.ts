// Turns a read of the cluster into an Output.
import * as pulumi from "@pulumi/pulumi";
import type { Client } from "../../cluster/client/client";
import { CLUSTER } from "../../cluster/client/cluster-options";
import { findObjects, nameIn, type Query } from "../../cluster/find";
import { explanationOf, KubeError } from "../../errors";
import { deletesItself } from "../../kinds/readiness/workload-rules";
import { nameOf } from "../../object/kube-object";
import { childOf } from "../../object/path";
import { checkOptions, isKnown, optional, type OptionTable } from "../../options/schema";
import type { ObjectPlan } from "../../plan/object-plan";
import { NotYetError, type Read, type ReadResult } from "../../reads/read-definition";
import type { SearchResult } from "../../run/declarations";
import { objectSearch, type Declarer } from "../../run/object-search";
import { asPlainText } from "../../secrets/redaction";
import { secretsAmong } from "../../secrets/secret-paths";
import { DependencySet } from "./dependencies";
import { isMocked, unknownOutput } from "./program-internals";
import { currentRun } from "./program-run";

export function readOutput<Args, T>(read: Read<Args, T>, given: unknown, dependsOn: unknown): pulumi.Output<T> {
  const run = currentRun();
  const preview = pulumi.runtime.isDryRun();
  const dependencies = new DependencySet(run);
  const asker = { declaration: run.declarations.here(), dependencies };
  let { title } = read;
  const shown = (text: string): string => asPlainText(run.secrets.redact(`${title}: ${text}`));

  /** Undefined if the value cannot be known in this run. */
  async function perform(): Promise<ReadResult<T> | undefined> {
    const { value = {}, secretPaths } = await dependencies.begin(given, dependsOn);
    const args = checkOptions({ ...read.options, ...optional({ cluster: CLUSTER }) } as OptionTable<Args>, value);
    if (!isKnown(args)) return undefined;
    const names = secretsAmong(args, secretPaths, Object.keys(read.options));
    run.secrets.addNames(names);
    const query = read.query?.(args);
    if (query) title += ` of ${[query.kind, query.name].filter(Boolean).join(" ")}`;
    if (isMocked()) return { value: read.mocked(args), secret: names.length > 0 };
    const { client } = run.connect(childOf(value, "cluster"), secretPaths);
    if (!client || (preview && (await dependencies.pending()))) return undefined;
    await dependencies.registered();

    const waits = Boolean(childOf(value, "wait"));
    const { found, cycle } = query?.name ? await findDeclarer(client, query, waits) : {};
    if (found && (await dependencies.comeAfter(found.resource))) return undefined;
    const plan = found?.plan ?? (await read.member?.(args));
    // What a skipped resource would have made is not going to come.
    const subject = plan ? { ...nameOf(plan.desired.object), resource: plan.desired.resource?.plural } : query;
    const mayBeSkipped = !preview && ((plan && leavesNewObject(plan)) || (await dependencies.anyUncreated()));
    if (subject && mayBeSkipped && (await findObjects(client, subject)).objects.length === 0) return undefined;
    try {
      const result = await read.perform(args, { client, preview, secrets: run.secrets });
      return { ...result, secret: result.secret || names.length > 0 };
    } catch (error) {
      if (!(error instanceof NotYetError)) throw error;
      if (!preview) throw new KubeError([error.text, cycle].filter(Boolean).join(". "));
      const outcome = waits ? "`up` waits for it" : "`up` fails unless that has changed by then";
      void pulumi.log[waits ? "info" : "warn"](shown(`${error.text} (${outcome})`));
      return undefined;
    }
  }

  /** An object that an earlier resource of this program declares is read after it, even without `dependsOn`. */
  async function findDeclarer(client: Client, query: Query, waits: boolean): Promise<SearchResult<Declarer>> {
    const matches = await findObjects(client, query);
    const search = objectSearch(client.server, nameIn(matches, query), matches.objects[0], waits ? "waits" : "reports");
    return run.declarations.findEarlier(search, asker);
  }

  const outcome = perform().then(
    (result) => {
      const urns = pulumi.all([...dependencies.resources].map(({ urn }) => urn));
      return (result?.secret ? pulumi.secret(urns) : urns).apply(() => (result ? result.value : unknownOutput()));
    },
    (error: unknown) => {
      // Pulumi prints a RunError's message while the program's main function runs, and its stack after that.
      const message = shown(explanationOf(error));
      throw Object.assign(new pulumi.RunError(message), { stack: message });
    },
  );
  return pulumi.output(outcome) as pulumi.Output<T>;
}

/** Whether the object must exist once the plan has been carried out. A hook or a Job may have deleted itself. */
function leavesNewObject({ action, desired }: ObjectPlan): boolean {
  return action === "create" && !desired.hook && !deletesItself(desired.object);
}
