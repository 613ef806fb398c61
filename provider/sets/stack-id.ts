// A random id tells a stack from one of the same name in another backend. It is a resource of its own, so that it is in
// state before the first write, and so that export and import keep it.
import type { dynamic } from "@pulumi/pulumi";
import { FORMAT, newToken } from "../state/outputs";

export const stackIdProvider: dynamic.ResourceProvider = {
  create: async () => ({ id: newToken(), outs: { __format: FORMAT } }),
  diff: async () => ({ changes: false }),
};
