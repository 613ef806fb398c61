// `get` on a set: reads one of its objects.
import { KubeError } from "../errors";
import { describeName, groupKindOf, nameOf, type KubeObject } from "../object/kube-object";
import { optional, TEXT } from "../options/schema";
import { secretNameParts, shownName } from "../plan/desired";
import type { ObjectPlan } from "../plan/object-plan";
import { readObjects } from "../reads/get-and-list";
import type { Read } from "../reads/read-definition";
import { Redactor } from "../secrets/redaction";
import type { SetPlan } from "./set-planner";

const MOST_LISTED = 10;

type MemberName = { kind: string; name: string; namespace?: string };

export function memberRead(kind: string, plan: Promise<SetPlan | undefined>): Read<MemberName, KubeObject | undefined> {
  async function find(wanted: MemberName): Promise<{ member: ObjectPlan; hidden: Redactor }> {
    const { objects = [], request } = (await plan) ?? {};
    const hidden = new Redactor(request?.hidden);
    const ofKind = objects.filter(({ desired: { object } }) =>
      [object.kind, groupKindOf(object)].includes(wanted.kind),
    );
    const matches = ofKind.filter(({ desired }) => {
      const { name, namespace } = desired.object.metadata;
      return name === wanted.name && (wanted.namespace ?? namespace) === namespace;
    });
    if (matches[0] && matches.length === 1) return { member: matches[0], hidden };
    const describe = ({ desired }: ObjectPlan): string =>
      describeName({ ...shownName(desired, hidden), kind: groupKindOf(desired.object) });
    const listed = (some: ObjectPlan[]): string => some.slice(0, MOST_LISTED).map(describe).join(", ");
    if (matches.length > 1) throw new KubeError(`it may mean ${listed(matches)}. Give the namespace, or the group.`);
    const known = listed(ofKind.length > 0 ? ofKind : objects);
    throw new KubeError(`the set has no such object named ${JSON.stringify(wanted.name)}. It has ${known}.`);
  }
  return {
    title: `get(${JSON.stringify(kind)})`,
    options: { kind: TEXT, name: TEXT, ...optional({ namespace: TEXT }) },
    mocked: ({ name, namespace }) => ({ kind, metadata: { name, namespace } }) as KubeObject,
    member: async (wanted) => (await find(wanted)).member,
    async perform(wanted, context) {
      const { member, hidden } = await find(wanted);
      const { object, resource, secrets } = member.desired;
      const { value, secret } = await readObjects({ ...nameOf(object), resource: resource?.plural }, context);
      return {
        value: value[0],
        secret: secret || secrets.length > 0 || secretNameParts(member.desired, hidden).length > 0,
      };
    },
  };
}
