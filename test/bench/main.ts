// `npm run bench [-- PART…]`: measures each part side by side with its baseline, and prints a Markdown table.
import { mkdtempSync, rmSync } from "node:fs";
import { availableParallelism, cpus, tmpdir, totalmem } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { admission } from "./admission.ts";
import { manyFiles, oneFile, scale } from "./checker.ts";
import type { Figure, Part, Row } from "./measure.ts";
import { gatekeeper, kyverno, wasm } from "./per-object.ts";
import { rego } from "./rego.ts";

const PARTS: Readonly<Record<string, Part>> = {
  "many-files": manyFiles,
  "one-file": oneFile,
  scale,
  rego,
  admission,
  wasm,
  gatekeeper,
  kyverno,
};

function rounded(value: number): string {
  return value.toLocaleString("en", value < 100 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 });
}

const show = ({ value, unit }: Figure): string => `${rounded(value)} ${unit}`;

function cellsOf({ what, figure, against, target }: Row): string[] {
  if (!against) return [what, "", show(figure), "", "", "", ""];
  const ratio = figure.value / against.figure.value;
  const cells = [what, against.what, show(figure), show(against.figure)];
  const verdict = (isMet: boolean): string => (isMet ? "met" : "**missed**");
  if (!target) return [...cells, `${rounded(ratio)}×`, "", ""];
  if ("timesAsFast" in target) {
    const least = target.timesAsFast;
    return [...cells, `${rounded(1 / ratio)}× as fast`, `at least ${least}×`, verdict(1 / ratio >= least)];
  }
  return [...cells, `${rounded(ratio)}×`, `at most ${target.timesAsMuch}×`, verdict(ratio <= target.timesAsMuch)];
}

function printLine(cells: readonly string[]): void {
  console.log(`| ${cells.join(" | ")} |`);
}

process.env.PATH = [resolve(".engines/bin"), process.env.PATH].join(delimiter);

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !Object.hasOwn(PARTS, name));
if (unknown !== undefined) {
  console.error(`There is no part "${unknown}". The parts are ${Object.keys(PARTS).join(", ")}.`);
  process.exit(2);
}

const machine = `${cpus()[0]?.model}, ${availableParallelism()} cores, ${Math.round(totalmem() / 2 ** 30)} GiB`;
console.log(`${machine}, ${process.platform} ${process.arch}, Node ${process.versions.node}. Medians of wall time.\n`);
const HEADINGS = ["What", "Against", "Figure", "Baseline", "Ratio", "Target", "Result"];
printLine(HEADINGS);
printLine(HEADINGS.map(() => "---"));
for (const [name, part] of Object.entries(PARTS)) {
  if (asked.length > 0 && !asked.includes(name)) continue;
  const folder = mkdtempSync(join(tmpdir(), "karplint-bench-"));
  try {
    for (const row of await part(folder)) printLine(cellsOf(row));
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
