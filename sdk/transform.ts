// Lets a program edit or drop the objects of a set.
import type * as pulumi from "@pulumi/pulumi";
import { UNKNOWN, type Declared } from "../provider/manifest/declared";
import { KubeError } from "../provider/manifest/errors";
import { declaredFrom } from "../provider/manifest/flatten";
import type { KubeObject } from "../provider/manifest/object";
import { forEachLeaf, locate, type ExactPath } from "../provider/manifest/path";
import { Redactor } from "../provider/plan/redactor";
import { secretValuesOf } from "../provider/plan/secrets";
import { resolveInputs } from "./inputs";

export async function transformed(
  objects: Declared[],
  transform: unknown,
  dependencies: Set<pulumi.Resource>,
): Promise<Declared[]> {
  if (transform === undefined) return objects;
  if (typeof transform !== "function") throw new KubeError("transform must be a function");
  const edit = async (declared: Declared): Promise<Declared[]> => {
    const { object, origin = "transform", secretPaths = [] } = declared;
    if (object.kind === UNKNOWN) return [declared];
    const copy: KubeObject = structuredClone(object);
    const returned: unknown = await transform(copy);
    if (returned === null) return [];
    const { value, secretPaths: added, resources } = await resolveInputs(returned ?? copy);
    for (const resource of resources) dependencies.add(resource);
    const secrets = new Redactor(
      secretValuesOf(
        object,
        secretPaths.filter((path) => path.length > 0),
      ),
    );
    return declaredFrom(value, `${origin}, after transform`, added).map((result) => {
      // A secret stays one where it was, and wherever the function has put it.
      const paths: ExactPath[] = [
        ...(result.secretPaths ?? []),
        ...secretPaths.flatMap((it) => locate(result.object, it)),
      ];
      forEachLeaf(result.object, (leaf, path) => secrets.text(String(leaf)) !== String(leaf) && paths.push(path));
      return { ...declared, object: result.object, secretPaths: paths };
    });
  };
  const kept = (await Promise.all(objects.map(edit))).flat();
  if (kept.length === 0) throw new KubeError("transform drops every object. To delete them all, remove the resource.");
  return kept;
}
