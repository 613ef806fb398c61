import { KubeError } from "../../provider/errors";

export const EXIT = { ok: 0, failed: 1, usage: 2, gated: 3 } as const;

export class UsageError extends KubeError {}

export const USAGE = `Usage: pulumi-kube review [options]
  Runs pulumi preview, and reports what it would do to the cluster.

  -s, --stack NAME      the stack (default: the selected one)
  -C, --cwd DIR         the Pulumi project (default: this folder)
      --format FORMAT   markdown (default), cut to fit a GitHub comment, or json
      --out FILE        where the report goes (default: standard output)
      --full FILE       also write the Markdown with nothing cut
      --fail-on LIST    exit with 3 on any of: delete,replace,drift,unverified

Usage: pulumi-kube types [options]
  Writes TypeScript types for the kinds that a cluster serves, or that CRD files define.

      --out FILE        where the types go (default: standard output)
      --crd PATH        read CRDs from this file, folder or glob, and ask no cluster; may be repeated
      --kubeconfig FILE (default: what kubectl would use)
      --context NAME    (default: the current one)

Exit codes: 0 done, 1 failed or rejected, 2 bad arguments, 3 stopped by --fail-on.
`;
