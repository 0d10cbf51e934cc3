import { patternsOf } from "../../codegen/compile/mistakes/patterns.ts";
import { buildRule } from "../../codegen/compile/rules.ts";
import { parseRegex } from "../../codegen/dsl/regex-literal.ts";
import type { Node } from "../../codegen/ir/nodes.ts";
import type { Pattern } from "../../codegen/ir/pattern.ts";
import { printRegex } from "../../codegen/ir/regex.ts";
import { childrenOf } from "../../codegen/ir/traverse.ts";
import type { Settings } from "../../codegen/ir/versions.ts";
import { buildPack } from "../../codegen/targets/pack.ts";
import { schema } from "../../codegen/targets/schema/index.ts";
import { rules } from "../../policies/index.ts";

export const sourceOf = (pattern: Pattern) => printRegex(pattern, { syntax: "ecmascript" });

/** The patterns of every rule, its finders included, by their source, with a rule that uses each. */
export function rulePatterns(settings: Settings) {
  const found = new Map<string, { pattern: Pattern; rule: string }>();
  const seen = new Set<Node>();
  const visit = (node: Node, rule: string) => {
    if (seen.has(node)) return;
    seen.add(node);
    // A capture is run from the start of the text alone.
    const patterns: Pattern[] =
      node.kind === "capture"
        ? [{ kind: "sequence", parts: [{ kind: "anchor", at: "start" }, node.before] }]
        : patternsOf(node);
    for (const pattern of patterns) found.set(sourceOf(pattern), { pattern, rule });
    for (const child of childrenOf(node)) visit(child, rule);
  };
  for (const rule of rules) {
    const { condition, at, ignored } = buildRule(rule, settings, "portable");
    for (const node of [condition, at, ignored, rule.build(settings).condition]) visit(node, rule.id);
  }
  return found;
}

export function schemaText(settings: Settings): string {
  const { artifacts } = buildPack(rules, { ...settings, preset: "all" }, [schema]);
  return artifacts.find(({ path }) => path.startsWith("schema/"))!.content as string;
}

export function schemaPatterns(text: string): Set<string> {
  const sources = new Set<string>();
  JSON.parse(text, (key, value) => {
    if (key === "pattern" && typeof value === "string") sources.add(value);
    if (key === "patternProperties") for (const source of Object.keys(value)) sources.add(source);
    return value;
  });
  return sources;
}

/** The schema has lookaheads and backreferences, but repeats no lookahead. Here they are plain groups and text. */
export function treeOf(source: string): Pattern {
  const plain = source.replace(/\\.|\(\?[=!]/g, (token) =>
    token === "\\1" ? "\\x00" : token[0] === "(" ? "(?:" : token,
  );
  return parseRegex(new RegExp(plain, "u"));
}
