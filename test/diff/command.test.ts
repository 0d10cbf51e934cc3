// The command's arguments, exit codes and formats.
import { Lexer, walkTokens } from "marked";
import { describe, expect, it } from "vitest";
import { markdown } from "../../cli/diff/markdown.ts";
import { text } from "../../cli/diff/text.ts";
import { withFiles } from "../../cli/engines/files.ts";
import { prose } from "../../cli/report/markdown.ts";
import { plain } from "../../cli/terminal.ts";
import { karplint } from "../cli/karplint.ts";
import { pageAt } from "../docs/pages.ts";
import { nodeClass, pool, yaml } from "../pools/objects.ts";
import { cluster, diffOf, git, inHistory, under } from "./support.ts";

const general = pool("general", []);
const FILES = {
  "old.yaml": yaml(general, nodeClass()),
  "new.yaml": yaml(general, nodeClass({ tags: { a: "b" } })),
  "empty.yaml": "",
};

it.each([
  [["old.yaml", "new.yaml"], 0, "This change replaces nodes."],
  [
    ["old.yaml", "-", "--fail-on-effect", "deletes-all,replaces-all"],
    1,
    "-/+ NodePool/general: all nodes are replaced",
  ],
  [
    ["old.yaml", "old.yaml", "--fail-on-effect=replaces-all", "--format=markdown"],
    0,
    "## karplint: No node is replaced.\n",
  ],
  [["old.yaml", "empty.yaml", "--format=json"], 0, '"effect": "deletes-all"'],
  [["empty.yaml", "empty.yaml"], 2, "nothing was checked"],
  [["old.yaml"], 2, "give two paths"],
  [["typo.yaml", "new.yaml"], 2, "typo.yaml does not exist"],
  [["old.yaml", "new.yaml", "--fail-on-effect=replace-all"], 2, 'Did you mean "replaces-all"?'],
])("karplint diff %j exits with %i", (args, exitCode, words) =>
  withFiles(FILES, async (cwd) => {
    const run = await karplint(["diff", ...args], { cwd, input: FILES["new.yaml"] });
    expect({ exitCode: run.exitCode, all: run.stdout + run.stderr }).toEqual({
      exitCode,
      all: expect.stringContaining(words),
    });
  }),
);

it("the commands of its page run", () => {
  const files = {
    ...under("old", cluster(general)),
    ...under("new", cluster(general)),
    ...under("clusters/prod", cluster(general)),
  };
  return inHistory(files, files, async (cwd) => {
    git(cwd, "update-ref", "refs/remotes/origin/main", "HEAD");
    const { commands } = pageAt("docs/diff.md");
    expect(commands).not.toEqual([]);
    for (const command of commands) {
      const run = await karplint(command.split(" ").slice(1), { cwd });
      expect(run).toMatchObject({ exitCode: 0, stdout: expect.stringMatching(/No node is replaced.$/) });
    }
  });
});

it("the text has the worst first, and does not vouch for what it could not read", async () => {
  const [kept, gone, come] = [
    pool("kept", [], { spec: { weight: 1 } }),
    pool("gone", []),
    pool("come", [], { spec: { weight: 2 } }),
  ];
  const report = text(await diffOf(cluster(pool("kept", []), gone), cluster(come, kept)), plain).join("");
  expect(report.match(/^.{4}NodePool\/\w+/gm)).toEqual(["  - NodePool/gone", "  ~ NodePool/kept", "  + NodePool/come"]);

  const open = cluster(general, nodeClass({ role: "${ROLE}" }));
  expect(text(await diffOf(open, open), plain).join("")).toMatch(
    /filled in later: role\n[^]*No node is replaced by what could be read.\n$/,
  );
});

describe("users' text", () => {
  const HOSTILE = [
    "<img src=x>",
    "[a](http://example.com)",
    "`` ` **b** _c_",
    "@team #1 :x: www.example.com",
    "a\n# b\n| c |\x1b[2J",
    "</details> ~~d~~ \\",
  ];

  it.each(HOSTILE)("%j stays text", async (words) => {
    const side = (tags: object) => ({
      [`${words.replace(/\W/g, (sign) => (/[\s/\\]/.test(sign) ? " " : sign))}.yaml`]: yaml(
        pool(words, []),
        nodeClass({ tags }),
      ),
    });
    const result = await diffOf(side({}), side({ [words]: words }));
    expect(result.pools[0].effect).toMatch(/replace/);
    expect(text(result, plain).join("")).not.toMatch(/[^\P{Cc}\n]|^# b/mu);

    const outsideCode: string[] = [];
    walkTokens(Lexer.lex(markdown(result)), (token) => {
      expect(["heading", "paragraph", "space", "list", "list_item", "text", "codespan", "strong"]).toContain(
        token.type,
      );
      if (token.type === "strong") expect(token.text).toMatch(/^(?:Pace:|Not known:|error|warning)$/);
      if (token.type === "text" && !token.tokens) outsideCode.push(token.raw);
    });
    expect(outsideCode.join(" ")).not.toMatch(/[@#<>`|\\]|:x:|example/);
  });
});

it("the Markdown fits in a comment, and keeps the findings", async () => {
  const pools = Array.from({ length: 40 }, (_, index) => pool(`pool-${index}`, []));
  const tags = Object.fromEntries(Array.from({ length: 21 }, (_, index) => [`tag-${index}`, "é".repeat(200)]));
  const comment = markdown(await diffOf(cluster(...pools), cluster(...pools, nodeClass({ tags, userdata: "" }))));
  expect(Buffer.byteLength(comment)).toBeLessThan(65_536);
  expect(comment).toMatch(/40 with all nodes replaced[^]*more that do not fit here[^]*### Findings added/);
});

it("a command in backticks is one code span in Markdown", () => {
  expect(prose("Run `helm template . | karplint check -`, then look.")).toBe(
    "Run `helm template . | karplint check -`, then look.",
  );
});
