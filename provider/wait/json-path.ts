import { createRequire } from "node:module";
import type * as Library from "jsonpath-rfc9535";
import { KubeError } from "../errors";
import type { Json, KubeObject } from "../object/kube-object";

export interface PathTest {
  text: string;
  /** In the standard's syntax. */
  path: string;
  value?: string;
}

const LONGEST = 1000;
const BRACED = /^\{(.+?)\}(?:==?(.*))?$/s;
const BARE = /^([.$](?:\[[^\]]*\]|[^=[])*)(?:==?(.*))?$/s;
// Quoted text and decimal numbers, which are kept; or a dotted name, where kubectl allows "-", "/" and "\.".
const TOKEN = /"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|[=<> ]-?\d+\.\d+|(\.\.?)((?:\\.|[^\s\\.[\]{}()=!<>*,&|])+)/g;

let library: typeof Library | undefined;

export function valuesAt(object: KubeObject | null, path: string): Json[] {
  library ??= createRequire(__filename)("jsonpath-rfc9535") as typeof Library;
  return library.query(object as Library.JsonValue, path);
}

/** Reads kubectl's `{.status.phase}=Running`. The braces and the value are optional. */
export function parsePathTest(text: string): PathTest {
  if (text.length > LONGEST) throw new KubeError(`a JSONPath test is limited to ${LONGEST} characters`);
  const [, expression = "", value] = BRACED.exec(text) ?? BARE.exec(text) ?? [];
  const path = expression
    .trim()
    .replace(/^\./, "$.")
    .replace(TOKEN, (token, dots?: string, name?: string) =>
      name ? `${dots === ".." ? dots : ""}[${JSON.stringify(name.replace(/\\(.)/g, "$1"))}]` : token,
    );
  try {
    valuesAt(null, path);
  } catch {
    throw new KubeError(`${JSON.stringify(text)} is not a JSONPath test such as "{.status.phase}=Running"`);
  }
  return { text, path, value: value?.replace(/^(["'])(.*)\1$/s, "$2") };
}

/** Whether a value that was found is the one wanted or, where none is named, is not empty. */
export function satisfies(found: Json, test: PathTest): boolean {
  if (typeof found === "object") return test.value === undefined && Object.keys(found ?? {}).length > 0;
  return test.value === undefined ? found !== "" : String(found) === test.value;
}
