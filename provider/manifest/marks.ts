/** On every object that we own, so that lists and watches can leave out all others. */
export const MANAGED_LABEL = "pulumi-kube-dynamic/managed";
