// A cluster holds one object of a kind and name, so two of them show where a repository forks.
import { groupBy } from "../../codegen/ir/group-by.ts";
import { diverge, type Branch } from "./branches.ts";

export interface Occurrence {
  readonly identity: string;
  /** Folders, the file, and the object's place in it. */
  readonly segments: readonly string[];
  readonly branches: readonly Branch[];
}

/** The paths, each one step below a fork, that hold rival copies of an object, with their branches. */
export function rivalPaths(occurrences: readonly Occurrence[]): Map<string, Branch> {
  const rivals = new Map<string, Branch>();
  // Equal texts are compared for each pair of objects, which is quickest when they are one and the same.
  const forks = new Map<string, string>();
  for (const copies of groupBy(occurrences, ({ identity }) => identity).values()) {
    // In path order, comparing neighbours finds every fork.
    const sorted = copies.toSorted((left, right) => (left.segments.join("\0") < right.segments.join("\0") ? -1 : 1));
    sorted.forEach((copy, index) => {
      const previous = sorted[index - 1];
      if (!previous || diverge(previous.branches, copy.branches)) return;
      const depth = copy.segments.findIndex((segment, at) => segment !== previous.segments[at]);
      const folder = copy.segments.slice(0, depth).join("/");
      const fork = forks.get(folder) ?? `copies in ${folder}`;
      forks.set(folder, fork);
      for (const { segments } of [previous, copy]) {
        const name = segments.slice(0, depth + 1).join("/");
        if (!rivals.has(name)) rivals.set(name, { fork, name, isNamed: false });
      }
    });
  }
  return rivals;
}

export function rivalBranches(segments: readonly string[], rivals: ReadonlyMap<string, Branch>): Branch[] {
  if (rivals.size === 0) return [];
  return segments.flatMap((_segment, index) => rivals.get(segments.slice(0, index + 1).join("/")) ?? []);
}
