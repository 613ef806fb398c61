import { randomUUID } from "node:crypto";
import { tmpdir } from "node:os";
import { join } from "node:path";
import * as pulumi from "@pulumi/pulumi";
import { ClientPool, type Client } from "../../cluster/client/client";
import { checkClusterOptions, holdsCredentials } from "../../cluster/client/cluster-options";
import { memoized } from "../../memoized";
import { holdsUnknown, pathsUnder } from "../../object/declared";
import type { ExactPath } from "../../object/path";
import { Declarations } from "../../run/declarations";
import { declarationsFileOf, DeclarationsWriter } from "../../run/declarations-file";
import { takeFailure } from "../../run/handoff";
import { Stalls } from "../../run/stalls";
import { Secrets } from "../../secrets/redaction";
import type { Connection } from "../../state/outputs";
import { resolveInputs } from "./inputs";
import {
  engineAddress,
  FAILURE_ALREADY_REPORTED,
  isInlineProgram,
  isMocked,
  startProviderHost,
  whenIdle,
} from "./program-internals";

/** All that the resources of one running program know of each other. */
export class ProgramRun {
  /** `organization/project/stack`. Mocks need not name an organization. */
  readonly stack = `${isMocked() ? "" : pulumi.getOrganization()}/${pulumi.getProject()}/${pulumi.getStack()}`;
  readonly failureFile = join(tmpdir(), `pulumi-kube-${randomUUID()}`);
  readonly secrets = new Secrets();
  private readonly stalls = new Stalls(!isMocked() && !isInlineProgram());
  readonly declarations = new Declarations(this.stack, this.stalls);
  /** For our own resources. Those of other providers do not tell. */
  readonly dependenciesOf = new WeakMap<pulumi.Resource, Promise<pulumi.Resource[]>>();
  readonly record = new DeclarationsWriter(declarationsFileOf(engineAddress()));
  stackId?: Promise<string | undefined>;
  private hostStart?: Promise<void>;
  private readonly clients = new ClientPool();
  private failed = false;

  constructor() {
    if (this.stalls.detectable) whenIdle(() => this.stalls.release());
  }

  /** Resolves once the host runs and can read what the program declares. */
  startHost(): Promise<void> {
    return (this.hostStart ??= startProviderHost().then(() => this.record.open()));
  }

  /** The program only ever reads, and dry-runs. There is no client while the `cluster` option is unknown. */
  connect(options: unknown, secretPaths: ExactPath[]): { connection: Connection; client?: Client } {
    if (holdsUnknown(options)) return { connection: {} };
    const checked = options === undefined ? undefined : checkClusterOptions(options);
    const secret = checked && (holdsCredentials(checked) || pathsUnder(secretPaths, "cluster").length > 0);
    const client = this.clients.connect(checked, { readOnly: true });
    return { connection: { options: checked, secret: secret || undefined }, client };
  }

  /** Fails the program if the host has refused this resource in a preview. */
  async failIfRejected(resource: pulumi.Resource): Promise<void> {
    // Whatever keeps it from registering is reported by Pulumi.
    await resolveInputs(resource.urn).catch(() => undefined);
    if (!pulumi.runtime.isDryRun() || !takeFailure(this.failureFile) || this.failed) return;
    void pulumi.log.error("`pulumi up` would fail, for the reasons given with each resource");
    // A logged error fails an inline program. One that the CLI started needs an exit code.
    if (!isInlineProgram()) process.exitCode = FAILURE_ALREADY_REPORTED;
    this.failed = true;
  }
}

const runs = new WeakMap<object, ProgramRun>();

/** One process may run several stacks at once, through the Automation API. Each has its own monitor. */
export function currentRun(): ProgramRun {
  return memoized(runs, pulumi.runtime.getMonitor() ?? ProgramRun, () => new ProgramRun());
}
