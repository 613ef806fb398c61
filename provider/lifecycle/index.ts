// What the stub in `__provider` loads. Stored stubs name these exports, so none may be renamed or removed.
export { pruner } from "./pruner";
export { set } from "./set";
