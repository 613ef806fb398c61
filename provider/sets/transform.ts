// Lets a program edit or drop the objects of a set.
import { isDeepStrictEqual } from "node:util";
import { KubeError, messageOf, quoted } from "../errors";
import { declaredFrom, UNKNOWN, type Declared } from "../object/declared";
import type { KubeObject } from "../object/kube-object";
import { forEachLeaf, locate, valueAt, type ExactPath, type Path } from "../object/path";
import type { Planning } from "../run/resource-type";
import { Redactor, redactorOfCopies } from "../secrets/redaction";
import { masked, secretPathsOfKind, secretValuesOf, sparingIdentity } from "../secrets/secret-paths";

export async function transformed(
  objects: Declared[],
  transform: unknown,
  planning: Pick<Planning, "resolve" | "secrets">,
): Promise<Declared[]> {
  if (transform === undefined) return objects;
  if (typeof transform !== "function") throw new KubeError("transform must be a function");
  const secrets = new ValueTracker(objects, ({ object, secretPaths = [] }) => [
    ...secretPathsOfKind(object),
    ...secretPaths.flatMap((path) => sparingIdentity(object, path)),
  ]);
  const generated = new ValueTracker(objects, ({ volatilePaths = [] }) => volatilePaths);

  const edit = async (declared: Declared): Promise<Declared[]> => {
    const { object, origin = "transform", secretPaths = [], volatilePaths = [] } = declared;
    if (object.kind === UNKNOWN) return [declared];
    const copy: KubeObject = structuredClone(object);
    let returned: unknown;
    try {
      returned = await (transform as (object: KubeObject) => unknown)(copy);
    } catch (error) {
      planning.secrets.addValues(secrets.values);
      throw new KubeError(`${origin}: transform failed: ${quoted(messageOf(error))}`);
    }
    if (returned === null) return [];
    const { value, secretPaths: added } = await planning.resolve(returned ?? copy);
    return declaredFrom(value, `${origin}, after transform`, added).map(({ object: result, secretPaths: given }) => {
      const exists = (path: ExactPath): boolean => locate(result, path).length > 0;
      // Another item may have moved into this place in a list, and must not be frozen.
      const inPlace = (path: ExactPath): boolean =>
        path.every((step) => typeof step === "string") ||
        isDeepStrictEqual(valueAt(object, path), valueAt(result, path));
      return {
        ...declared,
        object: result,
        secretPaths: [...(given ?? []), ...secretPaths.filter(exists), ...secrets.copiesIn(result, declared)],
        volatilePaths: [...volatilePaths.filter(exists).filter(inPlace), ...generated.copiesIn(result, declared)],
      };
    });
  };
  const kept = (await Promise.all(objects.map(edit))).flat();
  if (kept.length === 0) throw new KubeError("transform drops every object. To delete them all, remove the resource.");
  return kept;
}

/** Follows some values of a set to wherever the function moves or copies them, even into another object. */
class ValueTracker {
  readonly values: string[];
  private readonly distinctive: Redactor;

  constructor(
    objects: Declared[],
    private readonly pathsOf: (declared: Declared) => Path[],
  ) {
    this.values = objects.flatMap((declared) => secretValuesOf(declared.object, pathsOf(declared)));
    this.distinctive = redactorOfCopies(this.values);
  }

  copiesIn(result: KubeObject, source: Declared): ExactPath[] {
    if (this.values.length === 0) return [];
    const paths = this.pathsOf(source);
    const own = new Redactor(secretValuesOf(source.object, paths));
    const unrelated = new Set<unknown>();
    forEachLeaf(
      masked(source.object, paths, () => null),
      (leaf) => unrelated.add(leaf),
    );
    const copies: ExactPath[] = [];
    forEachLeaf(result, (leaf, path) => {
      if (unrelated.has(leaf) || leaf === valueAt(source.object, path)) return;
      if ([own, this.distinctive].some((values) => values.text(String(leaf)) !== String(leaf))) copies.push(path);
    });
    return copies;
  }
}
