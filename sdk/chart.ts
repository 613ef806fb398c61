import type * as pulumi from "@pulumi/pulumi";
import { isText } from "../provider/plan/common-options";
import { CHART_ARGUMENTS, renderChart, type ChartSource } from "../provider/sources/helm/chart-source";
import type { Inputs } from "./options";
import { named, SetResource, type SetArgs } from "./set-resource";

export interface ChartArgs extends SetArgs, Inputs<Omit<ChartSource, "values">> {
  /** They win over `valueFiles`. Whatever a secret value changes in the objects is secret too. */
  values?: pulumi.Input<object>;
  /** The chart's `.Release.Name`. The default is the resource's name. */
  release?: pulumi.Input<string>;
}

/** The objects of a Helm chart, rendered by `helm`. No Helm release is recorded. */
export class Chart extends SetResource {
  constructor(name: string, args: ChartArgs, opts: pulumi.CustomResourceOptions = {}) {
    super(
      {
        className: "Chart",
        name,
        args,
        checks: { ...named(CHART_ARGUMENTS), release: isText },
        load: ({ args, secretPaths, client, namespace }) => {
          const target = { client, namespace, release: String(args.release ?? name) };
          return renderChart(args as unknown as ChartSource, secretPaths, target);
        },
      },
      opts,
    );
  }
}
