import * as pulumi from "@pulumi/pulumi";
import type { ScalePayload } from "../provider/lifecycle/scale";
import { planScale } from "../provider/operations/scaling";
import { isCount } from "../provider/plan/common-options";
import { planned } from "./planned-resource";
import { requireOptions } from "./query";
import type { TargetArgs } from "./target";
import { TARGET_CHECKS, targetPlanner } from "./targeted";

export interface ScaleArgs extends TargetArgs {
  replicas: pulumi.Input<number>;
}

/** Sets the replica count of anything that has a scale subresource, and restores it when it is deleted. */
export class Scale extends pulumi.CustomResource {
  constructor(name: string, args: ScaleArgs, opts: pulumi.CustomResourceOptions = {}) {
    const planTarget = targetPlanner();
    const registration = planned<ScalePayload>(
      {
        provider: "scale",
        className: "Scale",
        name,
        args,
        checks: { ...TARGET_CHECKS, replicas: isCount },
        async plan(planning) {
          requireOptions(planning.args, ["replicas"]);
          const replicas = typeof planning.args.replicas === "number" ? planning.args.replicas : undefined;
          return { ...(await planTarget(planning, (seen, context) => planScale(replicas, seen, context))), replicas };
        },
      },
      opts,
    );
    super(registration.type, name, registration.props, registration.opts);
    registration.registered(this);
  }
}
