import type { CommonOptions } from "../provider/plan/common-options";
import type { DeepInput } from "./types";

/** Each field of `T`, as an Input at any depth. */
export type Inputs<T> = { [Field in keyof T]: DeepInput<T[Field]> };

/** The options that mean the same for every resource that applies objects. */
export type CommonArgs = Inputs<CommonOptions>;
