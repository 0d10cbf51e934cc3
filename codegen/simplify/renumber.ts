// The DSL numbers a loop's variables by how deep it stands, so a helper that is built inside a loop comes out unlike
// the same helper built outside. Numbering each helper's loops from its own start makes the two one node.
import { type Node } from "../ir/nodes.ts";
import { dependsOnResourceAlone, mapChildren, memoized } from "../ir/traverse.ts";

type NewNames = Readonly<Record<string, string>>;

function renamed(node: Node, names: NewNames, depth: number): Node {
  if (node.kind === "variable") return { ...node, name: names[node.name] ?? node.name };
  return dependsOnResourceAlone(node) && "label" in node ? renumberedHelper(node) : renamedInside(node, names, depth);
}

function renamedInside(node: Node, names: NewNames, depth: number): Node {
  if (!("item" in node)) return mapChildren(node, (child) => renamed(child, names, depth));
  const fresh = (name: string): string => name.replace(/#\d+$/, `#${depth + 1}`);
  const inner = (bound: readonly string[]): NewNames => ({
    ...names,
    ...Object.fromEntries(bound.map((name) => [name, fresh(name)])),
  });
  const loop = mapChildren(node, (child, bound) => renamed(child, inner(bound), depth + Math.sign(bound.length)));
  return { ...loop, item: fresh(node.item), ...(node.key !== undefined && { key: fresh(node.key) }) };
}

const renumberedHelper = memoized((helper: Node) => renamedInside(helper, {}, 0));

export function renumbered<Root extends Node>(root: Root): Root {
  return renamed(root, {}, 0) as Root;
}
