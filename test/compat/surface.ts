// What users of this build can come to rely on, in the form that a release's promises.yaml stores.
import { createRequire } from "node:module";
import { join, parse as parsePath } from "node:path";
import { parse } from "yaml";
import { withFiles, type Files } from "../../cli/engines/files.ts";
import type { Finding } from "../../cli/library/index.ts";
import manifest from "../../package.json" with { type: "json" };
import { karplint, reportIn, ROOT } from "../cli/karplint.ts";
import { flagsOf } from "../docs/flags.ts";
import { filesUnder, fromRoot } from "../docs/project.ts";

/** Names, each with the names that it holds. */
type Tree = Record<string, string[]>;

export interface Surface {
  exports: Tree;
  commands: Tree;
  "action inputs": string[];
  "report fields": string[];
  results: string[];
  silences: string[];
  /** The files of dist/ that belong to no one rule, with the names of their objects. */
  files: Tree;
  /** Rules whose files and policy names differ only in the id. */
  rules: { files: Tree; ids: string[] }[];
}

const require = createRequire(join(ROOT, "package.json"));

const exportsOf = () =>
  Object.fromEntries(
    Object.entries(manifest.exports).map(([entry, target]) => [
      entry,
      typeof target === "string" ? [] : Object.keys(require(target.default)),
    ]),
  );

/** Under `help` stand the flags of `karplint` itself. */
async function commandsOf(): Promise<Tree> {
  const { stdout } = await karplint(["--help"]);
  const names = stdout.split("Commands:")[1]!.match(/(?<=^ {2})[a-z-]+/gm)!;
  return Object.fromEntries(await Promise.all(names.map(async (name) => [name, await flagsOf(name)])));
}

/** A ConstraintTemplate's name has no dashes. */
const spellingsOf = (id: string) => Object.entries({ "<id>": id, "<id without dashes>": id.replaceAll("-", "") });

function packOf(): Pick<Surface, "files" | "rules"> {
  const ids: string[] = JSON.parse(fromRoot("dist/rules.json")).map(({ id }: { id: string }) => id);
  const files = Object.entries(filesUnder("dist"))
    .map(([path, text]) => ({
      path,
      id: parsePath(path).name,
      names: path.endsWith(".yaml") ? [...new Set(text.match(/(?<=^ {2}name: "?)karplint[\w-]*/gm))] : [],
    }))
    .sort((left, right) => (left.path < right.path ? -1 : 1));
  const treeOf = (some: typeof files) => Object.fromEntries(some.map(({ path, names }) => [path, names]));

  const groups = new Map<string, string[]>();
  for (const id of ids) {
    const own = JSON.stringify(treeOf(files.filter((file) => file.id === id)));
    const form = spellingsOf(id).reduce((text, [mark, spelling]) => text.replaceAll(spelling, mark), own);
    groups.set(form, [...(groups.get(form) ?? []), id]);
  }
  return {
    files: treeOf(files.filter(({ id }) => !ids.includes(id))),
    rules: [...groups].map(([form, members]) => ({ files: JSON.parse(form), ids: members })),
  };
}

/** The same project with no rule turned off, no baseline, and no annotation or comment that ignores a rule. */
const unsilenced = (project: Files): Files =>
  Object.fromEntries(
    Object.entries(project).map(([path, text]) => [
      path,
      String(text)
        .replace(/^.*: off\n|^baseline: .*\n/gm, "")
        .replaceAll("karplint-ignore-next-line", "note:")
        .replaceAll("karplint/ignore", "example.com/note"),
    ]),
  );

async function outcomeOf(project: Files): Promise<Pick<Surface, "report fields" | "results" | "silences">> {
  const [check, loud, test] = await Promise.all([
    reportIn(project),
    reportIn(unsilenced(project)),
    withFiles(project, (cwd) => karplint(["test"], { cwd })),
  ]);
  const findings: Finding[] = check.findings;
  const fieldsOf = (prefix: string, object: object = {}) => Object.keys(object).map((key) => prefix + key);
  const pairOf = ({ rule, resource }: Finding) => `${rule} ${resource?.name}`;
  return {
    "report fields": [
      ...fieldsOf("", JSON.parse(check.stdout)),
      ...fieldsOf("summary.", check.summary),
      ...fieldsOf("findings.", findings[0]),
    ],
    results: [
      `check exits ${check.exitCode}`,
      `test exits ${test.exitCode}`,
      ...findings.map(({ severity, rule, file, line }) => `${severity} ${rule} ${file}:${line}`),
    ],
    // Only what would otherwise be reported, or a rule that had stopped firing would pass for silenced.
    silences: loud.findings.map(pairOf).filter((pair: string) => !findings.map(pairOf).includes(pair)),
  };
}

export async function surfaceOn(project: Files): Promise<Surface> {
  return {
    exports: exportsOf(),
    commands: await commandsOf(),
    "action inputs": Object.keys(parse(fromRoot("action.yml")).inputs),
    ...(await outcomeOf(project)),
    ...packOf(),
  };
}

const linesOf = (tree: Tree) =>
  Object.entries(tree).flatMap(([key, names]) => [key, ...names.map((name) => `${key} ${name}`)]);

/** One line for each promise. */
export function promisesIn({ rules, ...parts }: Surface): string[] {
  const ofRule = (id: string, files: Tree) => [
    `rules: ${id}`,
    ...linesOf(files).map((line) =>
      spellingsOf(id).reduce((text, [mark, spelling]) => text.replaceAll(mark, spelling), `files: ${line}`),
    ),
  ];
  return [
    ...Object.entries(parts).flatMap(([part, items]) =>
      (Array.isArray(items) ? items : linesOf(items)).map((item) => `${part}: ${item}`),
    ),
    ...rules.flatMap(({ files, ids }) => ids.flatMap((id) => ofRule(id, files))),
  ];
}
