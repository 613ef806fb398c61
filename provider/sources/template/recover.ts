// Finds a template's generated values in live objects, which outlast the state of the resource that made them.
import { randomBytes } from "node:crypto";
import { isRbacDenial } from "../../cluster/client/api-errors";
import type { Client } from "../../cluster/client/client";
import { discoveryOf } from "../../cluster/discovery/discovery";
import { ApiUnavailableError } from "../../cluster/discovery/lookup-errors";
import { readLive } from "../../cluster/read";
import { traitsOf } from "../../kinds/traits";
import { UNKNOWN, type Declared } from "../../object/declared";
import { tryParseJson } from "../../object/json";
import { describeName, groupKindOf, isRecord, nameOf, type Json, type KubeObject } from "../../object/kube-object";
import { marksOf, type Owner } from "../../object/marks";
import { valueAt, withValue } from "../../object/path";
import { hasUnknownIdentity } from "../../plan/desired";

/** Empty if no live object holds the value. */
export interface Recovered {
  value?: string;
  /** The value is that of objects being adopted, so it wins over a stored one. */
  adopted?: boolean;
  /** Live objects hold a value that cannot be read back, so none may be generated. */
  refusal?: string;
}

export interface RecoveryContext {
  client: Client;
  namespace: string;
  owner: Owner;
  adopt: boolean;
  /** The generated parameters, each with the rotation that the program asks for. */
  rotations: Partial<Rotations>;
  /** The set's objects for these values of the generated parameters. */
  render(values: Record<string, string>): Promise<Declared[]>;
}

/** A live object that holds a parameter, and the value if it can be told. */
interface LiveValue {
  live: KubeObject;
  value?: string;
}

export async function recoverValues(recovery: RecoveryContext): Promise<Map<string, Recovered>> {
  const names = Object.keys(recovery.rotations);
  const recovered = new Map<string, Recovered>(names.map((name) => [name, {}]));
  // A value that is found may complete the name of an object, or a text, that gives away another.
  for (let open = names; open.length > 0;) {
    const probes = new Map(open.map((name) => [name, `p${randomBytes(12).toString("hex")}`]));
    const values = names.map((name) => [name, probes.get(name) ?? recovered.get(name)?.value]);
    const objects = await recovery.render(Object.fromEntries(values) as Record<string, string>);
    const pairs = await Promise.all(objects.map(({ object }) => withLive(object, [...probes.values()], recovery)));
    for (const [name, probe] of probes) {
      const holders = pairs.flat().filter(({ live }) => holds(live, name, recovery));
      const found = holders.flatMap(({ object, live }) =>
        valuesAt(object, readable(object, live), probe).map((value) => ({ live, value })),
      );
      recovered.set(name, conclude(name, found, recovery.owner));
    }
    const rest = open.filter((name) => recovered.get(name)?.value === undefined);
    open = rest.length < open.length ? rest : [];
  }
  return recovered;
}

async function withLive(
  object: KubeObject,
  probes: string[],
  { client, namespace: fallback }: RecoveryContext,
): Promise<{ object: KubeObject; live: KubeObject }[]> {
  const { apiVersion, kind, metadata } = object;
  const probed = (value: Json): boolean => probes.some((probe) => JSON.stringify(value).includes(probe));
  const { name, namespace = fallback } = metadata;
  if (!name || !probed(object) || probed([name, namespace])) return [];
  if (hasUnknownIdentity(withValue(object, ["metadata", "namespace"], namespace))) return [];
  try {
    const resource = await discoveryOf(client).find({ apiVersion, kind });
    const live = resource?.verbs.includes("get") && (await readLive(client, { resource, namespace, name }));
    return live && !live.metadata.deletionTimestamp ? [{ object, live }] : [];
  } catch (error) {
    // A project that does not exist yet answers 403. Otherwise the set's own plan reports these.
    if (isRbacDenial(error) || error instanceof ApiUnavailableError) return [];
    throw error;
  }
}

