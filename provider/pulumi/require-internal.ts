import { KubeError } from "../errors";

/** For a private member of Pulumi's, which a later release may drop. */
export function requireInternal<T>(value: T | undefined, what: string): T {
  if (value !== undefined) return value;
  throw new KubeError(
    `pulumi-kube-dynamic needs ${what}, which this version of @pulumi/pulumi does not have. ` +
      "Upgrade pulumi-kube-dynamic, or go back to the last version of @pulumi/pulumi that worked.",
  );
}
