// The gate's rules: whether an object may be deleted, given what is known of it.
import { quoted } from "../errors";
import { rejected, type Rejection } from "../report/resource-report";

export interface DeletionFacts {
  /**
   * - `destroy`: the stack is destroyed, or the program declares nothing of ours any more.
   * - `prune`: the object has left a program that goes on.
   * - `replace`: it has to make way for a new object of its name.
   * - `absent`: an Absent matches it.
   * - `hook`: it is a hook that has run, or that is to run again.
   */
  cause: "destroy" | "prune" | "replace" | "absent" | "hook";
  /** The fields that force a replacement. */
  forcedBy?: string[];
  builtInNamespace?: boolean;
  /** The resource that declares the object, such as `Resource "web"`. */
  declaredBy?: string;
  /** A resource whose objects this run has not found out. */
  mayBeDeclaredBy?: string;
  /** A file of its set that is blank, and may have held it. */
  blankFile?: string;
  /** The resource that declares an object in this Namespace, or of this CRD's kind. */
  contentsDeclaredBy?: string;
  /** It is about to be adopted from another tool. */
  adopting?: boolean;
  retained?: boolean;
  protected?: boolean;
  /** Nobody has asked for its replacement, and its manifest is the one last applied. */
  unchanged?: boolean;
  /** Why the server has not confirmed that it would create the new object. */
  uncheckedCreation?: string;
  holdsData?: boolean;
  mayStandForData?: boolean;
  /** A claim that the garbage collector would delete after it. False if that has been looked into already. */
  ownsClaim?: string | false;
  allowDataLoss?: boolean;
}

/** Undefined if the object may go. The first row that fits decides. */
export function refusalToDelete(facts: DeletionFacts): Rejection | undefined {
  const { cause, forcedBy, declaredBy, mayBeDeclaredBy, contentsDeclaredBy, blankFile, uncheckedCreation, ownsClaim } =
    facts;
  const fields = forcedBy && quoted(forcedBy.join(", "));
  const replacing = fields ? `changing ${fields} needs a replacement` : "it is to be replaced";
  const always: Rule[] = [
    ["any", facts.builtInNamespace, "a built-in namespace is never deleted"],
    ["absent", declaredBy, `${declaredBy} declares it. ${KEEP_ONE}`],
    ["absent", contentsDeclaredBy, `${contentsDeclaredBy} declares objects that would go with it. ${KEEP_ONE}`],
    ["any", declaredBy, `${declaredBy} declares it now, and has not taken it over yet. ${MEND}`],
    [
      "absent",
      mayBeDeclaredBy,
      `${mayBeDeclaredBy} may adopt it, and its inputs come later. Run the Absent by itself first.`,
    ],
    ["any", mayBeDeclaredBy, `${mayBeDeclaredBy} has failed or was skipped, and may declare it. ${MEND}`],
    ["prune", blankFile, `${blankFile} is blank, and may have held it. Restore that file, or delete it.`],
    ["replace", facts.adopting, `${replacing}, but adoption keeps the object. Adopt it as it is first.`],
    ["replace", facts.retained, `${replacing}, but retainOnDelete forbids deleting it.`],
    ["absent", facts.retained, "another stack retains it."],
    ["replace", facts.protected, `${replacing}, but protect forbids deleting it.`],
    ["prune", facts.protected, "it is no longer declared, but protect forbids deleting it."],
    ["absent", facts.protected, "another stack protects it."],
    ["replace", facts.unchanged, `its manifest has not changed, but the server refuses its ${fields}. ${BY_HAND}`],
    ["replace", uncheckedCreation, `the new object may not be created once the old one is gone (${uncheckedCreation})`],
  ];
  const unlessAllowed: Rule[] = [
    ["replace", facts.holdsData, `${replacing}, which loses its data. ${PERMIT}`],
    ["replace", facts.mayStandForData, `${replacing}, which loses any data that it stands for. ${PERMIT}`],
    ["absent", facts.holdsData, `deleting it loses its data. ${PERMIT}`],
    ["hook", facts.holdsData, `deleting it loses its data. ${PERMIT}`],
    ["prune", facts.holdsData, `${UNDECLARED} loses its data. ${CORRECT}`],
    ["prune", ownsClaim, `${UNDECLARED} also deletes ${ownsClaim}. ${CORRECT}`],
    ["replace", ownsClaim, `${replacing}, which also deletes ${ownsClaim}. ${PERMIT}`],
    ["absent", ownsClaim, `deleting it also deletes ${ownsClaim}. ${PERMIT}`],
  ];
  const reasonIn = (rules: Rule[]): string | undefined =>
    rules.find(([when, applies]) => (when === "any" || when === cause) && applies)?.[2];
  const [final, liftable] = [reasonIn(always), facts.allowDataLoss ? undefined : reasonIn(unlessAllowed)];
  return final ? rejected(final) : liftable ? rejected(liftable, "allowDataLoss") : undefined;
}

type Rule = [cause: DeletionFacts["cause"] | "any", applies: unknown, reason: string];

const KEEP_ONE = "Keep one of the two.";
const MEND = "Mend that and run `up` again.";
const BY_HAND = "Keep what is live with ignoreFields, or delete the object yourself.";
const PERMIT = "allowDataLoss: true permits that.";
const UNDECLARED = "it is no longer declared under this name and namespace, and deleting it";
const CORRECT = "Correct the name, or permit the deletion with allowDataLoss: true.";
