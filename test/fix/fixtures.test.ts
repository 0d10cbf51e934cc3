import { globSync } from "tinyglobby";
import { expect, test } from "vitest";
import { readText } from "../../cli/input/index.ts";
import { propose } from "../../cli/fix/propose.ts";
import { createJudge, type Judge } from "../../codegen/compile/judge.ts";
import { FIXABLE_RULES } from "../../policies/fixes.ts";
import { rules } from "../../policies/index.ts";
import { allFixtures, projectRoot } from "../conformance/fixtures.ts";
import { fixing } from "./fixing.ts";

const REASONS = /^the fix would bring a finding of |^more is wrong here|^it may mean /;
const judges = new Map<string, Judge>();

test("every fix.ts is registered under its rule's id", () => {
  const ids = globSync("policies/*/*/fix.ts", { cwd: projectRoot }).map((path) => path.split("/")[2]);
  expect([...FIXABLE_RULES].sort()).toEqual(ids.sort());
});

test.each([...FIXABLE_RULES])("%s: fixes remove the finding, add none, and are done after one run", (id) => {
  let removed = 0;
  for (const { text, options, path } of allFixtures.filter(({ rule, verdict }) => rule === id && verdict === "bad")) {
    const key = JSON.stringify(options);
    const judge = judges.get(key) ?? createJudge(rules, options);
    judges.set(key, judge);
    const found = (content: string) =>
      readText({ path, text: content }).resources.flatMap((resource) =>
        judge
          .judge(resource)
          .map((violation) => ({ ...violation.rule, fixable: propose(resource, violation, options) !== undefined })),
      );
    for (const document of text.split(/^---\n/m)) {
      const result = fixing(document, { options, judge });
      const [before, after] = [found(document), found(result.text)];
      const own = (list: typeof before) => list.filter((rule) => rule.id === id);
      const declined = result.declined.filter(({ finding }) => finding.rule === id);
      for (const { reason } of declined) expect(reason, document).toMatch(REASONS);
      expect(
        own(after).filter(({ fixable }) => fixable),
        document,
      ).toHaveLength(declined.length);
      const added = after.filter((rule) => rule.severity !== "info" && !before.some((old) => old.id === rule.id));
      expect(
        added.map((rule) => rule.id),
        document,
      ).toEqual([]);
      expect(fixing(result.text, { options, judge }).text).toBe(result.text);
      removed += own(before).length - own(after).length;
    }
  }
  expect(removed).toBeGreaterThan(0);
});
