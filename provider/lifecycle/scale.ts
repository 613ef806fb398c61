import { readLive } from "../cluster/read";
import { deletedMeanwhile, onCurrent } from "../foreign/target";
import { ruleFor } from "../kinds/readiness/infrastructure-rules";
import {
  applyScale,
  awaitCount,
  releaseCount,
  undoScale,
  weighScale,
  type ScalePlan,
  type ScaleRecord,
} from "../operations/scaling";
import { testsFor, waitTimeoutMs } from "../wait/wait-options";
import { providerOf } from "./provider";
import { targeted, type TargetPayload } from "./targeted";

export interface ScalePayload extends TargetPayload {
  /** Absent while it is not known. */
  replicas?: number;
}

export const scale = providerOf(
  targeted<ScalePayload, ScaleRecord>({
    async weigh({ plan, replicas, request }, { live }, record) {
      const recorded = record.replicas === replicas && record.uid === live.metadata.uid;
      const weighed = weighScale(plan as ScalePlan, replicas, record, request.options.forceConflicts);
      return recorded ? weighed : { ...weighed, action: "update" };
    },
    async apply({ replicas }, seen, context, progress) {
      await applyScale(Number(replicas), seen, context, progress);
      return (await readLive(context.client, seen.address)) ?? deletedMeanwhile();
    },
    async settle({ address, live }, { client, request }, onProgress) {
      const { wait } = request.options;
      if (ruleFor(live) || testsFor(live, wait || {}).until.length > 0) return live;
      await awaitCount(client, address, waitTimeoutMs(wait), onProgress);
      return (await readLive(client, address)) ?? deletedMeanwhile();
    },
    async undo(client, { address, record, token }, [heir]) {
      const undoing = { record, token, heir: heir?.state };
      const left = await onCurrent(client, { address }, (seen) => undoScale(client, seen, undoing));
      if (!heir) await onCurrent(client, { address }, (seen) => releaseCount(client, seen));
      return left ?? [];
    },
  }),
);
