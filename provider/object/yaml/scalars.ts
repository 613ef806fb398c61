// Scalars as kubectl reads them: YAML 1.1 without dates, base-60 numbers or `=`, and with Go's number syntax.

/** An integer that a double might not hold is a bigint. */
export type YamlScalar = null | boolean | number | bigint | string;

const spellings = (value: YamlScalar, words: string): [string, YamlScalar][] =>
  words.split(" ").map((word) => [word, value]);
const WORDS = new Map([
  ...spellings(true, "y Y yes Yes YES true True TRUE on On ON"),
  ...spellings(false, "n N no No NO false False FALSE off Off OFF"),
  ...spellings(null, " ~ null Null NULL"),
  ...spellings(NaN, ".nan .NaN .NAN"),
  ...spellings(Infinity, ".inf .Inf .INF +.inf +.Inf +.INF"),
  ...spellings(-Infinity, "-.inf -.Inf -.INF"),
]);

const NUMBER_START = /^[-+.\d]/;
const SHORT_DECIMAL = /^[1-9]\d{0,14}$/;
const INTEGER = /^([-+]?)(0x[\da-f]+|0o?[0-7]+|0b[01]+|0|[1-9]\d*)$/i;
const FLOAT = /^[-+]?(?:\.\d+|\d+(?:\.\d*)?)(?:e[-+]?\d+)?$/i;
const INT64 = 2n ** 63n;

/** The value of an unquoted scalar. */
export function resolvePlain(text: string): YamlScalar {
  const word = text.length <= 5 ? WORDS.get(text) : undefined;
  if (word !== undefined) return word;
  if (!NUMBER_START.test(text)) return text;
  if (SHORT_DECIMAL.test(text)) return Number(text);
  // After a leading dot, an underscore counts as a separator only between digits.
  const digits = text.replace(text.startsWith(".") ? /(?<=\d)_(?=\d)/g : /_/g, "");
  return resolveInteger(digits) ?? (FLOAT.test(digits) && Number.isFinite(+digits) ? +digits + 0 : text);
}

function resolveInteger(text: string): number | bigint | undefined {
  const [, sign, digits] = INTEGER.exec(text.replace(/^0b([-+])/, "$10b")) ?? [];
  if (digits === undefined || digits.length > 100) return undefined;
  const value = BigInt(digits.replace(/^0(?=\d)/, "0o")) * (sign === "-" ? -1n : 1n);
  if (value < -INT64 || value >= (sign ? INT64 : 2n * INT64)) return undefined;
  // The server reads whatever exceeds 64 signed bits as a float.
  return value >= INT64 || Number.isSafeInteger(Number(value)) ? Number(value) : value;
}

const TAG_ACCEPTS: Record<string, (value: YamlScalar) => boolean> = {
  null: (value) => value === null,
  bool: (value) => typeof value === "boolean",
  int: (value) => typeof value === "bigint" || Number.isInteger(value),
  float: (value) => typeof value === "bigint" || typeof value === "number",
};

/** The value of a scalar with a tag such as `!!int`, or undefined if it does not fit. Other tags give strings. */
export function resolveTagged(text: string, tag: string): YamlScalar | undefined {
  const name = /^(?:!!|!<tag:yaml\.org,2002:)(null|bool|int|float|binary)>?$/.exec(tag)?.[1];
  if (name === undefined) return text;
  if (name === "binary") return /^[A-Za-z0-9+/=\s]*$/.test(text) ? Buffer.from(text, "base64").toString() : undefined;
  const value = resolvePlain(text);
  return TAG_ACCEPTS[name]?.(value) ? value : undefined;
}

/** A map key as JSON has it. kubectl prints a key that is a float with the digits of a 32-bit one. */
export function keyText(key: Exclude<YamlScalar, null>): string {
  if (typeof key !== "number" || Number.isSafeInteger(key)) return String(key);
  if (!Number.isFinite(key)) return Number.isNaN(key) ? ".nan" : key > 0 ? ".inf" : "-.inf";
  const single = Math.fround(key);
  let digits = 1;
  while (Math.fround(+single.toPrecision(digits)) !== single) digits++;
  return String(+single.toPrecision(digits));
}
