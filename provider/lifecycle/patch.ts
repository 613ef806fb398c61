import type { Client } from "../cluster/client/client";
import { deletedMeanwhile, onCurrent, settledContext, type LiveTarget } from "../foreign/target";
import { applyPatch, planPatch, type PatchPlan } from "../operations/patch/patch-attempt";
import { patchBodyOf, type GivenPatch, type PatchBody } from "../operations/patch/patch-body";
import { idOn, newRecord, type PatchRecord } from "../operations/patch/patch-record";
import { releaseFields, undoPatch } from "../operations/patch/patch-removal";
import { secretPathsOfLive, secretValuesOf } from "../secrets/secret-paths";
import { nameAt, type Address } from "../state/inventory";
import { knownSecrets } from "./engine";
import { providerOf } from "./provider";
import { targeted, type TargetPayload } from "./targeted";

export interface PatchPayload extends TargetPayload {
  patch: GivenPatch;
}

function bodyOf({ patch, request }: PatchPayload, address: Address, client: Client): PatchBody {
  return patchBodyOf(patch, nameAt(address), address.resource, settledContext(client, request));
}

export const patch = providerOf(
  targeted<PatchPayload, PatchRecord>({
    async weigh(payload, seen, record, connect) {
      const plan = payload.plan as PatchPlan;
      const unchanged = plan.id === record.id && plan.secretDigest === record.secretDigest && !record.unconfirmed;
      // Only state knows what a JSON patch has done, or what an earlier version of any patch has.
      if (unchanged && plan.action === "none" && payload.patch.type !== "json") return plan;
      const context = await connect();
      const body = bodyOf(payload, seen.address, context.client);
      const again = await onCurrent(context.client, seen, (current) => planPatch(body, current, context, { record }));
      return again ?? deletedMeanwhile();
    },
    apply(payload, seen, context, progress) {
      const body = bodyOf(payload, seen.address, context.client);
      knownSecrets.add(body.secretValues);
      const record = progress.record ?? progress.stored ?? newRecord(idOn(seen.live, payload.owner));
      return applyPatch(body, seen, context, record, progress);
    },
    async undo(client, { address, record, token }, others) {
      const heirs = others.map(({ payload, state }) => ({
        body: bodyOf(payload, address, client),
        record: state.record,
      }));
      const left = await onCurrent(client, { address }, (seen: LiveTarget) => {
        knownSecrets.add(secretValuesOf(seen.live, secretPathsOfLive(seen.live)));
        return undoPatch(client, seen, { record, token, heirs });
      });
      await onCurrent(client, { address }, (seen) => releaseFields(client, seen, record.id, token));
      return left ?? [];
    },
  }),
);
