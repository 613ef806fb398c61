import { KubeError } from "../../../provider/errors";
import { withEscapes } from "../../../provider/object/json";
import { isRecord, type Json, type JsonObject } from "../../../provider/object/kube-object";
import { recordsAt } from "../../../provider/object/path";
import { entriesOf, type Catalog } from "./catalog";

const MAX_DEPTH = 100;
const OBJECT_META = "io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta";
/** OpenAPI v2 cannot say "string or number", and calls a quantity a string. */
const QUANTITY = "io.k8s.apimachinery.pkg.api.resource.Quantity";
/** `Manifest` declares these for every kind. */
const COMMON_FIELDS = ["apiVersion", "kind", "metadata"];
const SCALARS = new Map([
  ["string", "string"],
  ["integer", "number"],
  ["number", "number"],
  ["boolean", "boolean"],
]);

/** TypeScript source for a catalog: a module that adds to `PulumiKubeKinds`, or the package's own built-in kinds. */
export function emitTypes(catalog: Catalog, header: string, target: "project" | "built-in"): string {
  const writer = new TypeWriter(catalog.definitions);
  if (target === "built-in") writer.typeOf({ $ref: OBJECT_META }, 0);
  const kinds = new Map(catalog.kinds.map((kind) => [`${kind.apiVersion} ${kind.kind}`, kind]));
  const entries = [...kinds.keys()].sort().map((key) => {
    const { apiVersion, kind, schema } = kinds.get(key)!;
    const fields = writer.fieldsOfKind(`${apiVersion}.${kind}`, schema);
    return `${literal(key)}: { apiVersion: ${literal(apiVersion)}; kind: ${literal(kind)}; fields: ${fields} };`;
  });
  const registry =
    target === "built-in"
      ? `export interface BuiltInKinds ${block(entries, 0)}`
      : `declare global ${block([`interface PulumiKubeKinds ${block(entries, 1)}`], 0)}`;
  return `/* eslint-disable */\n\n${comment(header, 0)}${[registry, ...writer.declarations()].join("\n\n")}\n`;
}

class TypeWriter {
  private readonly names = new Map<string, string>();
  private readonly uses = new Map<string, number>();
  private readonly pending: { name: string; schema: JsonObject }[] = [];

  constructor(private readonly definitions: Catalog["definitions"]) {}

  fieldsOfKind(id: string, schema: JsonObject): string {
    const properties = entriesOf(schema.properties).filter(([name]) => !COMMON_FIELDS.includes(name));
    // Some schemas require a status, which only the server writes.
    const required = Array.isArray(schema.required) ? schema.required.filter((name) => name !== "status") : [];
    const fields = { ...schema, properties: Object.fromEntries(properties), required };
    return this.declare(id, properties.length > 0 ? fields : { ...fields, additionalProperties: true }, "Fields");
  }

  /** Writing one may add more, so a long chain of references needs no recursion. */
  declarations(): string[] {
    const written: string[] = [];
    for (const { name, schema } of this.pending) {
      written.push(`${comment(schema.description, 0)}export interface ${name} ${this.members(schema, 0)}`);
    }
    return written;
  }

  typeOf(schema: Json | undefined, depth: number): string {
    if (depth > MAX_DEPTH) throw new KubeError(`A schema is nested more than ${MAX_DEPTH} levels deep.`);
    if (!isRecord(schema)) return "unknown";
    const type = this.nonNullTypeOf(schema, depth);
    return schema.nullable === true && type !== "unknown" ? `${type} | null` : type;
  }

