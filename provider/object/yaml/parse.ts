import type { Event } from "js-yaml";
import { KubeError } from "../../errors";
import { declaredFrom, typeOf, type Declared } from "../declared";
import { MAX_DEPTH, type Json, type KubeObject } from "../kube-object";
import { Composer, type Library, type YamlContext } from "./composer";
import { splitDocuments } from "./split";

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

export const MAX_TEXT_BYTES = 64 * 2 ** 20;
/** How many characters of one text may be parsed again to get past lines that only kubectl accepts. */
const MAX_REPARSED = 16 * 2 ** 20;

export function tooLarge(origin: string): KubeError {
  return new KubeError(`${origin} is larger than the limit of ${MAX_TEXT_BYTES / 2 ** 20} MiB; split it up`);
}

/** The documents of a YAML or JSON text that are not empty, each with the line on which it starts. */
export function readDocuments(text: string, origin: string, secret: boolean): { value: Json; line: number }[] {
  if (Buffer.byteLength(text) > MAX_TEXT_BYTES) throw tooLarge(origin);
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- most runs read no YAML, and callers cannot await
  const yaml = require("js-yaml") as Library;
  const reading = { yaml, secret, aliasedValues: 0, reparsed: 0 };
  const lineInText = lineCounter(text);
  return splitDocuments(text).flatMap((part) => {
    const firstLine = lineInText(part.offset) + 1;
    try {
      const { source, events } = parseLeniently(part.text, reading);
      const lineInPart = lineCounter(source);
      return new Composer(reading, source, events)
        .documents()
        .filter(({ value }) => value !== null)
        .map(({ value, position }) => ({ value, line: firstLine + lineInPart(position) }));
    } catch (error) {
      if (!(error instanceof yaml.YAMLException)) throw error;
      const { line, reason } = explain(error.reason, error.mark?.line ?? 0, part.text);
      throw new KubeError(`${origin}:${firstLine + line}: ${reason}`);
    }
  });
}

/** Counts the line breaks before an offset. Offsets must not decrease. */
function lineCounter(text: string): (offset: number) => number {
  let [lines, next] = [0, text.indexOf("\n")];
  return (offset) => {
    for (; next !== -1 && next < offset; next = text.indexOf("\n", next + 1)) lines++;
    return lines;
  };
}

/**
 * kubectl lets a bracket or a quoted string go on at any indentation, and a comment follow it with no space. The
 * parser does not, so it gets the spaces it asks for, which mean nothing there.
 */
function parseLeniently(
  source: string,
  reading: YamlContext & { reparsed: number },
): { source: string; events: Event[] } {
  let firstError: Error | undefined;
  for (;;) {
    try {
      return { source, events: reading.yaml.parseEvents(source, { maxDepth: 2 * MAX_DEPTH }) };
    } catch (error) {
      if (!(error instanceof reading.yaml.YAMLException) || !error.mark) throw error;
      const { position, column } = error.mark;
      const shallow = error.reason === "deficient indentation" && column < 2 * MAX_DEPTH && position < source.length;
      const tightComment = /^["'\]}|>+-]#$/.test(source.slice(position - 1, position + 1));
      // An unclosed bracket or quote swallows the lines after it, and the first of them is the one to report.
      if (!shallow && !tightComment)
        throw /flow collection|quoted|deficient/.test(error.reason) ? (firstError ?? error) : error;
      if (shallow) firstError ??= error;
      if ((reading.reparsed += source.length) > MAX_REPARSED) throw error;
      const at = shallow ? position - column : position;
      source = source.slice(0, at) + " ".repeat(shallow ? 64 : 1) + source.slice(at);
    }
  }
}

// The parser's words, where they quote the text (which may be secret) or would leave the reader guessing.
const EXPLANATIONS: [RegExp, string][] = [
  [
    /^(tag name cannot|undeclared tag handle|there is a previously)/,
    "bad tag; put a value that starts with ! in quotes",
  ],
  [/^deficient indentation/, "a bracket or quote above is still open; close it, or indent this line further"],
  [/^nesting exceeded/, `nested more than ${MAX_DEPTH} levels deep`],
  [/^null byte/, "a null byte; this is not UTF-8 text"],
];

// What pasting leaves in a file. The parser notices it a line or two later, and blames the structure.
const PASTED: [RegExp, string][] = [
  [/^```/, "a Markdown code fence; remove it"],
  [/^\s*\/[/*]/, "JSON and YAML have no // or /* comments; remove it, or start it with #"],
  [/^[ -]*(?:[\w./"-]+:)?\u00a0/, "a non-breaking space; replace it with an ordinary one"],
];
const VAGUE = /^(end of the stream or|bad indentation|missed comma|can not read|expected ':')/;

/** Lines count from 0. */
function explain(reason: string, line: number, text: string): { line: number; reason: string } {
  const lines = VAGUE.test(reason) ? text.split("\n", line + 1) : [];
  for (let index = Math.max(0, line - 2); index < lines.length; index++) {
    const pasted = PASTED.find(([pattern]) => pattern.test(lines[index] ?? ""));
    if (pasted) return { line: index, reason: pasted[1] };
  }
  return { line, reason: EXPLANATIONS.find(([pattern]) => pattern.test(reason))?.[1] ?? reason };
}
