// A mutant drops or negates one condition. A condition that rules share is one piece of source, so it is one mutant,
// applied wherever it stands.
import type { Condition, Node } from "../../codegen/ir/nodes.ts";
import { printRegex } from "../../codegen/ir/regex.ts";
import { childrenOf, identityOf, isCondition, mapChildren, memoized } from "../../codegen/ir/traverse.ts";

export interface Mutant {
  /** The identity of the node to replace. */
  readonly target: number;
  readonly replacement: Condition;
  /** The enclosing helper or rule, and what was done. It stays the same as long as that source does. */
  readonly name: string;
}

const clip = (text: string, length: number) => (text.length > length ? `${text.slice(0, length - 1)}…` : text);

/** Enough of the node for a reader to find it in the source. */
export function sketch(node: Node): string {
  const parts = (separator: string) => childrenOf(node).map(sketch).join(separator);
  if ("label" in node) return node.label.name;
  switch (node.kind) {
    case "variable":
      return node.name.replace(/#\d+$/, "");
    case "literal":
    case "constant":
      return clip(JSON.stringify(node.value), 40);
    case "field":
      return `${node.of.kind === "variable" && node.of.name !== "resource" ? sketch(node.of) : ""}.${node.key}`;
    case "equals":
      return parts(" == ");
    case "order":
    case "arithmetic":
      return parts(` ${node.operator} `);
    case "oneOf":
      return `${parts("")} in ${clip(node.options.join("|"), 40)}`;
    case "matches":
      return `${sketch(node.of)} ~ ${clip(printRegex(node.pattern, { syntax: "re2" }), 40)}`;
    case "isResource":
      return `is ${clip(node.ids.map(({ apiVersion, kind }) => `${kind} ${apiVersion.split("/").at(-1)}`).join("|"), 40)}`;
    case "substring":
      return parts(` ${node.test} `);
    default:
      return `${node.kind}(${parts(", ")})`;
  }
}

export function mutantsOf(root: Condition, ruleId: string): Mutant[] {
  const mutants: Mutant[] = [];
  const seen = new Set<Node>();
  const visit = (node: Node, outer: string): void => {
    if (seen.has(node)) return;
    seen.add(node);
    const owner = "label" in node ? node.label.name : outer;
    const add = (verb: string, part: Node, replacement: Condition) =>
      mutants.push({ target: identityOf(node), replacement, name: `${owner}: ${verb} ${clip(sketch(part), 110)}` });
    if (node.kind === "all" || node.kind === "any") {
      for (const part of node.conditions)
        add("drop", part, { ...node, conditions: node.conditions.filter((other) => other !== part) });
    }
    // Negating one of these is the same mutant as negating what it wraps.
    if (isCondition(node) && !["not", "named", "constant"].includes(node.kind))
      add("negate", node, { kind: "not", condition: node });
    for (const child of childrenOf(node)) visit(child, owner);
  };
  visit(root, ruleId);
  return mutants;
}

export const identitiesIn: (node: Node) => ReadonlySet<number> = memoized(
  (node: Node) => new Set([identityOf(node), ...childrenOf(node).flatMap((child) => [...identitiesIn(child)])]),
);

export function mutate<Root extends Node>(root: Root, mutant: Mutant): Root {
  if (identityOf(root) === mutant.target) return mutant.replacement as Root;
  return identitiesIn(root).has(mutant.target) ? mapChildren(root, (child) => mutate(child, mutant)) : root;
}
