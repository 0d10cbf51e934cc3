import type { DataType } from "../../ir/nodes.ts";
import { and, atom, compared, render, type Formula } from "./logic.ts";
import { conditional } from "./syntax.ts";

/** An expression that cannot fail once its guards hold. */
export interface Guarded {
  readonly guards: readonly Formula[];
  readonly text: string;
  /** The type, where the guards already prove it. A number is then a double. */
  readonly type?: DataType;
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

export function isNumber(text: string): Formula {
  return atom({ text: `type(${text}) == int || type(${text}) == double`, binds: "||" });
}

/** An expression that cannot fail, and is null where the value is absent. */
export function orNull({ guards, text, type }: Guarded): string {
  const dynamic = type ? `dyn(${text})` : text;
  return guards.length === 0 ? dynamic : conditional(render(and(...guards)), dynamic, "null");
}

/** For a value that is a double or null. */
export function asKnownNumber({ guards, text }: Guarded): Guarded {
  return { guards: [...guards, compared(`${text} != null`)], text: `double(${text})`, type: "number" };
}
