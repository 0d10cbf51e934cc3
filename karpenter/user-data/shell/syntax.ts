import { forEachChild, parse, type ParsedScript, type SyntaxNode } from "unbash";
import type { Problem } from "../../problem.ts";
import type { Traced } from "../traced.ts";

/** The script, and where bash would first stop reading it. */
export function parseScript(source: Traced): { script: ParsedScript; error?: Problem & { index: number } } {
  const script = parse(source.text);
  const errors: { message: string; pos: number }[] = [];
  const visit = (node: SyntaxNode): void => {
    if (node.type === "Script") errors.push(...(node.errors ?? []));
    // Bash takes the rest of the script for its text, with only a warning.
    if (node.type === "HereDoc" && !node.closing) {
      errors.push({ message: `no line closes the here-document ${node.delimiter?.value ?? ""}`, pos: node.pos });
    }
    // Bash reads the commands in a here-document and in backquotes only when it runs them.
    if (node.type !== "HereDocBody" && !(node.type === "CommandExpansion" && node.text.startsWith("`"))) {
      forEachChild(node, visit);
    }
  };
  visit(script);
  const [first] = errors.toSorted((left, right) => left.pos - right.pos);
  if (!first) return { script };
  const index = Math.min(first.pos, source.text.trimEnd().length);
  return { script, error: { message: first.message, index, offset: source.originOf(index) } };
}