  private nonNullTypeOf(schema: JsonObject, depth: number): string {
    if (typeof schema.$ref === "string") return this.reference(schema.$ref.replace(/^.*\//s, ""), depth);
    if (schema["x-kubernetes-int-or-string"] || schema.format === "int-or-string") return "string | number";
    if (hasProperties(schema)) return this.members(schema, depth);
    if (isRecord(schema.additionalProperties)) {
      return `{ [key: string]: ${this.typeOf(schema.additionalProperties, depth + 1)} }`;
    }
    if (schema.type === "array") {
      const item = this.typeOf(schema.items, depth + 1);
      return /^\w+$/.test(item) ? `${item}[]` : `Array<${item}>`;
    }
    if (schema.type === "string" && Array.isArray(schema.enum)) {
      // The values complete in an editor. Any string compiles, since `config.require()` gives no more than a string.
      return [...schema.enum.filter((value) => typeof value === "string").map(literal), "(string & {})"].join(" | ");
    }
    if (typeof schema.type === "string") return SCALARS.get(schema.type) ?? "unknown";
    // OpenAPI v3 wraps a reference in allOf to give it a description.
    const choices = recordsAt(schema.oneOf ?? schema.anyOf ?? schema.allOf);
    return [...new Set(choices.map((choice) => this.typeOf(choice, depth + 1)))].join(" | ") || "unknown";
  }

  private reference(id: string, depth: number): string {
    if (id === QUANTITY) return "string | number";
    const schema = this.definitions.get(id);
    if (!isRecord(schema)) return "unknown";
    if (hasProperties(schema)) {
      if (!this.names.has(id)) this.names.set(id, this.declare(id, schema));
      return this.names.get(id)!;
    }
    // Such as a time, which is a string. One that leads to other definitions could lead back to itself.
    return JSON.stringify(schema).includes('"$ref"') ? "unknown" : this.typeOf(schema, depth);
  }

  /** Names `io.k8s.api.apps.v1.DeploymentSpec` as `AppsV1DeploymentSpec`. */
  private declare(id: string, schema: JsonObject, suffix = ""): string {
    const [, group = "", rest = id] = /^([^./]*)[^/]*\/(.*)$/s.exec(id) ?? [];
    const words = `${group}.${rest.split(".").slice(-3).join(".")}`.match(/[A-Za-z0-9]+/g) ?? [];
    const joined = words.map((word) => word.charAt(0).toUpperCase() + word.slice(1)).join("") + suffix;
    // A version in the name keeps it apart from Array and the like.
    const base = /^[A-Z].*\d/.test(joined) ? joined : `Type${joined}`;
    const count = (this.uses.get(base) ?? 0) + 1;
    this.uses.set(base, count);
    const name = count === 1 ? base : `${base}_${count}`;
    this.pending.push({ name, schema });
    return name;
  }

  private members(schema: JsonObject, depth: number): string {
    const required = new Set(Array.isArray(schema.required) ? schema.required : []);
    const lines = entriesOf(schema.properties).map(([name, property]) => {
      const { description, default: fallback } = isRecord(property) ? property : ({} as JsonObject);
      const key = /^[A-Za-z_$][\w$]*$/.test(name) ? name : literal(name);
      const optional = required.has(name) && !isRealDefault(fallback) ? "" : "?";
      return `${comment(description, depth + 1)}${key}${optional}: ${this.typeOf(property, depth + 1)};`;
    });
    const open = ["additionalProperties", "x-kubernetes-preserve-unknown-fields", "x-kubernetes-embedded-resource"];
    return block(open.some((key) => schema[key]) ? [...lines, "[field: string]: unknown;"] : lines, depth);
  }
}

const hasProperties = (schema: JsonObject): boolean => entriesOf(schema.properties).length > 0;

/** Built-in schemas give Go's zero value as the default of fields that must be set all the same. */
const isRealDefault = (value: Json | undefined): boolean => Boolean(value) && JSON.stringify(value) !== "{}";

const indent = (depth: number): string => "  ".repeat(depth);

function block(lines: string[], depth: number): string {
  return `{\n${lines.map((line) => `${indent(depth + 1)}${line}\n`).join("")}${indent(depth)}}`;
}

/** TypeScript ends a line at U+2028 and U+2029, which JSON leaves as they are. */
function literal(text: string): string {
  return withEscapes(JSON.stringify(text), /[\u2028\u2029]/g);
}

/** A doc comment that its text can neither close nor turn into a directive such as `@ts-ignore`. */
function comment(text: Json | undefined, depth: number): string {
  if (typeof text !== "string" || text.trim() === "") return "";
  const lines = text
    .trim()
    .replaceAll("*/", "*\\/")
    .replace(/(?<!\w)@/g, "&#64;")
    .split(/\r\n|[\n\r\u2028\u2029]/);
  const margin = `\n${indent(depth)}`;
  if (lines.length === 1) return `/** ${lines[0]} */${margin}`;
  return `/**${lines.map((line) => `${margin} * ${line}`.trimEnd()).join("")}${margin} */${margin}`;
}
