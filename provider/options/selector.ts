import { KubeError } from "../errors";

type Labels = Record<string, string> | undefined;

const NAME = String.raw`[A-Za-z0-9](?:[\w.-]{0,61}[A-Za-z0-9])?`;
const KEY = String.raw`(?:[a-z0-9](?:[a-z0-9.-]{0,251}[a-z0-9])?/)?${NAME}`;
const REQUIREMENT = new RegExp(
  String.raw`^(?<absent>! ?)?(?<key>${KEY})(?: ?(?<sign>[=!]?=|[<>]) ?(?<value>.*)| (?<word>in|notin) ?\((?<set>.*)\))?$`,
);
const VALUE = new RegExp(`^(?:${NAME})?$`);

/** Reads a label selector in the server's grammar. An empty one is refused, since it would select everything. */
export function parseSelector(text: string): (labels: Labels) => boolean {
  const parts = text.replace(/\s+/g, " ").matchAll(/(?:^|,)((?:[^,(]+|\([^)]*\)?)*)/g);
  const tests = [...parts].map(([, part = ""]) => parseRequirement(part.trim()) ?? refuse(text));
  if (text.startsWith(",")) refuse(text);
  return (labels) => tests.every((test) => test(labels));
}

function refuse(text: string): never {
  throw new KubeError(`${JSON.stringify(text)} is not a label selector such as "app=web,tier in (a,b),!canary"`);
}

function parseRequirement(text: string): ((labels: Labels) => boolean) | undefined {
  const { absent, key, sign, value, word, set } = REQUIREMENT.exec(text)?.groups ?? {};
  const operator = sign ?? word;
  const values = (value ?? set ?? "").split(",").map((item) => item.trim());
  if (key === undefined || (absent && operator) || !values.every((item) => VALUE.test(item))) return undefined;
  const read = (labels: Labels): string | undefined => (labels && Object.hasOwn(labels, key) ? labels[key] : undefined);

  if (operator === undefined) return (labels) => (read(labels) === undefined) === Boolean(absent);
  if (operator === "<" || operator === ">") {
    if (!/^\d+$/.test(value ?? "")) return undefined;
    const side = operator === ">" ? 1 : -1;
    return (labels) => /^\d+$/.test(read(labels) ?? "") && Math.sign(Number(read(labels)) - Number(value)) === side;
  }
  const negated = operator === "!=" || operator === "notin";
  return (labels) => values.some((item) => item === read(labels)) !== negated;
}
