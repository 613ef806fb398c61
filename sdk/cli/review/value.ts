import type { Json } from "../../../provider/object/kube-object";

/** Reads one side of a `FieldChange`. `[secret]` and `[unknown]` become strings; text that is not JSON stays text. */
export function parseValue(text: string | undefined): Json | undefined {
  if (text === undefined) return undefined;
  try {
    return JSON.parse(
      text.replace(/"[^"\\]*(?:\\.[^"\\]*)*"|(\[(?:secret|unknown)\])/g, (all, mark) => (mark ? `"${mark}"` : all)),
    ) as Json;
  } catch {
    return text;
  }
}
