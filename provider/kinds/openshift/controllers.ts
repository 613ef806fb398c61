// Rules for sharing fields with OpenShift's controllers.
import type { KubeObject } from "../../object/kube-object";
import { MANAGED_LABEL } from "../../object/marks";
import { formatPath, recordsAt, valueAt, withValue, type Path } from "../../object/path";
import { annotatedImages, mergeTriggers, TRIGGER_ANNOTATION, triggeredImages, TRIGGERS } from "./triggers";

export interface Accommodation {
  /** What to send in place of the declared object. */
  object: KubeObject;
  /** Fields whose live value is kept on an update. */
  ignored: Path[];
  /** Fields that are the user's to change, although a controller was the last to write them. */
  forcible: Path[];
}

export type ControllerRule = (desired: KubeObject, live: KubeObject | undefined) => Partial<Accommodation>;

/** An image trigger rewrites the images of a DeploymentConfig's containers. */
export const leaveTriggeredImages: ControllerRule = (desired, live) =>
  live ? leaveImages(triggeredImages(desired), triggeredImages(live), desired, live) : {};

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

/** An annotation can put the images of any kind under a trigger. */
export function leaveAnnotatedImages(desired: KubeObject, live: KubeObject | undefined): Partial<Accommodation> {
  const declared = valueAt(desired, TRIGGER_ANNOTATION);
  const existing = valueAt(live, TRIGGER_ANNOTATION);
  if (!live || (declared ?? existing) === undefined) return {};
  // An annotation that we do not declare outlives the apply only if somebody else set it.
  const remaining = declared ?? (weManage(live, TRIGGER_ANNOTATION) ? undefined : existing);
  return leaveImages(annotatedImages(remaining, desired), annotatedImages(existing, live), desired, live);
}

/** The controller notes the last image inside the list of triggers, which an apply replaces whole. */
export function keepTriggerNotes(settings: string, lastSeen: string): ControllerRule {
  return (desired, live) => {
    const declared = valueAt(desired, TRIGGERS);
    if (!live || !Array.isArray(declared)) return {};
    const noted = recordsAt(live, TRIGGERS).some((trigger) => valueAt(trigger, [settings, lastSeen]));
    return {
      object: withValue(desired, TRIGGERS, mergeTriggers(declared, live, { settings, lastSeen })),
      forcible: noted ? [TRIGGERS] : [],
    };
  };
}

/** An empty host asks for a generated one, and the Route CRD refuses the empty string. */
export function leaveGeneratedHost(desired: KubeObject, live: KubeObject | undefined): Partial<Accommodation> {
  const host = ["spec", "host"];
  const declared = valueAt(desired, host);
  if (declared === undefined) return {};
  if (!declared) return { object: withValue(desired, host, undefined) };
  return { forcible: live?.metadata.annotations?.["openshift.io/host.generated"] === "true" ? [host] : [] };
}

/** The server counts each tag's imports in its generation. Resetting the count would import the tag again. */
export function leaveTagGenerations(desired: KubeObject, live: KubeObject | undefined): Partial<Accommodation> {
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

/** The registry's pull secret is added to a list that an apply replaces whole. */
export function keepInjectedPullSecrets(desired: KubeObject, live: KubeObject | undefined): Partial<Accommodation> {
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
