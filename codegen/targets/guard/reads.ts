import { RESOURCE, type Node, type Value } from "../../ir/nodes.ts";
import { childrenOf } from "../../ir/traverse.ts";

export type FieldPath = readonly string[];

/** The fields of the resource that the value may be. Any other node that it depends on goes to `visit`. */
function originsOf(value: Value, visit: (node: Node) => void): FieldPath[] {
  switch (value.kind) {
    case "variable":
      return value.name === RESOURCE.name ? [[]] : [];
    case "field":
      return originsOf(value.of, visit).map((path) => [...path, value.key]);
    case "namedValue":
      return originsOf(value.of, visit);
    case "orElse":
      return [...originsOf(value.of, visit), ...originsOf(value.fallback, visit)];
    case "choose":
      visit(value.condition);
      return [...originsOf(value.then, visit), ...originsOf(value.otherwise, visit)];
    default:
      childrenOf(value).forEach(visit);
      return [];
  }
}

const isWithin = (path: FieldPath, parent: FieldPath): boolean => parent.every((key, index) => key === path[index]);

/** The paths in a fixed order, without those that lie inside another. */
export function outermost(paths: readonly FieldPath[]): FieldPath[] {
  const distinct = new Map(paths.map((path) => [path.join("\0"), path]));
  return [...distinct]
    .sort(([left], [right]) => (left < right ? -1 : 1))
    .map(([, path]) => path)
    .filter((path, _index, all) => !all.some((other) => other !== path && isWithin(path, other)));
}

/** The node comes out the same for any two resources of one type that agree on these fields. */
export function fieldsRead(root: Node): FieldPath[] {
  const paths: FieldPath[] = [];
  const seen = new Set<Node>();
  const visit = (node: Node): void => {
    if (seen.has(node) || (node.kind === "isResource" && node.of.kind === "variable")) return;
    seen.add(node);
    paths.push(...originsOf(node as Value, visit));
  };
  visit(root);
  return outermost(paths);
}
