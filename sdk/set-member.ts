// Reads one object of a set.
import type * as pulumi from "@pulumi/pulumi";
import { shownName } from "../provider/converge/report";
import { KubeError } from "../provider/errors";
import type { SetPayload } from "../provider/lifecycle/payload";
import { UNKNOWN } from "../provider/object/declared";
import { describeName, groupKindOf, nameOf, type JsonObject, type KubeObject } from "../provider/object/kube-object";
import { isText } from "../provider/plan/common-options";
import { hasSecretName } from "../provider/plan/desired";
import { readObjects } from "../provider/reads/get-and-list";
import { Redactor } from "../provider/secrets/redaction";
import { requireOptions } from "./query";
import { reading } from "./reading";
import { isMocked } from "./run";

const MOST_LISTED = 10;

export function memberOf(
  set: pulumi.Resource,
  payload: Promise<SetPayload | undefined>,
  wanted: { kind: string; name: unknown; namespace: unknown },
): pulumi.Output<unknown> {
  // Without a plan the set itself has failed, or has no cluster yet.
  const cluster = payload.then((it) => (it?.cluster ? it.connection.options : isMocked() ? undefined : UNKNOWN));
  return reading<KubeObject | undefined>({
    title: `get(${JSON.stringify(wanted.kind)})`,
    args: { ...wanted, cluster },
    dependsOn: set,
    checks: { kind: isText, name: isText, namespace: isText },
    mocked: ({ kind, name, namespace }) => ({ kind, metadata: { name, namespace } }) as KubeObject,
    async read(client, args, preview) {
      const { objects, request } = (await payload) as SetPayload;
      const hidden = new Redactor(request.hidden);
      const { desired } = onlyMatch(objects, args, hidden);
      const query = { ...nameOf(desired.object), resource: desired.resource?.plural };
      const { value, secret } = await readObjects(client, query, preview);
      return { value: value[0], secret: secret || desired.secrets.length > 0 || hasSecretName(desired, hidden) };
    },
  });
}

function onlyMatch(plans: SetPayload["objects"], args: JsonObject, hidden: Redactor): SetPayload["objects"][number] {
  requireOptions(args, ["kind", "name"]);
  const ofKind = plans.filter(({ desired: { object } }) =>
    [object.kind, groupKindOf(object)].includes(String(args.kind)),
  );
  const matches = ofKind.filter(({ desired }) => {
    const { name, namespace } = desired.object.metadata;
    return name === args.name && (args.namespace ?? namespace) === namespace;
  });
  if (matches[0] && matches.length === 1) return matches[0];
  const listed = (some: typeof plans): string =>
    some
      .slice(0, MOST_LISTED)
      .map((plan) => describeName({ ...shownName(plan, hidden), kind: groupKindOf(plan.desired.object) }))
      .join(", ");
  if (matches.length > 1) throw new KubeError(`it may mean ${listed(matches)}. Give the namespace, or the group.`);
  const known = listed(ofKind.length > 0 ? ofKind : plans);
  throw new KubeError(`the set has no such object named ${JSON.stringify(args.name)}. It has ${known}.`);
}
