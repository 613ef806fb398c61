import { KubeError } from "../../errors";
import {
  declaredFrom,
  holdsUnknown,
  nonEmpty,
  pathsUnder,
  UNKNOWN,
  unknownObjects,
  type Declared,
} from "../../object/declared";
import { groupOf, isRecord, type JsonObject } from "../../object/kube-object";
import type { ExactPath } from "../../object/path";
import { parseDeclared } from "../../object/yaml/parse";
import {
  either,
  expecting,
  isText,
  LABEL_SELECTOR,
  listOf,
  mapOf,
  optional,
  TEXT,
  type Checked,
} from "../../options/schema";
import { parseSelector } from "../../options/selector";
import type { Source } from "../../sets/source";
import { findFiles, isBlank, readText } from "../files";
import { download, printableUrl, type ManifestUrl } from "./download";

/** Where a set's objects come from. Give at least one of `files`, `yaml` and `objects`, and some object. */
export interface ManifestsOptions {
  /** YAML or JSON files, folders of them, globs and `https` URLs. Paths start at the program's folder. */
  files?: (string | ManifestUrl)[];
  /** YAML or JSON text with any number of documents. If it is secret, so is every object in it. */
  yaml?: string;
  /** Objects, or lists of them. */
  objects?: JsonObject[];
  /** Keeps only the objects whose own labels match, as in `app=web,tier in (a,b)`. */
  labelSelector?: string;
}

// Any other key is refused, since a misspelt `sha256` would turn the check off.
const URL_ENTRY = mapOf<ManifestUrl>({ url: TEXT, ...optional({ sha256: TEXT }) });

export const manifestsSource: Source<ManifestsOptions> = {
  className: "Manifests",
  options: optional({
    files: listOf(either(isRecord, URL_ENTRY, expecting<string>("a path, a glob, a URL or { url, sha256 }", isText))),
    yaml: TEXT,
    objects: expecting<JsonObject[]>("a list", Array.isArray),
    labelSelector: LABEL_SELECTOR,
  }),
  async load(args, { secretPaths }) {
    const blank: string[] = [];
    return { objects: await loadManifests(args, secretPaths, blank), blankFile: blank.sort()[0] };
  },
  loadUnderMocks: async (args, secretPaths) => ({ objects: await loadManifests(args, secretPaths) }),
};

/** `secretPaths` point into `source`. Files with nothing in them are added to `blank`. */
export async function loadManifests(
  source: Checked<ManifestsOptions>,
  secretPaths: ExactPath[] = [],
  blank: string[] = [],
): Promise<Declared[]> {
  const { files, yaml, objects, labelSelector } = source;
  if ((files ?? yaml ?? objects) === undefined) throw new KubeError("give at least one of files, yaml and objects");
  if (holdsUnknown(labelSelector)) return unknownObjects("labelSelector");

  const declared = [
    files && nonEmpty(await loadFiles(files, pathsUnder(secretPaths, "files"), blank), "files"),
    yaml && nonEmpty(loadText(yaml, pathsUnder(secretPaths, "yaml").length > 0), "yaml"),
    objects && declaredFrom(objects, "objects", pathsUnder(secretPaths, "objects")),
  ].flatMap((part) => part || []);
  // A list that the program computes may well be empty beside other sources.
  nonEmpty(declared, "objects");
  const selected = labelSelector === undefined ? declared : select(declared, labelSelector);

  const recipe = selected.find(({ object }) => groupOf(object.apiVersion) === "kustomize.config.k8s.io");
  if (recipe) throw new KubeError(`${recipe.origin} is a kustomization; give its folder to kube.Kustomization`);
  return selected;
}

function loadText(text: string, secret: boolean): Declared[] {
  return text === UNKNOWN ? unknownObjects("yaml") : parseDeclared(text, "yaml", secret);
}

async function loadFiles(
  entries: (string | ManifestUrl)[] | typeof UNKNOWN,
  secretPaths: ExactPath[],
  blank: string[],
): Promise<Declared[]> {
  if (entries === UNKNOWN) return unknownObjects("files");
  const loading = entries.map((entry, index) =>
    loadEntry(entry, `files[${index}]`, pathsUnder(secretPaths, index).length > 0, blank),
  );
  return (await Promise.all(loading)).flat();
}

/** A secret location is called by its `position` instead. */
async function loadEntry(
  entry: string | ManifestUrl,
  position: string,
  secret: boolean,
  blank: string[],
): Promise<Declared[]> {
  if (holdsUnknown(entry)) return unknownObjects(position);
  const show = (location: string): string => (secret ? position : location);

  if (typeof entry === "string" && !/^[a-z]+:\/\//i.test(entry)) {
    const found = [];
    for (const file of await findFiles(entry, show(entry))) {
      const text = await readText(file, show(file));
      if (isBlank(text)) blank.push(show(file));
      found.push(parseDeclared(text, show(file)));
    }
    return nonEmpty(found.flat(), show(entry));
  }

  const remote = typeof entry === "string" ? { url: entry } : entry;
  const shown = show(printableUrl(remote.url));
  return nonEmpty(parseDeclared(await download(remote, shown), shown), shown);
}

function select(declared: Declared[], labelSelector: string): Declared[] {
  const matches = parseSelector(labelSelector);
  // An object whose labels are not known yet may still match.
  const mayMatch = ({ object: { metadata } }: Declared): boolean =>
    holdsUnknown(metadata.labels ?? metadata.name) || matches(metadata.labels);
  const selected = declared.filter(mayMatch);
  if (selected.length > 0) return selected;
  throw new KubeError(`labelSelector ${JSON.stringify(labelSelector)} matches none of the ${declared.length} objects`);
}
