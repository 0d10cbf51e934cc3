import type { Node } from "../../ir/nodes.ts";
import { freeVariables, identityOf, isCondition, mapChildren, plainPath } from "../../ir/traverse.ts";

function isWorthSharing(node: Node): boolean {
  return isCondition(node)
    ? node.kind === "named" || node.kind === "some"
    : node.kind !== "literal" && !plainPath(node);
}

/** The innermost parts that occur more than once, and use no variable that the nodes themselves bind. */
export function repeatedParts(nodes: readonly Node[], isKnown: (node: Node) => boolean): Node[] {
  const parts = new Map<number, { node: Node; uses: number; inner: number[] }>();
  const visit = (node: Node, bound: readonly string[]): number[] => {
    const isFree = !bound.some((name) => freeVariables(node).has(name));
    if (isFree && isKnown(node)) return [];
    const identity = identityOf(node);
    const seen = isFree ? parts.get(identity) : undefined;
    if (seen) {
      seen.uses++;
      return [identity, ...seen.inner];
    }
    const inner: number[] = [];
    mapChildren(node, (child, binds) => (inner.push(...visit(child, [...bound, ...binds])), child));
    if (!isFree || !isWorthSharing(node)) return inner;
    parts.set(identity, { node, uses: 1, inner });
    return [identity, ...inner];
  };
  for (const node of nodes) visit(node, []);
  const isRepeated = (identity: number): boolean => (parts.get(identity)?.uses ?? 0) > 1;
  return [...parts.values()].filter(({ uses, inner }) => uses > 1 && !inner.some(isRepeated)).map(({ node }) => node);
}
