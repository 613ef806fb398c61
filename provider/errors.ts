/** A failure whose message is written for the user. It is shown without a stack trace. */
export class KubeError extends Error {
  override name = "KubeError";
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
