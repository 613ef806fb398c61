import type * as pulumi from "@pulumi/pulumi";
import { UNKNOWN, type Declared } from "../../object/declared";
import { checkOptions } from "../../options/schema";
import { memberRead } from "../../sets/set-members";
import { setPlanner, type SetPlan } from "../../sets/set-planner";
import type { Source } from "../../sets/source";
import { transformed } from "../../sets/transform";
import { resolveInputs } from "./inputs";
import { isMocked } from "./program-internals";
import { currentRun } from "./program-run";
import { readOutput } from "./read-output";
import { register, type Registration } from "./register";

export interface RegisteredSet<Result> extends Registration<SetPlan> {
  /** What the source has given for the resource's outputs. Call it once the resource has registered. */
  result: () => Promise<Result | undefined>;
  member(set: pulumi.Resource, wanted: { kind: string; name: unknown; namespace: unknown }): pulumi.Output<unknown>;
}

export function registerSet<Args, Result>(
  source: Source<Args, Result>,
  name: string,
  given: { transform?: unknown } | undefined,
  options: pulumi.CustomResourceOptions,
): RegisteredSet<Result> {
  const { transform, ...args } = given ?? {};
  const { secrets } = currentRun();
  let result: Result | undefined;
  const planner = setPlanner(source, { transform, onResult: (loaded) => (result = loaded) });
  // A unit test's mock is given the objects, if the source needs no cluster and no other program.
  const loadUnderMocks = async (): Promise<Declared[] | undefined> => {
    const { value, secretPaths } = await resolveInputs(args);
    const loaded = await source.loadUnderMocks?.(checkOptions(planner.options, value), secretPaths);
    result = loaded?.result;
    return loaded?.objects && transformed(loaded.objects, transform, { resolve: resolveInputs, secrets });
  };
  const mocked = isMocked() && loadUnderMocks().catch((error: unknown) => secrets.rethrow(error));
  const inputs = mocked ? { objects: mocked.then((all) => all?.map(({ object }) => object)) } : {};
  const callsProgram = transform !== undefined;
  const registration = register(planner, name, args, options, { inputs, objects: () => "any", callsProgram });
  const { payload } = registration;
  return {
    ...registration,
    result: async () => result,
    member(set, wanted) {
      // Without a plan the set itself has failed, or has no cluster yet.
      const cluster = payload.then((it) => (it?.cluster ? it.connection.options : isMocked() ? undefined : UNKNOWN));
      const read = memberRead(
        wanted.kind,
        payload.then((it) => it?.plan),
      );
      return readOutput(read, { ...wanted, cluster }, set);
    },
  };
}
