import type { Json } from "../../ir/data.ts";

/** As JSON, with braces, dollars and backticks in strings escaped: Kyverno substitutes its variables in the text first. */
function json(value: Json): string {
  const escape = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(value).replace(/"(?:[^"\\]|\\.)*"/g, (text) => text.replace(/[^ -~]|[{}$`]/g, escape));
}

export function literal(value: Json): string {
  const isPlain = typeof value === "string" && /^[\w ./:@%=,[\]-]*$/.test(value);
  return isPlain ? `'${value}'` : `\`${json(value)}\``;
}

export function select(subject: string, key: string): string {
  return `${subject}.${/^[A-Za-z_]\w*$/.test(key) ? key : json(key)}`;
}

const WIDTH = 140;

/** Calls nest so deep that indenting each level would double a policy's size, which Helm's release has no room for. */
function layOut(opening: string, parts: readonly string[], separator: string, closing: string): string {
  const inline = parts.join(`${separator} `);
  const fits = inline.split("\n").every((line) => line.length <= WIDTH);
  return opening + (fits ? inline : parts.join(`${separator}\n`)) + closing;
}

export function call(name: string, ...args: string[]): string {
  return layOut(`${name}(`, args, ",", ")");
}

export function list(members: readonly string[]): string {
  return layOut("[", members, ",", "]");
}

export function junction(operator: "&&" | "||", parts: readonly string[]): string {
  const distinct = [...new Set(parts)];
  return distinct.length > 1 ? layOut("(", distinct, ` ${operator}`, ")") : (distinct[0] ?? literal(operator === "&&"));
}

/** Lists wrap the branches, because `||` would take false, or an empty text, for no result. */
export function conditional(tests: readonly string[], then: string, otherwise = literal(null)): string {
  if (tests.length === 0) return then;
  return `${junction("||", [junction("&&", [...tests, list([then])]), list([otherwise])])}[0]`;
}

export function pipe(input: string, query: string): string {
  return layOut("(", [input, query], " |", ")");
}
