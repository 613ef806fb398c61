// What deleting a Namespace or a CRD would take along, and should not.
import { isPathNotFound, isRbacDenial } from "../cluster/client/api-errors";
import type { Client } from "../cluster/client/client";
import type { Address } from "../cluster/discovery/api-resource";
import { discoveryOf } from "../cluster/discovery/discovery";
import { listAll, metadataOnly, readStored, type Scope } from "../cluster/read";
import { KubeError } from "../errors";
import { traitsOf } from "../kinds/traits";
import { groupOf, liveKeyOf, nameOf, type KubeObject, type ObjectName } from "../object/kube-object";
import { describeStack, isSameStack, MANAGED_LABEL, ownMarksOf, type Marks, type Owner } from "../object/marks";
import { describeFound } from "./found-name";
import { ownerReader } from "./owners";

export interface Remover {
  owner: Owner;
  token: string;
  /** The resource that declares the object in this run, or may. */
  declarerOf(name: ObjectName, uid: string | undefined): string | undefined;
}

export interface Contents {
  /** Each object that should stay, with the reason. */
  staying: string[];
  /** The resources that the user may not list. */
  unlisted: string[];
}

export const NO_CONTENTS: Contents = { staying: [], unlisted: [] };

type Located = Address & { client: Client };

export async function contentsOf(container: Located, remover: Remover): Promise<Contents> {
  const { provides } = traitsOf(container.resource);
  if (provides === "namespace") return namespaceContents(container, remover);
  return provides === "kind" ? instancesOf(container, remover) : NO_CONTENTS;
}

/** For an object that carries marks. Undefined if it is on its way out anyway. The first row that fits decides. */
function reasonToStay(object: KubeObject, marks: Marks, remover: Remover): string | undefined {
  const { owner, token } = remover;
  if (marks.token !== token && !isSameStack(marks, owner)) return `of ${describeStack(marks, owner)}`;
  if (marks.kept) return "retained";
  if (marks.protected && marks.token !== token) return "protected";
  const declarer = remover.declarerOf(nameOf(object), object.metadata.uid);
  return declarer && `declared by ${declarer}`;
}

/** Only objects with marks count. Whatever else is in a Namespace belongs to it. */
async function namespaceContents({ client, name }: Located, remover: Remover): Promise<Contents> {
  const { resources, unavailable } = await discoveryOf(client).all();
  if (unavailable.length > 0) throw new KubeError(`cannot tell what it holds, since ${unavailable.join(", ")} is down`);
  const listable = resources.filter(({ namespaced, verbs }) => namespaced && verbs.includes("list"));
  // The preferred version comes first, and so must be set last.
  const kinds = new Map(listable.toReversed().map((it) => [`${it.plural}.${groupOf(it.apiVersion)}`, it]));
  const lists = [...kinds.values()].map((resource) => ({ client, resource, namespace: name }));
  return stayingIn(
    lists
      .filter(({ resource }) => resource.verbs.includes("delete"))
      .map((it) => ({ ...it, labelSelector: MANAGED_LABEL })),
    async (object) => {
      const marks = ownMarksOf(object);
      return marks && reasonToStay(object, marks, remover);
    },
  );
}

async function instancesOf(crd: Located, remover: Remover): Promise<Contents> {
  const { client } = crd;
  const live = (await readStored(client, crd))?.live;
  const { group = "", names } = (live?.spec ?? {}) as { group?: string; names?: { kind: string; plural: string } };
  const resource = names && (await discoveryOf(client).anyVersion(group, names.kind, names.plural));
  const ownersOf = ownerReader(client);
  // One without marks goes with its owners, if it has any and they all go.
  const reasonOf = async (object: KubeObject, seen: unknown[] = []): Promise<string | undefined> => {
    const { uid, ownerReferences = [], deletionTimestamp } = object.metadata;
    const marks = ownMarksOf(object);
    if (deletionTimestamp) return undefined;
    if (marks) return reasonToStay(object, marks, remover);
    if (ownerReferences.length === 0 || seen.includes(uid)) return "somebody else's";
    const owners = (await ownersOf(object)).map(async (it) => (it ? reasonOf(it, [...seen, uid]) : "somebody else's"));
    return (await Promise.all(owners)).find(Boolean);
  };
  return stayingIn(resource ? [{ client, resource }] : [], reasonOf);
}

async function stayingIn(
  scopes: Scope[],
  reasonOf: (object: KubeObject) => Promise<string | undefined>,
): Promise<Contents> {
  const [staying, unlisted] = [new Map<string | undefined, string>(), new Set<string>()];
  const look = async (scope: Scope): Promise<void> => {
    const objects = await listAll(scope, metadataOnly("List")).catch((error: unknown) => {
      if (isRbacDenial(error)) unlisted.add(scope.resource.plural);
      // Its CRD has gone since discovery.
      else if (!isPathNotFound(error)) throw error;
      return [];
    });
    for (const object of objects.filter(({ metadata }) => !metadata.deletionTimestamp)) {
      const [name, reason] = [nameOf(object), await reasonOf(object)];
      if (reason) staying.set(liveKeyOf(name.name, object.metadata.uid), `${describeFound(object)} (${reason})`);
    }
  };
  await Promise.all(scopes.map(look));
  return { staying: [...staying.values()].sort(), unlisted: [...unlisted].sort() };
}
