// The one way in which options are checked. No message quotes a value of the wrong type, which may be a secret, and
// a value that is not known yet passes.
import * as v from "valibot";
import { explanationOf, KubeError } from "../errors";
import { holdsUnknown, typeOf, UNKNOWN } from "../object/declared";
import { isRecord, type JsonObject } from "../object/kube-object";
import { formatPath, parsePath } from "../object/path";
import { parseDuration, type Duration } from "./duration";
import { parseSelector } from "./selector";

export type Schema<T> = v.GenericSchema<unknown, T>;

/** A schema for each option. The compiler holds it to the interface that documents them. */
export type OptionTable<T> = { [Name in keyof T]-?: Schema<T[Name]> };

/** In a preview, any option, or any part of one, may be `UNKNOWN`. */
export type Checked<T> = { [Name in keyof T]: T[Name] | typeof UNKNOWN };

/** `type` is that of the values that pass, where not all of that type do. Such a value needs no describing. */
export function expecting<T>(what: string, test: (value: unknown) => boolean, type?: "string" | "number"): Schema<T> {
  const found = (value: unknown): string => (typeof value === "string" && !isText(value) ? "empty" : typeOf(value));
  return v.custom<T>(
    (value) => test(value) || holdsUnknown(value),
    ({ input }) => `must be ${what}${found(input) === `a ${type}` ? "" : `, but is ${found(input)}`}`,
  );
}

/** Adds a check that throws a `KubeError`. A parser will do. */
export function satisfying<T>(schema: Schema<T>, check: (value: T) => unknown): Schema<T> {
  return v.pipe(
    schema,
    v.rawCheck(({ dataset, addIssue }) => {
      try {
        if (!dataset.issues && !holdsUnknown(dataset.value)) check(dataset.value);
      } catch (error) {
        addIssue({ message: explanationOf(error) });
      }
    }),
  );
}

/** Null is no way to leave an option out, except where its own schema takes it. */
export function optional<T extends Record<string, Schema<unknown>>>(
  table: T,
): { [Name in keyof T]: Schema<v.InferOutput<T[Name]> | undefined> } {
  return Object.fromEntries(Object.entries(table).map(([name, schema]) => [name, v.optional(schema)])) as never;
}

/** A map that takes these options and no others. */
export function mapOf<T>(table: OptionTable<T>): Schema<T> {
  const names = Object.keys(table).sort().join(", ");
  const strict = v.strictObject(table as v.ObjectEntries, ({ expected }) =>
    expected === "never" ? `is an unknown option; the options are ${names}` : "must be given",
  );
  return v.lazy((value) => (isRecord(value) ? strict : expecting(`a map with any of ${names}`, isRecord))) as Schema<T>;
}

export function listOf<T>(item: Schema<T>): Schema<T[]> {
  return v.lazy((value) => (Array.isArray(value) ? v.array(item) : expecting<T[]>("a list", Array.isArray)));
}

/** Picks the schema by the value, so that a message is about the form that was meant. */
export function either<A, B>(test: (value: unknown) => boolean, one: Schema<A>, other: Schema<B>): Schema<A | B> {
  return v.lazy((value) => (test(value) ? one : other));
}

export const isText = (value: unknown): boolean => typeof value === "string" && value.trim() !== "";
export const TEXT = expecting<string>("a string", isText);
export const FLAG = expecting<boolean>("true or false", (value) => typeof value === "boolean");
export const COUNT = expecting<number>(
  "a whole number, 0 or more",
  (it) => Number.isInteger(it) && Number(it) >= 0,
  "number",
);
export const MAP = expecting<JsonObject>("a map", isRecord);
export const PATHS = listOf(satisfying(TEXT, parsePath));
export const DURATION = satisfying(v.unknown() as Schema<Duration>, parseDuration);
export const LABEL_SELECTOR = satisfying(TEXT, parseSelector);

/** Throws one `KubeError` for all that is wrong. `parent` is the name of the option that `value` is, if it is one. */
export function checkValue<T>(schema: Schema<T>, value: unknown, ...parent: string[]): T {
  const result = v.safeParse(schema, value);
  if (result.success) return result.output;
  const problems = result.issues.map(({ path = [], type, message }) => {
    const name = formatPath([...parent, ...path.map(({ key }) => key as string | number)]) || "the arguments";
    return `${name}${type === "raw_check" ? ":" : ""} ${message}`;
  });
  throw new KubeError(problems.join("\n"));
}

export function checkOptions<T>(table: OptionTable<T>, value: unknown): Checked<T> {
  return checkValue(mapOf(table), value);
}

export function isKnown<T>(options: Checked<T>): options is T & Checked<T> {
  return !holdsUnknown(options);
}

/** The options that the table names, less those that are not wholly known. */
export function knownAmong<T>(table: OptionTable<T>, options: Checked<T>): Partial<T> {
  const known = Object.entries(options).filter(([name, value]) => name in table && !holdsUnknown(value));
  return Object.fromEntries(known) as Partial<T>;
}

/** The one of these options that is given. */
export function exactlyOne<T, Name extends keyof T & string>(options: T, names: readonly Name[]): Name {
  const [name, ...more] = names.filter((it) => options[it] !== undefined);
  if (name !== undefined && more.length === 0) return name;
  throw new KubeError(`give exactly one of ${names.join(", ")}, not ${name ? [name, ...more].join(" and ") : "none"}`);
}
