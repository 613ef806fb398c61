// What the stub in `__provider` loads. Stored stubs name these exports, so none may be renamed or removed.
import { absentOperation } from "./operations/absent";
import { patchOperation } from "./operations/patch/patch-operation";
import { scaleOperation } from "./operations/scale";
import { providerOf, withPlainErrors } from "./pulumi/host/dynamic-provider";
import { ENGINE_ADDRESS, engineLog, exitWithEngine, whenCancelled } from "./pulumi/host/host-internals";
import { declarationsFileOf } from "./run/declarations-file";
import { HostRun } from "./run/host-run";
import { prunerProvider } from "./sets/pruner";
import { setLifecycle } from "./sets/set-lifecycle";
import { stackIdProvider } from "./sets/stack-id";
import { generatedIndexProvider, generatedValueProvider } from "./sources/template/generated-providers";

if (ENGINE_ADDRESS) exitWithEngine();
const run = new HostRun(
  engineLog(),
  ENGINE_ADDRESS ? { stopped: whenCancelled(), declarationsFile: declarationsFileOf(ENGINE_ADDRESS) } : {},
);

export const set = providerOf(setLifecycle, run);
export const pruner = withPlainErrors(run, prunerProvider(run));
export const stackId = stackIdProvider;
export const generated = withPlainErrors(run, generatedValueProvider());
export const generatedIndex = withPlainErrors(run, generatedIndexProvider);
export const patch = providerOf(patchOperation.lifecycle, run);
export const scale = providerOf(scaleOperation.lifecycle, run);
export const absent = providerOf(absentOperation.lifecycle, run);
