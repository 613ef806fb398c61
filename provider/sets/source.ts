import type { Declared } from "../object/declared";
import type { ExactPath } from "../object/path";
import type { Checked, OptionTable } from "../options/schema";
import type { Planning } from "../run/resource-type";

/** Where a set's objects come from. A source needs nothing else to be planned, applied, waited for and pruned. */
export interface Source<Args, Result = never> {
  className: string;
  /** Its own options. Those that every set has are added. */
  options: OptionTable<Args>;
  /** Gives `unknownObjects` while it cannot be read. */
  load(args: Checked<Args>, context: LoadContext): Promise<Loaded<Result>>;
  /** What it can give in a unit test, without a cluster or another program. */
  loadUnderMocks?(args: Checked<Args>, secretPaths: ExactPath[]): Promise<Partial<Loaded<Result>>>;
}

export interface LoadContext extends Planning {
  /** Where objects go that name no namespace. */
  namespace: string;
  adopt: boolean;
  /** The program's `transform`, for a source that has to foresee its result. The pipeline applies it in any case. */
  transform(objects: Declared[]): Promise<Declared[]>;
}

export interface Loaded<Result = never> {
  objects: Declared[];
  /** Values that are secret wherever they stand, even in names and keys. */
  hidden?: string[];
  /** For the report. The review counts one that starts with `unverified:`. */
  notes?: string[];
  /** A file with nothing in it, which may be an accident. Nothing is pruned while there is one. */
  blankFile?: string;
  /** What the resource's own outputs are made of. It stays in the program. */
  result?: Result;
}
