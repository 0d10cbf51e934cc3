import { createJudge } from "../../codegen/compile/judge.ts";
import { fixInMemory } from "../../cli/fix/fix-text.ts";
import { propose } from "../../cli/fix/propose.ts";
import { readText } from "../../cli/input/index.ts";
import { rules } from "../../policies/index.ts";
import { defaultOptions } from "../conformance/fixtures.ts";

const defaultJudge = createJudge(rules, defaultOptions);

/** For any format but Terraform, whose fixes repository.test.ts makes through the library. */
export function fixing(text: string, { path = "a.yaml", options = defaultOptions, judge = defaultJudge } = {}) {
  const reread = (texts: ReadonlyMap<string, string>) => readText({ path, text: texts.get(path) ?? text });
  const result = fixInMemory(reread(new Map()), reread, {
    violationsOf: (resource) => judge.judge(resource),
    fixFor: (resource, violation) => propose(resource, violation, options),
    vetoOf: () => undefined,
  });
  return { ...result, text: result.texts.get(path) ?? text };
}
