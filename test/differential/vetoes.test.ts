// The generator seldom makes a veto, so its cases are spelt out.
import { expect, it } from "vitest";
import { model, not } from "../../codegen/dsl/index.ts";
import { NODE } from "../../codegen/dsl/conditions.ts";
import { Text } from "../../codegen/dsl/terms.ts";
import { compileCondition } from "../../codegen/evaluate/closures.ts";
import { createContext } from "../../codegen/evaluate/context.ts";
import { RESOURCE } from "../../codegen/ir/nodes.ts";
import { withVetoesLast } from "../../codegen/simplify/vetoes.ts";

const text = new Text({ kind: "field", of: RESOURCE, key: "text" }, model.string());
const rewritten = withVetoesLast(text.onlyIf(not(text.contains("odd")).named("is_plain")).matches(/fault/)[NODE]);

it("tests the pattern before the veto", () =>
  expect(rewritten).toMatchObject({ kind: "all", conditions: [{ kind: "matches" }, { label: { name: "is_plain" } }] }));

it.each([
  ["a fault", true],
  ["an odd fault", false],
  ["sound", false],
  [null, false],
])("keeps the verdict on %j", (given, verdict) =>
  expect(compileCondition(rewritten)(createContext({ object: { text: given } }))).toBe(verdict),
);
