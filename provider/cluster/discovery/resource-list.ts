import type { ApiResource } from "./api-resource";

/** A resource, with the other names it answers to, in lower case. */
export interface Listed {
  resource: ApiResource;
  singular: string;
  shortNames: string[];
}

interface ResourceListEntry {
  name: string;
  kind?: string;
  singularName?: string;
  shortNames?: string[] | null;
  namespaced?: boolean;
  verbs?: string[] | null;
}

export interface ResourceList {
  resources?: ResourceListEntry[] | null;
}

/** Reads an APIResourceList. */
export function readListing({ resources }: ResourceList, apiVersion: string, root?: string): Listed[] {
  const entries = (Array.isArray(resources) ? resources : []).filter((entry) => typeof entry?.name === "string");
  const subresources = new Map<string, string[]>();
  for (const { name } of entries) {
    const [plural = "", ...rest] = name.split("/");
    if (rest.length) subresources.set(plural, [...(subresources.get(plural) ?? []), rest.join("/")]);
  }
  return entries
    .filter(({ name }) => !name.includes("/"))
    .map(({ name, kind, singularName, shortNames, namespaced, verbs }) => ({
      resource: {
        apiVersion,
        kind: kind ?? "",
        plural: name,
        namespaced: namespaced === true,
        verbs: verbs ?? [],
        subresources: subresources.get(name) ?? [],
        ...(root && { root }),
      },
      singular: singularName?.toLowerCase() ?? "",
      shortNames: (shortNames ?? []).map((short) => short.toLowerCase()),
    }));
}

/** The resources that `kind` names. A closer form of name hides the looser ones: a kind outranks a short name. */
export function matching(listed: Listed[], kind: string, plural?: string): ApiResource[] {
  const pool =
    plural === undefined ? listed : listed.filter(({ resource }) => resource.plural === plural.toLowerCase());
  const name = kind.toLowerCase();
  const forms: ((entry: Listed) => boolean)[] = [
    ({ resource }) => resource.kind === kind,
    ({ resource }) => resource.kind.toLowerCase() === name,
    ({ resource, singular }) => resource.plural.toLowerCase() === name || singular === name,
    ({ shortNames }) => shortNames.includes(name),
    ({ resource }) => resource.kind !== "" && `${resource.kind.toLowerCase()}list` === name,
    // The earliest servers list no kinds, so there the plural is all there is to go by.
    ({ resource }) =>
      resource.kind === "" && (plural !== undefined || pluralsOf(name).includes(resource.plural.toLowerCase())),
  ];
  for (const form of forms) {
    const found = pool.filter(form);
    if (found.length) return found.map(({ resource }) => (resource.kind ? resource : { ...resource, kind }));
  }
  return [];
}

function pluralsOf(name: string): string[] {
  return [`${name}s`, `${name}es`, name.replace(/y$/, "ies")];
}

/** Where one group version has several resources for a kind, the one with the most verbs holds its objects. */
export function mostCapable(resources: ApiResource[]): ApiResource[] {
  return resources.filter((one) =>
    resources.every(
      (other) =>
        other.apiVersion !== one.apiVersion || other.kind !== one.kind || other.verbs.length <= one.verbs.length,
    ),
  );
}

/** What to write instead: wherever the kind is served, or else its nearest spellings. */
export async function suggestions(listed: Listed[], kind: string): Promise<ApiResource[]> {
  const served = matching(listed, kind);
  if (served.length || kind.length > 100) return served;
  const { distance } = await import("fastest-levenshtein");
  const scored = listed
    .filter(({ resource }) => resource.kind !== "")
    .map(({ resource }) => ({ resource, edits: distance(kind.toLowerCase(), resource.kind.toLowerCase()) }));
  const fewest = scored.reduce((least, { edits }) => Math.min(least, edits), Math.max(1, Math.floor(kind.length / 3)));
  return scored.filter(({ edits }) => edits === fewest).map(({ resource }) => resource);
}
