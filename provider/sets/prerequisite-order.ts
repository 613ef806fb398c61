// Makes a resource come after the earlier ones that declare its Namespaces, CRDs and APIServices.
import { perClient, type Client } from "../cluster/client/client";
import type { ApiResource } from "../cluster/discovery/api-resource";
import { discoveryOf } from "../cluster/discovery/discovery";
import { ifUnavailable } from "../cluster/discovery/lookup-errors";
import { builtIn, metadataOnly, readObject } from "../cluster/read";
import { explanationOf, KubeError } from "../errors";
import { isNamespace, traitsAsSpelt, type KindTraits } from "../kinds/traits";
import { memoized } from "../memoized";
import { UNKNOWN, type Declared } from "../object/declared";
import { mayBeCustom, type KubeObject } from "../object/kube-object";
import { groupKey, kindKey, namespaceKey, offersOf } from "../plan/prerequisites";
import type { Declaration, Search } from "../run/declarations";
import type { Planning } from "../run/resource-type";

interface Prerequisite {
  provides: KindTraits["provides"];
  /** Such as `the Namespace shop`. */
  title: string;
  /** Known beforehand only for a Namespace. */
  name?: string;
  /** A kind comes from a CRD or from an APIService, so the search for either ends with the other. */
  otherwise?: string;
  read(client: Client): ReturnType<Search<unknown>["live"]>;
}

type Supplier = { declaration: Declaration; awaitsWorkloads: boolean };

const NAMESPACES = builtIn("v1", "Namespace", "namespaces", false);
const CRDS = builtIn("apiextensions.k8s.io/v1", "CustomResourceDefinition", "customresourcedefinitions", false);
const API_SERVICES = builtIn("apiregistration.k8s.io/v1", "APIService", "apiservices", false);

/** Many resources ask about the same few objects at the same moment. */
const readsInFlight = perClient(() => new Map<string, ReturnType<Prerequisite["read"]>>());

export class PrerequisiteOrder {
  /** Its Namespace comes from a set that may still be at work when this resource starts. */
  runsBeside = false;
  private readonly needs = new Map<string, Prerequisite>();
  private readonly suppliers = new Map<string, Promise<Supplier | undefined>>();

  constructor(
    objects: Declared[],
    namespace: string,
    private readonly planning: Planning,
  ) {
    for (const { object } of objects) for (const [key, need] of needsOf(object, namespace)) this.needs.set(key, need);
    for (const key of objects.flatMap(({ object }) => offersOf(object))) this.needs.delete(key);
    // Each is awaited by `settled`, unless the plan fails first.
    for (const key of this.needs.keys()) this.supplierOf(key).catch(() => undefined);
  }

  /** Resolves once every supplier is among the dependencies. */
  async settled(): Promise<void> {
    await Promise.all(this.suppliers.values());
  }

  /** For a plan that has missed the prerequisite: whether an earlier resource makes or changes it in this run, or may. */
  async willCreate(key: string): Promise<boolean> {
    const { declaration } = (await this.supplierOf(key)) ?? (await this.supplierOf(key, "missed")) ?? {};
    const plans = (await declaration?.planned.reached)?.plans ?? [];
    return !!declaration && plans.find(({ desired }) => offersOf(desired.object).includes(key))?.action !== "none";
  }

