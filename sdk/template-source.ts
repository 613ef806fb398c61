// The template of a ProcessedTemplate, as it will be once the resources before it have been applied.
import { KubeError } from "../provider/errors";
import { holdsUnknown, pathsUnder } from "../provider/object/declared";
import type { KubeObject } from "../provider/object/kube-object";
import { locate, type ExactPath } from "../provider/object/path";
import type { ObjectPlan } from "../provider/plan/object-plan";
import { secretPathsOfLive } from "../provider/secrets/secret-paths";
import {
  checkSource,
  hasUnknownShape,
  loadTemplate,
  storedName,
  type TemplateSource,
} from "../provider/sources/template/render";
import { checkTemplate, type Template } from "../provider/sources/template/template";
import { finished } from "./dependencies";
import type { Planning } from "./planned-resource";
import type { EarlierSuppliers } from "./suppliers";

export interface FoundTemplate {
  template: Template;
  /** The places in the template itself that are secret. */
  secretPaths: ExactPath[];
  /** It was read from the cluster, and a dependency that is still to be applied may change it. */
  provisional?: boolean;
}

type SetPlanning = Planning & { namespace: string };

/** Undefined in a preview that cannot know it yet. */
export async function findTemplate(
  planning: SetPlanning,
  earlier: EarlierSuppliers,
): Promise<FoundTemplate | undefined> {
  const source = planning.args as TemplateSource;
  if (!checkSource(source)) return undefined;
  if (source.from === undefined) {
    return {
      template: await loadTemplate(source, planning),
      secretPaths: pathsUnder(planning.secretPaths, "template"),
    };
  }
  const stored = storedName(source.from, planning.namespace);
  if (!planning.client || holdsUnknown(stored)) return undefined;
  const { server } = planning.client;

  const read = async (): Promise<FoundTemplate | undefined> => {
    const plan = await declaredEarlier(stored, server, planning, earlier);
    if (planning.preview && plan && plan.action !== "none") {
      const { object, secretPaths = [] } = plan.desired;
      const origin = `Template ${stored.namespace}/${stored.name}`;
      return hasUnknownShape(object) ? undefined : { template: checkTemplate(object, origin), secretPaths };
    }
    const provisional = planning.preview && !plan && (await planning.dependenciesPending());
    try {
      const template = await loadTemplate(source, planning);
      const secretPaths = secretPathsOfLive(template as unknown as KubeObject).flatMap((it) => locate(template, it));
      return { template, secretPaths, provisional };
    } catch (error) {
      if (provisional && error instanceof KubeError) return undefined;
      throw error;
    }
  };
  if (await earlier.heardFromAll()) return read();
  // A resource that has not said yet what it declares may bring it.
  return read().catch(() => earlier.bringing(server, "").then(read));
}

/** The plan of the earlier resource that declares the Template. In `up`, that resource has finished on return. */
async function declaredEarlier(
  { name, namespace }: { name: string; namespace: string },
  server: string,
  { dependencies, preview, options }: Planning,
  earlier: EarlierSuppliers,
): Promise<ObjectPlan | undefined> {
  for (const { resource, plans } of earlier.ofTemplate(server, name)) {
    const plan = (await plans).find(({ desired: { resource, object } }) => {
      return (
        resource?.plural === "templates" && object.metadata.name === name && object.metadata.namespace === namespace
      );
    });
    if (!plan) continue;
    dependencies.add(resource);
    if (!preview) await finished([resource], options.parent);
    return plan;
  }
  return undefined;
}
