// What a fix says: changes to an object, with no thought for how its file is written.
import type { DataMap, Path, Scalar } from "../../../codegen/ir/data.ts";
import type { Cluster } from "../../../codegen/ir/versions.ts";
import { dataAt } from "../../../codegen/model/homes.ts";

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

export interface FixSite {
  readonly object: DataMap;
  readonly path: Path;
  readonly offset?: number;
  readonly cluster: Cluster;
}

/** Gives nothing where there is no fix, or more than one reasonable fix. */
export type Fix = (site: FixSite) => Edit | undefined;

/** Karpenter would not read both, and which of them is meant is not ours to say. */
export function move({ object, path }: FixSite, to: Path, value?: Scalar): Edit | undefined {
  return dataAt(object, to) === undefined ? { kind: "move", path, to, value } : undefined;
}

/** The fix that gives the string at fault a new value. */
export function replacing(corrected: (text: string, site: FixSite) => string | undefined): Fix {
  return (site) => {
    const text = dataAt(site.object, site.path);
    const value = typeof text === "string" ? corrected(text, site) : undefined;
    return value === undefined || value === text ? undefined : { kind: "set", path: site.path, value };
  };
}

/** The fix that changes parts of the string at fault. */
export function splicing(find: (text: string, offset: number) => readonly Splice[]): Fix {
  return ({ object, path, offset = 0 }) => {
    const text = dataAt(object, path);
    const splices = typeof text === "string" ? find(text, offset) : [];
    return splices.length > 0 ? { kind: "splice", path, splices } : undefined;
  };
}

export function insertion(index: number, text: string): Splice {
  return { start: index, end: index, text };
}

/** Replaces the first group of each match. */
export function replaceGroups(text: string, pattern: RegExp, by: string): Splice[] {
  return [...text.matchAll(new RegExp(pattern, `dg${pattern.flags}`))].flatMap(({ indices }) =>
    indices?.[1] ? [{ start: indices[1][0], end: indices[1][1], text: by }] : [],
  );
}
