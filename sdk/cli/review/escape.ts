// Text from manifests and servers reaches the Markdown only through this file. Inside code, neither GitHub nor GitLab
// reads markup, HTML, links or mentions.
import { withEscapes } from "../../../provider/object/json";

/** Control characters, those that reorder or hide text, and runs of backticks, which could close a span or a fence. */
const UNSAFE = /[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]|`(?=`)|(?<=`)`/gu;

function visible(text: string, limit: number): string {
  const clipped = text.length > limit ? `${text.slice(0, limit).replace(/\p{Cs}$/u, "")}…` : text;
  return withEscapes(clipped.replaceAll("\t", "  "), UNSAFE);
}

const oneLine = (text: string): string => text.replace(/\s+/g, " ").trim();

export function code(text: string): string {
  const shown = visible(oneLine(text), 400) || '""';
  return shown.includes("`") ? `\`\` ${shown} \`\`` : `\`${shown}\``;
}

const PLAIN_WORD = /^\(?[A-Za-z0-9]+(?:['-][A-Za-z]+)*\)?[,.;:]?$/;

/** A sentence, with every word that is not plain set as code. It must not begin a line, where `1.` begins a list. */
export function prose(text: string): string {
  const line = oneLine(text);
  const runs: { plain: boolean; words: string[] }[] = [];
  for (const word of (line.length > 600 ? `${line.slice(0, 600)} …` : line).split(" ")) {
    const plain = PLAIN_WORD.test(word);
    if (runs.at(-1)?.plain !== plain) runs.push({ plain, words: [] });
    runs.at(-1)!.words.push(word);
  }
  return runs
    .map(({ plain, words }) => {
      if (plain) return words.join(" ");
      const [, body = "", stop = ""] = /^(.+?)([,.;:]?)$/s.exec(words.join(" ")) ?? [];
      return code(body) + stop;
    })
    .join(" ");
}

/** A fenced block inside a list item. The indent also keeps GitLab from reading a line such as `/merge` as a command. */
export function fenced(language: "diff" | "text", lines: string[], width: number): string {
  return ["```" + language, ...lines.map((line) => visible(line, width)), "```"].map((line) => `  ${line}\n`).join("");
}
