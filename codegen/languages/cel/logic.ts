// The boolean part of an expression, kept as a tree until it is whole, so that each guard is written once.
import { comparison, enclose, join, literal, negate, quote, tight, type Code } from "./syntax.ts";

export type Formula =
  | Atom
  | { readonly kind: "&&" | "||"; readonly parts: readonly Formula[] }
  | { readonly kind: "not"; readonly part: Formula }
  | { readonly kind: "exists"; readonly opening: string; readonly body: Formula };

interface Atom {
  readonly kind: "atom";
  readonly code: Code;
}

export const atom = (code: Code): Atom => ({ kind: "atom", code });

export const compared = (text: string): Formula => atom(comparison(text));
export const term = (text: string): Formula => atom(tight(text));

export function isAmong(text: string, options: readonly string[]): Formula {
  return compared(
    options.length === 1 ? `${text} == ${options.map(quote).join("")}` : `${text} in ${literal(options)}`,
  );
}

export const and = (...parts: readonly Formula[]): Formula => ({ kind: "&&", parts });
export const or = (...parts: readonly Formula[]): Formula => ({ kind: "||", parts });

/** The atoms that hold whenever the formula does. */
function impliedBy(formula: Formula): Atom[] {
  if (formula.kind === "atom") return [formula];
  if (formula.kind === "&&") return formula.parts.flatMap(impliedBy);
  if (formula.kind !== "||") return [];
  const [first = [], ...others] = formula.parts.map(impliedBy);
  return first.filter(({ code }) => others.every((atoms) => atoms.some((other) => other.code.text === code.text)));
}

function conjunctsOf(formula: Formula): Formula[] {
  if (formula.kind === "&&") return formula.parts.flatMap(conjunctsOf);
  if (formula.kind !== "||") return [formula];
  // What every option starts with is tested once, ahead of them.
  const [first = [], ...others] = formula.parts.map(conjunctsOf);
  const differs = (part: Formula, index: number): boolean =>
    part.kind !== "atom" ||
    others.some((parts) => parts[index]?.kind !== "atom" || parts[index].code.text !== part.code.text);
  const end = first.findIndex(differs);
  return [...first.slice(0, end < 0 ? first.length : end), formula];
}

const TRUE = "true";

/** `known` has the text of the atoms that hold wherever the result is evaluated. */
export function render(formula: Formula, known: ReadonlySet<string> = new Set()): Code {
  const holding = new Set(known);
  const leading = impliedBy(formula).filter(({ code }) => isTypeOfVariable(code));
  const codes = [...leading, ...conjunctsOf(formula)].map((part) => {
    const code = renderConjunct(part, holding);
    for (const implied of impliedBy(part)) holding.add(implied.code.text);
    return code;
  });
  return join(
    "&&",
    codes.filter(({ text }) => text !== TRUE),
  );
}

/** It costs next to nothing and cannot fail, so it may be tested ahead of a negation that would repeat it. */
function isTypeOfVariable({ text }: Code): boolean {
  return /^type\([a-z]\w*\) == \w+$/.test(text);
}

function renderConjunct(formula: Formula, known: ReadonlySet<string>): Code {
  switch (formula.kind) {
    case "atom":
      return known.has(formula.code.text) ? tight(TRUE) : formula.code;
    case "not":
      return negate(render(formula.part, known));
    case "exists":
      return tight(enclose(formula.opening, render(formula.body, known).text));
    case "&&":
      return render(formula, known);
    case "||": {
      const options = formula.parts.map((part) => render(part, known));
      return options.find(({ text }) => text === TRUE) ?? join("||", options);
    }
  }
}
