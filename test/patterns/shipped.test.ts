import { expect, it } from "vitest";
import { exponentialPart } from "../../codegen/compile/mistakes/backtracking.ts";
import { checkBody } from "../../codegen/compile/mistakes/nodes.ts";
import { DURATION, INTEGER, QUANTITY } from "../../codegen/ir/conversions.ts";
import { DEFAULT_KARPENTER_VERSION, rules } from "../../policies/index.ts";
import { allFixtures } from "../conformance/fixtures.ts";
import { schemaPatterns, schemaText, sourceOf, treeOf } from "./shipped.ts";

/** Rules have fixtures on both sides of the versions at which they change. */
const everySettings = [...new Set(allFixtures.map(({ options }) => JSON.stringify(options.versions)))]
  .map((versions) => ({ versions: JSON.parse(versions), complete: false }))
  .concat({ versions: { karpenter: DEFAULT_KARPENTER_VERSION, kubernetes: "1.34.0" }, complete: true });

it.each(rules)("$id has no exponential pattern, or other mistake, at any version", (rule) => {
  for (const settings of everySettings) {
    expect(() => [rule.build(settings), rule.build(settings, "portable")].forEach(checkBody)).not.toThrow();
  }
});

it.each(["0.31.0", "0.37.0", DEFAULT_KARPENTER_VERSION])(
  "the schema for %s has no exponential pattern",
  (karpenter) => {
    const sources = schemaPatterns(schemaText({ versions: { karpenter, kubernetes: "1.33.0" } }));
    expect(sources.size).toBeGreaterThan(50);
    const slow = [...sources, DURATION, INTEGER, QUANTITY].flatMap((source) => exponentialPart(treeOf(source)) ?? []);
    expect(slow.map(sourceOf)).toEqual([]);
  },
);
