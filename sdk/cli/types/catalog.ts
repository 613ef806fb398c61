import { isPathNotFound } from "../../../provider/cluster/client/api-errors";
import type { Client } from "../../../provider/cluster/client/client";
import { KubeError, messageOf } from "../../../provider/errors";
import {
  CRD,
  groupKindOf,
  isRecord,
  type Json,
  type JsonObject,
  type KubeObject,
} from "../../../provider/object/kube-object";
import { recordsAt, valueAt } from "../../../provider/object/path";

/** The schemas to write types for. They come from a server or a file, so nothing about their shape is trusted. */
export interface Catalog {
  kinds: { apiVersion: string; kind: string; schema: JsonObject }[];
  /** What a `$ref` may name. */
  definitions: Map<string, Json | undefined>;
}

export const entriesOf = (value: Json | undefined): [string, Json | undefined][] =>
  isRecord(value) ? Object.entries(value) : [];

/** Reads the server's OpenAPI. A group that does not answer is left out, with a warning. */
export async function catalogOfCluster(client: Client, warn: (text: string) => void): Promise<Catalog> {
  const get = (path: string): Promise<JsonObject> => client.send<JsonObject>({ method: "GET", path });
  const index = await get("/openapi/v3").catch((error: unknown) => {
    if (!isPathNotFound(error)) throw error;
  });
  if (!index) return catalogOfDefinitions(entriesOf((await get("/openapi/v2")).definitions));

  const groupVersions = entriesOf(index.paths)
    .map(([path]) => path)
    .filter((path) => /^(api|apis\/[a-z0-9][a-z0-9.-]*)\/[a-z0-9-]+$/.test(path))
    .sort();
  const documents = await Promise.all(
    groupVersions.map((path) =>
      get(`/openapi/v3/${path}`).catch((error: unknown) => void warn(`left out ${path}: ${messageOf(error)}`)),
    ),
  );
  // An aggregated server repeats shared schemas as its own release had them. The last one wins, and api/v1 sorts first.
  return catalogOfDefinitions(
    documents.reverse().flatMap((found) => entriesOf(valueAt(found, ["components", "schemas"]))),
  );
}

function catalogOfDefinitions(entries: [string, Json | undefined][]): Catalog {
  const definitions = new Map(entries);
  const kinds = [...definitions.values()]
    .filter(isRecord)
    // Lists, options and watch events name a kind too, but only objects have an ObjectMeta.
    .filter((schema) => JSON.stringify(valueAt(schema, ["properties", "metadata"]) ?? "").includes(".ObjectMeta"))
    .flatMap((schema) =>
      recordsAt(schema["x-kubernetes-group-version-kind"]).map(({ group, version, kind }) => ({
        apiVersion: group ? `${group}/${version}` : String(version),
        kind: String(kind),
        schema,
      })),
    );
  return { kinds, definitions };
}

/** Every served version of the CRDs among `objects`. Other objects are passed over, so a whole bundle will do. */
export function catalogOfCrds(objects: KubeObject[]): Catalog {
  const crds = objects.filter((object) => groupKindOf(object) === CRD);
  if (crds.length === 0) throw new KubeError("The files given to --crd hold no CustomResourceDefinition.");
  return { kinds: crds.flatMap(kindsOfCrd), definitions: new Map() };
}

function kindsOfCrd(crd: KubeObject): Catalog["kinds"] {
  const spec = isRecord(crd.spec) ? crd.spec : {};
  const kind = valueAt(spec, ["names", "kind"]);
  // In apiextensions.k8s.io/v1beta1, `version` and `validation` may stand for every version.
  const versions = spec.versions ? recordsAt(spec.versions) : [{ name: spec.version }];
  return versions
    .filter((version: JsonObject) => version.served !== false)
    .map((version: JsonObject) => {
      if (typeof spec.group !== "string" || typeof kind !== "string" || typeof version.name !== "string") {
        throw new KubeError(
          `The CRD ${crd.metadata.name} needs spec.group, spec.names.kind and a name for each version.`,
        );
      }
      const schema = valueAt(version.schema ?? spec.validation, ["openAPIV3Schema"]);
      return { apiVersion: `${spec.group}/${version.name}`, kind, schema: isRecord(schema) ? schema : {} };
    });
}
