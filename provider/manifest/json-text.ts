/** The text with each of `characters` as a `\uXXXX` escape. */
export function withEscapes(text: string, characters: RegExp): string {
  return text.replace(characters, (character) => `\\u${character.codePointAt(0)!.toString(16).padStart(4, "0")}`);
}

/** JSON that is also YAML, which refuses some raw characters and takes others for line breaks. */
export function yamlSafeJson(value: unknown): string {
  return withEscapes(JSON.stringify(value), /[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]/g);
}
