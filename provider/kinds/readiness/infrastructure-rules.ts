import { CRD, type KubeObject } from "../../object/kube-object";
import { recordsAt } from "../../object/path";
import { canonicalGroupKind } from "../openshift/legacy-groups";
import { OPENSHIFT_RULES } from "./openshift-rules";
import {
  describeCondition,
  failed,
  holding,
  NO_WAIT,
  READY,
  rule,
  textAt,
  unobserved,
  waiting,
  withReason,
  type Readiness,
  type ReadinessRule,
} from "./status";
import { WORKLOAD_RULES } from "./workload-rules";

function addressReadiness(object: KubeObject): Readiness {
  return recordsAt(object, "status.loadBalancer.ingress").length > 0
    ? READY
    : waiting("no load balancer has given it an address");
}

function isLoadBalancer(service: KubeObject): boolean {
  return textAt(service, "spec.type") === "LoadBalancer";
}

function claimReadiness(object: KubeObject): Readiness {
  const phase = textAt(object, "status.phase");
  if (phase === "Lost") return failed("its volume is lost");
  const storageClass = textAt(object, "spec.storageClassName");
  const source = storageClass ? `of storage class ${storageClass}` : "(it has no storage class)";
  return phase === "Bound" ? READY : waiting(`not bound to a volume ${source}`);
}

function definitionReadiness(object: KubeObject): Readiness {
  const refused = holding(object, "NamesAccepted", "False");
  if (refused) return failed(withReason("its names were refused", refused));
  if (holding(object, "Established")) return READY;
  const refusal = holding(object, "Established", "False");
  const text = describeCondition(object, "Established");
  return refusal && refusal.reason !== "Installing" ? failed(text) : waiting(text);
}

const RULES = new Map<string, ReadinessRule>(
  Object.entries({
    ...WORKLOAD_RULES,
    ...OPENSHIFT_RULES,
    // Endpoints are not waited for: the pods behind a Service often depend on it.
    Service: {
      awaits: (service) => (isLoadBalancer(service) ? "its address" : undefined),
      readinessOf: (service) => (isLoadBalancer(service) ? addressReadiness(service) : READY),
    },
    "Ingress.networking.k8s.io": rule("its address", addressReadiness),
    // A claim that binds only for its first pod is let through by late-binding.ts, which has to read the class.
    PersistentVolumeClaim: rule("its volume", claimReadiness),
    [CRD]: rule("its kind to be served", definitionReadiness),
    // Available=False is the usual state until the pods behind it are up, so it is not a failure.
    "APIService.apiregistration.k8s.io": rule("its API to be served", (service) =>
      holding(service, "Available") ? READY : waiting(describeCondition(service, "Available")),
    ),
    // Active from the start, so a preview has no wait to announce.
    Namespace: {
      awaits: () => undefined,
      readinessOf: (namespace) => (textAt(namespace, "status.phase") === "Active" ? READY : waiting("not active")),
    },
    // Healthy pods are not required: they may come after their budget.
    "PodDisruptionBudget.policy": rule("its controller to see it", (budget) => unobserved(budget) ?? READY),
    // Its Ready condition is about the machine. Labelling or cordoning a node that is down must not hang.
    Node: NO_WAIT,
  } satisfies Record<string, ReadinessRule>),
);

export function ruleFor(object: KubeObject): ReadinessRule | undefined {
  return RULES.get(canonicalGroupKind(object));
}
