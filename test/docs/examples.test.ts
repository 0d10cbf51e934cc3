// Every block that is not a command: its TypeScript is type-checked, and checks.ts puts each to use.
import { dirname, join } from "node:path";
import ts from "typescript";
import { expect, it } from "vitest";
import { ROOT } from "../cli/karplint.ts";
import { describeWith } from "../engines/requirements.ts";
import { CHECKS, needsKustomize } from "./checks.ts";
import { BLOCKS_NOT_RUN } from "./not-run.ts";
import { blocks, commandsIn } from "./pages.ts";
import { fromRoot } from "./project.ts";

const examples = blocks.filter((block) => commandsIn(block).length === 0);

it("has a check for each block, or a reason why not", () => {
  const labels = [...new Set(examples.map(({ label }) => label))];
  expect(labels.sort()).toEqual([...Object.keys(CHECKS), ...Object.keys(BLOCKS_NOT_RUN)].sort());
});

for (const block of examples.filter(({ label }) => label in CHECKS)) {
  describeWith(needsKustomize(block.label) ? ["kustomize"] : [], block.label, () => {
    it("works as shown", async () => void (await CHECKS[block.label](block)));
  });
}

it("has TypeScript that passes a strict type check", () => {
  const sources = new Map(
    examples.flatMap(({ language, file, text }, index) =>
      language === "ts" ? [[join(ROOT, file ?? `example-${index}.ts`), text]] : [],
    ),
  );
  const { options } = ts.convertCompilerOptionsFromJson(JSON.parse(fromRoot("tsconfig.json")).compilerOptions, ROOT);
  options.paths = { karplint: [join(ROOT, "cli/library/index.ts")], "karplint/*": [join(ROOT, "cli/library/*.ts")] };
  const host = ts.createCompilerHost(options);
  host.readFile = (path) => sources.get(path) ?? ts.sys.readFile(path);
  host.directoryExists = (path) =>
    ts.sys.directoryExists(path) || [...sources.keys()].some((each) => dirname(each) === path);
  const program = ts.createProgram([...sources.keys(), join(ROOT, "codegen/text-modules.d.ts")], options, host);
  const errors = [...sources.keys()]
    .map((path) => program.getSourceFile(path)!)
    .flatMap((file) => [...program.getSyntacticDiagnostics(file), ...program.getSemanticDiagnostics(file)]);
  expect(sources.size).toBeGreaterThan(5);
  expect(ts.formatDiagnostics(errors, host)).toBe("");
});
