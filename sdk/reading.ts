// Turns a read of the cluster into an Output.
import * as pulumi from "@pulumi/pulumi";
import type { Client } from "../provider/cluster/client/client";
import { KubeError } from "../provider/errors";
import { asPlainText } from "../provider/lifecycle/engine";
import { holdsUnknown } from "../provider/object/declared";
import type { JsonObject } from "../provider/object/kube-object";
import { marksOf } from "../provider/object/marks";
import { checkOptions, COMMON_CHECKS, type OptionCheck } from "../provider/plan/common-options";
import { findObjects, type Query } from "../provider/read/objects";
import { NotYetError, type ReadResult } from "../provider/reads/get-and-list";
import { Redactor } from "../provider/secrets/redaction";
import { connectionOf } from "./connection";
import { declarersSoFar } from "./declared-objects";
import { anyPending, finished, resourcesIn } from "./dependencies";
import { resolveInputs, UNKNOWN_OUTPUT } from "./inputs";
import { secretsAmong } from "./query";
import { isMocked } from "./run";
import { nameIn } from "./targeted";

export interface Read<T> {
  /** Such as `kube.get`. */
  title: string;
  args: unknown;
  dependsOn: unknown;
  checks: Record<string, OptionCheck>;
  /** Checks what belongs to no one option, and gives what is read. */
  subject?(args: JsonObject): Query;
  mocked(args: JsonObject): T;
  read(client: Client, args: JsonObject, preview: boolean): Promise<ReadResult<T>>;
}

export function reading<T>(definition: Read<T>): pulumi.Output<T> {
  const findDeclarer = declarersSoFar();
  const preview = pulumi.runtime.isDryRun();
  const dependencies: pulumi.Resource[] = [];
  let { title } = definition;
  let hidden = new Redactor();

  /** Undefined if the value cannot be known in this preview. */
  async function perform(): Promise<ReadResult<T> | undefined> {
    const { value = {}, secretPaths, resources } = await resolveInputs(definition.args);
    dependencies.push(...resources, ...(await resourcesIn(definition.dependsOn)));
    const args = checkOptions(value, { ...definition.checks, cluster: COMMON_CHECKS.cluster });
    if (holdsUnknown(args)) return undefined;
    const secrets = secretsAmong(args, secretPaths, Object.keys(definition.checks));
    hidden = new Redactor(secrets);
    const subject = definition.subject?.(args);
    if (subject) title += ` of ${[subject.kind, subject.name].filter(Boolean).join(" ")}`;
    if (isMocked()) return { value: definition.mocked(args), secret: secrets.length > 0 };
    const { client } = await connectionOf(args, secretPaths);
    if (!client || (preview && (await anyPending(dependencies, undefined)))) return undefined;
    await finished(dependencies, undefined);

    // An object that an earlier resource of this program declares is read after it, even without dependsOn.
    const declarer = subject?.name ? await declarerOf(client, subject) : undefined;
    if (declarer) dependencies.push(declarer);
    if (declarer && preview && (await anyPending([declarer], undefined))) return undefined;
    await finished(dependencies, undefined);
    try {
      const result = await definition.read(client, args, preview);
      return { ...result, secret: result.secret || secrets.length > 0 };
    } catch (error) {
      if (!preview || !(error instanceof NotYetError)) throw error;
      const outcome = args.wait ? "`up` waits for it" : "`up` fails unless that has changed by then";
      void pulumi.log[args.wait ? "info" : "warn"](describe(`${error.message} (${outcome})`));
      return undefined;
    }
  }

  async function declarerOf(client: Client, subject: Query): Promise<pulumi.Resource | undefined> {
    const found = await findObjects(client, subject);
    const [live] = found.objects;
    if (live && !marksOf(live)) return undefined;
    return (await findDeclarer(client.server, nameIn(found, subject)))?.resource;
  }

  function describe(text: string): string {
    return asPlainText(hidden.text(`${title}: ${text}`));
  }

  const outcome = perform().then(
    (result) => {
      const urns = pulumi.all(dependencies.map(({ urn }) => urn));
      return (result?.secret ? pulumi.secret(urns) : urns).apply(() => (result ? result.value : UNKNOWN_OUTPUT));
    },
    (error: unknown) => {
      // Pulumi prints a RunError without its stack.
      throw error instanceof KubeError ? new pulumi.RunError(describe(error.message)) : error;
    },
  );
  return pulumi.output(outcome) as pulumi.Output<T>;
}
