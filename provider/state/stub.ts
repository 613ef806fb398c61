import type { Owner } from "../object/marks";

/**
 * The text stored in `__provider`. Refresh and destroy run the text in state, so it must never change, and it loads
 * whichever version of the package is installed: from the project, or else from beside Pulumi's host.
 */
export function stubOf(name: string): string {
  return (
    'exports.handler=()=>{let n="pulumi-kube-dynamic/provider",c=require("module").createRequire,' +
    `r=c(process.cwd()+"/");try{r.resolve(n)}catch{r=c(process.argv[1])}return r(n).${name}}`
  );
}

export function pulumiTypeOf(resourceClass: string): string {
  return `pulumi-nodejs:dynamic/kube:${resourceClass}`;
}

/** `parents` holds the types of the resource's parents, each with a `$` after it. */
export function parseUrn(urn: string): Record<"stack" | "project" | "parents" | "type" | "name", string> {
  const [stack = "", project = "", types = "", ...name] = urn.replace(/^urn:pulumi:/, "").split("::");
  const own = types.lastIndexOf("$") + 1;
  return { stack, project, parents: types.slice(0, own), type: types.slice(own), name: name.join("::") };
}

/** `stack` is `organization/project/stack`. The resource's own type is shortened to its class name. */
export function ownerOf(stack: string, urn: string): Owner {
  const { parents, type, name } = parseUrn(urn);
  const tail = `${parents}${type}::${name}`;
  return { stack, resource: tail.replace(new RegExp(`${pulumiTypeOf("")}(?=\\w+::)`), "") };
}

export function urnOf({ stack, resource }: Owner): string {
  const [, project, name] = stack.split("/");
  return `urn:pulumi:${name}::${project}::${resource.replace(/\w+(?=::)/, pulumiTypeOf)}`;
}
