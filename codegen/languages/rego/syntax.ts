import { isList, type Json } from "../../ir/data.ts";

const SYNTAX_WORDS = "as contains default else every false if import in not null package some true with".split(" ");

export const KEYWORDS = (
  `${SYNTAX_WORDS.join(" ")} data input ` +
  // Built-in functions, which a variable must not shadow.
  "abs all and any array base64 bits ceil concat count crypto div endswith eq equal floor glob graph gt gte hex http " +
  "indexof internal intersection io json lower lt lte max min minus mul neq net numbers object opa or plus print " +
  "product rand regex rego rem replace round semver set sort split sprintf startswith strings substring sum time " +
  "trace trim union units upper urlquery uuid walk yaml"
).split(" ");

/** Escapes all but printable ASCII, except what would need a surrogate pair, so no YAML or terminal alters it. */
export function quote(text: string): string {
  const escape = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(text).replace(/[\x7f-\u{ffff}]/gu, escape);
}

export function literal(value: Json): string {
  if (typeof value === "string") return quote(value);
  if (typeof value !== "object" || value === null) return String(value);
  if (isList(value)) return `[${(value as readonly Json[]).map(literal).join(", ")}]`;
  return `{${Object.entries(value)
    .map(([key, member]) => `${quote(key)}: ${literal(member)}`)
    .join(", ")}}`;
}

/** For printed regular expressions, which hold no backtick. */
export function raw(regex: string): string {
  return `\`${regex}\``;
}

export function select(term: string, key: string): string {
  return /^[A-Za-z_]\w*$/.test(key) && !SYNTAX_WORDS.includes(key) ? `${term}.${key}` : `${term}[${quote(key)}]`;
}

const LONGEST_INLINE_SET = 80;

export function set(members: readonly string[]): string {
  const inline = `{${members.join(", ")}}`;
  return inline.length <= LONGEST_INLINE_SET ? inline : `{\n${indent(members.map((member) => `${member},`))}\n}`;
}

export function indent(statements: readonly string[]): string {
  return statements.join("\n").replace(/^/gm, "\t");
}

/** The rule with its body, laid out as `opa fmt` would. */
export function clause(head: string, statements: readonly string[]): string {
  return statements.length === 0 ? head : `${head} if {\n${indent(statements)}\n}`;
}

/** Without arguments it is a rule, which the engine works out once. */
export function call(name: string, args: readonly string[]): string {
  return args.length === 0 ? name : `${name}(${args.join(", ")})`;
}

/** The operator and right side that test for one of these terms. */
export function among(options: readonly string[]): string {
  return options.length === 1 ? `== ${options.join("")}` : `in ${set(options)}`;
}
