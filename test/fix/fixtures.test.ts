import { globSync } from "tinyglobby";
import { expect, test } from "vitest";
import { propose } from "../../cli/fix/propose.ts";
import { readText } from "../../cli/input/index.ts";
import { faultsOf } from "../../codegen/ir/rule.ts";
import { FIXABLE_RULES, rules } from "../../policies/index.ts";
import { ROOT } from "../cli/karplint.ts";
import { allFixtures, judgesOf } from "../conformance/fixtures.ts";
import { fixing } from "./fixing.ts";

const REASONS = /^the fix would bring a finding of |^more is wrong here|^it may mean /;
const judgeFor = judgesOf(rules);

test("every fix.ts is declared by its fault", () => {
  const ids = globSync("policies/*/*/fix.ts", { cwd: ROOT }).map((path) => path.split("/")[2]);
  expect(ids).not.toEqual([]);
  expect([...FIXABLE_RULES]).toEqual(expect.arrayContaining(ids));
});

test.each(faultsOf(rules).filter(({ fix }) => fix))(
  "$id: fixes remove the finding, add none, and are done after one run",
  ({ id }) => {
    let removed = 0;
    for (const { text, options, path } of allFixtures.filter(
      ({ fault, verdict }) => fault === id && verdict === "bad",
    )) {
      const judge = judgeFor(options);
      const found = (content: string) =>
        readText({ path, text: content }).resources.flatMap((resource) =>
          judge
            .judge(resource)
            .map((violation) => ({ ...violation.rule, fixable: propose(resource, violation, options) !== undefined })),
        );
      for (const document of text.split(/^---\n/m)) {
        const result = fixing(document, { options, judge });
        const [before, after] = [found(document), found(result.text)];
        const own = (list: typeof before) => list.filter((rule) => rule.fault === id);
        const declined = result.declined.filter(({ finding }) => finding.fault === id);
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
  },
);
