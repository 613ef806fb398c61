import { pathsUnder } from "../../object/declared";
import type { Json } from "../../object/kube-object";
import { patchMarksOf } from "../../object/marks";
import { exactlyOne, listOf, MAP, optional, satisfying } from "../../options/schema";
import { secretValuesOf, secretValuesOfLive } from "../../secrets/secret-paths";
import { operationOnTarget } from "../operation-on-target";
import { deletedMeanwhile, onCurrent, TARGET_OPTIONS, targetContext, type TargetOptions } from "../target";
import { applyPatch, planPatch, type PatchChange } from "./patch-attempt";
import { checkFields, checkOperations, PATCH_TYPES, patchBodyOf, type GivenPatch, type PatchType } from "./patch-body";
import { idOn, managerOf, newRecord, type PatchRecord } from "./patch-record";
import { undoPatch } from "./patch-removal";
import { retire } from "./patch-requests";

type PatchOptions = TargetOptions & Partial<Record<PatchType, Json>>;

/** `otherPatches` are the titles of the other Patches that the program declares with or before this one. */
type PatchWork = GivenPatch & { otherPatches: string[] };

const FIELDS = satisfying<Json>(MAP, checkFields);

export const patchOperation = operationOnTarget<PatchOptions, PatchWork, PatchChange, PatchRecord>({
  className: "Patch",
  provider: "patch",
  options: {
    ...TARGET_OPTIONS,
    ...optional({
      apply: FIELDS,
      merge: FIELDS,
      strategic: FIELDS,
      json: satisfying<Json>(listOf(MAP), checkOperations),
    }),
  },
  workOf(args, { secretPaths, declaration, declarations }) {
    const type = exactlyOne(args, PATCH_TYPES);
    const others = declarations
      .neighboursOf(declaration)
      .filter((it) => it !== declaration && it.facts.className === "Patch");
    const otherPatches = others.map(({ title }) => title);
    return { type, body: args[type] ?? null, secretPaths: pathsUnder(secretPaths, type), otherPatches };
  },
  plan: (work, target, context) => planPatch(patchBodyOf(work, target.address, context), target, context, work),

  async compare(work, planned, target, record, context) {
    const unchanged = planned.id === record.id && planned.secretDigest === record.secretDigest && !record.unconfirmed;
    // Only state knows what a JSON patch has done, or what an earlier version of any patch has.
    if (unchanged && planned.action === "none" && work.type !== "json") return planned;
    const body = patchBodyOf(work, target.address, context);
    const again = await onCurrent(context.client, target, (current) => planPatch(body, current, context, { record }));
    return again ?? deletedMeanwhile();
  },

  apply(work, target, context, journal) {
    const body = patchBodyOf(work, target.address, context);
    context.secrets.addValues([...body.secretValues, ...secretValuesOf(target.live, body.desired.secrets)]);
    const record = journal.record ?? journal.stored ?? newRecord(idOn(target.live, context.request.owner));
    return applyPatch(body, target, context, record, journal);
  },

  async undo({ address, record, token }, others, { client, secrets }) {
    const successors = others.map(({ work, request, state }) => {
      return { body: patchBodyOf(work, address, targetContext(client, request, secrets)), record: state.record };
    });
    const left = await onCurrent(client, { address }, (target) => {
      secrets.addValues(secretValuesOfLive(target.live));
      return undoPatch(client, target, { record, token, successors });
    });
    await onCurrent(client, { address }, async (target) => {
      // The new resource of a replacement has the same field manager, which then has to keep its fields.
      const isOurs = (patchMarksOf(target.live).get(record.id)?.token ?? token) === token;
      if (isOurs) await retire({ ...target, client, manager: managerOf(record.id) });
    });
    return left ?? [];
  },
});
