// Pulumi runs a resource's `transformations` inside its constructor, and keeps their result to itself.
import type * as pulumi from "@pulumi/pulumi";

type Transformed = pulumi.ResourceTransformationResult;

/** Options under which `last` runs after the transformations of the resource, its parents and the stack. */
export function afterTransformations(
  options: pulumi.CustomResourceOptions,
  last: (transformed: Transformed) => Transformed,
): pulumi.CustomResourceOptions {
  const first: pulumi.ResourceTransformation = ({ resource }) => {
    // The list that the constructor is going through, and that children inherit.
    const list = (resource as unknown as { __transformations: pulumi.ResourceTransformation[] }).__transformations;
    list.push((transformed) => {
      list.pop();
      list.shift();
      return last(transformed);
    });
    return undefined;
  };
  return { ...options, transformations: [first, ...(options.transformations ?? [])] };
}
