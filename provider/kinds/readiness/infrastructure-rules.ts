import { quoted } from "../../errors";
import type { KubeObject } from "../../object/kube-object";
import { recordsAt } from "../../object/path";
import {
  describeCondition,
  failed,
  holding,
  READY,
  rule,
  textAt,
  unobserved,
  waiting,
  withReason,
  type Readiness,
  type ReadinessRule,
} from "./status";

function addressReadiness(object: KubeObject): Readiness {
  return recordsAt(object, "status.loadBalancer.ingress").length > 0
    ? READY
    : waiting("no load balancer has given it an address");
}

function isLoadBalancer(service: KubeObject): boolean {
  return textAt(service, "spec.type") === "LoadBalancer";
}

// A claim that binds only for its first pod is let through by `passIfBindsOnFirstUse`, which has to read the class.
export const CLAIM_RULE = rule("its volume", (object) => {
  const phase = textAt(object, "status.phase");
  if (phase === "Lost") return failed("its volume is lost");
  const storageClass = textAt(object, "spec.storageClassName");
  const source = storageClass ? `of storage class ${quoted(storageClass)}` : "(it has no storage class)";
  return phase === "Bound" ? READY : waiting(`not bound to a volume ${source}`);
});

export const CRD_RULE = rule("its kind to be served", (object) => {
  const refused = holding(object, "NamesAccepted", "False");
  if (refused) return failed(withReason("its names were refused", refused));
  if (holding(object, "Established")) return READY;
  const refusal = holding(object, "Established", "False");
  const text = describeCondition(object, "Established");
  return refusal && refusal.reason !== "Installing" ? failed(text) : waiting(text);
});

// Endpoints are not waited for: the pods behind a Service often depend on it.
export const SERVICE_RULE: ReadinessRule = {
  awaits: (service) => (isLoadBalancer(service) ? "its address" : undefined),
  readinessOf: (service) => (isLoadBalancer(service) ? addressReadiness(service) : READY),
};

export const INGRESS_RULE = rule("its address", addressReadiness);

// Available=False is the usual state until the pods behind it are up, so it is not a failure.
export const API_SERVICE_RULE = rule("its API to be served", (service) =>
  holding(service, "Available") ? READY : waiting(describeCondition(service, "Available")),
);

// A Namespace is active from the start, so a preview has no wait to announce.
export const NAMESPACE_RULE: ReadinessRule = {
  awaits: () => undefined,
  readinessOf: (namespace) => (textAt(namespace, "status.phase") === "Active" ? READY : waiting("not active")),
};

// Healthy pods are not required: they may come after their budget.
export const BUDGET_RULE = rule("its controller to see it", (budget) => unobserved(budget) ?? READY);
