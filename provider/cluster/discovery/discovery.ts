import { KubeError, messageOf } from "../../errors";
import { legacyGroupOf } from "../../kinds/openshift/legacy-groups";
import { groupOf } from "../../object/kube-object";
import { ApiError, ConnectionError } from "../client/api-errors";
import { perClient, type Client } from "../client/client";
import { checkApiVersion, groupVersionPath, type ApiResource, type KindQuery } from "./api-resource";
import { Documents } from "./document-cache";
import { AmbiguousKindError, ApiUnavailableError, KindNotFoundError } from "./lookup-errors";
import { matching, mostCapable, readListing, suggestions, type Listed, type ResourceList } from "./resource-list";

/** What one group version serves. With a `failure`, that is unknown. */
interface Listing {
  apiVersion: string;
  listed: Listed[];
  failure?: string;
}

interface KindLookup {
  found: ApiResource[];
  failures: ApiUnavailableError["failures"];
}

interface ApiGroup {
  name: string;
  versions?: { groupVersion: string }[] | null;
  preferredVersion?: { groupVersion: string };
}

const ANY_AGE = 0;

export const discoveryOf = perClient((client) => new Discovery(client));

/** Finds the resource for a kind, asking the server for no more than that takes. */
export class Discovery {
  private readonly documents = new Documents();

  constructor(private readonly client: Client) {}

  /** Rejects with KindNotFoundError, AmbiguousKindError or ApiUnavailableError. */
  async resolve(query: KindQuery): Promise<ApiResource> {
    const start = this.documents.now();
    const resource = await this.find(query);
    if (resource) return resource;
    const listings = await this.everything(start);
    const candidates = await suggestions(listedIn(listings), query.kind);
    throw new KindNotFoundError(query, candidates, unavailableIn(listings));
  }

  /** Why a kind that `find` has missed is not served. */
  whyNotServed(query: KindQuery): Promise<string> {
    return this.resolve(query).then(() => "its kind has only just appeared", messageOf);
  }

  /** Like `resolve`, but a miss is undefined and costs no search for suggestions. */
  async find(query: KindQuery): Promise<ApiResource | undefined> {
    for (const field of ["apiVersion", "kind"] as const) {
      if (typeof query[field] !== "string" || !query[field])
        throw new KubeError(`${field} must be a non-empty string.`);
    }
    checkApiVersion(query.apiVersion);
    const found = await this.lookTwice(query.kind, (newerThan) => this.search(query, newerThan));
    if (found.length > 1) throw new AmbiguousKindError(query, found);
    return found[0];
  }

  /** The kind in whichever version serves it, the preferred one first. Undefined only if it is confirmed absent. */
  async anyVersion(group: string, kind: string, plural?: string): Promise<ApiResource | undefined> {
    const found = await this.lookTwice(kind, async (newerThan) => {
      const versions = group === "" ? ["v1"] : await this.versionsOf(group, newerThan);
      const served = (): Promise<Listing[]> =>
        Promise.all(versions.map((version) => this.listing(version, newerThan, true)));
      return firstMatch(group === "" ? [served, () => this.oapi(newerThan)] : [served], kind, plural);
    });
    return found[0];
  }

  /** Everything that the cluster serves now, each group's preferred version first. */
  async all(): Promise<{ resources: ApiResource[]; unavailable: string[] }> {
    const listings = await this.everything(this.documents.now());
    const resources = listedIn(listings).map(({ resource }) => resource);
    return { resources: resources.filter(({ kind }) => kind !== ""), unavailable: unavailableIn(listings) };
  }

  /** Forgets one group version, or everything. */
  invalidate(apiVersion?: string): void {
    this.documents.forget(apiVersion && groupVersionPath(apiVersion));
    this.documents.forget("/apis");
  }

  /** A miss in what is remembered is checked against the server, since the kind may be new. */
  private async lookTwice(kind: string, search: (newerThan: number) => Promise<KindLookup>): Promise<ApiResource[]> {
    const start = this.documents.now();
    const remembered = await search(ANY_AGE);
    const { found, failures } = remembered.found.length ? remembered : await search(start);
    if (found.length === 0 && failures.length) throw new ApiUnavailableError(kind, failures);
    return found;
  }

