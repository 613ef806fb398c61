import { randomInt } from "node:crypto";
import { KubeError } from "../../errors";

/** OpenShift's ranges run in this order, so `a-Z` and `a-9` are ranges too. */
const ALPHANUMERICS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
const SHORTHANDS: Record<string, string> = {
  "\\d": "0123456789",
  "\\a": ALPHANUMERICS,
  "\\w": `${ALPHANUMERICS}_`,
  "\\A": "!\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~",
};
const TOKEN = /\[([a-zA-Z0-9\\-]+)\]\{(\w+)\}/g;
const CLASS_PART = /\\.?|\w-\w|\w/g;
const LONGEST_TOKEN = 255;

/** Fills each `[class]{length}` of a parameter's `from` pattern from a cryptographic source; other text is kept. */
export function generateValue(from: string): string {
  checkPattern(from);
  return from.replace(TOKEN, (_, characters: string, length: string) => {
    const alphabet = alphabetOf(characters);
    return Array.from({ length: Number(length) }, () => alphabet[randomInt(alphabet.length)]).join("");
  });
}

export function checkPattern(from: string): void {
  const choices = [...from.matchAll(TOKEN)].map(([token, characters = "", length = ""]) => {
    if (/^\d+$/.test(length) && Number(length) >= 1 && Number(length) <= LONGEST_TOKEN) {
      return alphabetOf(characters).length;
    }
    throw new KubeError(`the length in ${token} must be a number from 1 to ${LONGEST_TOKEN}`);
  });
  if (choices.some((count) => count > 1)) return;
  throw new KubeError(
    `the pattern ${JSON.stringify(from)} generates nothing random, so anyone who reads it would know the value. ` +
      "Supply a value, or use a pattern such as [a-zA-Z0-9]{16}; a class holds only letters, digits, \\w, \\d, \\a and \\A",
  );
}

function alphabetOf(characters: string): string[] {
  const alphabet = [...new Set((characters.match(CLASS_PART) ?? []).map(expand).join(""))];
  if (alphabet.length === 0) throw new KubeError(`the class [${characters}] holds no character`);
  return alphabet;
}

function expand(part: string): string {
  const range = ALPHANUMERICS.slice(ALPHANUMERICS.indexOf(part[0]!), ALPHANUMERICS.indexOf(part.at(-1)!) + 1);
  const characters = part.startsWith("\\") ? SHORTHANDS[part] : range;
  if (characters) return characters;
  throw new KubeError(`${part} is neither a range, in the order a-z, A-Z, 0-9, nor one of \\w, \\d, \\a and \\A`);
}
