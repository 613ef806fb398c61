import { groupKindOf, type KubeObject } from "../manifest/object";
import { judgeByConditions, unlessLeftOver, type Start } from "./custom-rule";
import { satisfies, valuesAt, type PathTest } from "./json-path";
import { testsFor, type Test, type WaitOptions } from "./options";
import { ruleFor } from "./rules";
import { describeCondition, holding, staleStatus } from "./status";
import { failed, READY, waiting, type Verdict } from "./verdict";

/** Gives the function that judges each state of the written object: by the user's tests, or else its kind's rule. */
export function judgeFor(start: Start, wait: WaitOptions | undefined): (object: KubeObject) => Verdict {
  const { until, failOn } = testsFor(start.written, wait);
  const rule = ruleFor(start.written);

  function judgeStatus(object: KubeObject): Verdict {
    const stale = staleStatus(object);
    const settled = (verdict: Verdict): Verdict =>
      rule && !rule.mayLag ? verdict : unlessLeftOver(object, start, verdict);
    const own = rule ? rule.judge(object) : judgeByConditions(object, start);
    const failure = stale ? undefined : failOn.find((test) => holds(object, test, "some"));
    if (failure) return settled(failed(`failOn ${failure.text} holds: found ${describeFinding(object, failure)}`));
    if (until.length === 0) return rule && own.state === "ready" ? settled(own) : own;
    if (stale) return stale;
    const unmet = until.find((test) => !holds(object, test, "every"));
    if (!unmet) return settled(READY);
    return own.state === "failed" ? own : waiting(`wanted ${unmet.text}, found ${describeFinding(object, unmet)}`);
  }

  return (object) => {
    const verdict = judgeStatus(object);
    const leaving = object.metadata.deletionTimestamp && !outlivesObject(object, verdict);
    return leaving ? failed("it is being deleted") : verdict;
  };
}

/** A Job may delete itself on finishing. Its result stands. */
export function outlivesObject(object: KubeObject, verdict: Verdict): boolean {
  return groupKindOf(object) === "Job.batch" && verdict.state !== "waiting";
}

function holds(object: KubeObject, test: Test, quantifier: "some" | "every"): boolean {
  if ("path" in test) {
    const values = valuesAt(object, test.path);
    return values.length > 0 && values[quantifier]((value) => satisfies(value, test));
  }
  const condition = holding(object, test.type, test.status);
  return condition !== undefined && (test.reason === undefined || condition.reason === test.reason);
}

function describeFinding(object: KubeObject, test: Test): string {
  return "path" in test ? describeValues(object, test) : describeCondition(object, test.type);
}

function describeValues(object: KubeObject, test: PathTest): string {
  const values = valuesAt(object, test.path);
  if (values.length === 0) return "nothing there";
  // Outside the status, a value may be a secret that the caller does not know of.
  const printable = test.path.startsWith('$["status"]') && values.every((value) => typeof value !== "object");
  return printable ? values.map((value) => (value === "" ? '""' : value)).join(", ") : "a value that is not shown";
}
