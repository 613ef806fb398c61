// What the resources of one running program know of each other.
import type { AsyncLocalStorage } from "node:async_hooks";
import { randomUUID } from "node:crypto";
import { existsSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import * as pulumi from "@pulumi/pulumi";
import { pulumiTypeOf } from "../provider/state/stub";
import { resolveInputs } from "./inputs";
import { Suppliers } from "./suppliers";

const FAILURE_ALREADY_REPORTED = 32;

function isInline(): boolean {
  return (globalThis as { asyncLocalStorage?: AsyncLocalStorage<unknown> }).asyncLocalStorage?.getStore() !== undefined;
}

/** In a unit test, which has no engine and no cluster. `hasEngine()` would say the same of an inline program. */
export function isMocked(): boolean {
  return pulumi.runtime.getEngine() === undefined;
}

/** The engine starts the host at its first use. Any call will do, so that it starts while the plans are being made. */
function startProviderHost(): void {
  pulumi.runtime.invoke(pulumiTypeOf("start"), {}, { async: true }).catch(() => undefined);
}

export class Run {
  readonly id = randomUUID();
  readonly failureFile = join(tmpdir(), `pulumi-kube-${this.id}`);
  readonly suppliers = new Suppliers();
  private readonly registrations: Promise<unknown>[] = [];
  private failed = false;

  track(resource: pulumi.Resource): void {
    if (this.registrations.length === 0 && !isMocked()) startProviderHost();
    this.registrations.push(this.watch(resource));
  }

  /** Fails the program if the provider has refused this resource in a preview. */
  async watch(resource: pulumi.Resource): Promise<void> {
    // Whatever keeps it from registering is reported by Pulumi.
    await resolveInputs(resource.urn).catch(() => undefined);
    if (!pulumi.runtime.isDryRun() || !existsSync(this.failureFile)) return;
    rmSync(this.failureFile, { force: true });
    if (this.failed) return;
    void pulumi.log.error("`pulumi up` would fail, for the reasons given with each resource");
    // A logged error fails an inline program. One that the CLI started needs an exit code.
    if (!isInline()) process.exitCode = FAILURE_ALREADY_REPORTED;
    this.failed = true;
  }

  /** Resolves when every resource declared by then has been through the engine. */
  async allRegistered(): Promise<void> {
    for (const registration of this.registrations) await registration;
  }
}

/** One value for each run, made at first use. */
export function perRun<T>(make: () => T): () => T {
  const values = new WeakMap<object, T>();
  return () => {
    // One process may run several stacks at once, through the Automation API. Each has its own monitor.
    const monitor = pulumi.runtime.getMonitor() ?? Run;
    if (!values.has(monitor)) values.set(monitor, make());
    return values.get(monitor) as T;
  };
}

export const currentRun = perRun(() => new Run());
