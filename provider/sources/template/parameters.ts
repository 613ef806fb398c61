import { KubeError, messageOf } from "../../errors";
import { typeOf } from "../../object/declared";
import { isRecord } from "../../object/kube-object";
import { checkPattern } from "./expression";
import type { Template, TemplateParameter } from "./template";

/** Values for a template's parameters, by name. An `undefined` one counts as not supplied. */
export type ParameterValues = Record<string, string | number | boolean | undefined>;

export interface SettledParameters {
  /** The supplied values, as text. */
  supplied: Record<string, string>;
  /** The parameters that have neither a supplied value nor a default, but a pattern. */
  toGenerate: { name: string; from: string }[];
}

/** Checks the supplied values against the template, and reports every problem at once. */
export function settleParameters(template: Template, ...sources: (ParameterValues | undefined)[]): SettledParameters {
  const declared = declaredParameters(template);
  const given = new Map(sources.flatMap(definedEntries));
  const problems: string[] = [];
  const toGenerate: SettledParameters["toGenerate"] = [];

  const unknown = [...given.keys()].filter((name) => !declared.has(name));
  if (unknown.length > 0) {
    problems.push(`unknown: ${unknown.join(", ")}. The template declares ${[...declared.keys()].join(", ") || "none"}`);
  }
  for (const [name, value] of given) {
    if (typeof value === "string" || typeof value === "boolean" || Number.isFinite(value)) continue;
    const found = typeof value === "number" ? value : typeOf(value);
    problems.push(`${name} must be a string, a number or a boolean, but is ${found}`);
  }
  for (const { name, value, generate, from, required } of declared.values()) {
    // Supplying a value, even an empty one, switches the default and the generator off.
    if (given.has(name) ? given.get(name) !== "" : value) continue;
    if (generate && !given.has(name)) {
      problems.push(...generatorProblems(name, generate, from ?? ""));
      toGenerate.push({ name, from: from ?? "" });
    } else if (required) problems.push(`${name} is required, but ${given.has(name) ? "is empty" : "has no value"}`);
  }

  if (problems.length > 0)
    throw new KubeError(["The template's parameters are not valid:", ...problems].join("\n  - "));
  return { supplied: Object.fromEntries([...given].map(([name, value]) => [name, String(value)])), toGenerate };
}

/** Every parameter's final text: its entry in `values`, or else its default. */
export function withDefaults(template: Template, values: Record<string, string>): Record<string, string> {
  const defaults = [...declaredParameters(template)].map(([name, { value }]) => [name, value ?? ""] as const);
  return { ...Object.fromEntries(defaults), ...values };
}

/** Of a name that is declared twice, the last declaration counts. */
function declaredParameters(template: Template): Map<string, TemplateParameter> {
  return new Map(template.parameters.map((parameter) => [parameter.name, parameter]));
}

function definedEntries(values: ParameterValues | undefined): [string, unknown][] {
  if (values === undefined) return [];
  if (!isRecord(values)) throw new KubeError(`parameters must be a map of names to values, but is ${typeOf(values)}`);
  return Object.entries(values).filter(([, value]) => value !== undefined);
}

function generatorProblems(name: string, generate: string, from: string): string[] {
  if (generate !== "expression") return [`${name} has the generator "${generate}", but the only one is "expression"`];
  try {
    checkPattern(from);
    return [];
  } catch (error) {
    return [`${name} cannot be generated: ${messageOf(error)}`];
  }
}

const ASSIGNMENT = /^(?:export\s+)?([\w.-]+)\s*[=:](.*)$/s;
const QUOTED = /^(?:"((?:[^"\\]|\\.)*)"|'((?:[^'\\]|\\.)*)')\s*(?:#.*)?$/s;
const ESCAPES: Record<string, string> = { n: "\n", r: "\r" };

/** Reads the `NAME=value` lines of `oc process --param-file`. Errors never quote a line, which may hold a password. */
export function parseParameterFile(text: string, origin: string): Record<string, string> {
  const entries = text.split(/\r\n|\r|\n/).flatMap((written, index) => {
    const line = written.trim();
    if (line === "" || line.startsWith("#")) return [];
    const place = `${origin}:${index + 1}`;
    const [, name, value] = ASSIGNMENT.exec(line) ?? [];
    if (name === undefined || value === undefined) throw new KubeError(`${place}: expected NAME=value or a # comment`);
    return [[name, readValue(value, `${place}: the value of ${name}`)] as const];
  });
  return Object.fromEntries(entries);
}

function readValue(written: string, subject: string): string {
  if (/^\s*["']/.test(written)) {
    const [, double, single] = QUOTED.exec(written.trim()) ?? [];
    const quoted = double ?? single;
    if (quoted !== undefined) return quoted.replace(/\\(.)/gs, (_, escaped: string) => ESCAPES[escaped] ?? escaped);
    throw new KubeError(`${subject} must end with the quote that it starts with; write a line break as \\n`);
  }
  const value = written.replace(/\s#.*/s, "").trim();
  // oc would cut `pa#ss` down to `pa` without a word.
  if (value.includes("#"))
    throw new KubeError(`${subject} holds a #; quote the value, or put a space before a comment`);
  return value;
}
