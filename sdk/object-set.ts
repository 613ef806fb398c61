// The one way from a source of objects to a registered resource.
import * as pulumi from "@pulumi/pulumi";
import type { SetPayload } from "../provider/lifecycle/payload";
import { holdsUnknown, UNKNOWN, type Declared } from "../provider/object/declared";
import { IDENTITY_FIELDS, type JsonObject } from "../provider/object/kube-object";
import { formatPath, parsePath } from "../provider/object/path";
import { parseDuration } from "../provider/options/duration";
import { COMMON_CHECKS, type CommonOptions, type OptionCheck } from "../provider/plan/common-options";
import type { PlanContext, SetRequest } from "../provider/plan/object-plan";
import { isNamespaceKey, mayBePrerequisite, needsOf } from "../provider/plan/prerequisites";
import { Redactor } from "../provider/secrets/redaction";
import { withAutoNames } from "../provider/sets/auto-names";
import { planSet } from "../provider/sets/plan-objects";
import { describeWait } from "../provider/wait/wait-options";
import { noteSet } from "./declared-objects";
import { resolveInputs } from "./inputs";
import { deletionWith, planned, type Planning, type Registration } from "./planned-resource";
import { currentRun, isMocked } from "./run";
import type { EarlierSuppliers, Offer, Supplier } from "./suppliers";

export interface Loaded {
  objects: Declared[];
  /** Values that are secret wherever they stand, even in names and keys. */
  hidden?: string[];
  /** For the report. The review counts one that starts with `unverified:`. */
  notes?: string[];
}

export interface SetDefinition {
  className: string;
  name: string;
  args: unknown;
  /** Of the source's own arguments. */
  checks: Record<string, OptionCheck>;
  /** Present for a `Resource`, whose manifest Pulumi sees. */
  manifest?: { input: unknown; conceal(manifest: unknown): unknown; mayBePrerequisite: boolean };
  /** The source needs no cluster and no other program, so a unit test's mock can be given its objects. */
  loadsUnderMocks?: boolean;
  /** `namespace` is where objects go that name none. */
  load(planning: Planning & { namespace: string }): Promise<Loaded>;
}

export function plannedSet(definition: SetDefinition, options: pulumi.CustomResourceOptions): Registration<SetPayload> {
  const { suppliers } = currentRun();
  const earlier = suppliers.soFar();
  let offer: (offer: Offer) => void = () => undefined;
  const offered = new Promise<Offer>((resolve) => (offer = resolve));
  const registration = planned<SetPayload>(
    {
      ...definition,
      provider: "set",
      checks: { ...COMMON_CHECKS, ...definition.checks },
      inputs: inputsOf(definition),
      conceal: ({ manifest }) => (definition.manifest ? { manifest: definition.manifest.conceal(manifest) } : {}),
      plan: (planning) => plan(definition, planning, earlier, offer),
    },
    options,
  );
  return {
    ...registration,
    registered(resource) {
      registration.registered(resource);
      noteSet({ resource, payload: registration.payload });
      if (definition.manifest?.mayBePrerequisite === false) return;
      const plans = registration.payload.then((payload) => payload?.objects ?? []);
      suppliers.add({ resource, plans }, Promise.race([offered, plans.then(() => undefined)]));
    },
  };
}

function inputsOf({ manifest, args, load, loadsUnderMocks }: SetDefinition): pulumi.Inputs {
  if (manifest) return { manifest: manifest.input };
  if (!loadsUnderMocks || !isMocked()) return {};
  const loaded = resolveInputs(args).then(({ value, secretPaths, resources }) =>
    load({ args: value, secretPaths, dependencies: resources } as Planning & { namespace: string }),
  );
  return { objects: loaded.then(({ objects }) => objects.map(({ object }) => object)) };
}

