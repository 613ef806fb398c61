// Drives plan, judge and converge on a real server without Pulumi's CLI, for the cases in which the engine has no say.
import { randomBytes } from "node:crypto";
import { removeAll } from "../../provider/apply/remove";
import { connect } from "../../provider/cluster/client/client";
import { converge } from "../../provider/converge/converge";
import { isActive, judgeSet, type Inventory } from "../../provider/converge/judge";
import { describeEntry, reportOf } from "../../provider/converge/report";
import { declaredFrom } from "../../provider/object/declared";
import type { ExactPath } from "../../provider/object/path";
import type { CommonOptions } from "../../provider/plan/common-options";
import { formatReport } from "../../provider/report/preview-text";
import { Redactor } from "../../provider/secrets/redaction";
import { withAutoNames } from "../../provider/sets/auto-names";
import { planSet } from "../../provider/sets/plan-objects";
import { withHelmAnnotations } from "../../provider/sources/helm/helm-cli";

export interface RunOptions extends CommonOptions {
  /** Into the list of objects, as in `[0, "spec", "password"]`. */
  secretPaths?: ExactPath[];
  /** Whether something that the set depends on is still to be applied. */
  pending?: boolean;
}

/** One set of objects in a stack of its own. `objects` is an object or a list of them. */
export function pipeline({ kubeconfig }: { kubeconfig: string }, defaults: RunOptions = {}) {
  const token = randomBytes(8).toString("hex");
  const owner = { stack: `organization/project/${token}`, resource: "Manifests::set" };
  let inventory: Inventory | undefined;
  const clientFor = (options: RunOptions, readOnly: boolean) =>
    connect(options.cluster ?? { kubeconfig }, { readOnly, run: randomBytes(4).toString("hex") });

  async function judged(objects: any, more: RunOptions, preview: boolean) {
    const { secretPaths, pending = false, ...options } = { ...defaults, ...more };
    const request = { owner, options, hidden: [], retain: false, single: false };
    const [reader, hidden] = [await clientFor(options, true), new Redactor()];
    // Helm's annotations count as they do in a chart.
    const loaded = declaredFrom([objects].flat(), "objects", secretPaths).flatMap(
      (it) => withHelmAnnotations(it) ?? [],
    );
    const declared = withAutoNames(loaded, request).objects;
    const plan = await planSet(declared, {
      ...{ client: reader, request, hidden, verify: preview ? "all" : "doubts" },
      willCreate: async () => false,
      dependenciesPending: async () => pending,
    });
    const result = judgeSet(plan.objects, { request, inventory, token });
    const shown = result.steps.filter((step) => isActive(step) || step.verdict.status === "rejected");
    const reports = shown.map((step) => reportOf(step, request, hidden, false));
    const text = formatReport({ urn: "", objects: reports, unchanged: 0, errors: [], notes: [] });
    return { ...result, request, reader, hidden, pending, reports, text };
  }

  return {
    get entries() {
      return inventory?.objects ?? [];
    },
    /** `objects` are the reports of what changes or is rejected. `text` is all that a preview would print. */
    async preview(objects: any, options: RunOptions = {}) {
      const { reports, text } = await judged(objects, options, true);
      return { objects: reports, errors: text.errors, text: Object.values(text).filter(Boolean).join("\n") };
    },
    /** Rejects with what `up` would say. It does not prune. */
    async up(objects: any, options: RunOptions = {}) {
      const { steps, departed, occasion, request, reader, hidden, pending, text } = await judged(
        objects,
        options,
        false,
      );
      if (text.errors) throw new Error(text.errors);
      const { entries, failures } = await converge(steps, occasion, {
        ...{ request, inventory, token, reader, hidden, hasDependencies: pending },
        client: await clientFor(request.options, false),
        onProgress() {},
        onWarning() {},
      });
      inventory = { token, objects: entries, departed };
      if (failures.length > 0) throw new Error(failures.map(({ error }) => error.message).join("\n"));
    },
    async destroy(more: RunOptions = {}) {
      const options = { ...defaults, ...more };
      await removeAll([...(inventory?.objects ?? []), ...(inventory?.departed ?? [])], {
        ...{ ...options, token, stack: owner.stack, describe: describeEntry },
        client: await clientFor(options, false),
        isDeclared: () => false,
      });
      inventory = undefined;
    },
  };
}
