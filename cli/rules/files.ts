import { existsSync, realpathSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { globSync } from "tinyglobby";
import { Refusal } from "../refusal.ts";

const TYPESCRIPT = /(?<!\.d)\.[cm]?ts$/;

function filesOf(pattern: string, folder: string): string[] {
  const path = resolve(folder, pattern);
  if (!existsSync(path)) return globSync(pattern, { cwd: folder, absolute: true, ignore: ["**/node_modules/**"] });
  return statSync(path).isDirectory() ? filesOf("**/rule.ts", path) : [path];
}

/** A pattern that finds nothing is refused, because its rules would seem to pass. */
export function findRuleFiles(patterns: readonly string[], folder: string): string[] {
  const paths = patterns.flatMap((pattern) => {
    const found = filesOf(pattern, folder).filter((path) => TYPESCRIPT.test(path));
    if (found.length === 0) throw new Refusal(`ruleFiles: "${pattern}" matches no TypeScript rule file in ${folder}.`);
    return found.sort();
  });
  return [...new Set(paths.map((path) => realpathSync(path)))];
}
