import type { DataType } from "../../ir/nodes.ts";
import { comparison, conditional, join, type Code } from "./syntax.ts";

/** An expression that cannot fail once its guards hold. */
export interface Guarded {
  readonly guards: readonly Code[];
  readonly text: string;
  /** The type, where the guards already prove it. A number is then a double. */
  readonly type?: DataType;
}

export function asType(value: Guarded, type: DataType): Guarded {
  if (value.type === type) return value;
  const { guards, text } = value;
  if (type === "number") return { guards: [...guards, isNumber(text)], text: `double(${text})`, type };
  return { guards: [...guards, comparison(`type(${text}) == ${type === "boolean" ? "bool" : type}`)], text, type };
}

export function entry(map: Guarded, key: Guarded): Guarded {
  const guards = [...map.guards, ...key.guards, comparison(`${key.text} in ${map.text}`)];
  return { guards, text: `${map.text}[${key.text}]` };
}

export function isNumber(text: string): Code {
  return join("||", [comparison(`type(${text}) == int`), comparison(`type(${text}) == double`)]);
}

/** An expression that cannot fail, and is null where the value is absent. */
export function orNull({ guards, text, type }: Guarded): string {
  const dynamic = type ? `dyn(${text})` : text;
  return guards.length === 0 ? dynamic : conditional(join("&&", guards), dynamic, "null");
}
