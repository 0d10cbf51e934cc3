import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { execa } from "execa";
import { globSync } from "tinyglobby";
import { expect, it } from "vitest";

const root = join(import.meta.dirname, "../..");
const read = (path: string) => readFileSync(join(root, path), "utf8");

it("shows in the README what the command prints", async () => {
  const [, command, shown] = /```console\n\$ karplint (.+)\n([^`]+)```/.exec(read("README.md"))!;
  const { stdout } = await execa(process.execPath, ["build/karplint.js", ...command!.split(" ")], { cwd: root });
  expect(stdout).toContain(shown);
});

it("links only to files that exist", () => {
  const broken = globSync(["README.md", "docs/**/*.md", "examples/**/*.md"], { cwd: root }).flatMap((page) =>
    [
      ...read(page)
        .replace(/```[^]*?```|`[^`\n]*`/g, "")
        .matchAll(/\]\((?!https?:|#)([^)#]+)/g),
    ]
      .filter(([, target]) => !existsSync(join(root, dirname(page), target!)))
      .map(([, target]) => `${page}: ${target}`),
  );
  expect(broken).toEqual([]);
});
