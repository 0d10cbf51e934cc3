// What a fix says: changes to an object, with no thought for how its file is written.
import type { DataMap, Path, Scalar } from "./data.ts";
import type { Cluster } from "./versions.ts";

/** A range of a string, and the text that takes its place. */
export interface Splice {
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

export type Edit = { readonly path: Path } & (
  | { readonly kind: "set"; readonly value: Scalar }
  /** Makes a string of a number or a boolean, if it is written as that string. */
  | { readonly kind: "quote" }
  /** A map or list that is left empty goes too. */
  | { readonly kind: "remove" }
  /** Within one map it is a renaming. With a value, the entry takes that one. */
  | { readonly kind: "move"; readonly to: Path; readonly value?: Scalar }
  | { readonly kind: "splice"; readonly splices: readonly Splice[] }
);

/** The object, and the place of the finding in it. */
export interface FixSite {
  readonly object: DataMap;
  readonly path: Path;
  readonly offset?: number;
  readonly cluster: Cluster;
}

/** Gives nothing where there is no fix, or more than one reasonable fix. */
export type Fix = (site: FixSite) => Edit | undefined;
