import { KubeError } from "../errors";
import { declaredFrom, typeOf, UNKNOWN, type Declared } from "../object/declared";

export type ArgumentTypes<Source> = Record<keyof Source & string, "a string" | "a boolean" | "a list" | "a map">;

/** Checks what JavaScript callers have no compiler for. Arguments that are not in `types` are the caller's. */
export function checkTypes<Source extends object>(source: Source, types: ArgumentTypes<Source>): void {
  for (const name of Object.keys(types) as (keyof Source & string)[]) {
    const value: unknown = source[name];
    if (value === undefined || value === UNKNOWN) continue;
    if (typeOf(value) !== types[name]) throw new KubeError(`${name} must be ${types[name]}, but is ${typeOf(value)}`);
    if (value === "") throw new KubeError(`${name} is empty`);
  }
}

/** What a source yields in a preview when it cannot be read yet. */
export function unknownObjects(origin: string): Declared[] {
  return declaredFrom(UNKNOWN, origin);
}

/** An empty source is more often an accident than a wish to delete everything that it held before. */
export function nonEmpty(declared: Declared[], origin: string): Declared[] {
  if (declared.length > 0) return declared;
  throw new KubeError(`${origin} holds no objects. To delete the objects that it held, remove it from the program`);
}