  /** With `missed`, what cannot be read counts as missing, as a Project does until its owner has made it. */
  private supplierOf(key: string, missed?: "missed"): Promise<Supplier | undefined> {
    const { client, declarations, dependencies } = this.planning;
    const need = this.needs.get(key);
    return memoized(this.suppliers, `${key} ${missed}`, async () => {
      if (!need || (!client && missed)) return undefined;
      let missing = !client;
      const search: Search<Supplier | "otherwise"> = {
        ifMissing: missed || !client ? "reports" : "fails",
        mayBe: (object) =>
          need.provides === "namespace"
            ? traitsAsSpelt(object).provides === "namespace" && (object.name ?? need.name) === need.name
            : ["kind", "group"].includes(traitsAsSpelt(object).provides ?? ""),
        async live() {
          const live = client ? await readOnce(client, key, need) : "missing";
          missing = live === "missing" || (live === "unreadable" && missed !== undefined);
          return missing ? "missing" : live;
        },
        async findIn(declaration) {
          const loaded = await declaration.loaded.reached;
          // A source that cannot be read yet may bring anything.
          const offers = ({ object }: Declared): boolean =>
            offersOf(object).includes(key) || (missed !== undefined && object.kind === UNKNOWN);
          if (!loaded || loaded.server !== client?.server) return undefined;
          if (loaded.objects.some(offers)) return { declaration, awaitsWorkloads: loaded.awaitsWorkloads };
          const other = missing && loaded.objects.some(({ object }) => offersOf(object).includes(need.otherwise ?? ""));
          return other ? "otherwise" : undefined;
        },
      };
      const { found, cycle } = await declarations.findEarlier(search, this.planning);
      if (found === "otherwise") return undefined;
      if (cycle && search.ifMissing === "fails") {
        throw new KubeError(`${this.planning.declaration.title} needs ${need.title}, which does not exist. ${cycle}`);
      }
      // A Namespace's pods may need what this resource makes, so it waits only for the Namespace itself.
      if (found?.awaitsWorkloads && need.provides === "namespace") this.runsBeside = true;
      else if (found) dependencies.add(found.declaration.facts.resource);
      return found;
    });
  }
}

function readOnce(client: Client, key: string, need: Prerequisite): ReturnType<Prerequisite["read"]> {
  const inFlight = readsInFlight(client);
  const unreadable = (error: unknown): "unreadable" => {
    // The plan meets an outage too, and reports it.
    explanationOf(error);
    return "unreadable";
  };
  return memoized(inFlight, key, () =>
    need
      .read(client)
      .catch(unreadable)
      .finally(() => inFlight.delete(key)),
  );
}

function needsOf(object: KubeObject, defaultNamespace: string): [string, Prerequisite][] {
  const {
    apiVersion,
    kind,
    metadata: { namespace = defaultNamespace },
  } = object;
  const [group = "", version] = apiVersion.split("/");
  const readMetadata = async (client: Client, resource: ApiResource, name: string): Promise<KubeObject | undefined> =>
    readObject({ client, resource, name }, metadataOnly(""));
  const ofKind = (
    provides: "kind" | "group",
    resource: ApiResource,
    nameFor: (served: ApiResource) => string,
  ): Prerequisite => ({
    provides,
    otherwise: provides === "kind" ? groupKey(group) : kindKey(object),
    title: `the kind ${kind}`,
    async read(client) {
      const served = await discoveryOf(client).find({ apiVersion, kind }).catch(ifUnavailable);
      // A served kind that has no such object is built in, or comes from the other of the two.
      return served ? ((await readMetadata(client, resource, nameFor(served))) ?? "unreadable") : "missing";
    },
  });
  const home: Prerequisite = {
    provides: "namespace",
    title: `the Namespace ${namespace}`,
    name: namespace,
    async read(client) {
      const [live, served] = await Promise.all([
        readMetadata(client, NAMESPACES, namespace),
        discoveryOf(client).find({ apiVersion, kind }).catch(ifUnavailable),
      ]);
      // An object of a kind without namespaces does not miss the default one.
      return live ?? (served?.namespaced === false ? "unreadable" : "missing");
    },
  };
  const needs: [string, Prerequisite][] =
    isNamespace(object) || namespace === UNKNOWN ? [] : [[namespaceKey(namespace), home]];
  if (!mayBeCustom(object)) return needs;
  return [
    ...needs,
    [kindKey(object), ofKind("kind", CRDS, ({ plural }) => `${plural}.${group}`)],
    [groupKey(group), ofKind("group", API_SERVICES, () => `${version}.${group}`)],
  ];
}
