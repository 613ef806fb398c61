import { canonicalGroupKind } from "../../../provider/kinds/openshift/legacy-groups";
import type { ObjectReport } from "../../../provider/report/resource-report";

const TEMPLATE = /^spec(\.template\b|$)/;

/** Kinds that run pods, with the fields whose update restarts them. Replacing any of them does. */
const RESTARTING_FIELDS = new Map<string, RegExp | undefined>([
  // Their controllers roll out a changed template.
  ["Deployment.apps", TEMPLATE],
  ["StatefulSet.apps", TEMPLATE],
  ["DaemonSet.apps", TEMPLATE],
  ["DeploymentConfig.apps.openshift.io", TEMPLATE],
  // The kubelet restarts a container whose image changes.
  ["Pod", /\.image$/],
  // These leave running pods as they are.
  ["ReplicaSet.apps", undefined],
  ["ReplicationController", undefined],
  ["Job.batch", undefined],
  ["CronJob.batch", undefined],
]);

/** Undefined where the question does not arise. */
export function restartsPods(object: ObjectReport): boolean | undefined {
  const kind = canonicalGroupKind(object);
  if (!RESTARTING_FIELDS.has(kind) || (object.action !== "update" && object.action !== "replace")) return undefined;
  return object.action === "replace" || object.changes.some(({ path }) => RESTARTING_FIELDS.get(kind)?.test(path));
}
