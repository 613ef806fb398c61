// `processedtemplates`, answered by the real `oc process --local`.
import type { ControlPlane } from "../cluster/control-plane";
import { answer, bodyOf, callerOf, failure, handling, urlOf } from "./http";
import { run } from "../programs/processes";
import { toolPath } from "../programs/tools";

const GROUP = "template.openshift.io";
const PATH = /^\/apis\/template\.openshift\.io\/v1\/namespaces\/([^/]+)\/processedtemplates(\/.*)?$/;

/** The objects that `oc process --local` gives. Rejects with its error output. */
export async function ocProcess(template: object | string, args: string[] = []): Promise<any[]> {
  const input = typeof template === "string" ? template : JSON.stringify(template);
  const { code, stdout, stderr } = await run(await toolPath("oc"), ["process", "--local", "-f-", "-ojson", ...args], {
    input,
  });
  if (code !== 0) throw new Error(stderr.trim());
  return JSON.parse(stdout).items;
}

export function serveProcessedTemplates({ api }: ControlPlane) {
  return handling(async (req, res, forward) => {
    const [, namespace, below] = PATH.exec(urlOf(req).pathname) ?? [];
    if (!namespace) return forward();
    if (req.method !== "POST" || below) throw failure(405, "MethodNotAllowed", "the server does not allow this method");
    const template = await bodyOf(req);
    await (
      await callerOf(api, req)
    ).authorise({ verb: "create", group: GROUP, resource: "processedtemplates", namespace });
    if ((template.metadata?.namespace || namespace) !== namespace) {
      throw failure(
        400,
        "BadRequest",
        "the namespace of the provided object does not match the namespace of the request",
      );
    }
    if (!(await api.answers(`/api/v1/namespaces/${namespace}`))) {
      throw failure(404, "NotFound", `namespaces "${namespace}" not found`, { name: namespace, kind: "namespaces" });
    }
    const processed = await processOrRefuse(template);
    answer(res, 201, { ...processed, metadata: { ...template.metadata, namespace } });
  });
}

async function processOrRefuse(template: any) {
  const { objects = [], parameters = [], message } = template;
  // oc prints only the objects, so one more object carries the message, the labels and the final values out.
  const carrier = { apiVersion: "v1", kind: "Carrier", message, values: parameters.map(({ name }) => `\${${name}}`) };
  try {
    const misnamed = parameters.find(({ name }) => !/^\w+$/.test(name));
    if (misnamed) throw new Error(`parameter name "${misnamed.name}" does not match ^[a-zA-Z0-9_]+$`);
    const items = await ocProcess({ ...template, objects: [...objects, carrier] });
    const carried = items.pop();
    return {
      ...template,
      objects: items,
      labels: carried.metadata?.labels,
      message: carried.message?.toString(),
      parameters: parameters.map((parameter, index) => ({ ...parameter, value: carried.values[index] || undefined })),
    };
  } catch ({ message }: any) {
    const details = { group: GROUP, kind: "Template", causes: [{ reason: "FieldValueInvalid", message }] };
    throw failure(
      422,
      "Invalid",
      `Template.${GROUP} "${template.metadata?.name ?? ""}" is invalid: ${message}`,
      details,
    );
  }
}