async function plan(
  definition: SetDefinition,
  planning: Planning,
  earlier: EarlierSuppliers,
  offer: (offer: Offer) => void,
): Promise<Omit<SetPayload, "urn" | "owner" | "preview" | "failureFile" | "connection">> {
  const { options: pulumiOptions, client, owner, preview, dependencies, dependenciesPending } = planning;
  const single = definition.manifest !== undefined;
  const options = optionsOf(planning.args, pulumiOptions);
  const namespace = options.namespace ?? client?.defaultNamespace ?? UNKNOWN;
  const loaded = await definition.load({ ...planning, namespace });
  const secretNamespace = planning.secretPaths.some(([option]) => option === "namespace") ? [namespace] : [];
  const hidden = [...(loaded.hidden ?? []), ...secretNamespace];
  const request: SetRequest = { owner, options, hidden, single, retain: pulumiOptions.retainOnDelete === true };
  const { objects, names } = withAutoNames(loaded.objects, request);
  const server = client?.server ?? UNKNOWN;
  const isWorkload = ({ object }: Declared): boolean =>
    !mayBePrerequisite(object.kind) && !!describeWait(object, options.wait);
  offer({ server, objects, awaitsWorkloads: objects.some(isWorkload) });

  const heardFromAll = await earlier.heardFromAll();
  let runsBeside = false;
  const follow = (key: string, supplier: Supplier | undefined): boolean => {
    // A Namespace's pods may need what this resource makes, so it waits only for the Namespace itself.
    if (supplier?.awaitsWorkloads && isNamespaceKey(key)) runsBeside = true;
    else if (supplier) dependencies.add(supplier.resource);
    return supplier !== undefined;
  };
  const needs = new Set(objects.flatMap(({ object }) => needsOf(object, namespace)));
  for (const key of needs) follow(key, earlier.find(server, key));
  const context: PlanContext = {
    client,
    request,
    hidden: new Redactor(hidden),
    // Only a dry-run would show that a slow supplier is needed. For a `Resource`, the engine must know of a replacement.
    verify: preview || !heardFromAll ? "all" : single ? "updates" : "doubts",
    willCreate: async (key) => follow(key, await earlier.bringing(server, key)),
    dependenciesPending,
  };
  const { cluster, objects: plans } = await planSet(objects, context);
  const doubtful = plans.some(({ awaits }) => awaits);
  return {
    cluster,
    request,
    names,
    objects: plans,
    notes: loaded.notes,
    declared: single || Object.keys(names).length > 0 ? loaded.objects : undefined,
    hasDependencies: (!preview || doubtful) && (runsBeside || (await dependenciesPending())),
    timeouts: pulumiOptions.customTimeouts,
    replaceOnChanges: pulumiOptions.replaceOnChanges,
  };
}

/** Our options, with those of Pulumi's that the host does not pass on folded in. */
function optionsOf(
  args: JsonObject,
  { customTimeouts = {}, ignoreChanges = [] }: pulumi.CustomResourceOptions,
): CommonOptions {
  const known = Object.keys(COMMON_CHECKS).filter((name) => name === "namespace" || !holdsUnknown(args[name]));
  // The connection is kept apart, since it may hold credentials.
  const { cluster, ...options } = Object.fromEntries(known.map((name) => [name, args[name]])) as CommonOptions;
  const ignoreFields = [...(options.ignoreFields ?? []), ...ignoreChanges.flatMap(ignoredPaths)];
  for (const timeout of Object.values(customTimeouts)) if (timeout) parseDuration(timeout as string);
  return { ...options, ignoreFields, deletion: deletionWith(options.deletion, customTimeouts) };
}

const ALL_CONTENT = [
  "metadata.labels",
  "metadata.annotations",
  "spec",
  "data",
  "binaryData",
  "rules",
  "subjects",
  "webhooks",
];

/** `manifest.spec.replicas`, as Pulumi sees a `Resource`, or `spec.replicas`. */
function ignoredPaths(text: string): string[] {
  const path = parsePath(text);
  const inner = formatPath(path[0] === "manifest" ? path.slice(1) : path);
  if (["", "[*]"].includes(inner)) return ALL_CONTENT;
  if (inner === "metadata") return ALL_CONTENT.slice(0, 2);
  // For identity the engine's own substitution is all that is needed.
  return IDENTITY_FIELDS.includes(inner) ? [] : [inner];
}
