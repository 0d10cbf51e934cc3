// What the pages point at exists: links, paths, flags, npm scripts and rules.
import { existsSync } from "node:fs";
import { join, posix } from "node:path";
import { globSync } from "tinyglobby";
import { expect, it } from "vitest";
import { parse } from "yaml";
import manifest from "../../package.json" with { type: "json" };
import { ROOT } from "../cli/karplint.ts";
import { COMMANDS, flagsOf } from "./flags.ts";
import { pageAt, pages, type Page } from "./pages.ts";
import { fromRoot, library } from "./project.ts";

const { rules, FIXABLE_RULES } = library;

const exists = (path: string) => existsSync(join(ROOT, path));
const codeIn = (page: Page) => [...page.spans, ...page.commands];
const matches = (page: Page, pattern: RegExp) => codeIn(page).flatMap((code) => code.match(pattern) ?? []);

function expectNone(faultsOf: (page: Page) => string[], among = pages) {
  expect(among.flatMap((page) => faultsOf(page).map((fault) => `${page.path}: ${fault}`))).toEqual([]);
}

it("links to files and headings that exist", () => {
  const isBroken = (from: string, link: string) => {
    const [file, anchor] = link.split("#");
    const path = file === "" ? from : posix.join(from, "..", file);
    return !exists(path) || (anchor !== undefined && !pageAt(path).anchors.includes(anchor));
  };
  const generated = globSync("docs/rules/*.md", { cwd: ROOT }).map(pageAt);
  expectNone(
    ({ path, links }) => links.filter((link) => !/^(?:https?|mailto):/.test(link) && isBroken(path, link)),
    [...pages, ...generated],
  );
});

it("lists every page in the README", () => {
  const paths = pages.map(({ path }) => path).filter((path) => path.startsWith("docs/"));
  expect(paths.filter((path) => !pageAt("README.md").links.includes(path))).toEqual([]);
});

it("names paths of the repository that exist", () => {
  const PATH = /(?<![\w./-])(?:cli|codegen|dist|docs|karpenter|policies|scripts|test)\/[\w./-]*(?![\w./<{*-])/g;
  // vitest takes the start of a file's name.
  expectNone((page) => matches(page, PATH).filter((path) => !exists(path) && !exists(`${path}.test.ts`)));
});

it("names npm scripts that exist", () => {
  expectNone((page) => matches(page, /(?<=npm run )[\w:-]+/g).filter((name) => !(name in manifest.scripts)));
});

it("names the flags that there are, and all of them", async () => {
  const flags = new Map(await Promise.all(COMMANDS.map(async (command) => [command, await flagsOf(command)] as const)));
  const flagsIn = (code: string): string[] => code.match(/(?<!\S)--[a-z][\w-]*/g) ?? [];
  expectNone((page) =>
    matches(page, /(?<=(?:^|\| )karplint )[a-z]+[^|]*/g).filter((line) => {
      const known = flags.get(line.split(" ")[0]);
      return !known || flagsIn(line).some((flag) => !known.includes(flag));
    }),
  );

  const ours = [...new Set([...flags.values()].flat())];
  const ofOthers = [
    "--set",
    "--combine",
    "--cluster",
    "--output",
    "--fail-on-warn",
    "--install-links",
    "--option",
    "--kubelet-extra-args",
  ];
  const alone = (page: Page) => page.spans.filter((span) => span.startsWith("--")).flatMap(flagsIn);
  expectNone((page) => alone(page).filter((flag) => ![...ours, ...ofOthers].includes(flag)));
  expect(ours.filter((flag) => !pages.flatMap(alone).includes(flag))).toEqual(["--help"]);
});

it("gives each input of the GitHub Action", () => {
  const documented = pageAt("docs/repositories.md")
    .table("Input")
    .flatMap(([names]) => names.match(/[\w-]+/g));
  expect(documented.sort()).toEqual(Object.keys(parse(fromRoot("action.yml")).inputs).sort());
});

const idsIn = (cell: string): string[] => cell.match(/(?<=`)[a-z][\w-]*(?=`)/g) ?? [];

it("names rules that exist", () => {
  const named = pages.flatMap((page) => page.table("Rule")).flatMap(([cell]) => idsIn(cell));
  expect(rules.map(({ id }) => id)).toEqual(expect.arrayContaining(named));
  expect(named).not.toEqual([]);
});

it("lists the rules that have a fix", () => {
  expect(
    pageAt("docs/repositories.md")
      .table("Rules")
      .flatMap(([cell]) => idsIn(cell))
      .sort(),
  ).toEqual(
    rules
      .filter(({ id, fault }) => id === fault && FIXABLE_RULES.has(id))
      .map(({ id }) => id)
      .sort(),
  );
});

it("names this release in the commands that remove older ones", () => {
  const named = fromRoot("docs/cluster.md").match(/(?<=version!=)[\d.]+/g);
  expect(new Set(named)).toEqual(new Set([manifest.version]));
});
