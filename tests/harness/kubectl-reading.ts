import { outputOf } from "./processes";
import { toolPath } from "./tools";

/** The objects that kubectl finds in a text. It needs no cluster. */
export async function readByKubectl(input: string): Promise<any[]> {
  const args = ["patch", "--local", "--filename=-", "--type=merge", "--patch={}", "--output=json"];
  const printed = await outputOf(await toolPath("kubectl"), args, { input });
  return JSON.parse(`[${printed.replace(/^\}\n\{/gm, "},{")}]`, (_, value) => (value === 0 ? 0 : value));
}
