import type { Owner } from "../manifest/marks";

export type ProviderName = "set" | "pruner" | "generated" | "generatedIndex" | "patch" | "scale" | "absent";

/**
 * The text stored in `__provider`. Refresh and destroy run the text in state, so it must never change, and it loads
 * whichever version of the package is installed: from the project, or else from beside Pulumi's host.
 */
export function stubOf(name: ProviderName): string {
  return (
    'exports.handler=()=>{let n="pulumi-kube-dynamic/provider",c=require("module").createRequire,' +
    `r=c(process.cwd()+"/");try{r.resolve(n)}catch{r=c(process.argv[1])}return r(n).${name}}`
  );
}

export function typeOf(resourceClass: string): string {
  return `pulumi-nodejs:dynamic/kube:${resourceClass}`;
}

/** `stack` is `organization/project/stack`. Our own type says no more with its package in front, so that is left out. */
export function ownerOf(stack: string, urn: string): Owner {
  const tail = urn.split("::").slice(2).join("::");
  return { stack, resource: tail.replace(new RegExp(`${typeOf("")}(?=\\w+::)`), "") };
}

export function urnOf({ stack, resource }: Owner): string {
  const [, project, name] = stack.split("/");
  return `urn:pulumi:${name}::${project}::${resource.replace(/\w+(?=::)/, typeOf)}`;
}
