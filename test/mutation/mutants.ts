// A mutant drops or negates one condition. A condition that rules share is one piece of source, so it is one mutant,
// applied wherever it stands.
import type { Condition, Node, NodeOf } from "../../codegen/ir/nodes.ts";
import { printRegex } from "../../codegen/ir/regex.ts";
import { childrenOf, isCondition, mapChildren, memoized } from "../../codegen/ir/traverse.ts";
import { shapeOf, shapesIn } from "./shapes.ts";

export interface Mutant {
  /** The shape of the conditions to change. */
  readonly target: string;
  /** The position of the part to drop. Without one, the condition is negated. */
  readonly dropped?: number;
  /** The enclosing helper or rule, what was done, and a digest that tells like mutants apart. */
  readonly name: string;
  readonly rule: string;
  /** The tests that enclose it, from the outside in. */
  readonly way: readonly string[];
}

const clip = (text: string, length: number) => (text.length > length ? `${text.slice(0, length - 1)}…` : text);

/** Enough of the node for a reader to find it in the source. */
const sketch: (node: Node) => string = memoized((node: Node) => {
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
});

export function mutantsOf(root: Condition, rule: string): Mutant[] {
  const mutants: Mutant[] = [];
  const seen = new Set<string>();
  const visit = (node: Node, outer: string, way: readonly string[]): void => {
    const target = shapeOf(node);
    if (seen.has(target)) return;
    seen.add(target);
    const owner = "label" in node ? node.label.name : outer;
    const inner =
      "label" in node || ["all", "some", "sum"].includes(node.kind) ? [...way, clip(sketch(node), 170)] : way;
    const nameFor = (verb: string, part: Node, position = "") =>
      `${owner}: ${verb} ${clip(sketch(part), 80)} (${target.slice(0, 4)}${position})`;
    if (node.kind === "all" || node.kind === "any") {
      for (const [dropped, part] of node.conditions.entries())
        mutants.push({ target, dropped, name: nameFor("drop", part, `.${dropped}`), rule, way: inner.slice(-3) });
    }
    // Negating one of these is the same mutant as negating what it wraps.
    if (isCondition(node) && !["not", "named", "constant"].includes(node.kind))
      mutants.push({ target, name: nameFor("negate", node), rule, way: way.slice(-3) });
    for (const child of childrenOf(node)) visit(child, owner, inner);
  };
  visit(root, rule, []);
  return mutants;
}

export function mutate(root: Condition, { target, dropped }: Mutant): Condition {
  const visit: (node: Node) => Node = memoized((node: Node): Node => {
    if (shapeOf(node) !== target) return shapesIn(node).has(target) ? mapChildren(node, visit) : node;
    if (dropped === undefined) return { kind: "not", condition: node as Condition };
    const junction = node as NodeOf<"all" | "any">;
    return { ...junction, conditions: junction.conditions.toSpliced(dropped, 1) };
  });
  return visit(root) as Condition;
}
