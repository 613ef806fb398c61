export interface BuiltInKinds {}
export interface MetaV1ObjectMeta { name?: string; [f: string]: unknown }
