// What the stub in `__provider` loads. Stored stubs name these exports, so none may be renamed or removed.
export { generated, generatedIndex } from "./generated";
export { pruner } from "./pruner";
export { set } from "./set";
export { patch } from "./patch";
export { scale } from "./scale";
export { absent } from "./absent";
