// The field managers of other deploy tools, whose hold on an object ends when we adopt it.
import type { KubeObject } from "../object/kube-object";
import { FIELD_MANAGER, LAST_APPLIED_ANNOTATION } from "../object/marks";
import type { Client } from "./client/client";
import { resourcePath, type ApiResource } from "./discovery/api-resource";

const DEPLOY_TOOLS: [RegExp, string][] = [
  [/^kubectl/, "kubectl"],
  [/^helm$/, "Helm"],
  [/^pulumi-(resource-)?kubernetes/, "pulumi-kubernetes"],
  [/^OpenAPI-Generator$/, "Ansible"], // the default name of the Python client
  [/^oc$/, "oc"],
  [/^before-first-apply$/, "an earlier tool"], // the server's name for whoever wrote before fields were tracked
];

export function deployToolOf(manager: string): string | undefined {
  return DEPLOY_TOOLS.find(([pattern]) => pattern.test(manager))?.[1];
}

/** Names whoever manages an object that has no marks. */
export function describeManagers(live: KubeObject): string {
  const release = live.metadata.annotations?.["meta.helm.sh/release-name"];
  if (release) return `the Helm release ${JSON.stringify(release)}`;
  const controller = live.metadata.ownerReferences?.[0];
  if (controller) return `${controller.kind} ${controller.name}`;
  const managers = (live.metadata.managedFields ?? []).flatMap((it) => (it.subresource ? [] : [it.manager ?? ""]));
  return [...new Set(managers.map((manager) => deployToolOf(manager) ?? manager))].join(" and ") || "somebody else";
}

/**
 * A field goes only when its last holder lets go. This makes our apply the only holder of what it set: it drops the
 * records of our own plain writes, and on adoption those of other deploy tools. No value changes.
 */
export async function becomeSoleHolder(
  client: Client,
  resource: ApiResource,
  live: KubeObject,
  adopting: boolean,
): Promise<KubeObject> {
  const { managedFields = [], resourceVersion, annotations } = live.metadata;
  const kept = managedFields.filter(({ manager = "", operation }) =>
    manager === FIELD_MANAGER ? operation === "Apply" : !(adopting && deployToolOf(manager)),
  );
  const dropsRecords = kept.length < managedFields.length && kept.some(({ manager }) => manager === FIELD_MANAGER);
  const dropsCopy = adopting && annotations?.[LAST_APPLIED_ANNOTATION] !== undefined;
  if (!dropsRecords && !dropsCopy) return live;
  return client.send({
    method: "PATCH",
    path: resourcePath(resource, live.metadata),
    query: { fieldManager: FIELD_MANAGER },
    contentType: "application/merge-patch+json",
    body: {
      metadata: {
        resourceVersion,
        managedFields: dropsRecords ? kept : undefined,
        annotations: dropsCopy ? { [LAST_APPLIED_ANNOTATION]: null } : undefined,
      },
    },
  });
}
