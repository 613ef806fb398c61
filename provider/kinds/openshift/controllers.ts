import type { KubeObject } from "../../object/kube-object";
import { MANAGED_LABEL } from "../../object/marks";
import { formatPath, recordsAt, valueAt, withValue, type Path } from "../../object/path";
import { canonicalGroupKind } from "./legacy-groups";
import { PROJECT, PROJECT_FIELDS } from "./projects";
import {
  annotatedImages,
  mergeTriggers,
  TRIGGER_ANNOTATION,
  triggeredImages,
  TRIGGERS,
  type TriggerShape,
} from "./triggers";

export interface Accommodation {
  /** What to send in place of the declared object. */
  object: KubeObject;
  /** Fields whose live value is kept on an update. */
  ignored: Path[];
  /** Fields that are the user's to change, although a controller was the last to write them. */
  forcible: Path[];
}

type ControllerRule = (desired: KubeObject, live: KubeObject | undefined) => Partial<Accommodation>;

const RULES: Record<string, ControllerRule[]> = {
  // An image trigger rewrites the containers' images, and notes the image inside the list of triggers.
  "DeploymentConfig.apps.openshift.io": [
    (desired, live) => (live ? leaveImages(triggeredImages(desired), triggeredImages(live), desired, live) : {}),
    keepTriggerNotes({ settings: "imageChangeParams", lastSeen: "lastTriggeredImage" }),
  ],
  // Older releases note the last builder image inside the list of triggers.
  "BuildConfig.build.openshift.io": [keepTriggerNotes({ settings: "imageChange", lastSeen: "lastTriggeredImageID" })],
  // An empty host asks for a generated one, and the Route CRD refuses the empty string.
  "Route.route.openshift.io": [leaveGeneratedHost],
  // The server counts each tag's imports in its generation; resetting it imports again.
  "ImageStream.image.openshift.io": [leaveTagGenerations],
  // The server wrote these two on the requester's behalf.
  [PROJECT]: [() => ({ forcible: PROJECT_FIELDS })],
  // The registry's pull secret is added to a list that is replaced whole.
  ServiceAccount: [keepInjectedPullSecrets],
};

/** Fits a declared object around the fields that OpenShift's controllers write, so that neither undoes the other. */
export function accommodateControllers(desired: KubeObject, live: KubeObject | undefined): Accommodation {
  const kind = canonicalGroupKind(desired);
  const result: Accommodation = { object: desired, ignored: [], forcible: [] };
  for (const rule of [leaveAnnotatedImages, ...(Object.hasOwn(RULES, kind) ? (RULES[kind] ?? []) : [])]) {
    const { object = result.object, ignored = [], forcible = [] } = rule(result.object, live);
    result.object = object;
    result.ignored.push(...ignored);
    result.forcible.push(...forcible);
  }
  return result;
}

/** Images under a trigger stay as they are. One whose trigger is being removed returns to the user. */
function leaveImages(now: Path[], before: Path[], desired: KubeObject, live: KubeObject): Partial<Accommodation> {
  const onBothSides = (image: Path): boolean =>
    valueAt(live, image) !== undefined && valueAt(desired, image.slice(0, -1)) !== undefined;
  const triggered = new Set(now.map(formatPath));
  return {
    ignored: now.filter(onBothSides),
    forcible: before.filter((image) => !triggered.has(formatPath(image)) && onBothSides(image)),
  };
}

function leaveAnnotatedImages(desired: KubeObject, live: KubeObject | undefined): Partial<Accommodation> {
  const declared = valueAt(desired, TRIGGER_ANNOTATION);
  const existing = valueAt(live, TRIGGER_ANNOTATION);
  if (!live || (declared ?? existing) === undefined) return {};
  // An annotation that we do not declare outlives the apply only if somebody else set it.
  const remaining = declared ?? (weManage(live, TRIGGER_ANNOTATION) ? undefined : existing);
  return leaveImages(annotatedImages(remaining, desired), annotatedImages(existing, live), desired, live);
}

function keepTriggerNotes(shape: TriggerShape): ControllerRule {
  return (desired, live) => {
    const declared = valueAt(desired, TRIGGERS);
    if (!live || !Array.isArray(declared)) return {};
    const noted = recordsAt(live, TRIGGERS).some((trigger) => valueAt(trigger, [shape.settings, shape.lastSeen]));
    return {
      object: withValue(desired, TRIGGERS, mergeTriggers(declared, live, shape)),
      forcible: noted ? [TRIGGERS] : [],
    };
  };
}

function leaveGeneratedHost(desired: KubeObject, live: KubeObject | undefined): Partial<Accommodation> {
  const host = ["spec", "host"];
  const declared = valueAt(desired, host);
  if (declared === undefined) return {};
  if (!declared) return { object: withValue(desired, host, undefined) };
  return { forcible: live?.metadata.annotations?.["openshift.io/host.generated"] === "true" ? [host] : [] };
}

function leaveTagGenerations(desired: KubeObject, live: KubeObject | undefined): Partial<Accommodation> {
  const tags = ["spec", "tags"];
  const generations = recordsAt(desired, tags).map(({ name }) => [...tags, { name: `${name}` }, "generation"]);
  return {
    object: generations.reduce((object, path) => withValue(object, path, undefined), desired),
    ignored: generations.filter((path) => valueAt(live, path) !== undefined),
  };
}

const PULL_SECRETS = ["imagePullSecrets"];
// The controller takes the whole list over, so only this mark tells a secret that is no longer declared from one
// that somebody linked by hand.
const DECLARES_PULL_SECRETS = ["metadata", "annotations", "pulumi-kube-dynamic/declares-pull-secrets"];

function keepInjectedPullSecrets(desired: KubeObject, live: KubeObject | undefined): Partial<Accommodation> {
  const declared = desired.imagePullSecrets ?? [];
  if (!Array.isArray(declared)) return {};
  const object = declared.length > 0 ? withValue(desired, DECLARES_PULL_SECRETS, "true") : desired;
  if (!live) return { object };
  const injected = recordsAt(live, PULL_SECRETS).filter(({ name }) => isInjected(`${name}`, live));
  const ours = desired.imagePullSecrets || valueAt(live, DECLARES_PULL_SECRETS) || weManage(live, PULL_SECRETS);
  if (injected.length === 0 || !ours) return { object };

  const own = declared.filter((secret) => !injected.some(({ name }) => name === valueAt(secret, ["name"])));
  const wanted = [...own, ...injected];
  const existing = recordsAt(live, PULL_SECRETS);
  const names = (secrets: typeof wanted): string => `${secrets.map((secret) => valueAt(secret, ["name"])).sort()}`;
  return {
    object: { ...object, imagePullSecrets: names(wanted) === names(existing) ? existing : wanted },
    forcible: [PULL_SECRETS],
  };
}

function isInjected(secret: string, { metadata }: KubeObject): boolean {
  if (secret === metadata.annotations?.["openshift.io/internal-registry-pull-secret-ref"]) return true;
  return /^(.*)-dockercfg-[a-z0-9]{5}$/.exec(secret)?.[1] === metadata.name;
}

/** Whether the field manager that set our label also holds this field. */
function weManage(live: KubeObject, field: Path): boolean {
  const fields = [["metadata", "labels", MANAGED_LABEL], field].map((path) => path.map((key) => `f:${key}`));
  return (live.metadata.managedFields ?? []).some(({ fieldsV1 }) => fields.every((path) => valueAt(fieldsV1, path)));
}
