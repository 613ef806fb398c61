import { reportOf, shownName } from "../converge/report";
import { KubeError } from "../errors";
import { describeName, keyOf } from "../object/kube-object";
import { awaitVictim, declaredBy, deleteVictim, takesAlong, type Victim } from "../operations/absence";
import type { SetRequest } from "../plan/object-plan";
import type { ObjectReport } from "../report/resource-report";
import { Redactor } from "../secrets/redaction";
import { nameAt } from "../state/inventory";
import type { State } from "../state/outputs";
import { clientOfPlan } from "./cluster";
import { knownSecrets, progressOf } from "./engine";
import { claimsIn } from "./ledger";
import type { Payload } from "./payload";
import { providerOf } from "./provider";

export interface AbsentPayload extends Payload {
  request: SetRequest;
  victims: Victim[];
  /** Why the list may be incomplete. */
  doubt?: string;
  notes: string[];
}

/** It owns nothing, so its state only holds it to its cluster. */
export const absent = providerOf<AbsentPayload, State>({
  judge({ request, victims, doubt, notes }, state) {
    const hidden = new Redactor(request.hidden);
    const objects = victims.map((victim): ObjectReport => ({
      ...reportOf(victim, request, hidden, false),
      holdsData: victim.holdsData || undefined,
    }));
    const changes = !state || victims.length > 0 || doubt !== undefined;
    const remarks = [...notes, ...(doubt ? [`unverified: ${doubt}`] : [])].map((text) => hidden.text(text));
    return { report: { objects, notes: remarks }, changes };
  },
  async apply({ request, victims, urn }, _previous, state) {
    const client = await clientOfPlan(state, false);
    const { deletion } = request.options;
    knownSecrets.add([...request.hidden, ...victims.flatMap(({ secretValues }) => secretValues)]);
    const label = (victim: Victim): string => describeName(shownName(victim, knownSecrets));
    const failures: string[] = [];
    const failed = (victim: Victim) => (error: unknown) => {
      if (!(error instanceof KubeError)) throw error;
      failures.push(`${label(victim)}: ${knownSecrets.text(error.message)}`);
    };
    const progress = progressOf(urn);
    const waits: Promise<void>[] = [];
    for (const victim of victims) {
      const claims = claimsIn(state.cluster);
      const inside = victim.holdsData ? [...claims.keys()].find((it) => takesAlong(victim, it)) : undefined;
      const key = inside ?? keyOf(nameAt(victim.address));
      const claim = claims.get(key);
      if (claim) failed(victim)(new KubeError(declaredBy(claim.owner, victim, key)));
      else await deleteVictim(client, victim, deletion).catch(failed(victim));
      if (failures.length > 0) break;
      const gone = awaitVictim(client, victim, deletion, (text) => progress.show(label(victim), text));
      waits.push(gone.catch(failed(victim)).finally(() => progress.show(label(victim), "")));
    }
    await Promise.all(waits).finally(progress.stop);
    return { state, failure: failures.length > 0 ? failures.join("\n") : undefined };
  },
  read: async (state) => state,
  remove: async () => undefined,
  pack: (state) => ({ state, secretPaths: [] }),
  unpack: (stored) => stored,
});
