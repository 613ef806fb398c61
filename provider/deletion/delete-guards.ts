// Whether an object may be deleted. Pruning, replacing, removing a resource and Absent all ask here.
import { quoted } from "../errors";
import { rejected, type Permission, type Rejection } from "../report/resource-report";

export interface DeletionFacts {
  /**
   * - `destroy`: the stack is destroyed, or the program has nothing left that the object could be mistaken for.
   * - `prune`: the object has left a program that goes on.
   * - `replace`: it has to make way for a new object of its name.
   * - `absent`: an Absent matches it.
   */
  cause: "destroy" | "prune" | "replace" | "absent";
  /** The fields that force a replacement. */
  forcedBy?: string[];
  builtInNamespace?: boolean;
  /** The resource that declares the object, such as `Resource "web"`. */
  declaredBy?: string;
  /** The resource that declares an object in this Namespace, or of this CRD's kind. */
  contentsDeclaredBy?: string;
  /** It is about to be adopted from another tool. */
  adopting?: boolean;
  retained?: boolean;
  holdsData?: boolean;
  allowDataLoss?: boolean;
}

/** Undefined if the object may go. The first row that fits decides. */
export function refusalToDelete(facts: DeletionFacts): Rejection | undefined {
  const { cause, forcedBy, declaredBy, contentsDeclaredBy } = facts;
  const losesData = facts.holdsData && !facts.allowDataLoss;
  const replacing = forcedBy ? `changing ${quoted(forcedBy.join(", "))} needs a replacement` : "it is to be replaced";
  const rows: [cause: DeletionFacts["cause"] | "any", applies: unknown, reason: string, unless?: Permission][] = [
    ["any", facts.builtInNamespace, "a built-in namespace is never deleted"],
    ["absent", declaredBy, `${declaredBy} declares it. Keep one of the two.`],
    [
      "absent",
      contentsDeclaredBy,
      `${contentsDeclaredBy} declares objects that would go with it. Keep one of the two.`,
    ],
    [
      "any",
      declaredBy,
      `${declaredBy} declares it now, and has not taken it over yet. Mend that and run \`up\` again.`,
    ],
    ["any", contentsDeclaredBy, "the program still declares objects in it, which would go with it"],
    ["replace", facts.adopting, `${replacing}, but adoption keeps the object. Adopt it as it is first.`],
    ["replace", facts.retained, `${replacing}, but retainOnDelete forbids deleting it.`],
    ["replace", losesData, `${replacing}, which loses its data. allowDataLoss: true permits that.`, "allowDataLoss"],
    ["absent", losesData, "deleting it loses its data. allowDataLoss: true permits that.", "allowDataLoss"],
    ["prune", losesData, NO_LONGER_DECLARED, "allowDataLoss"],
  ];
  const row = rows.find(([when, applies]) => (when === "any" || when === cause) && applies);
  return row && rejected(row[2], row[3]);
}

const NO_LONGER_DECLARED =
  "it is no longer declared under this name and namespace, and deleting it loses its data. " +
  "Correct the name, or permit the deletion with allowDataLoss: true.";
