// One condition comes out with other variables in a deeper loop, or for a pool that is looked up. Its shape is the same.
import { createHash } from "node:crypto";
import type { Node } from "../../codegen/ir/nodes.ts";
import { childrenOf, mapChildren, memoized } from "../../codegen/ir/traverse.ts";

interface Form {
  readonly digest: string;
  /** The free variables, in the order of their first use. */
  readonly variables: readonly string[];
}

function essence(key: string, part: unknown): unknown {
  // The test runner numbers a module's imports, so a new import would otherwise change a function's text.
  if (typeof part === "function") return String(part).replace(/__vi\w+/g, "");
  return key === "description" || key === "model" ? undefined : part;
}

const formOf: (node: Node) => Form = memoized((node: Node) => {
  if (node.kind === "variable") return { digest: "variable", variables: [node.name] };
  const variables: string[] = [];
  const numbered = mapChildren(node, (child, bound) => {
    const { digest, variables: used } = formOf(child);
    variables.push(...used.filter((name) => !bound.includes(name) && !variables.includes(name)));
    return [
      digest,
      used.map((name) => (bound.includes(name) ? ~bound.indexOf(name) : variables.indexOf(name))),
    ] as never;
  });
  const text = JSON.stringify("item" in node ? { ...numbered, item: "", key: node.key && "" } : numbered, essence);
  return { digest: createHash("sha256").update(text).digest("hex"), variables };
});

/** Equal for nodes that differ only in the names of their variables, and the same in every run. */
export const shapeOf = (node: Node): string => formOf(node).digest;

export const shapesIn: (node: Node) => ReadonlySet<string> = memoized(
  (node: Node) => new Set([shapeOf(node), ...childrenOf(node).flatMap((child) => [...shapesIn(child)])]),
);
