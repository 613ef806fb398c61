import { groupKindOf, isRecord, type Json } from "../../../provider/object/kube-object";
import { forEachLeaf, formatPath } from "../../../provider/object/path";
import type { ObjectReport } from "../../../provider/report/resource-report";
import { parseValue } from "./value";

interface AccessChange {
  path: string;
  before: Json | undefined;
  after: Json | undefined;
}

type AccessRule = (changes: AccessChange[], object: ObjectReport) => string[];

/** How a change may let somebody do or reach more than before. It errs towards saying so. */
export function widenedAccess(object: ObjectReport): string[] {
  if (object.verdict.status === "rejected") return [];
  // OpenShift serves the RBAC kinds under a group of its own too.
  const kind = groupKindOf(object).replace(/\.authorization\.openshift\.io$/, ".rbac.authorization.k8s.io");
  if (object.action === "delete") return GUARDS.has(kind) ? [GUARDS.get(kind)!] : [];
  const changes = object.changes
    .map(({ path, before, after }) => ({ path, before: parseValue(before), after: parseValue(after) }))
    // A list whose items only change places.
    .filter(({ after }) => !isRecord(after) || Object.keys(after).join() !== "order");
  const reasons = new Set([...(RULES.get(kind)?.(changes, object) ?? []), ...changes.flatMap(loosenedSettings)]);
  return [...reasons].sort((a, b) => gravityOf(b) - gravityOf(a));
}

/** What may give away credentials, and, worse, what may give away the cluster or a node. */
const GRAVE = [/\bsecrets\b|\/(exec|token)\b|node's/, /\*|cluster-admin|privileged|\b(escalate|bind|impersonate)\b/];

/** Orders reasons, so that a reviewer who reads only the first few has read the worst. */
export const gravityOf = (reason = ""): number => GRAVE.findLastIndex((words) => words.test(reason));

/** Kinds that forbid something, so that deleting one allows it. */
const GUARDS = new Map([
  ["NetworkPolicy.networking.k8s.io", "its pods may be open to all traffic once it is deleted"],
  ...["ValidatingWebhookConfiguration", "ValidatingAdmissionPolicy", "ValidatingAdmissionPolicyBinding"].map(
    (kind) => [`${kind}.admissionregistration.k8s.io`, "its checks end once it is deleted"] as const,
  ),
]);

const under = (changes: AccessChange[], field: string): AccessChange[] =>
  changes.filter(({ path }) => path === field || path.startsWith(`${field}.`) || path.startsWith(`${field}[`));
const listOf = (value: Json | undefined): Json[] => (Array.isArray(value) ? value : value == null ? [] : [value]);
const isMasked = (value: Json | undefined): boolean => value === "[secret]" || value === "[unknown]";
const wordsOf = (value: Json | undefined): string => listOf(value).join(", ");

function grantsOf({ path, before, after }: AccessChange): string[] {
  // No names stands for all of them.
  if (path.endsWith(".resourceNames"))
    return before !== undefined && after === undefined ? [`lifts the limit in ${path}`] : [];
  return listOf(after).map((item) =>
    isRecord(item)
      ? `allows ${wordsOf(item.verbs)} on ${wordsOf(item.resources ?? item.nonResourceURLs)}`
      : `adds ${item} to ${path}`,
  );
}

const role: AccessRule = (changes) => [
  ...under(changes, "rules").flatMap(grantsOf),
  ...under(changes, "aggregationRule").flatMap(({ after }) =>
    after === undefined ? [] : "takes in the rules of other roles",
  ),
];

const binding: AccessRule = (changes) => {
  const nameOf = (ref: Json | undefined): string =>
    isRecord(ref) ? `${ref.kind ?? "role"} ${ref.namespace ? `${ref.namespace}/` : ""}${ref.name}` : String(ref);
  const newRole = under(changes, "roleRef").findLast(({ after }) => after !== undefined);
  const added = under(changes, "subjects").flatMap(({ path, after }) =>
    /\]\.\w+$/.test(path) ? `another subject, at ${path}` : listOf(after).map(nameOf),
  );
  if (!newRole && added.length === 0) return [];
  return [`grants ${newRole ? nameOf(newRole.after) : "its role"} to ${added.join(", ") || "its subjects"}`];
};

// Policies add up, so a new one with rules can open what another has closed.
const networkPolicy: AccessRule = (changes, { action }) => {
  const spec = under(changes, "spec");
  if (action !== "create") return spec.length > 0 ? ["changes which traffic is allowed"] : [];
  const allows = spec.some(
    ({ after }) => !isRecord(after) || listOf(after.ingress).length + listOf(after.egress).length > 0,
  );
  return allows ? ["allows traffic that other policies may deny"] : [];
};

