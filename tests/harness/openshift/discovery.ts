// Discovery as OpenShift gives it: `processedtemplates` before `templates`, and no singular names.
import { readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { acceptPlainJson, answer, relay, urlOf } from "./http";
import { storedKinds } from "./kinds";
import type { Interceptor } from "../cluster/proxy";

/** By path. */
export type Documents = Map<string, any>;

const ALL_VERBS = ["create", "delete", "deletecollection", "get", "list", "patch", "update", "watch"];
const SUBRESOURCE_VERBS = ["get", "patch", "update"];
const isOpenShift = (group: string) => group.endsWith(".openshift.io");

const entry = (name: string, kind: string, namespaced: boolean, verbs: string[]) => ({
  name,
  singularName: "",
  namespaced,
  kind,
  verbs,
});

function builtInDocuments(): Documents {
  const resources: Record<string, object[]> = {
    "project.openshift.io": [
      entry("projectrequests", "ProjectRequest", false, ["create", "list"]),
      entry("projects", "Project", false, ALL_VERBS.toSpliced(2, 1)),
    ],
    "template.openshift.io": [entry("processedtemplates", "Template", true, ["create"])],
  };
  for (const { group, kind, plural, namespaced, spec, scales } of storedKinds) {
    const list = (resources[group] ??= []);
    list.push(entry(plural, kind, namespaced, ALL_VERBS));
    if (scales)
      list.push({ ...entry(`${plural}/scale`, "Scale", true, SUBRESOURCE_VERBS), group: "autoscaling", version: "v1" });
    if (spec) list.push(entry(`${plural}/status`, kind, namespaced, SUBRESOURCE_VERBS));
  }
  const list = (groupVersion: string, resources: object[]) => ({
    kind: "APIResourceList",
    apiVersion: "v1",
    groupVersion,
    resources,
  });
  const { "config.openshift.io": newer, ...ofRelease3 } = resources;
  return new Map<string, object>([
    ...Object.entries(resources).map(([group, all]) => [`/apis/${group}/v1`, list(`${group}/v1`, all)] as const),
    ["/oapi", { kind: "APIVersions", versions: ["v1"] }],
    ["/oapi/v1", list("v1", Object.values(ofRelease3).flat())],
    ["/version", { major: "1", minor: "11+", gitVersion: "v1.11.0+d4cacc0" }],
    ["/version/openshift", { major: "3", minor: "11+", gitVersion: "v3.11.0" }],
  ]);
}

/** In a recording, each `index.json` is the answer to a GET of its folder's path. */
export function discoveryDocuments(recording?: string): Documents {
  if (!recording) return builtInDocuments();
  const files = readdirSync(recording, { recursive: true, encoding: "utf8" }).filter((f) => f.endsWith("index.json"));
  return new Map(files.map((file) => [`/${dirname(file)}`, JSON.parse(readFileSync(join(recording, file), "utf8"))]));
}

export function serveDiscovery(documents: Documents): Interceptor {
  const served = [...documents].filter(([path]) => isOpenShift(path.split("/")[2] ?? ""));
  const groupVersions: string[] = served.map(([, { groupVersion }]) => groupVersion).sort();
  const groups = [...new Set(groupVersions.map(dirname))].map((name) => {
    const versions = groupVersions
      .filter((groupVersion) => dirname(groupVersion) === name)
      .map((groupVersion) => ({ groupVersion, version: basename(groupVersion) }));
    return { name, versions, preferredVersion: versions[0] };
  });
  const answers = new Map([
    ...served,
    ...groups.map((group) => [`/apis/${group.name}`, { kind: "APIGroup", apiVersion: "v1", ...group }] as const),
  ]);
  const withGroups = (root: any) =>
    root.groups ? { ...root, groups: [...root.groups.filter(({ name }) => !isOpenShift(name)), ...groups] } : root;

  return (req, res, forward) => {
    const path = urlOf(req).pathname.replace(/\/$/, "");
    if (req.method === "GET" && answers.has(path)) return answer(res, 200, answers.get(path));
    if (path !== "/api" && path !== "/apis") return forward();
    // The recordings predate aggregated discovery, so a client that asks for it gets the plain form.
    acceptPlainJson(req);
    forward({ onReply: (reply) => relay(reply, res, false, withGroups) });
  };
}
