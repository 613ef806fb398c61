// A message mixes our own words with text from outside, such as a server's answer or a container's log. Only the
// latter can hold a secret value, so it stands between two Unicode noncharacters until the message is shown.
const [OPEN, CLOSE] = ["\ufdd0", "\ufdd1"];

/** Marks text from outside, in which secret values are hidden when the message is shown. */
export function quoted(text: string): string {
  return text && OPEN + unquoted(text) + CLOSE;
}

export function unquoted(message: string): string {
  return message.replace(/[\ufdd0\ufdd1]/g, "");
}

/** The message without marks, and with `change` applied to each quoted part. */
export function mapQuoted(message: string, change: (text: string) => string): string {
  return unquoted(message.replace(/\ufdd0([^\ufdd1]*)/g, (_, text: string) => change(text)));
}

/** A failure that is explained to the user, without a stack trace. `text` is `message` with its quotes marked. */
export class KubeError extends Error {
  override name = "KubeError";

  constructor(
    readonly text: string,
    options?: ErrorOptions,
  ) {
    super(unquoted(text), options);
  }
}

/** What any error says, for use in another message. */
export function messageOf(error: unknown): string {
  return error instanceof KubeError ? error.text : quoted(error instanceof Error ? error.message : String(error));
}

/** What a `KubeError` says. Any other error is a bug, and is thrown again. */
export function explanationOf(error: unknown): string {
  if (error instanceof KubeError) return error.text;
  throw error;
}

/** A message with its subject in front, if it has one. */
export const about = (subject: string, text: string): string => (subject ? `${subject}: ${text}` : text);