/** Whether what stands in the parameter's place in this object is a value to keep. */
function holds(live: KubeObject, name: string, { owner, adopt, rotations }: RecoveryContext): boolean {
  const marks = marksOf(live);
  if (marks?.stack !== owner.stack && !adopt) return false;
  const held = rotationsOf(live)[name];
  // The template has only just begun to generate it.
  if (held === undefined && marks?.stack === owner.stack && marks.resource === owner.resource) return false;
  return rotations[name] === undefined || rotations[name] === held;
}

/** A Secret with the `stringData` that it was written with. */
function readable(object: KubeObject, live: KubeObject): KubeObject {
  if (groupKindOf(object) !== "Secret" || !isRecord(live.data)) return live;
  const decoded = Object.entries(live.data).map(([key, data]) => [key, Buffer.from(`${data}`, "base64").toString()]);
  return { ...live, stringData: Object.fromEntries(decoded) as Json };
}

/** What `live` has in each place where `wanted` has the probe. Undefined stands for a value that cannot be told. */
function valuesAt(wanted: Json | undefined, live: Json | undefined, probe: string): (string | undefined)[] {
  if (live === undefined || live === null || live === "") return [];
  if (Array.isArray(wanted)) {
    return wanted.flatMap((item, index) => {
      const name = valueAt(item, ["name"]);
      const byName = typeof name === "string" && !name.includes(probe);
      return valuesAt(item, valueAt(live, [byName ? { name } : index]), probe);
    });
  }
  if (isRecord(wanted)) {
    return Object.entries(wanted).flatMap(([key, child]) =>
      key.includes(probe) ? [undefined] : valuesAt(child, valueAt(live, [key]), probe),
    );
  }
  if (typeof wanted !== "string" || !wanted.includes(probe)) return [];
  const [before = "", after = "", ...more] = wanted.split(probe);
  const text = typeof live === "object" ? "" : String(live);
  const fits = more.length === 0 && text.startsWith(before) && text.slice(before.length).endsWith(after);
  return [(fits && text.slice(before.length, text.length - after.length)) || undefined];
}

function conclude(name: string, found: LiveValue[], owner: Owner): Recovered {
  if (found.length === 0) return {};
  const values = new Set(found.flatMap(({ value }) => value ?? []));
  const [value] = values;
  if (values.size === 1) return { value, adopted: found.some(({ live }) => marksOf(live)?.stack !== owner.stack) };
  const holders = [...new Set(found.map(({ live }) => describeName(nameOf(live))))].join(" and ");
  const problem = values.size > 1 ? "in more than one version" : "in a form that cannot be read back";
  return {
    adopted: found.some(({ live }) => !marksOf(live)),
    refusal:
      `the generated parameter ${name} is live in ${holders}, ${problem}, and a new value would change it. ` +
      `Give the value in parameters, give a renamed resource an alias, or ask for a new one with rotate: { ${name}: "1" }.`,
  };
}

/** Says on an object which generated parameters it holds. It is users' data: a change here needs a migration. */
const MARK = ["metadata", "annotations", "pulumi-kube-dynamic/generated"];

/** By parameter: a digest of its last text in `rotate`, or "" if it has had none. */
export type Rotations = Record<string, string>;

export function withRotations(object: KubeObject, rotations: Rotations): KubeObject {
  const entries = Object.entries(rotations).sort();
  if (entries.length === 0 || traitsOf(object).refusesMarks || valueAt(object, MARK.slice(0, -1)) === UNKNOWN)
    return object;
  const text = JSON.stringify(Object.fromEntries(entries));
  return withValue(object, MARK, text.includes(UNKNOWN) ? UNKNOWN : text);
}

function rotationsOf(live: KubeObject): Partial<Rotations> {
  const rotations = tryParseJson(valueAt(live, MARK));
  return isRecord(rotations) ? (rotations as Rotations) : {};
}
