// The usual kinds of fix.
import type { Edit, Fix, FixSite, Splice } from "../../../codegen/dsl/index.ts";
import type { Path, Scalar } from "../../../codegen/ir/data.ts";
import { dataAt } from "../../../codegen/model/homes.ts";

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
export function splicing(find: (text: string, offset: number, site: FixSite) => readonly Splice[]): Fix {
  return (site) => {
    const { object, path, offset = 0 } = site;
    const text = dataAt(object, path);
    const splices = typeof text === "string" ? find(text, offset, site) : [];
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
