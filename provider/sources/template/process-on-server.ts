import { ApiError } from "../../cluster/client/api-errors";
import type { Client } from "../../cluster/client/client";
import { resourcePath } from "../../cluster/discovery/api-resource";
import { discoveryOf } from "../../cluster/discovery/discovery";
import { ApiUnavailableError } from "../../cluster/discovery/lookup-errors";
import { KubeError } from "../../errors";
import type { JsonObject } from "../../object/kube-object";
import { withGroup } from "./process-locally";
import { checkTemplate, TEMPLATE_API_VERSION, type Template } from "./template";

const TYPE = { apiVersion: TEMPLATE_API_VERSION, kind: "Template" };
/** The user may not process templates here, or the namespace does not exist yet. */
const NOT_ON_OFFER = [403, 404];

/** The server's result for these final values, or undefined if it does not process templates for this user here. */
export async function processOnServer(
  client: Client,
  namespace: string,
  { objects, labels, message }: Template,
  values: Record<string, string>,
  holdsSecrets: boolean,
): Promise<{ objects: JsonObject[]; message: string } | undefined> {
  // With no `generate` the server invents nothing. It refuses a name that no reference can spell.
  const parameters = Object.entries(values)
    .filter(([name]) => /^\w+$/.test(name))
    .map(([name, value]) => ({ name, value }));
  const body = { ...TYPE, metadata: { namespace }, objects, labels, message, parameters };
  try {
    const resource = await discoveryOf(client).find({ ...TYPE, resource: "processedtemplates" });
    if (!resource) return undefined;
    const answer = await client.send({
      method: "POST",
      path: resourcePath(resource, { namespace }),
      body,
      retry: true,
    });
    const processed = checkTemplate(answer, "The answer of processedtemplates");
    // Older servers leave group-less kinds as they are, and an object's identity must not depend on who processed it.
    return { objects: processed.objects.map(withGroup), message: processed.message ?? "" };
  } catch (error) {
    if (error instanceof ApiUnavailableError) return undefined;
    if (!(error instanceof ApiError)) throw error;
    if (NOT_ON_OFFER.includes(error.code)) return undefined;
    // The server quotes the parameters in Go's own escaping, where no search for a secret is sure to find it.
    const reason = holdsSecrets ? "Its message is withheld, because it may quote secret parameters." : error.text;
    const status = [`HTTP ${error.code}`, error.reason].filter(Boolean).join(" ");
    throw new KubeError(`The cluster could not process the template (${status}). ${reason}`);
  }
}
