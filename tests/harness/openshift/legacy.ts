// Makes a current server behave as OpenShift 3.11 does.
import type { Documents } from "./discovery";
import { acceptPlainJson, answer, bodyOf, failure, handling, isWatch, relay, urlOf } from "./http";

const LATER_PARAMETERS = ["dryRun", "fieldManager", "fieldValidation", "force", "allowWatchBookmarks"];
const OAPI = /^\/oapi\/v1(?=(?:\/namespaces\/[^/]+)?\/([^/]+))/;

export function serveAsRelease3(documents: Documents) {
  /** The group version that serves an `/oapi` resource today. */
  const groupVersionOf = (plural?: string): string | undefined =>
    [...documents.values()].find(
      ({ groupVersion, resources }) =>
        groupVersion?.includes(".openshift.io/") && resources.some(({ name }) => name === plural),
    )?.groupVersion;

  return handling(async (req, res, forward) => {
    const url = urlOf(req);
    const path = url.pathname.replace(/\/$/, "");
    if (/^\/(oapi|version)/.test(path) && documents.has(path)) return answer(res, 200, documents.get(path));
    if (path.startsWith("/openapi/v3")) return void res.writeHead(404).end("404 page not found\n");
    if (path.startsWith("/openapi")) return forward();
    if (req.headers["content-type"]?.startsWith("application/apply-patch")) {
      const accepted =
        "application/json-patch+json, application/merge-patch+json, application/strategic-merge-patch+json";
      throw failure(
        415,
        "UnsupportedMediaType",
        `the body of the request was in an unknown format - accepted media types include: ${accepted}`,
      );
    }

    // What the old server does not know it ignores, so a dry-run really writes.
    for (const name of LATER_PARAMETERS) url.searchParams.delete(name);
    const body = req.headers["content-type"]?.includes("protobuf") ? undefined : await bodyOf(req);
    if (req.method === "DELETE") delete body?.dryRun;
    const grouped = groupVersionOf(OAPI.exec(path)?.[1]);
    if (grouped && body?.apiVersion === "v1" && body.kind !== "DeleteOptions") body.apiVersion = grouped;

    function asOfOld(object: any) {
      delete object.metadata?.managedFields;
      if (grouped && object.apiVersion === grouped) object.apiVersion = "v1";
      if (Array.isArray(object.items)) object.items.forEach(asOfOld);
      return object;
    }
    acceptPlainJson(req);
    forward({
      url: (grouped ? path.replace(OAPI, `/apis/${grouped}`) : path) + url.search,
      body: body && JSON.stringify(body),
      onReply: (reply) => relay(reply, res, isWatch(url), asOfOld),
    });
  });
}