const constraints: AccessRule = (changes) =>
  changes.some(({ path }) => !path.startsWith("metadata")) ? ["changes what pods may do, or who may run them"] : [];

const POD_STANDARD = 'metadata.labels["pod-security.kubernetes.io/enforce"]';
const strictness = (level: Json | undefined): number => ["baseline", "restricted"].indexOf(String(level));

const namespace: AccessRule = (changes) =>
  under(changes, POD_STANDARD)
    .filter(({ before, after }) => strictness(after) < strictness(isMasked(before) ? "restricted" : before))
    .map(({ before, after }) => {
      const doubt = isMasked(before) || isMasked(after);
      return `${doubt ? "may no longer enforce" : "no longer enforces"} the ${before} pod standard`;
    });

const RULES = new Map<string, AccessRule>([
  ["Role.rbac.authorization.k8s.io", role],
  ["ClusterRole.rbac.authorization.k8s.io", role],
  ["RoleBinding.rbac.authorization.k8s.io", binding],
  ["ClusterRoleBinding.rbac.authorization.k8s.io", binding],
  ["NetworkPolicy.networking.k8s.io", networkPolicy],
  ["Namespace", namespace],
  ["SecurityContextConstraints.security.openshift.io", constraints],
]);

/** Found by the end of their path, so that a pod template inside a custom kind counts too. `$` stands for the value. */
const SETTINGS: { when: "set" | "unset"; path: RegExp; value: RegExp; says: string }[] = [
  { when: "set", path: /\.privileged$/, value: /^true$/, says: "runs a privileged container" },
  { when: "set", path: /\.hostNetwork$/, value: /^true$/, says: "uses the node's network" },
  { when: "set", path: /\.host(PID|IPC)$/, value: /^true$/, says: "shares the node's processes or memory" },
  { when: "set", path: /\.hostPath\.path$/, value: /^/, says: "mounts the node's $" },
  { when: "set", path: /\.capabilities\.add\[\d+\]$/, value: /^/, says: "adds the capability $" },
  { when: "set", path: /\.runAsUser$/, value: /^0$/, says: "runs as root" },
  { when: "set", path: /\.allowPrivilegeEscalation$/, value: /^true$/, says: "allows privilege escalation" },
  { when: "unset", path: /\.allowPrivilegeEscalation$/, value: /^false$/, says: "allows privilege escalation" },
  { when: "unset", path: /\.runAsNonRoot$/, value: /^true$/, says: "may run as root" },
  { when: "set", path: /^spec\.type$/, value: /^(LoadBalancer|NodePort)$/, says: "is exposed as a $" },
  { when: "set", path: /\/aggregate-to-[\w-]+"\]$/, value: /^true$/, says: "adds its rules to another role" },
];

/** What can hold those settings, and an item of such a list. */
const HOLDER =
  /(^|\.)(spec|template|jobTemplate|securityContext|capabilities(\.add)?|hostPath|(volumes|containers|\w+Containers)(\[([^[\]]|\[\w+\])*\])?)$/;

const asDoubt = (says: string): string => says.replace(/^is /, "may be ").replace(/^(\w+)s /, "may $1 ");

function loosenedSettings({ path, before, after }: AccessChange): string[] {
  // What a removed container had forbidden needs forbidding no longer.
  const removedItem = after === undefined && /[^"]\]$/.test(path);
  const leaves = { set: leavesOf(path, after), unset: removedItem ? [] : leavesOf(path, before) };
  const now = new Map(leaves.set);
  const settings = SETTINGS.flatMap((setting) =>
    leaves[setting.when].flatMap(([at, value]) => {
      if (!setting.path.test(at)) return [];
      const next = now.get(at) ?? "";
      if (setting.when === "unset" && setting.value.test(next)) return [];
      const matches = setting.value.test(value);
      if (!matches && !isMasked(value)) return [];
      const says = setting.says.replace("$", () => value);
      return matches && !(setting.when === "unset" && isMasked(next)) ? says : asDoubt(says);
    }),
  );
  const unseen = leaves.set.filter(([at, value]) => isMasked(value) && HOLDER.test(at));
  return [...settings, ...unseen.map(([at, value]) => `may gain any access through ${at}, which is ${value}`)];
}

function leavesOf(path: string, value: Json | undefined): [path: string, value: string][] {
  const leaves: [string, string][] = [];
  forEachLeaf(value, (leaf, at) => leaves.push([path + formatPath([0, ...at]).slice("[0]".length), String(leaf)]));
  return leaves;
}
