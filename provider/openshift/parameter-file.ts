import { KubeError } from "../manifest/errors";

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
    return [[name, readValue(value, `${place}: the value of ${name}`)]];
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
