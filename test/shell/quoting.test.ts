// Each line of bootstrap-quoting.jsonl is a call of bootstrap.sh, with what became of it in bash, the script's argument
// loop, the parsers of systemd 252 and the flag parser of kubelet 1.34.
import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { idsOf } from "../../cli/engines/compare.ts";
import { createJudge } from "../../codegen/compile/judge.ts";
import { rules } from "../../policies/index.ts";
import { defaultOptions } from "../conformance/fixtures.ts";
import { compare, writePack } from "../conformance/packs.ts";
import { engines } from "../engines/index.ts";
import { describeEngines } from "../engines/requirements.ts";
import { nodeClassWith } from "./support.ts";

const CAUSES: Record<string, string> = {
  unquoted: "kubelet-extra-args-split",
  "quoted apart": "kubelet-extra-args-split",
  "escaped outer quotes": "kubelet-extra-args-split",
  "equals form": "bootstrap-argument-ignored",
  "flags given to the script": "bootstrap-argument-ignored",
  "broken continuation": "bootstrap-argument-ignored",
  "option repeated": "kubelet-flag-repeated",
  "curly quotes": "kubelet-extra-args-unparsable",
  "quoted twice": "kubelet-extra-args-unparsable",
  "raw newline": "kubelet-extra-args-unparsable",
  "space after comma": "kubelet-extra-args-unparsable",
};

const lines = readFileSync(new URL("bootstrap-quoting.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .map((line, index) => {
    const { style, works, userData } = JSON.parse(line);
    // A broken continuation ends the call before its quoting can matter.
    const cause = CAUSES[style.split(", ").at(-1)];
    return { label: `line ${index + 1} (${style})`, object: nodeClassWith(userData), expected: works ? [] : [cause] };
  });

describe("the checker", () => {
  const judge = createJudge(
    rules.filter(({ severity }) => severity !== "info"),
    defaultOptions,
  );
  it.each(lines)("names the cause, or nothing, on $label", ({ object, expected }) => {
    expect(idsOf(judge.judge({ object, rendered: true }))).toEqual(expected);
  });
});

const concerned = rules.filter(({ id }) => Object.values(CAUSES).includes(id));
const pack = writePack(concerned, defaultOptions);

describeEngines(engines, (engine) => {
  it("agrees with the checker on every line", { timeout: 300_000 }, async () => {
    const { found, expected } = await compare(engine, pack, lines);
    expect(found).not.toHaveLength(0);
    expect(found).toEqual(expected);
  });
});

it("has these rules in every policy engine", () => {
  for (const { id, targets } of pack.entries) {
    expect(targets, id).toMatchObject({ conftest: true, wasm: true, gatekeeper: true, kyverno: true });
  }
});
