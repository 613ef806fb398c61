import { KubeError } from "../../errors";
import { pathsUnder, UNKNOWN } from "../../object/declared";
import { isRecord, MAX_DEPTH, type Json } from "../../object/kube-object";
import type { ExactPath } from "../../object/path";

/** A value with its references filled in, and the places in it that a secret reached. */
export interface Substituted<T = Json> {
  value: T;
  secretPaths: ExactPath[];
}

export interface Bindings {
  values: Map<string, string>;
  secretNames: Set<string>;
}

const REFERENCE = /\$\{(\w+)\}/g;
const DATA_REFERENCE = /^\$\{\{(\w+)\}\}$/;

export function holdsReference(text: string): boolean {
  return text.search(REFERENCE) >= 0;
}

/** The names that the text refers to, in either form. */
export function referencesIn(text: string): Set<string> {
  return new Set([...text.matchAll(/\$\{\{?(\w+)\}/g)].map((match) => match[1]!));
}

/** Fills in `${NAME}`, or a `${{NAME}}` that is the whole text, in which case the result `isData`. */
export function substituteText(
  text: string,
  { values, secretNames }: Bindings,
): { text: string; secret: boolean; isData?: boolean } {
  if (!text.includes("${")) return { text, secret: false };
  const whole = DATA_REFERENCE.exec(text)?.[1];
  if (whole !== undefined && values.has(whole)) {
    return { text: values.get(whole)!, secret: secretNames.has(whole), isData: true };
  }
  const names = [...text.matchAll(REFERENCE)].map((match) => match[1]!).filter((name) => values.has(name));
  const secret = names.some((name) => secretNames.has(name));
  if (names.some((name) => values.get(name) === UNKNOWN)) return { text: UNKNOWN, secret };
  const filled = text.replace(REFERENCE, (reference, name: string) => values.get(name) ?? reference);
  if (![...new Set(names)].some((name) => filled.includes(`\${${name}}`))) return { text: filled, secret };
  // OpenShift replaces one first occurrence after another, and so also finds references that a value brought in.
  return { text: names.reduce((sofar, name) => sofar.replace(`\${${name}}`, () => values.get(name)!), text), secret };
}

/** Fills in every string and map key under `value`. `marked` are the places in it that are secret as written. */
export function substitute(value: Json, bindings: Bindings, marked: ExactPath[], depth = 0): Substituted {
  if (depth > MAX_DEPTH) throw new KubeError(`it is nested more than ${MAX_DEPTH} levels deep`);
  let secret = marked.some((path) => path.length === 0);
  const secretPaths: ExactPath[] = [];
  const descend = (child: Json, written: string | number, step = written): Json => {
    const result = substitute(child, bindings, pathsUnder(marked, written), depth + 1);
    for (const path of result.secretPaths) secretPaths.push([step, ...path]);
    return result.value;
  };

  let result = value;
  if (typeof value === "string") {
    const filled = substituteText(value, bindings);
    secret ||= filled.secret;
    result = filled.isData ? asData(filled.text) : filled.text;
  } else if (Array.isArray(value)) {
    result = value.map((item, index) => descend(item, index));
  } else if (isRecord(value)) {
    const entries = Object.entries(value).flatMap(([written, child]) => {
      if (child === undefined) return [];
      const key = substituteKey(written, bindings);
      secret ||= key.secret;
      const filled = descend(child, written, key.text);
      // A parameter whose value is null removes the field.
      return filled === null && child !== null ? [] : [[key.text, filled] as const];
    });
    result = entries.some(([key]) => key === UNKNOWN) ? UNKNOWN : Object.fromEntries(entries);
  }
  // A path is recorded in clear, so it must not spell out a secret key: the whole map is secret instead.
  return { value: result, secretPaths: secret ? [[]] : secretPaths };
}

function substituteKey(written: string, bindings: Bindings): { text: string; secret: boolean } {
  const { text, secret, isData } = substituteText(written, bindings);
  const key = isData ? asData(text) : text;
  if (typeof key === "string") return { text: key, secret };
  throw new KubeError(`the key ${written} does not give a string; write ${written.replace("{{", "{").slice(0, -1)}`);
}

/** The text as JSON, or the text itself if it is not JSON that fits in doubles. */
function asData(text: string): Json {
  let fits = true;
  try {
    const data = JSON.parse(text, (_, value: Json) => {
      fits &&= typeof value !== "number" || Number.isFinite(value);
      return value;
    }) as Json;
    return fits ? data : text;
  } catch (error) {
    if (error instanceof SyntaxError) return text;
    throw new KubeError("a parameter's value is nested too deeply");
  }
}
