import type { DataType } from "../../ir/nodes.ts";
import { and, atom, compared, render, term, type Formula } from "./logic.ts";
import { conditional, isIdentifier, quote } from "./syntax.ts";

/** An expression that cannot fail once its guards hold. */
export interface Guarded {
  readonly guards: readonly Formula[];
  readonly text: string;
  /** The type, where the guards already prove it. A number is then a double. */
  readonly type?: DataType;
  /** For a path that needs no test of its steps: the same as an optional, and the one guard that says it has a value. */
  readonly path?: { readonly optional: string; readonly presence: Formula };
}

export function asType(value: Guarded, type: DataType): Guarded {
  if (value.type === type) return value;
  const { guards, text } = value;
  if (type === "number") return { guards: [...guards, isNumber(text)], text: `double(${text})`, type };
  return { guards: [...guards, compared(`type(${text}) == ${type === "boolean" ? "bool" : type}`)], text, type };
}

export function entry(map: Guarded, key: Guarded): Guarded {
  const guards = [...map.guards, ...key.guards, compared(`${key.text} in ${map.text}`)];
  return { guards, text: `${map.text}[${key.text}]` };
}

/** A field of what is a map if it is anything. `?` passes over null and absent steps, and fails only on a list. */
export function typedField({ guards, text, path }: Guarded, key: string): Guarded {
  const from = path?.optional ?? text;
  const [step, optional] = isIdentifier(key)
    ? [`.${key}`, `${from}.?${key}`]
    : [`[${quote(key)}]`, `${from}[?${quote(key)}]`];
  const presence = term(isIdentifier(key) ? `has(${from}${step})` : `${optional}.hasValue()`);
  const others = guards.filter((guard) => guard !== path?.presence);
  return { guards: [...others, presence], text: text + step, path: { optional, presence } };
}

/** The optional, if the value is absent only where that is empty. */
export function asOptional({ guards, type, path }: Guarded): string | undefined {
  return !type && guards.length === 1 && guards[0] === path?.presence ? path?.optional : undefined;
}

export function isNumber(text: string): Formula {
  return atom({ text: `type(${text}) == int || type(${text}) == double`, binds: "||" });
}

/** An expression that cannot fail, and is null where the value is absent. */
export function orNull(value: Guarded): string {
  const [{ guards, text, type }, optional] = [value, asOptional(value)];
  // A bare null would make the type checker take the whole for null.
  if (optional) return `${optional}.orValue(dyn(null))`;
  const dynamic = type ? `dyn(${text})` : text;
  return guards.length === 0 ? dynamic : conditional(render(and(...guards)), dynamic, "null");
}

/** For a value that is a double or null. */
export function asKnownNumber({ guards, text }: Guarded): Guarded {
  return { guards: [...guards, compared(`${text} != null`)], text: `double(${text})`, type: "number" };
}
