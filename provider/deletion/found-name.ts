import { quoted } from "../errors";
import { describeName, nameOf, type KubeObject } from "../object/kube-object";
import { marksOf } from "../object/marks";
import { SECRET } from "../secrets/redaction";

/** An object that the gate has come upon, for a message. Only its marks can tell that its name is secret. */
export function describeFound(object: KubeObject): string {
  return marksOf(object)?.hiddenName ? `${object.kind} ${SECRET}` : quoted(describeName(nameOf(object)));
}
