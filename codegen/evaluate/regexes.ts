import type { NodeOf } from "../ir/nodes.ts";
import type { Pattern } from "../ir/pattern.ts";
import { printRegex, printRegexOperand } from "../ir/regex.ts";
import { memoized } from "../ir/traverse.ts";

const syntax = "ecmascript";

function printLiteral(text: string): string {
  return `(?:${printRegex({ kind: "text", text }, { syntax })})`;
}

type Test = Pick<RegExp, "test">;

const testsBySource = new Map<string, Test>();

/** Rules ask the same of one text in turn. V8 would answer by compiling to machine code, which takes milliseconds. */
function rememberingLast(regex: RegExp): Test {
  let lastText: string | undefined;
  let lastOutcome = false;
  return {
    test(text) {
      if (text !== lastText) lastOutcome = regex.test(text);
      lastText = text;
      return lastOutcome;
    },
  };
}

const testOf = memoized((pattern: Pattern): Test => {
  const source = printRegex(pattern, { syntax });
  const test = testsBySource.get(source) ?? rememberingLast(new RegExp(source, "u"));
  testsBySource.set(source, test);
  return test;
});

export function testRegex(pattern: Pattern, hole: string | undefined): Test {
  if (hole === undefined) return testOf(pattern);
  return new RegExp(printRegex(pattern, { syntax, hole: printLiteral(hole) }), "u");
}

export const captureRegex = memoized(
  ({ before, run }: NodeOf<"capture">) =>
    new RegExp(`^${printRegexOperand(before, { syntax })}(${printRegex(run, { syntax })}*)`, "u"),
);

export const findAllRegex = memoized((pattern: Pattern) => new RegExp(printRegex(pattern, { syntax }), "gu"));

/** The index of the last mark that the first match passes. */
export function markedOffset(pattern: Pattern, hole: string | undefined, text: string): number | undefined {
  const source = printRegex(pattern, { syntax, hole: printLiteral(hole ?? ""), mark: "()" });
  const marks: readonly ([number, number] | undefined)[] = new RegExp(source, "ud").exec(text)?.indices?.slice(1) ?? [];
  return marks.findLast((mark) => mark !== undefined)?.[0];
}
