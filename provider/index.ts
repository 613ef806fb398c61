// What the stub in `__provider` loads. Stored stubs name these exports, so none may be renamed or removed.
import { absentOperation } from "./operations/absent";
import { patchOperation } from "./operations/patch/patch-operation";
import { scaleOperation } from "./operations/scale";
import { providerOf, withPlainErrors } from "./pulumi/host/dynamic-provider";
import { engineLog } from "./pulumi/host/host-internals";
import { HostRun } from "./run/host-run";
import { prunerProvider } from "./sets/pruner";
import { setLifecycle } from "./sets/set-lifecycle";
import { generatedIndexProvider, generatedValueProvider } from "./sources/template/generated-providers";

const run = new HostRun(engineLog());

export const set = providerOf(setLifecycle, run);
export const pruner = withPlainErrors(run, prunerProvider(run));
export const generated = withPlainErrors(run, generatedValueProvider());
export const generatedIndex = withPlainErrors(run, generatedIndexProvider);
export const patch = providerOf(patchOperation.lifecycle, run);
export const scale = providerOf(scaleOperation.lifecycle, run);
export const absent = providerOf(absentOperation.lifecycle, run);
