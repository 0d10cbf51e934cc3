// The generated Rego of five rules against the same rules in direct.rego.
import assert from "node:assert/strict";
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { parseAllDocuments } from "yaml";
import { compileRule } from "../../codegen/compile/rules.ts";
import type { Node } from "../../codegen/ir/nodes.ts";
import { printRegex } from "../../codegen/ir/regex.ts";
import type { CompiledRule } from "../../codegen/ir/rule.ts";
import { childrenOf } from "../../codegen/ir/traverse.ts";
import { regoModules } from "../../codegen/targets/conftest/index.ts";
import { DEFAULT_KARPENTER_VERSION, families } from "../../policies/index.ts";
import { repository, writeFiles } from "./manifests.ts";
import { milliseconds, run, sideBySide, type Part, type Row, type Side } from "./measure.ts";

const CHOSEN = [
  "expire-after-too-short",
  "pdb-never-allows-eviction",
  "mime-unterminated",
  "kubelet-extra-args-split",
  "pod-selects-removed-label",
];

const chosen = Object.entries(families).flatMap(([family, rules]) =>
  rules.filter(({ id }) => CHOSEN.includes(id)).map((rule) => ({ rule, folder: `policies/${family}/${rule.id}` })),
);

function patternsOf(node: Node): string[] {
  const own = node.kind === "matches" ? [printRegex(node.pattern, { syntax: "re2" })] : [];
  return [...own, ...childrenOf(node).flatMap(patternsOf)];
}

function write(path: string, content: string | Uint8Array): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
}

function writePolicies(folder: string, rules: readonly CompiledRule[]): void {
  for (const { path, content } of regoModules(rules)) write(join(folder, "generated", path), content);
  const { condition } = rules.find(({ id }) => id === "kubelet-extra-args-split")!;
  // One follows a script to its call, and one reads the option's value.
  const longest = [...new Set(patternsOf(condition))]
    .filter((pattern) => pattern.includes("--kubelet-extra-args"))
    .sort((left, right) => right.length - left.length)
    .slice(0, 2);
  const data = {
    messages: Object.fromEntries(rules.map(({ id, message, remedy }) => [id, `${message} ${remedy}`])),
    split_extra_args: longest,
  };
  write(join(folder, "direct/data.json"), JSON.stringify(data));
  copyFileSync("test/bench/direct.rego", join(folder, "direct/main.rego"));
}

/** Runs each policy and requires the same messages of both, with some from every rule. */
async function compared(what: string, judge: (policy: string) => { ms: number; messages: string[] }): Promise<Row> {
  let agreed: string[] | undefined;
  const side =
    (policy: string): Side =>
    () => {
      const { ms, messages } = judge(policy);
      assert.deepEqual(messages.sort(), (agreed ??= messages));
      for (const id of CHOSEN) assert.match(messages.join(), new RegExp(id));
      return ms;
    };
  const times = await sideBySide({ generated: side("generated"), direct: side("direct") }, { rounds: 7, warmUps: 1 });
  return {
    what: `generated Rego of five rules, 5,000 manifests, ${what}`,
    figure: milliseconds(times.generated),
    against: { what: "the same rules written directly", figure: milliseconds(times.direct) },
    target: { timesAsMuch: 1.3 },
  };
}

type Result = string | { msg: string };
const messageOf = (result: Result) => (typeof result === "string" ? result : result.msg);

export const rego: Part = async (cwd) => {
  const versions = { karpenter: DEFAULT_KARPENTER_VERSION };
  writePolicies(
    cwd,
    chosen.map(({ rule }) => compileRule(rule, { versions })),
  );
  const examples = chosen.flatMap(({ rule, folder }) =>
    ["bad", "good"].map((verdict) => ({
      path: `${rule.id}-${verdict}.yaml`,
      text: readFileSync(`${folder}/${verdict}/example.yaml`, "utf8"),
    })),
  );
  const input = repository(5000);
  writeFiles(join(cwd, "files"), { ...input, files: [...input.files, ...examples] });
  const objects = [
    ...input.objects,
    ...examples.flatMap(({ text }) => parseAllDocuments(text).map((one) => one.toJS())),
  ];
  write(join(cwd, "objects.json"), JSON.stringify(objects));

  const inConftest = await compared("in conftest", (policy) => {
    const data = policy === "direct" ? ["--data", "direct/data.json"] : [];
    const { ms, stdout } = run(
      resolve(".engines/bin/conftest"),
      ["test", "-p", policy, ...data, "-o", "json", "--no-fail", "files"],
      {
        cwd,
      },
    );
    const results: { failures?: Result[]; warnings?: Result[] }[] = JSON.parse(stdout);
    return {
      ms,
      messages: results.flatMap(({ failures = [], warnings = [] }) => [...failures, ...warnings].map(messageOf)),
    };
  });
  const inOpa = await compared("evaluation alone", (policy) => {
    const query =
      "[result | some object in input; both := [data.main.deny, data.main.warn] with input as object; some results in both; some result in results]";
    const flags = ["--data", policy, "--input", "objects.json", "--metrics"];
    const { result, metrics } = JSON.parse(run(resolve(".engines/bin/opa"), ["eval", ...flags, query], { cwd }).stdout);
    return { ms: metrics.timer_rego_query_eval_ns / 1e6, messages: result[0].expressions[0].value.map(messageOf) };
  });
  return [inConftest, inOpa];
};
