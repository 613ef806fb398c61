import { quoted } from "../errors";
import { readinessByConditions, unlessLeftOver, type WaitStart } from "../kinds/readiness/conditions";
import {
  describeCondition,
  failed,
  holding,
  READY,
  staleStatus,
  waiting,
  type Readiness,
} from "../kinds/readiness/status";
import { traitsOf } from "../kinds/traits";
import { groupKindOf, type KubeObject } from "../object/kube-object";
import { satisfies, valuesAt, type PathTest } from "./json-path";
import { testsFor, type WaitOptions, type WaitTest } from "./wait-options";

/** Gives the function that tests each state of the written object: by the user's tests, or else its kind's rule. */
export function readinessTestFor(start: WaitStart, wait: WaitOptions | undefined): (object: KubeObject) => Readiness {
  const { until, failOn } = testsFor(start.written, wait);
  const rule = traitsOf(start.written).readiness;

  function statusReadiness(object: KubeObject): Readiness {
    const stale = staleStatus(object);
    const settled = (readiness: Readiness): Readiness =>
      rule && !rule.mayLag ? readiness : unlessLeftOver(object, start, readiness);
    const own = rule ? rule.readinessOf(object) : readinessByConditions(object, start);
    const failure = stale ? undefined : failOn.find((test) => holds(object, test, "some"));
    if (failure) return settled(failed(`failOn ${failure.text} holds: found ${describeFinding(object, failure)}`));
    if (until.length === 0) return rule && own.state === "ready" ? settled(own) : own;
    if (stale) return stale;
    const unmet = until.find((test) => !holds(object, test, "every"));
    if (!unmet) return settled(READY);
    return own.state === "failed" ? own : waiting(`wanted ${unmet.text}, found ${describeFinding(object, unmet)}`);
  }

  return (object) => {
    const readiness = statusReadiness(object);
    const leaving = object.metadata.deletionTimestamp && !outlivesObject(object, readiness);
    return leaving ? failed("it is being deleted") : readiness;
  };
}

/** A Job may delete itself on finishing. Its result stands. */
export function outlivesObject(object: KubeObject, readiness: Readiness): boolean {
  return groupKindOf(object) === "Job.batch" && readiness.state !== "waiting";
}

function holds(object: KubeObject, test: WaitTest, quantifier: "some" | "every"): boolean {
  if ("path" in test) {
    const values = valuesAt(object, test.path);
    return values.length > 0 && values[quantifier]((value) => satisfies(value, test));
  }
  const condition = holding(object, test.type, test.status);
  return condition !== undefined && (test.reason === undefined || condition.reason === test.reason);
}

function describeFinding(object: KubeObject, test: WaitTest): string {
  return "path" in test ? describeValues(object, test) : describeCondition(object, test.type);
}

function describeValues(object: KubeObject, test: PathTest): string {
  const values = valuesAt(object, test.path);
  if (values.length === 0) return "nothing there";
  // Outside the status, a value may be a secret that the caller does not know of.
  const printable = test.path.startsWith('$["status"]') && values.every((value) => typeof value !== "object");
  return printable
    ? quoted(values.map((value) => (value === "" ? '""' : value)).join(", "))
    : "a value that is not shown";
}
