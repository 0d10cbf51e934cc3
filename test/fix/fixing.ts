import { createJudge } from "../../codegen/compile/judge.ts";
import { fixInMemory } from "../../cli/fix/fix-text.ts";
import { readText } from "../../cli/input/index.ts";
import { rules } from "../../policies/index.ts";
import { defaultOptions } from "../conformance/fixtures.ts";

const defaultJudge = createJudge(rules, defaultOptions);

export function fixing(text: string, { path = "a.yaml", options = defaultOptions, judge = defaultJudge } = {}) {
  const reread = (content: string) => readText({ path, text: content });
  return fixInMemory(text, reread(text), { judge, settings: options, reread });
}
