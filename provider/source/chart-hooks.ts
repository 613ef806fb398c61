import type { Declared, Hook } from "../manifest/declared";

const EVENTS: Hook["events"] = ["pre-install", "post-install", "pre-upgrade", "post-upgrade"];

/** Fills in `hook` and `retain`. A hook that is only for tests, deletes or rollbacks gives undefined. */
export function withHelmAnnotations(declared: Declared): Declared | undefined {
  const annotations = declared.object.metadata.annotations ?? {};
  const words = (name: string): string[] =>
    String(annotations[`helm.sh/${name}`])
      .split(",")
      .map((word) => word.trim().toLowerCase());

  const retained = words("resource-policy").includes("keep") ? { ...declared, retain: true } : declared;
  if (annotations["helm.sh/hook"] === undefined) return retained;
  const events = EVENTS.filter((event) => words("hook").includes(event));
  if (events.length === 0) return undefined;
  const weight = Number(annotations["helm.sh/hook-weight"]);
  const hook = {
    events,
    weight: Number.isInteger(weight) ? weight : 0,
    deleteOnSuccess: words("hook-delete-policy").includes("hook-succeeded"),
    deleteOnFailure: words("hook-delete-policy").includes("hook-failed"),
  };
  return { ...retained, hook };
}
