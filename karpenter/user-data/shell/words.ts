// What the shell makes of a written word: quotes go, variables are filled in, and what is not quoted is split.
import type * as bash from "unbash";
import { unknown } from "../masked.ts";
import { Traced } from "../traced.ts";

/** One argument of a command. */
export interface Word {
  readonly value: Traced;
  /** It holds something unknown outside quotes, so it may be any number of arguments, or none. */
  readonly isOpen?: boolean;
  /** What it came from. Several arguments can come from one written word. */
  readonly written?: bash.Word;
}

export interface Scope {
  readonly source: Traced;
  /** The elements of an array, or the one value of any other variable. Nothing if it is not known. */
  valuesOf(name: string): readonly Traced[] | undefined;
  /** Runs a substitution, and gives its output if that is known. */
  outputOf(script: bash.ParsedScript): Traced | undefined;
}

/** Marks in a half-expanded word: where it is split, that it had quotes, and that it is open. No script holds them. */
const [SPLIT, QUOTED, OPEN] = ["\uFDD0", "\uFDD1", "\uFDD2"];
const MARKS = /[\uFDD1\uFDD2]/g;

/** A variable or a file can double with each command. Past this length, it counts as unknown. */
export const LONGEST_VALUE = 32_768;

function valuesOfExpansion(part: bash.WordPart, scope: Scope): readonly Traced[] | undefined {
  if (part.type === "SimpleExpansion") return scope.valuesOf(part.text.slice(1));
  if (part.type === "CommandExpansion" || part.type === "ProcessSubstitution") {
    const output = part.script && scope.outputOf(part.script);
    return output && part.type === "CommandExpansion" ? [output.replace(/(?<!\n)\n+$/g)] : undefined;
  }
  if (part.type !== "ParameterExpansion" || part.prefix) return undefined;
  const { parameter, index, operation } = part;
  const values = scope.valuesOf(parameter);
  const keepsValue = operation?.type === "Default" && !operation.operator.includes("+") && values?.[0]?.text;
  if (operation && !keepsValue) return undefined;
  if (parameter === "@" || parameter === "*" || index?.text === "@" || index?.text === "*") return values;
  return index ? undefined : values?.slice(0, 1);
}

function expandPart(part: bash.WordPart, scope: Scope, isQuoted: boolean): Traced {
  const written = scope.source.slice(part.pos, part.end);
  const closingQuote = written.slice(part.text.length - 1).yielding(QUOTED);
  switch (part.type) {
    case "Literal":
    case "Glob":
      return written.unquotedTo(part.value);
    case "SingleQuoted":
    case "AnsiCQuoted":
      return Traced.join([written.unquotedTo(part.value), closingQuote]);
    case "DoubleQuoted":
    case "LocaleString": {
      const isList = /^"\$(?:@|\{(?:@|\w+\[@\])\})"$/.test(part.text);
      const pieces = part.parts.map((inner) => expandPart(inner, scope, true));
      return Traced.join(isList ? pieces : [...pieces, closingQuote]);
    }
  }
  const values = valuesOfExpansion(part, scope);
  const isList = part.text.includes("@");
  const separators = scope.valuesOf("IFS")?.[0]?.text ?? " \t\n";
  if (!values || (!isQuoted && /\S/.test(separators))) {
    return written.yielding(unknown(/\w+/.exec(part.text)?.[0] ?? "") + (isQuoted && !isList ? "" : OPEN));
  }
  if (!isQuoted) return Traced.join(values, SPLIT).replace(new RegExp(`[${separators}]`, "g"), SPLIT);
  return isList
    ? Traced.join(
        values.map((value) => Traced.join([value, new Traced(QUOTED)])),
        SPLIT,
      )
    : Traced.join(values, " ");
}

type Expandable = Pick<bash.Word, "parts" | "pos" | "end" | "value">;

function marked(word: Expandable, scope: Scope, isQuoted: boolean): Traced {
  const written = scope.source.slice(word.pos, word.end);
  if (!word.parts) return written.unquotedTo(word.value);
  const value = Traced.join(word.parts.map((part) => expandPart(part, scope, isQuoted)));
  return value.text.length > LONGEST_VALUE ? written.yielding(unknown("") + OPEN) : value;
}

export function expand(written: bash.Word, scope: Scope): Word[] {
  return marked(written, scope, false)
    .split(/\uFDD0/g)
    .filter(({ text }) => text !== "")
    .map((field) => ({ value: field.replace(MARKS), isOpen: field.text.includes(OPEN), written }));
}

/** As in an assignment or a here-document, where nothing is split. */
export function expandWhole(word: Expandable, scope: Scope): Traced {
  return marked(word, scope, true)
    .replace(MARKS)
    .replace(/\uFDD0/g, " ");
}

export function hereDocument({ body, operator, delimiter }: bash.HereDoc, scope: Scope): Traced {
  const value = delimiter?.quoted ? body.text : body.text.replace(/\\([$`\\])|\\\n/g, "$1");
  const text = expandWhole({ parts: body.parts, pos: body.pos, end: body.end, value }, scope);
  return operator === "<<-" ? text.replace(/^\t+/gm) : text;
}
