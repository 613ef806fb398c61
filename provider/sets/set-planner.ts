// The program's half of every resource that owns objects: load them, name them, plan them and put the resource in order.
import * as v from "valibot";
import { KubeError } from "../errors";
import { traitsAsSpelt } from "../kinds/traits";
import { pathsUnder, UNKNOWN, type Declared } from "../object/declared";
import { IDENTITY_FIELDS, nameOf } from "../object/kube-object";
import { formatPath, parsePath } from "../object/path";
import { FLAG, optional, satisfying, type OptionTable } from "../options/schema";
import { COMMON_OPTIONS, requestOf, type CommonOptions } from "../plan/common-options";
import type { ObjectPlan } from "../plan/object-plan";
import type { Planner } from "../run/resource-type";
import { Redactor } from "../secrets/redaction";
import { describeWait } from "../wait/wait-options";
import { withAutoNames, type AutoNames } from "./auto-names";
import type { SetRequest } from "./compare";
import { planObjects } from "./plan-objects";
import { PrerequisiteOrder } from "./prerequisite-order";
import type { Source } from "./source";
import { transformed } from "./transform";

export interface SetPlan {
  request: SetRequest;
  objects: ObjectPlan[];
  /** What the source has to say about the whole set. */
  notes?: string[];
  /** In `up`, something that the resource comes after may still be bringing a kind or a Namespace. */
  hasDependencies: boolean;
  replaceOnChanges?: string[];
  /** If the engine replaces it, it may delete it first. */
  mayGoFirst?: boolean;
  blankFile?: string;
  /** The host has found that one of those paths has changed. */
  recreate?: boolean;
  /** The names made for objects that have none. */
  names: AutoNames;
  /** What a second plan starts from, should state or a transform have something to add. Only if either might. */
  declared?: Declared[];
}

const NO_HASHING = satisfying(FLAG, () => {
  throw new KubeError("it would break the references within a set. Use it on a Resource, or use a Kustomization.");
});

export function setPlanner<Args, Result>(
  source: Source<Args, Result>,
  {
    single = false,
    transform,
    onResult,
  }: { single?: boolean; transform?: unknown; onResult?: (result?: Result) => void } = {},
): Planner<Args & CommonOptions, SetPlan> {
  // `transform` is no Input, so it never comes this way. It is listed for the sake of messages.
  const ofSets = single ? {} : optional({ appendHash: NO_HASHING, transform: v.unknown() });
  return {
    className: source.className,
    provider: "set",
    needsStackId: true,
    options: { ...COMMON_OPTIONS, ...ofSets, ...source.options } as OptionTable<Args & CommonOptions>,
    async foresee(args, planning) {
      const namespace = args.namespace ?? planning.client?.defaultNamespace ?? UNKNOWN;
      const edit = (objects: Declared[]): Promise<Declared[]> => transformed(objects, transform, planning);
      const { objects } = await source.load(args, { ...planning, namespace, adopt: false, transform: edit });
      return (await edit(objects)).map(({ object }) => ({
        ...nameOf(object),
        namespace: object.metadata.namespace ?? namespace,
      }));
    },
    async plan(args, planning) {
      const { client, owner, preview, pulumiOptions, declaration, secrets } = planning;
      const given = requestOf(args, owner, pulumiOptions.customTimeouts);
      const ignoreFields = [
        ...(given.options.ignoreFields ?? []),
        ...(pulumiOptions.ignoreChanges ?? []).flatMap(asFieldPaths),
      ];
      const options = { ...given.options, ignoreFields };
      const namespace = options.namespace ?? client?.defaultNamespace ?? UNKNOWN;
      const secretNamespace = pathsUnder(planning.secretPaths, "namespace").length > 0 ? [namespace] : [];
      secrets.addNames(secretNamespace);

      const edit = (objects: Declared[]): Promise<Declared[]> => transformed(objects, transform, planning);
      const loaded = await source.load(args, {
        ...planning,
        namespace,
        adopt: options.adopt === true,
        transform: edit,
      });
      onResult?.(loaded.result);
      const hidden = [...(loaded.hidden ?? []), ...secretNamespace];
      secrets.addNames(hidden);
      const declared = await edit(loaded.objects);
      const { retainOnDelete: retain, protect } = pulumiOptions;
      const hideDiffs = pulumiOptions.hideDiffs?.flatMap(asFieldPaths);
      const request: SetRequest = { ...given, options, hidden, single, retain, protect, hideDiffs };
      const { objects, names } = withAutoNames(declared, request);
      const awaitsWorkloads = objects.some(
        ({ object }) => !traitsAsSpelt(object).provides && describeWait(object, options.wait),
      );
      declaration.loaded.settle({ server: client?.server, objects, awaitsWorkloads });

      const order = new PrerequisiteOrder(objects, namespace, planning);
      const dependenciesPending = (): Promise<boolean> => planning.dependencies.pending();
      // For a `Resource`, the engine must know of a replacement beforehand.
      const dryRun = preview ? "always" : single ? "for-updates" : "only-if-ambiguous";
      const context = { client, request, hidden: new Redactor(hidden), dryRun, dependenciesPending } as const;
      const plans = await planObjects(objects, { ...context, willCreate: (key) => order.willCreate(key) });
      declaration.planned.settle({ server: client?.server, owner, plans });
      await order.settled();
      const doubtful = plans.some(({ awaits }) => awaits);
      return {
        request,
        names,
        objects: plans,
        notes: loaded.notes,
        blankFile: loaded.blankFile,
        mayGoFirst: pulumiOptions.deleteBeforeReplace === true || (pulumiOptions.replaceWith?.length ?? 0) > 0,
        declared: single || Object.keys(names).length > 0 ? declared : undefined,
        hasDependencies: (!preview || doubtful) && (order.runsBeside || (await dependenciesPending())),
        replaceOnChanges: pulumiOptions.replaceOnChanges,
      };
    },
  };
}

/** An entry of Pulumi's `ignoreChanges` or `hideDiffs`: `manifest.spec.replicas`, as Pulumi sees a `Resource`, or `spec.replicas`. */
function asFieldPaths(text: string): string[] {
  const path = parsePath(text);
  const inner = formatPath(path[0] === "manifest" ? path.slice(1) : path);
  if (["", "[*]"].includes(inner)) return ["*"];
  if (inner === "metadata") return ["metadata.labels", "metadata.annotations"];
  // For identity the engine's own substitution is all that is needed.
  return IDENTITY_FIELDS.includes(inner) ? [] : [inner];
}
