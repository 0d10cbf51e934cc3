// Rewrites the table of instance types from a saved copy of Karpenter's reference page.
import { readFileSync, writeFileSync } from "node:fs";

const TABLE = "karpenter/scheduling/instance-types.csv";
const NAME = "node.kubernetes.io/instance-type";
const PREFIXES: Readonly<Record<string, string>> = { Labels: "", Resources: "allocatable:" };
const REQUIRED = [NAME, "karpenter.k8s.aws/instance-cpu", "karpenter.k8s.aws/instance-memory", "allocatable:pods"];

function fail(reason: string): never {
  console.error(reason);
  process.exit(2);
}

/** A type has a heading, and under it one table of labels and one of resources. */
function readType(section: string): Map<string, string> {
  const cells = section.split(/^#### /m).flatMap((part) => {
    const prefix = PREFIXES[/^\w*/.exec(part)?.[0] ?? ""];
    const rows = prefix === undefined ? [] : [...part.matchAll(/^ *\|([a-z][^|\s]*)\|([^|]*)\|/gm)];
    return rows.map(([, key = "", value = ""]) => [prefix + key, value] as const);
  });
  const type = new Map(cells);
  const isUsable = REQUIRED.every((column) => type.get(column)) && !cells.some(([, value]) => /[",]/.test(value));
  return isUsable ? type : fail(`Cannot read the section ${section.split("\n", 1).join()}.`);
}

const [page = fail("Usage: npm run instance-types -- PAGE.md [TABLE.csv]"), out = TABLE] = process.argv.slice(2);
const types = readFileSync(page, "utf8").split(/^### /m).slice(1).map(readType);
if (types.length === 0) fail(`${page} describes no instance type.`);

const keys = [...new Set(types.flatMap((type) => [...type.keys()]))].filter((key) => key !== NAME).sort();
const isResource = (key: string): boolean => key.startsWith("allocatable:");
const columns = [NAME, ...keys.filter((key) => !isResource(key)), ...keys.filter(isResource)];
const rows = [columns, ...types.map((type) => columns.map((column) => type.get(column) ?? ""))];
writeFileSync(out, rows.map((cells) => `${cells.join(",")}\n`).join(""));
console.log(`Wrote ${types.length} instance types to ${out}.`);
