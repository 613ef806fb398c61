// Reads the cluster, the state file and the disk, with none of the product's code.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { ControlPlane } from "../harness";
import { PROJECT } from "./program";
import { CANARY } from "./render";

/** By name. */
export type Live = Map<string, { uid: string; value: number; frozen: number; marks: string; secret?: string }>;

export async function liveIn(cluster: ControlPlane, namespace: string): Promise<Live> {
  const lists = ["configmaps", "secrets", "persistentvolumeclaims"].map((plural) =>
    cluster.api.send("GET", `/api/v1/namespaces/${namespace}/${plural}`),
  );
  const entries = (await Promise.all(lists)).flatMap(({ kind, items }) =>
    items.map(({ metadata, data, spec }) => [
      metadata.name,
      {
        uid: metadata.uid,
        value: Number(metadata.labels.value),
        frozen: Number((data?.frozen ?? spec?.storageClassName ?? "f0").slice(1)),
        marks: metadata.annotations?.["pulumi-kube-dynamic/marks"] ?? "",
        secret: kind === "SecretList" ? atob(data.key) : data?.key,
      },
    ]),
  );
  return new Map(entries);
}

export type State = ReturnType<typeof stateIn>;

export function stateIn(backend: string) {
  const file = join(backend, ".pulumi/stacks", PROJECT, "test.json");
  const { resources = [], pending_operations = [] } = JSON.parse(readFileSync(file, "utf8")).checkpoint.latest ?? {};
  const owning = resources.filter(({ type }) => /kube:(Resource|Manifests)$/.test(type));
  return {
    owners: owning.map(({ urn, outputs }) => {
      const { objects = [], departed = [] } = JSON.parse(outputs?.__state ?? "{}");
      return { urn, objects, departed };
    }) as { urn: string; objects: any[]; departed: any[] }[],
    unfinished: [...pending_operations, ...resources.filter((it) => it.delete || it.pendingReplacement)],
    hasProtected: resources.some(({ protect }) => protect),
  };
}

export const isRecorded = ({ owners }: State, name: string) =>
  owners.some(({ objects, departed }) => [...objects, ...departed].some((it) => it.name === name));

export const holdsCanary = (text: string) => text.includes(CANARY) || text.includes(btoa(CANARY));

export function filesWithCanary(folder: string) {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .filter((file) => holdsCanary(readFileSync(file, "latin1")));
}
