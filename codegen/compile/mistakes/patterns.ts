import type { Node } from "../../ir/nodes.ts";
import { partsOf, type Pattern } from "../../ir/pattern.ts";
import { printRegex } from "../../ir/regex.ts";
import { memoized } from "../../ir/traverse.ts";
import { exponentialPart } from "./backtracking.ts";

const MOST_SHOWN = 120;

/** The patterns of the node itself. */
export function patternsOf(node: Node): Pattern[] {
  if (node.kind === "capture") return [node.before, node.run];
  return node.kind === "matches" || node.kind === "findAll" ? [node.pattern] : [];
}

function shown(pattern: Pattern): string {
  const source = printRegex(pattern, { syntax: "ecmascript" });
  return `/${source.length > MOST_SHOWN ? `${source.slice(0, MOST_SHOWN)}…` : source}/`;
}

const isSurrogate = (point: number): boolean => point >= 0xd800 && point <= 0xdfff;

const checkParts: (pattern: Pattern) => void = memoized((pattern: Pattern) => {
  const hasHalf =
    pattern.kind === "text"
      ? /\p{Cs}/u.test(pattern.text)
      : pattern.kind === "set" && pattern.ranges.flat().some(isSurrogate);
  if (hasHalf) throw new Error("a pattern holds half of a character, which RE2 cannot match. Give it the flag u.");
  if (pattern.kind === "repeat") {
    const { min, max } = pattern;
    if (!Number.isInteger(min) || min < 0 || max < min || !(Number.isInteger(max) || max === Infinity)) {
      throw new Error(`a pattern repeats a part from ${min} to ${max} times. Give whole numbers, the smaller first.`);
    }
  }
  partsOf(pattern).forEach(checkParts);
});

export function checkPattern(pattern: Pattern): void {
  checkParts(pattern);
  const slow = exponentialPart(pattern);
  if (slow) {
    throw new Error(
      `${shown(slow)} can match the same text in several ways, so it takes exponential time in editors and the ` +
        "checker. Make the options of a repeated part differ, and put a separator between repeats inside it.",
    );
  }
}
