import type { Declared } from "./declared";
import { KubeError } from "./errors";
import { declaredFrom, typeOf } from "./flatten";
import type { Json, KubeObject } from "./object";
import { readDocuments } from "./yaml";

/** The objects in a YAML or JSON text, read as kubectl reads it. Lists are flattened and empty documents dropped. */
export function parseManifests(text: string): KubeObject[] {
  if (typeof text !== "string") throw new KubeError(`parseManifests takes a string, but was given ${typeOf(text)}`);
  return parseDeclared(text, "yaml").map(({ object }) => object);
}

/** The same, with the line of each object. The objects of a `secret` text are secret throughout. */
export function parseDeclared(text: string, origin: string, secret = false): Declared[] {
  return readDocuments(text, origin, secret).flatMap(({ value, line }) =>
    declaredFrom(value, `${origin}:${line}`, secret ? [[]] : []),
  );
}

/** The documents of a text that are not empty, whatever they hold. */
export function parseYamlDocuments(text: string, origin: string, secret = false): Json[] {
  return readDocuments(text, origin, secret).map(({ value }) => value);
}
