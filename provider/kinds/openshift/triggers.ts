import { isDeepStrictEqual } from "node:util";
import { tryParseJson } from "../../object/json";
import { isRecord, type Json, type JsonObject, type KubeObject } from "../../object/kube-object";
import { recordsAt, valueAt, withValue, type Path } from "../../object/path";

export const TRIGGERS: Path = ["spec", "triggers"];
export const TRIGGER_ANNOTATION: Path = ["metadata", "annotations", "image.openshift.io/triggers"];

/** Where a kind's image triggers keep their settings, and the field in which the controller notes what it last saw. */
export type TriggerShape = { settings: string; lastSeen: string };

const CONTAINER_IMAGE = /^([\w.]+\.(?:containers|initContainers))\[(?:(\d+)|\?\(@\.name=="([^"]*)"\))\]\.image$/;

/** The images that a DeploymentConfig's triggers set. */
export function triggeredImages(config: KubeObject): Path[] {
  return recordsAt(config, TRIGGERS)
    .flatMap((trigger) => valueAt(trigger, ["imageChangeParams", "containerNames"]) ?? [])
    .flatMap((name) =>
      ["containers", "initContainers"].map((list) => ["spec", "template", "spec", list, { name: `${name}` }, "image"]),
    );
}

/** The images of `object` that a trigger annotation names. The controller skips what it cannot read, and so do we. */
export function annotatedImages(annotation: Json | undefined, object: KubeObject): Path[] {
  return recordsAt(tryParseJson(annotation)).flatMap(({ fieldPath }) => {
    const [, dotted, index, named] = CONTAINER_IMAGE.exec(String(fieldPath)) ?? [];
    if (dotted === undefined) return [];
    const list = dotted.split(".");
    const name = named ?? valueAt(object, [...list, Number(index), "name"]);
    return typeof name === "string" ? [[...list, { name }, "image"]] : [];
  });
}

/**
 * The declared triggers, with what the cluster added. The list is replaced whole, so sending it as declared would
 * wipe the controller's note, and that starts a rollout or a build.
 */
export function mergeTriggers(declared: Json[], live: KubeObject, shape: TriggerShape): Json[] {
  const lastSeen = [shape.settings, shape.lastSeen];
  const existing = recordsAt(live, TRIGGERS).map((trigger) => ({ trigger, ...meaningOf(trigger, live, shape) }));
  return declared.map((trigger) => {
    if (!isRecord(trigger)) return trigger;
    const { whole, watches } = meaningOf(trigger, live, shape);
    const unchanged = existing.find((other) => isDeepStrictEqual(other.whole, whole));
    if (unchanged) return unchanged.trigger;
    // A trigger with another source or other containers has to fire again, so it starts without the note.
    const edited = existing.find((other) => isDeepStrictEqual(other.watches, watches));
    return withValue(trigger, lastSeen, valueAt(edited?.trigger, lastSeen));
  });
}

/** A trigger in one spelling: the server's defaults filled in, its empty values and the controller's note left out. */
function meaningOf(trigger: JsonObject, owner: KubeObject, shape: TriggerShape): { whole: unknown; watches: unknown } {
  const { type, [shape.settings]: settings, ...others } = withoutEmpty(trigger);
  const {
    from,
    containerNames,
    [shape.lastSeen]: note,
    ...options
  } = isRecord(settings) ? settings : ({} as JsonObject);
  const source = isRecord(from) && {
    kind: "ImageStreamTag",
    namespace: owner.metadata.namespace,
    ...from,
    name: String(from.name).replace(/^[^:]*$/, "$&:latest"),
  };
  const watches = { type: String(type).toLowerCase(), source, containerNames };
  return { whole: { watches, options, others }, watches };
}

function withoutEmpty(record: JsonObject): JsonObject {
  const entries = Object.entries(record).filter(([, value]) => value);
  return Object.fromEntries(entries.map(([key, value]) => [key, isRecord(value) ? withoutEmpty(value) : value]));
}