  private search({ apiVersion, kind, resource }: KindQuery, newerThan: number): Promise<KindLookup> {
    const named = async (): Promise<Listing[]> => [await this.listing(apiVersion, newerThan, true)];
    if (apiVersion.includes("/")) return firstMatch([named], kind, resource);
    const inGroups = (wanted: (group: string) => boolean) => async (): Promise<Listing[]> => {
      const versions = (await this.groupVersions(newerThan)).filter(
        (version) => version.endsWith(`/${apiVersion}`) && wanted(groupOf(version)),
      );
      return Promise.all(versions.map((version) => this.listing(version, newerThan, false)));
    };
    if (apiVersion !== "v1") return firstMatch([inGroups(() => true)], kind, resource);
    // OpenShift's kinds were once plain "v1", and several have namesakes in other groups.
    const legacy = legacyGroupOf(kind);
    const groups = [inGroups((group) => group === legacy), inGroups((group) => group !== legacy)];
    return firstMatch([named, ...groups, () => this.oapi(newerThan)], kind, resource);
  }

  private async everything(newerThan: number): Promise<Listing[]> {
    const versions = ["v1", ...(await this.groupVersions(newerThan))];
    return Promise.all(versions.map((version) => this.listing(version, newerThan, false)));
  }

  private groupVersions(newerThan: number): Promise<string[]> {
    return this.documents.read("/apis", newerThan, async () => {
      const list = await this.client.send<{ kind?: string; groups?: ApiGroup[] | null }>({
        method: "GET",
        path: "/apis",
      });
      if (list?.kind !== "APIGroupList") throw new KubeError(`${this.client.server} does not list its API groups.`);
      return (list.groups ?? []).flatMap(versionsIn);
    });
  }

  private async versionsOf(group: string, newerThan: number): Promise<string[]> {
    const versions = (await this.groupVersions(newerThan)).filter((version) => groupOf(version) === group);
    if (versions.length) return versions;
    // A server that is starting leaves groups out of its list, but answers 503 rather than 404 when asked for one.
    const path = `/apis/${encodeURIComponent(group)}`;
    return this.documents.read(path, newerThan, () =>
      this.client.send<ApiGroup>({ method: "GET", path }).then(versionsIn, (error) => {
        if (isUnserved(error)) return [];
        throw error;
      }),
    );
  }

  /** Only an API that the program names is waited for, and not in a preview. */
  private listing(apiVersion: string, newerThan: number, named: boolean, root?: string): Promise<Listing> {
    const path = groupVersionPath(apiVersion, root);
    const isCore = path === "/api/v1";
    return this.documents.read(path, newerThan, async () => {
      try {
        const retry = isCore || (named && !this.client.readOnly) ? true : "briefly";
        const list = await this.client.send<ResourceList | null>({ method: "GET", path, retry });
        return { apiVersion, listed: readListing(list ?? {}, apiVersion, root) };
      } catch (error) {
        const garbled = error instanceof ConnectionError && error.fate === "misconfigured";
        if (garbled && !named) return { apiVersion, listed: [], failure: error.text };
        if (!(error instanceof ApiError) || error.code === 401) throw error;
        // Plain Kubernetes forbids /oapi to most users, as it does any path it does not know.
        const absent = !isCore && (isUnserved(error) || (root !== undefined && error.code === 403));
        return { apiVersion, listed: [], failure: absent ? undefined : error.text };
      }
    });
  }

  private async oapi(newerThan: number): Promise<Listing[]> {
    return [await this.listing("v1", newerThan, false, "/oapi")];
  }
}

/** Stops at the first stage with a match, or with a failure: past that, a namesake could be taken for the kind. */
async function firstMatch(stages: (() => Promise<Listing[]>)[], kind: string, plural?: string): Promise<KindLookup> {
  for (const stage of stages) {
    const listings = await stage();
    const found = mostCapable(matching(listedIn(listings), kind, plural));
    const failures = listings.flatMap(({ apiVersion, failure }) => (failure ? [{ apiVersion, reason: failure }] : []));
    if (found.length || failures.length) return { found, failures };
  }
  return { found: [], failures: [] };
}

/** The API server's 404 is a Status or plain text. An HTML page comes from something in front of it. */
function isUnserved(error: unknown): boolean {
  return error instanceof ApiError && error.code === 404 && !String(error.headers["content-type"]).includes("html");
}

function versionsIn({ preferredVersion, versions }: ApiGroup): string[] {
  const all = [...(preferredVersion ? [preferredVersion] : []), ...(versions ?? [])];
  return [...new Set(all.map(({ groupVersion }) => groupVersion).filter(Boolean))];
}

function listedIn(listings: Listing[]): Listed[] {
  return listings.flatMap(({ listed }) => listed);
}

function unavailableIn(listings: Listing[]): string[] {
  return listings.filter(({ failure }) => failure).map(({ apiVersion }) => apiVersion);
}
