import { KubeError, quoted } from "../../errors";
import type { Declared } from "../../object/declared";
import { IDENTITY_FIELDS, isRecord, type Json, type JsonObject } from "../../object/kube-object";
import { forEachLeaf, valueAt, withValue, type ExactPath } from "../../object/path";
import { Redactor } from "../../secrets/redaction";
import { differingPaths, identityOf } from "./compare-renders";
import type { Render } from "./helm-cli";

// Letters and digits that are also base64, so that most templates accept it. It tells nothing of the real value.
const STAND_IN = Buffer.from("stand-in-for-some-secret").toString("base64");
/** A shorter text turns up inside others by chance. */
const MIN_SEARCHED_LENGTH = 6;

export interface SecretValues {
  /** The secret strings. */
  texts: string[];
  /** The values with another in place of each secret one. */
  standIns: JsonObject;
}

export function findSecretValues(values: JsonObject, secretPaths: ExactPath[]): SecretValues | undefined {
  const texts: string[] = [];
  let standIns = values;
  for (const secretPath of secretPaths) {
    forEachLeaf(
      valueAt(values, secretPath),
      (leaf, path) => {
        if (leaf === null || leaf === "") return;
        if (typeof leaf === "string") texts.push(leaf);
        const standIn = typeof leaf === "string" ? STAND_IN : typeof leaf === "boolean" ? !leaf : leaf === 1 ? 2 : 1;
        standIns = withValue(standIns, path, standIn);
      },
      secretPath,
    );
  }
  return standIns === values ? undefined : { texts, standIns };
}

/**
 * Marks what was generated, what holds one of `texts`, and what comes out differently in `contrast`, the render with
 * stand-ins. An object that `contrast` lacks is secret throughout.
 */
export function markSecrets(render: Render, contrast: Render, texts: string[]): Declared[] {
  const searched = texts.filter((text) => text.length >= MIN_SEARCHED_LENGTH);
  return [...render].map(([key, declared]) => {
    const { object, volatilePaths = [] } = declared;
    const paths = [...volatilePaths, ...differingPaths(object, contrast.get(key)?.object)];
    if (searched.length > 0) {
      forEachLeaf(object, (leaf, path) => {
        if (typeof leaf === "string" && searched.some((text) => leaf.includes(text))) paths.push(path);
      });
    }
    const secretPaths = outermost(paths.filter((path) => !IDENTITY_FIELDS.includes(path.join("."))));
    return secretPaths.length > 0 ? { ...declared, secretPaths } : declared;
  });
}

/** The keys that are made of a secret. Masking keeps keys, so these have to be hidden as texts. */
export function secretKeys(render: Render, contrast: Render, texts: string[]): string[] {
  const holdsSecret = (key: string): boolean =>
    texts.some((text) => (text.length < MIN_SEARCHED_LENGTH ? key === text : key.includes(text)));
  function keysIn(value: Json | undefined, other: Json | undefined): string[] {
    if (Array.isArray(value)) return value.flatMap((item, index) => keysIn(item, valueAt(other, [index])));
    if (!isRecord(value)) return [];
    const twin = isRecord(other) ? other : {};
    // Where the stand-ins give another key in its place, a key is made of a secret in some encoding.
    const swapped = Object.keys(twin).find((key) => !Object.hasOwn(value, key));
    return Object.entries(value).flatMap(([key, child]) => {
      if (Object.hasOwn(twin, key)) return keysIn(child, twin[key]);
      const own = swapped !== undefined || holdsSecret(key) ? [key] : [];
      return [...own, ...keysIn(child, swapped && twin[swapped])];
    });
  }
  return [...new Set([...render].flatMap(([key, { object }]) => keysIn(object, contrast.get(key)?.object)))];
}

/** Drops repeats, and paths under another. */
function outermost(paths: ExactPath[]): ExactPath[] {
  const byText = new Map(paths.map((path) => [JSON.stringify(path), path]));
  return [...byText.values()].filter((path) => !path.some((_, end) => byText.has(JSON.stringify(path.slice(0, end)))));
}

/** Names are printed and stored, so one that is made of a secret value cannot be hidden. */
export function refuseSecretNames(render: Render, contrast: Render, texts: string[]): void {
  const independent = new Set([...contrast.values()].map(({ object }) => identityOf(object)));
  for (const { object, origin } of render.values()) {
    const name = `${object.metadata.namespace ?? ""}/${object.metadata.name ?? ""}`.toLowerCase();
    if (independent.has(identityOf(object)) || !texts.some((text) => name.includes(text.toLowerCase()))) continue;
    throw new KubeError(
      `${origin} puts a secret value into the name or namespace of a ${object.kind}, which cannot be hidden; ` +
        "mark only the values that are secret",
    );
  }
}

/** helm's message may quote a secret in any encoding, so only the stand-ins' failure is shown, or else the place. */
export function failureWithSecrets(real: Error, withStandIns: Error | undefined): KubeError {
  if (withStandIns) {
    const message = new Redactor([STAND_IN]).text(withStandIns.message);
    return new KubeError(`${quoted(message)}\n(from a render with stand-ins for the secret values)`);
  }
  const place = /^[^"\n]*?([\w.-]+\/(?:[\w.-]+\/)*templates\/[\w./-]+(?::\d+)*)/.exec(real.message)?.[1];
  return new KubeError(
    `helm fails${place ? ` at ${place}` : ""} with the secret values, but not with stand-ins for them. ` +
      "Its message is withheld, since it may quote them",
  );
}
