import { explanationOf, KubeError, mapQuoted, unquoted } from "../errors";
import { withEscapes } from "../object/json";

export const SECRET = "[secret]";

/** Shorter values are hidden only where they stand alone, or every message would be full of holes. */
const SHORT = 4;
/** A value this long does not turn up by chance, as "admin" does in "admin-tools". */
const DISTINCTIVE = 8;

/** Hides known secret values in text, in the spellings in which servers and programs repeat them. */
export class Redactor {
  private readonly values = new Set<string>();
  private spellings?: string[];

  constructor(values: Iterable<string> = []) {
    this.add(values);
  }

  add(values: Iterable<string>): void {
    const { size } = this.values;
    for (const value of values) this.values.add(value);
    if (this.values.size > size) this.spellings = undefined;
  }

  text(text: string): string {
    if (this.values.size === 0) return text;
    this.spellings ??= [...new Set([...this.values].flatMap(spellingsOf))].sort((a, b) => b.length - a.length);
    // A stand-in that no secret can be part of, so that one replacement does not feed the next.
    const gap = "\u0000";
    let rest = text;
    for (const spelling of this.spellings) {
      if (rest.includes(spelling)) rest = rest.replaceAll(spelling.length < SHORT ? alone(spelling) : spelling, gap);
    }
    return rest.replaceAll(gap, SECRET);
  }
}

/** For finding copies of secrets in places that are not known to hold one. */
export function redactorOfCopies(values: string[]): Redactor {
  return new Redactor(values.filter((value) => value.length >= DISTINCTIVE));
}

function spellingsOf(value: string): string[] {
  const escaped = JSON.stringify(value).slice(1, -1);
  // Go writes these three as escapes in JSON.
  const goEscaped = withEscapes(escaped, /[<>&]/g);
  const lines = value.split("\n").filter((line) => line.trim().length >= DISTINCTIVE);
  const forms = [unquoted(value), escaped, goEscaped, Buffer.from(value).toString("base64"), ...lines];
  return forms.map((form) => form.trim()).filter((form) => form !== "");
}

function alone(text: string): RegExp {
  return new RegExp(`(?<!\\w)${text.replace(/\W/g, "\\$&")}(?!\\w)`, "g");
}

/** The secrets that a run has met. A container's log may show the secret of any object, so they are kept together. */
export class Secrets {
  private readonly values = new Redactor();
  private readonly names = new Redactor();

  /** Values are hidden only in what a message quotes. In our own words, a hole would garble them and give the value away. */
  addValues(values: string[]): void {
    this.values.add(values);
  }

  /** The secret names of objects and keys are hidden wherever they stand, since our own words mention them too. */
  addNames(names: string[]): void {
    this.values.add(names);
    this.names.add(names);
  }

  /** For a failure that has no host to report it, as under mocks. */
  rethrow(error: unknown): never {
    throw new KubeError(this.redact(explanationOf(error)));
  }

  /** A message as it may be shown. */
  redact(message: string): string {
    return this.names.text(mapQuoted(message, (text) => this.values.text(text)));
  }
}

/** Escapes the control characters and the colour markup that a terminal or Pulumi would act on. */
export function asPlainText(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]/gu, (char) => JSON.stringify(char).slice(1, -1)).replaceAll("<{%", "<{ %");
}
