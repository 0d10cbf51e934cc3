import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { faultsOf } from "../../codegen/ir/rule.ts";
import { rules } from "../../policies/index.ts";
import { rulePages } from "../../scripts/rule-pages/pages.ts";
import { ROOT } from "../cli/karplint.ts";

it("has a current page for each fault (npm run generate)", () => {
  const folder = join(ROOT, "docs/rules");
  const pages = rulePages(rules, JSON.parse(readFileSync(join(ROOT, "dist/rules.json"), "utf8")));
  expect(readdirSync(folder).sort()).toEqual(["README.md", ...faultsOf(rules).map(({ id }) => `${id}.md`)].sort());
  expect(
    [...pages].filter(([name, page]) => readFileSync(join(folder, name), "utf8") !== page).map(([name]) => name),
  ).toEqual([]);
});
