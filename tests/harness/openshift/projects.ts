// Projects as views of Namespaces, and the ProjectRequest that makes one.
import type { IncomingMessage, ServerResponse } from "node:http";
import type { Api } from "../cluster/api";
import type { ControlPlane } from "../cluster/control-plane";
import { eventually } from "../eventually";
import { acceptPlainJson, answer, bodyOf, callerOf, failure, handling, isWatch, relay, urlOf } from "./http";
import { PROJECT_ADMIN_ROLES, RBAC } from "./kinds";

type Caller = Awaited<ReturnType<typeof callerOf>>;

const group = "project.openshift.io";
const apiVersion = `${group}/v1`;
const PATH = /^\/apis\/project\.openshift\.io\/v1\/(projects|projectrequests)(?:\/([^/]+))?$/;
const NAMESPACES = "/api/v1/namespaces";
const EDITABLE = ["openshift.io/display-name", "openshift.io/description"];
const VERBS = { GET: "get", POST: "create", PUT: "update", PATCH: "patch", DELETE: "delete" };
const SUCCESS = { kind: "Status", apiVersion: "v1", metadata: {}, status: "Success" };

const access = (verb: string, name?: string) => ({ verb, group, resource: "projects", namespace: name, name });

export function serveProjects({ api, token }: ControlPlane, admin: Api) {
  return handling(async (req, res, forward) => {
    const url = urlOf(req);
    const [, resource, name] = PATH.exec(url.pathname) ?? [];
    if (!resource) return forward();
    const [body, caller] = [await bodyOf(req), await callerOf(api, req)];

    if (resource === "projectrequests") {
      if (name) throw failure(405, "MethodNotAllowed", "the server does not allow this method");
      await caller.authorise({ verb: "create", group, resource });
      // As on a real server, `dryRun` is not looked at.
      return req.method === "POST"
        ? answer(res, 201, await createRequested(admin, caller, body))
        : answer(res, 200, SUCCESS);
    }
    if (req.method === "GET" && !name) return listVisible(admin, caller, url, res);
    if (!name && req.method !== "POST") throw failure(405, "MethodNotAllowed", "the server does not allow this method");
    await caller.authorise(access(VERBS[req.method!], name));

    const path = name ? `${NAMESPACES}/${name}` : NAMESPACES;
    const sent = body?.kind === "Project" ? retyped(body, "v1", "Namespace") : body;
    if (req.method === "PATCH" || req.method === "PUT") await checkUpdate(admin, req, name, sent);
    acceptPlainJson(req);
    req.headers.authorization = `Bearer ${token}`;
    forward({
      url: path + url.search,
      body: JSON.stringify(sent) ?? "",
      onReply: (reply) =>
        relay(reply, res, false, req.method === "DELETE" && reply.statusCode! < 300 ? () => SUCCESS : asProject),
    });
  });
}

async function createRequested(admin: Api, caller: Caller, { metadata: { name }, displayName, description }: any) {
  const details = { name, group, kind: "project" };
  if (/^(openshift|kubernetes|kube)(-|$)/.test(name)) {
    throw failure(403, "Forbidden", `project.${group} "${name}" is forbidden: cannot request a reserved name`, details);
  }
  const annotations = {
    [EDITABLE[0]]: displayName ?? "",
    [EDITABLE[1]]: description ?? "",
    "openshift.io/requester": caller.user,
    "openshift.io/sa.scc.uid-range": "1000650000/10000",
  };
  const namespace = await admin.send("POST", NAMESPACES, { metadata: { name, annotations } }).catch((error) => {
    throw error.code === 409
      ? failure(409, "AlreadyExists", `project.${group} "${name}" already exists`, details)
      : error;
  });
  for (const role of PROJECT_ADMIN_ROLES) {
    const binding = { roleRef: { kind: "ClusterRole", name: role }, subjects: [{ kind: "User", name: caller.user }] };
    await admin.send("POST", `${RBAC}/namespaces/${name}/rolebindings`, { metadata: { name: role }, ...binding });
  }
  // The real server also answers only once the authoriser has seen the binding.
  const lastRight = { verb: "create", group: "template.openshift.io", resource: "templates", namespace: name };
  await eventually("the requester's rights", () => caller.may(lastRight));
  return asProject(namespace);
}

/** An update starts by reading the project, so apply cannot create one, and it may change only two annotations. */
async function checkUpdate(admin: Api, req: IncomingMessage, name: string, body: object) {
  const path = `${NAMESPACES}/${name}`;
  const before = await admin.send("GET", path).catch(() => {
    throw failure(404, "NotFound", `projects.${group} "${name}" not found`, { name, group, kind: "projects" });
  });
  const query = urlOf(req).searchParams;
  query.set("dryRun", "All");
  // If the trial fails, so does the real request, with the server's own answer.
  const after = await admin
    .send(req.method!, `${path}?${query}`, body, req.headers["content-type"])
    .catch(() => before);
  const causes = ["labels", "annotations"].flatMap((map) => {
    const [old = {}, updated = {}] = [before.metadata[map], after.metadata[map]];
    return Object.keys({ ...old, ...updated })
      .filter((key) => old[key] !== updated[key] && !(map === "annotations" && EDITABLE.includes(key)))
      .map((key) => ({
        reason: "FieldValueInvalid",
        field: `metadata.${map}[${key}]`,
        message: `Invalid value: "${updated[key] ?? ""}": field is immutable, try updating the namespace`,
      }));
  });
  if (causes.length === 0) return;
  const reasons = causes.map(({ field, message }) => `${field}: ${message}`).join(", ");
  throw failure(422, "Invalid", `Project.${group} "${name}" is invalid: ${reasons}`, {
    name,
    group,
    kind: "Project",
    causes,
  });
}

/** Anybody may list and watch, and sees the projects that they may get. */
async function listVisible(admin: Api, caller: Caller, url: URL, res: ServerResponse) {
  const seesAll = await caller.may(access("get"));
  const seen = new Set<string>();
  async function visible({ metadata: { name } }: any) {
    if (!seesAll && !seen.has(name) && !(await caller.may(access("get", name)))) return false;
    return Boolean(seen.add(name));
  }
  async function onlyVisible(body: any) {
    if (!body.items) return body.kind === "Status" || (await visible(body)) ? asProject(body) : undefined;
    const shown = await Promise.all(body.items.map(visible));
    return { ...body, apiVersion, kind: "ProjectList", items: body.items.filter((_, i) => shown[i]).map(asProject) };
  }
  // The rights go before the project does, and a watcher still has to hear of its deletion.
  if (isWatch(url)) await onlyVisible(await admin.send("GET", NAMESPACES));
  await relay(await admin.open("GET", NAMESPACES + url.search), res, isWatch(url), onlyVisible);
}

function retyped(object: any, apiVersion: string, kind: string) {
  const managedFields = object.metadata?.managedFields?.map((entry) => ({ ...entry, apiVersion }));
  return { ...object, apiVersion, kind, metadata: { ...object.metadata, managedFields } };
}

function asProject(body: any) {
  if (body.kind !== "Status") return retyped(body, apiVersion, "Project");
  const details = body.details?.kind === "namespaces" ? { ...body.details, group, kind: "projects" } : body.details;
  return { ...body, details, message: body.message?.replace(/^namespaces /, `projects.${group} `) };
}
