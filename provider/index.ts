// What the stub in `__provider` loads. Stored stubs name these exports, so none may be renamed or removed.
export { generated, generatedIndex } from "./lifecycle/generated";
export { pruner } from "./lifecycle/pruner";
export { set } from "./lifecycle/set";
export { patch } from "./lifecycle/patch";
export { scale } from "./lifecycle/scale";
export { absent } from "./lifecycle/absent";
