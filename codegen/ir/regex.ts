import type { CharacterSet, Pattern, Range } from "./pattern.ts";
import { memoized } from "./traverse.ts";

export interface Dialect {
  readonly syntax: "re2" | "ecmascript";
  /** What stands for a hole. */
  readonly hole?: string;
  /** What stands for a mark. */
  readonly mark?: string;
}

const NAMED_ESCAPES: Readonly<Record<string, string>> = { "\n": "\\n", "\r": "\\r", "\t": "\\t", "\f": "\\f" };
const ANCHORS = { start: "^", end: "$", wordBoundary: "\\b" } as const;

/** The output is printable ASCII with no backtick, `{{` or `$(`: raw strings hold it, and Kyverno leaves it alone. */
export function printRegex(pattern: Pattern, dialect: Dialect): string {
  return print(pattern, dialect).replaceAll("$(", "(?:$)(");
}

/** The same, safe to put next to another pattern. */
export function printRegexOperand(pattern: Pattern, dialect: Dialect): string {
  return printRegex({ kind: "sequence", parts: [pattern] }, dialect);
}

function print(pattern: Pattern, dialect: Dialect): string {
  switch (pattern.kind) {
    case "text":
      return Array.from(pattern.text, (character) =>
        character === "$" ? "[$]" : printCharacter(character, "\\^.*+?()[]{}|", dialect),
      ).join("");
    case "set":
      return SET_PRINTERS[dialect.syntax](pattern);
    case "sequence":
      return pattern.parts
        .map((part) => (part.kind === "choice" ? group(part, dialect) : print(part, dialect)))
        .join("");
    case "choice":
      return pattern.options.map((option) => print(option, dialect)).join("|");
    case "repeat": {
      const { body } = pattern;
      const isAtom = body.kind === "set" || (body.kind === "text" && Array.from(body.text).length === 1);
      const operand = isAtom ? print(body, dialect) : group(body, dialect);
      return operand + printQuantifier(pattern.min, pattern.max) + (pattern.lazy ? "?" : "");
    }
    case "anchor":
      return ANCHORS[pattern.at];
    case "mark":
      return dialect.mark ?? "";
    case "hole":
      return dialect.hole ?? "";
  }
}

function group(pattern: Pattern, dialect: Dialect): string {
  return `(?:${print(pattern, dialect)})`;
}

function printQuantifier(min: number, max: number): string {
  if (max === Infinity) return ["*", "+"][min] ?? `{${min},}`;
  if (min === max) return `{${min}}`;
  return min === 0 && max === 1 ? "?" : `{${min},${max}}`;
}

/** Patterns share their sets, and sets are most of the work. */
const SET_PRINTERS = {
  re2: memoized((set: CharacterSet) => printSet(set, { syntax: "re2" })),
  ecmascript: memoized((set: CharacterSet) => printSet(set, { syntax: "ecmascript" })),
};

function printSet({ ranges, negated }: CharacterSet, dialect: Dialect): string {
  if (ranges.length === 0) return negated ? "[\\s\\S]" : "[^\\s\\S]";
  const member = (point: number): string => printCharacter(String.fromCodePoint(point), "\\^-[]{(", dialect);
  const printRange = ([low, high]: Range): string =>
    low === high ? member(low) : member(low) + (high - low > 1 ? "-" : "") + member(high);
  return `[${negated ? "^" : ""}${ranges.map(printRange).join("")}]`;
}

function printCharacter(character: string, special: string, { syntax }: Dialect): string {
  if (special.includes(character)) return `\\${character}`;
  const point = character.codePointAt(0) ?? 0;
  if (point >= 0x20 && point < 0x7f && character !== "`") return character;
  const hex = point.toString(16).padStart(2, "0");
  if (point < 0x80) return NAMED_ESCAPES[character] ?? `\\x${hex}`;
  return syntax === "re2" ? `\\x{${hex}}` : `\\u{${hex}}`;
}
