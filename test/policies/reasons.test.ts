import { expect, it } from "vitest";
import { createJudge } from "../../codegen/compile/judge.ts";
import { rule } from "../../codegen/dsl/index.ts";
import { nodePool } from "../../policies/resources/index.ts";
import { pool } from "../pools/objects.ts";

const tainted = rule({
  id: "tainted",
  severity: "error",
  summary: "A taint",
  message: "It has taints.",
  remedy: "Remove them.",
  on: nodePool,
  when: ({ taints }) => taints.some(({ key }) => key.isPresent().because(key)),
});
const { judge } = createJudge([tainted], { preset: "all", versions: {} });

it.each([
  [12, ""],
  [13, "; and 1 more"],
  [99, "; and 87 more"],
  [100, "; and many more"],
  [150, "; and many more"],
])("a finding with %i reasons gives the first twelve, and then %j", (length, rest) => {
  const keys = Array.from({ length }, (_, index) => `key-${index}`);
  const object = pool("a", [], { node: { taints: keys.map((key) => ({ key })) } });
  expect(judge({ object })).toMatchObject([{ message: `It has taints. ${keys.slice(0, 12).join("; ")}${rest}.` }]);
});
