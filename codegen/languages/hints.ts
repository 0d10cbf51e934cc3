import type { Node } from "../ir/nodes.ts";
import { childrenOf } from "../ir/traverse.ts";

/** A word for what a node is about, to name a helper or a variable after. */
export function hintFor(node: Node): string {
  if ("label" in node) return node.label.name;
  if (node.kind === "variable") return node.name.replace(/#\d+$/, "");
  if (node.kind === "field") return node.key.split("/").at(-1) ?? node.key;
  if (node.kind === "related") return node.types.map(({ plural, kind }) => plural ?? kind)[0] ?? "others";
  if (node.kind === "isResource") return "kind";
  if (node.kind === "convert") return `${hintFor(node.of)} ${node.to}`;
  if (node.kind === "sum") return `${hintFor(node.of)} total`;
  const [first] = node.kind === "choose" ? [node.then] : childrenOf(node);
  return first ? hintFor(first) : "value";
}

/** Comments end at a newline in every language that we write. */
export function oneLine(text: string): string {
  return text.replace(/[\s\p{Cc}]+/gu, " ").trim();
}
