// Rewrites what is generated and committed: dist/ and docs/rules/.
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { delimiter, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type { RuleEntry } from "../codegen/targets/pack.ts";
import { rulePages } from "./rule-pages/pages.ts";

// The Wasm module's bytes depend on the release of opa, so the pinned one comes first.
const env = { ...process.env, PATH: [resolve(".engines/bin"), process.env.PATH].join(delimiter) };
execFileSync(process.execPath, ["build/karplint.js", "build", "--no-config"], { env, stdio: "inherit" });

const { rules } = (await import(pathToFileURL("build/index.js").href)) as typeof import("../cli/library/index.ts");
const entries = JSON.parse(readFileSync("dist/rules.json", "utf8")) as RuleEntry[];
rmSync("docs/rules", { recursive: true, force: true });
mkdirSync("docs/rules");
for (const [name, page] of rulePages(rules, entries)) writeFileSync(`docs/rules/${name}`, page);
