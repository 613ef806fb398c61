/** A stretch of a text that is parsed on its own. */
export interface Part {
  text: string;
  offset: number;
}

const SEPARATOR = /(?<=^|\n)\uFEFF?---[ \t]*(?:#[^\r\n]*)?(?=\r?\n|$)/g;

/** Cuts a text as kubectl does: into JSON objects if it holds only those, otherwise at each `---` line. */
export function splitDocuments(text: string): Part[] {
  const objects = splitJsonStream(text);
  if (objects) return objects;
  const parts: Part[] = [];
  let offset = 0;
  for (const separator of text.matchAll(SEPARATOR)) {
    const before = text.slice(offset, separator.index);
    // A directive belongs to the document that follows it.
    if (/^\uFEFF?%(?:YAML|TAG) /.test(before) && !before.includes("\n---")) continue;
    parts.push({ text: before, offset });
    offset = separator.index + separator[0].length;
  }
  return [...parts, { text: text.slice(offset), offset }];
}

/** Objects one after another, as `jq` prints them. */
function splitJsonStream(text: string): Part[] | undefined {
  if (!/^\s*\{\s*"/.test(text)) return undefined;
  const parts: Part[] = [];
  let [depth, offset, inString] = [0, 0, false];
  for (let index = 0; index < text.length; index++) {
    const character = text[index];
    if (inString && character === "\\") index++;
    else if (character === '"') inString = !inString;
    else if (inString) continue;
    else if (character === "{" && depth++ === 0) offset = index;
    else if (character === "}" && --depth === 0) parts.push({ text: text.slice(offset, index + 1), offset });
    else if (depth <= 0 && character?.trim()) return undefined;
    // A comment or a single quote is YAML, where braces and double quotes cannot be counted this way.
    else if (character === "#" || character === "'") return undefined;
  }
  return depth === 0 ? parts : [...parts, { text: text.slice(offset), offset }];
}
