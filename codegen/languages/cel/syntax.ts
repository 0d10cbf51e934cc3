import { isList, type Json } from "../../ir/data.ts";

export const RESERVED = (
  "as break const continue else false for function if import in let loop namespace null package return true var void " +
  "while bool bytes double dyn int list map string type uint object params request variables authorizer part resource http exceptions is_ignored"
).split(" ");

/** Whether a key can follow a dot. */
export function isIdentifier(key: string): boolean {
  return /^[A-Za-z]\w*$/.test(key) && !RESERVED.includes(key);
}

const ESCAPES: Readonly<Record<string, string>> = { "\\": "\\\\", "'": "\\'", "\n": "\\n", "\r": "\\r", "\t": "\\t" };

/** Braces and `$(` are escaped too, because Kyverno would take them for its own variables. */
export function quote(text: string): string {
  const escape = (character: string): string => {
    const hex = (character.codePointAt(0) ?? 0).toString(16);
    if (hex.length <= 2) return ESCAPES[character] ?? `\\x${hex.padStart(2, "0")}`;
    return hex.length <= 4 ? `\\u${hex.padStart(4, "0")}` : `\\U${hex.padStart(8, "0")}`;
  };
  return `'${text.replace(/[^ -~]|[\\'{}]|\$(?=\()/gu, escape)}'`;
}

/** For printed regular expressions: raw where possible, so that a reviewer sees single backslashes. */
export function raw(regex: string): string {
  if (!regex.includes("'")) return `r'${regex}'`;
  return regex.includes("'''") || regex.endsWith("'") ? quote(regex) : `r'''${regex}'''`;
}

/** Always a double, since Kyverno's command line reads every number as one. */
function double(value: number): string {
  return /[.e]/.test(String(value)) ? String(value) : `${value}.0`;
}

export function literal(value: Json): string {
  if (typeof value === "string") return quote(value);
  if (typeof value === "number") return double(value);
  if (typeof value !== "object" || value === null) return String(value);
  // The API server refuses a literal whose members differ in type.
  const isUniform = ["string", "number"].some((type) => Object.values(value).every((member) => typeof member === type));
  const member = (item: Json): string => (isUniform ? literal(item) : `dyn(${literal(item)})`);
  if (isList(value)) return `[${(value as readonly Json[]).map(member).join(", ")}]`;
  return `{${Object.entries(value)
    .map(([key, item]) => `${quote(key)}: ${member(item)}`)
    .join(", ")}}`;
}

/** Source text, and whether an operator at its top calls for parentheses. */
export interface Code {
  readonly text: string;
  readonly binds: "tightly" | "comparison" | "&&" | "||";
}

export const tight = (text: string): Code => ({ text, binds: "tightly" });
export const comparison = (text: string): Code => ({ text, binds: "comparison" });

const WIDTH = 100;

function fitsOneLine(text: string): boolean {
  return text.length <= WIDTH && !text.includes("\n");
}

export function enclose(opening: string, text: string, closing = ")"): string {
  return fitsOneLine(text)
    ? `${opening}${opening.endsWith(",") ? " " : ""}${text}${closing}`
    : `${opening}\n${text.replace(/^/gm, "  ")}\n${closing}`;
}

export function join(operator: "&&" | "||", parts: readonly Code[]): Code {
  const distinct = [...new Map(parts.map((part) => [part.text, part])).values()];
  if (distinct.length <= 1) return distinct[0] ?? tight(String(operator === "&&"));
  const other = operator === "&&" ? "||" : "&&";
  const texts = distinct.map(({ text, binds }) => (binds === other ? enclose("(", text) : text));
  const inline = texts.join(` ${operator} `);
  return { text: fitsOneLine(inline) ? inline : texts.join(` ${operator}\n`), binds: operator };
}

export function negate({ text, binds }: Code): Code {
  return comparison(binds === "tightly" ? `!${text}` : enclose("!(", text));
}

export function conditional(test: Code, then: string, otherwise: string): string {
  const inline = `${test.text} ? ${then} : ${otherwise}`;
  return fitsOneLine(inline) ? inline : `${test.text}\n? ${then}\n: ${otherwise}`;
}
