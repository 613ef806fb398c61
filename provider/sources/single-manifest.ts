// The source of a `Resource`: its one manifest.
import { KubeError } from "../errors";
import { declaredFrom, pathsUnder } from "../object/declared";
import { isRecord, type JsonObject, type ObjectType } from "../object/kube-object";
import { valueAt } from "../object/path";
import { MAP } from "../options/schema";
import type { DeclarationFacts } from "../run/declarations";
import type { Source } from "../sets/source";

/** `plain` is the manifest as the program wrote it, with any Outputs still in it. */
export function manifestSource(plain: unknown): Source<{ manifest: JsonObject }> {
  return {
    className: "Resource",
    options: { manifest: MAP },
    async load({ manifest }, { secretPaths }) {
      if (!isTyped(plain)) {
        declaredFrom(manifest, "manifest");
        throw new KubeError(
          "manifest.apiVersion and manifest.kind must be plain strings. kube.Manifests takes Outputs there.",
        );
      }
      const objects = declaredFrom(manifest, "manifest", pathsUnder(secretPaths, "manifest"));
      if (objects.length === 1) return { objects };
      throw new KubeError(
        `manifest is a list of ${objects.length} objects. Give it to kube.Manifests as one of its objects.`,
      );
    },
  };
}

export function isTyped(manifest: unknown): manifest is JsonObject & ObjectType {
  return isRecord(manifest) && typeof manifest.apiVersion === "string" && typeof manifest.kind === "string";
}

/** What the arguments say of the object before any of their Inputs has resolved. */
export function plainIdentityOf({ manifest, appendHash }: Record<string, unknown>): DeclarationFacts["objects"] {
  if (!isTyped(manifest) || manifest.kind.endsWith("List")) return "any";
  const name = appendHash ? undefined : valueAt(manifest, ["metadata", "name"]);
  return {
    apiVersion: manifest.apiVersion,
    kind: manifest.kind,
    name: typeof name === "string" && name !== "" ? name : undefined,
  };
}
